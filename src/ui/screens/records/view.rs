//! The ladder at the left, and the rating and the recent games at the right.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::history::History;
use super::{Item, RecordsScreen};
use crate::play::Player;
use crate::play::narrate::capitalised;
use crate::study::{Career, GameResult, Rung, Tally};
use crate::ui::action::Action;
use crate::ui::boards::Picture;
use crate::ui::look::Look;
use crate::ui::screen::View;
use crate::ui::screens::menu::showpiece;
use crate::ui::widgets::{TabBar, Targets, boxed, clipped, middle, paragraph, scrollbar, titled};

const MOST_SIZE: Size = Size::new(118, 31);
const LADDER_WIDTH: u16 = 34;
/// Less than this has room for only one column.
const TWO_COLUMNS: u16 = 72;
/// The ten levels and the player.
const LADDER_ROWS: u16 = 11;
/// Less than this has no room for boxes.
const BOXED_HEIGHT: u16 = LADDER_ROWS + 3;
const EFFECT_WIDTH: usize = 11;
const LEAST_HISTORY_WIDTH: u16 = 12;
/// In less, a board is only numbers.
const LEAST_PICTURE_WIDTH: u16 = 56;
const MARK: &str = "▸ ";
const INVITATION: &str = "Play, and the ladder finds your level. Your rating will be drawn here, \
                          game by game, with your last games to review.";

/// A line of a list, with its place among the screen's items if it can be chosen.
type Entry = (Option<usize>, Line<'static>);

pub struct Sheet<'a> {
    screen: &'a RecordsScreen,
    career: &'a Career,
    look: &'a Look,
    view: View<'a>,
}

impl StatefulWidget for Sheet<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let area = titled("Records", area, buf, self.look);
        let area = middle(area, MOST_SIZE.width, MOST_SIZE.height);
        let [tabs, area] = TabBar::split(area);
        TabBar::of_games(self.career.kind(), self.look).render(tabs, buf, targets);
        let [body, help] = Layout::vertical([Fill(1), Length(2)]).areas(area);
        paragraph(&self.help(), self.look.text).render(help, buf);
        if body.width < TWO_COLUMNS || body.height < BOXED_HEIGHT {
            return self.compact(body, buf, targets);
        }
        let columns = Layout::horizontal([Length(LADDER_WIDTH + 4), Fill(1)]);
        let [left, right] = columns.spacing(1).areas(body);
        let title = format!("Ladder: {}", self.career.preset.title);
        self.ladder(self.frame(&title, left, buf), buf, targets);
        if self.career.ladder.recent.is_empty() {
            return self.rating(self.frame("Your rating", right, buf), buf);
        }
        let games = (self.games().len() as u16 + 2).min(right.height * 2 / 5);
        let [rating, recent] = Layout::vertical([Fill(1), Length(games)]).areas(right);
        self.rating(self.frame("Your rating", rating, buf), buf);
        let recent = self.frame("Recent games", recent, buf);
        self.list(self.games(), recent, buf, targets);
    }
}

impl<'a> Sheet<'a> {
    pub fn new(screen: &'a RecordsScreen, view: View<'a>) -> Sheet<'a> {
        Sheet {
            screen,
            career: &screen.career,
            look: view.look,
            view,
        }
    }

    /// One list of levels and games, with the history beside it if there is room.
    fn compact(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let columns = Layout::horizontal([Length(LADDER_WIDTH), Fill(1)]);
        let [list, beside] = columns.spacing(2).areas(area);
        self.list([self.levels(), self.games()].concat(), list, buf, targets);
        if beside.width >= LEAST_HISTORY_WIDTH {
            History(&self.career.ladder.history, self.look)
                .render(beside.inner(Margin::new(0, 1)), buf);
        }
    }

    /// Draws a box, and returns its inside.
    fn frame(&self, title: &str, area: Rect, buf: &mut Buffer) -> Rect {
        let block = boxed(title, self.look);
        let inner = block.inner(area);
        block.render(area, buf);
        inner
    }

    fn ladder(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let mut entries = self.levels();
        if area.height > 2 * LADDER_ROWS {
            let spaced = entries.into_iter().map(|it| [Entry::default(), it]);
            entries = spaced.flatten().collect();
        }
        let heading = format!("{:11}{:>6}{:>14}", "", "rating", "W-D-L");
        entries.insert(0, (None, Line::styled(heading, self.look.muted)));
        let area = middle(area, area.width, entries.len() as u16);
        self.list(entries, area, buf, targets);
    }

    fn rating(&self, area: Rect, buf: &mut Buffer) {
        let (career, look) = (self.career, self.look);
        let [words, below] = Layout::vertical([Length(2), Fill(1)])
            .spacing(u16::from(area.height > 8))
            .areas(area);
        match career.rating() {
            Some(rating) => {
                let best = career.ladder.history.iter().max().unwrap_or(&rating);
                let remark = match career.is_settling() {
                    true => "  still settling".to_owned(),
                    false => format!("  recent best {best}"),
                };
                let rating = Span::styled(rating.to_string(), look.accent);
                let place = clipped(Span::styled(career.place(), look.text), words.width);
                Text::from(vec![rating + Span::styled(remark, look.muted), place])
                    .render(words, buf);
            }
            None => paragraph(&career.place(), look.text).render(words, buf),
        }
        match &career.ladder.history[..] {
            [] if below.width < LEAST_PICTURE_WIDTH => {
                paragraph(INVITATION, look.muted).render(below, buf)
            }
            [] => Picture(&showpiece(career.kind()).scene(), self.view).render(below, buf),
            ratings => History(ratings, look).render(below, buf),
        }
    }

    /// From the top level down, with the player in between.
    fn levels(&self) -> Vec<Entry> {
        let rungs = self.career.rungs.iter().rev().enumerate();
        let mut entries = Vec::from_iter(rungs.map(|(index, it)| (Some(index), self.level(it))));
        let rating = self.career.rating().map(|rating| rating.to_string());
        let you = format!("{:12}{:>5}", " ◆ You", rating.as_deref().unwrap_or("new"));
        let place = entries.len() - self.career.levels_reached();
        entries.insert(place, (None, Line::styled(you, self.look.accent)));
        entries
    }

    fn level(&self, rung: &Rung) -> Line<'static> {
        let (level, look, tally) = (rung.level, self.look, rung.record.unaided);
        let next = match level == self.career.ladder.next_level {
            true => "next",
            false => "",
        };
        let tally = match tally == Tally::default() {
            true => Span::styled(format!("{:>9}", "·"), look.muted),
            false => Span::styled(format!("{tally:>9}"), look.text),
        };
        Line::from(vec![
            Span::styled(
                format!("{level:>2} {:9}", Player::level_name(level)),
                look.text,
            ),
            Span::styled(format!("{:>5}", rung.rating), look.muted),
            Span::styled(format!("{next:>5}"), look.good),
            tally,
        ])
    }

    fn games(&self) -> Vec<Entry> {
        let games = (self.career.rungs.len()..).zip(&self.career.ladder.recent);
        let entries =
            games.flat_map(|(index, game)| [Some(index), None].into_iter().zip(self.game(game)));
        entries.collect()
    }

    /// An effect that is too long for its column goes on a second line.
    fn game(&self, game: &GameResult) -> Vec<Line<'static>> {
        let (look, fate) = (self.look, capitalised(game.fate.word()));
        let ink = match game.change {
            Some(1..) => look.good,
            _ => look.muted,
        };
        let result = Span::styled(format!("{:>6} ", game.day()), look.muted)
            + Span::styled(format!("{fate:4} level {:<2}", game.level), look.text);
        match game.effect() {
            effect if effect.len() < EFFECT_WIDTH => {
                vec![result + Span::styled(format!("{effect:>EFFECT_WIDTH$}"), ink)]
            }
            effect => vec![result, Line::styled(format!("{:7}{effect}", ""), ink)],
        }
    }

    /// Scrolls so as to keep the selected entry, if it is here, near the middle.
    fn list(&self, entries: Vec<Entry>, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (selected, height) = (Some(self.screen.selection.index), usize::from(area.height));
        let row = entries.iter().position(|(index, _)| *index == selected);
        let top = row.unwrap_or(0).saturating_sub(height / 2);
        let top = top.min(entries.len().saturating_sub(height));
        let count = entries.len();
        for (place, (index, line)) in area.rows().zip(entries.into_iter().skip(top)) {
            let [mark, rest] = Layout::horizontal([Length(2), Fill(1)]).areas(place);
            line.render(rest, buf);
            if let Some(index) = index {
                targets.add(place, Action::Pick(index));
            }
            if index == selected {
                MARK.render(mark, buf);
                buf.set_style(place, self.look.selected);
                targets.focus = Some(rest.as_position());
            }
        }
        scrollbar(top, count, area, buf, self.look);
    }

    fn help(&self) -> String {
        match self.screen.selected() {
            Item::Game(game) => format!("{}. Enter reviews it.", game.told()),
            Item::Level(rung) => {
                let mut words = vec![format!("Enter plays {}.", rung.title())];
                let prospects = self.career.prospects(rung);
                words.push(prospects.unwrap_or("Your climb starts here.").to_owned());
                words.extend(rung.record.told().map(|it| format!("So far: {it}.")));
                words.join(" ")
            }
        }
    }
}
