//! The name on the title screen, cut from wood, with a seed for the dot of its i.

use ratatui::layout::{Rect, Size};

use crate::ui::boards::Pixels;
use crate::ui::canvas::{Canvas, centre, row};

/// Two rows of this to a row of the screen; `o` is the seed.
const LETTERS: [&str; 8] = [
    "######   oo                                              ",
    "##   ##  oo   ##             ##                          ",
    "##   ##       ##             ##                          ",
    "##   ##  ##  #####   #####  #####   ####   #####    #### ",
    "######   ##   ##    ##       ##    ##  ##  ##  ##  ##  ##",
    "##       ##   ##     ####    ##    ##  ##  ##  ##  ######",
    "##       ##   ##        ##   ##    ##  ##  ##  ##  ##    ",
    "##       ##    ###  #####     ###   ####   ##  ##   #####",
];
pub const SIZE: Size = Size::new(LETTERS[0].len() as u16, LETTERS.len() as u16 / 2);

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    if area.width < SIZE.width || area.height < SIZE.height {
        return canvas.centred(row(area, 0), "● P I T S T O N E ●", look.accent);
    }
    let scale = if area.width >= 2 * SIZE.width && area.height >= 2 * SIZE.height {
        2
    } else {
        1
    };
    let area = centre(area, scale * SIZE.width, scale * SIZE.height);
    let ink = |x: u16, y: u16| {
        LETTERS[usize::from(y / scale)]
            .as_bytes()
            .get(usize::from(x / scale))
            .copied()
    };
    let Some(theme) = &look.paint else {
        for cell in area.positions() {
            let (x, y) = (cell.x - area.x, 2 * (cell.y - area.y));
            let [upper, lower] = [y, y + 1].map(|y| matches!(ink(x, y), Some(b'#' | b'o')));
            let glyph = [[" ", "▄"], ["▀", "█"]][usize::from(upper)][usize::from(lower)];
            canvas.put(cell.x, cell.y, glyph, look.accent);
        }
        return;
    };
    let mut pixels = Pixels::new(area, theme.background, look.is_shaded());
    for (x, y) in (0..area.width).flat_map(|x| (0..2 * area.height).map(move |y| (x, y))) {
        let depth = if look.is_shaded() {
            f32::from(y) / f32::from(2 * area.height)
        } else {
            0.0
        };
        let colour = match ink(x, y) {
            Some(b'#') => theme.accent.towards(theme.accent.lit(-0.35), depth),
            Some(b'o') => theme.red,
            _ => continue,
        };
        pixels.set(area.x + x, 2 * area.y + y, colour);
    }
    pixels.show(canvas);
}
