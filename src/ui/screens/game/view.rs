//! What a game shows, and says.

use super::{GameScreen, Notice, SPINNER_FRAME, advice, by_message, friend};
use crate::games::Side;
use crate::play::clock::Reading;
use crate::play::controller::Activity;
use crate::play::narrate::{Narrator, sentence};
use crate::ui::look::Look;
use crate::ui::screen::View;
use crate::ui::stage::{Message, Messages, Need, Stage, start_of_turn};

pub fn stage<'a>(screen: &'a GameScreen, view: View<'a>) -> Stage<'a> {
    let (session, look) = (screen.game.session(), view.look);
    let game = session.game();
    let mut stage = Stage::new(session, game.ply(), screen.animation.as_ref(), view);
    stage.marks.flipped = screen.cursor.flipped;
    stage.advantage = screen.game.advantage();
    if !screen.game.session().is_looking_back() {
        stage.clocks = Side::BOTH.map(|side| screen.game.time_left(side, view.now).map(Reading));
    }
    let narrator = Narrator::new(session);
    let is_at_rest = screen.animation.is_none();
    let is_choosing = is_at_rest && screen.is_open_to_moves() && !session.awaits_link();
    let messages = &mut stage.messages;
    if game.ply() > 0 {
        messages.say(
            Need::Useful,
            narrator.told_together(start_of_turn(game, game.ply())),
            look.text,
        );
    }
    if let Some(friend) = screen.game.friend() {
        friend::say(friend, session, messages, look);
    }
    match &screen.notice {
        Some(Notice::Plain(text)) => messages.say(Need::Vital, text, look.good),
        Some(Notice::Refusal(text)) => messages.say(Need::Vital, text, look.bad),
        None => messages.say(
            Need::Useful,
            narrator.coming_end().unwrap_or_default(),
            look.bad,
        ),
    }
    if is_at_rest {
        advice::say(screen, messages, look);
    }
    if let Some(field) = &screen.typing {
        messages.say(Need::Spare, "Type a move, a position or exit.", look.muted);
        messages.add(Need::Vital, Message::Field(field, look.accent));
    } else if is_choosing {
        let preview_need = if screen.cursor.is_midway() {
            Need::Vital
        } else {
            Need::Spare
        };
        messages.foretell(preview_need, &screen.cursor, session, look);
        let need = if screen.notice.is_some() {
            Need::Spare
        } else {
            Need::Vital
        };
        messages.ask(need, &screen.cursor, session, look);
        let tip = screen
            .cursor
            .selected()
            .and_then(|next| Narrator::new(session).tip(next));
        messages.say(Need::Spare, tip.unwrap_or_default(), look.muted);
    } else if session.awaits_link() {
        messages.say(Need::Vital, by_message::waiting_words(session), look.accent);
    } else if screen.game.is_checking_move() {
        messages.say(Need::Vital, "The coach is looking...", look.muted);
    } else if session.outcome().is_some() {
        if is_at_rest {
            announce_end(screen, messages, look);
        }
    } else if let Some(activity) = screen.game.activity().filter(|_| is_at_rest) {
        let status = computer_status(screen, activity, view);
        messages.say(Need::Vital, status, look.accent);
    } else if screen.game.is_clock_paused() {
        messages.say(
            Need::Vital,
            "Paused: the clocks are stopped. p goes on.",
            look.accent,
        );
    }
    if is_choosing {
        screen.cursor.mark(game, &mut stage.marks);
    }
    if is_at_rest && !screen.game.adviser().scores.is_empty() {
        advice::show_scores(screen, &mut stage);
    }
    stage
}

fn computer_status(screen: &GameScreen, activity: Activity, view: View) -> String {
    let game = screen.game.game();
    let name = game.side_name(game.turn());
    match activity {
        Activity::Failed(fault) => {
            let retry = match fault.is_final() {
                true => "",
                false => "n tries again; ",
            };
            format!("{} {retry}m changes players.", sentence(&fault.to_string()))
        }
        Activity::AwaitingApproval => {
            format!("{name}'s program is not started: n asks again; m changes players.")
        }
        Activity::AwaitingFriend => friend::waiting(&screen.game),
        Activity::Paused => format!("Paused, with {name} to move: n takes one step, p goes on."),
        Activity::Thinking { depth } => {
            let frames = (view.now - screen.rested).div_duration_f32(SPINNER_FRAME);
            let dots = ".".repeat(1 + frames as usize % 3);
            match depth {
                0 => format!("{name} is thinking{dots}"),
                _ => format!("{name} is thinking{dots:<3} depth {depth}"),
            }
        }
    }
}

fn announce_end(screen: &GameScreen, messages: &mut Messages, look: &Look) {
    let narrator = Narrator::new(screen.game.session());
    let winner = narrator.winner().unwrap_or_default();
    messages.say(Need::Vital, format!("Game over: {winner}."), look.accent);
    if screen.card.is_none() {
        messages.say(
            Need::Vital,
            narrator.why_over().unwrap_or_default(),
            look.text,
        );
    }
}
