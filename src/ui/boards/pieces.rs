//! Seeds and stones as single glyphs. Their shapes differ, so that colour is never needed.

use ratatui::style::Style;

use crate::games::{Seed, Side};
use crate::ui::look::{Look, Rgb, Theme};

pub fn seed_colour(theme: &Theme, seed: Seed) -> Rgb {
    [theme.red, theme.black, theme.special][seed as usize]
}

pub fn stone_colour(theme: &Theme, side: Side) -> Rgb {
    [theme.white_stone, theme.black_stone][side.index()]
}

/// A seed of a two-colour game, on its hollow if that is painted.
pub fn seed_glyph(look: &Look, seed: Seed) -> (&'static str, Style) {
    match &look.paint {
        Some(theme) => {
            let style = Style::new().fg(seed_colour(theme, seed).into());
            (
                ["●", "◉", "◆"][seed as usize],
                style.bg(theme.hollow.into()),
            )
        }
        None => [("●", look.bad), ("○", look.text), ("◆", look.good)][seed as usize],
    }
}

/// A stone, on its wood if that is painted.
pub fn stone_glyph(look: &Look, side: Side) -> (&'static str, Style) {
    match &look.paint {
        Some(theme) => {
            let style = Style::new().fg(stone_colour(theme, side).into());
            (["●", "◉"][side.index()], style.bg(theme.wood.into()))
        }
        None => (["○", "●"][side.index()], look.text.bold()),
    }
}

/// The styles of what is written on a board, painted or not.
pub struct Inks {
    pub plain: Style,
    pub faint: Style,
    pub cursor: Style,
    pub promise: Style,
    pub threat: Style,
}

impl Inks {
    pub fn unpainted(look: &Look) -> Inks {
        Inks {
            plain: look.text.bold(),
            faint: look.muted,
            cursor: look.accent,
            promise: look.good,
            threat: look.bad,
        }
    }

    pub fn new(look: &Look) -> Inks {
        let Some(theme) = &look.paint else {
            return Inks::unpainted(look);
        };
        let ink = |colour: Rgb| Style::new().fg(colour.into());
        Inks {
            plain: ink(theme.engraving).bold(),
            faint: ink(theme.engraving.towards(theme.wood, 0.4)).not_bold(),
            cursor: ink(theme.cursor).bold(),
            promise: ink(theme.promise).bold(),
            threat: ink(theme.threat).bold(),
        }
    }
}
