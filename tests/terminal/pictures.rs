//! The README's pictures, taken of the real binary. To write them anew:
//! `PITSTONE_PICTURES=docs/pictures cargo test --test terminal pictures`

use std::fmt::Write;
use std::time::Duration;

use crate::pty::{PITSTONE, Terminal, home};

const CELL_WIDTH: f32 = 10.0;
const CELL_HEIGHT: f32 = 20.0;

fn colour(colour: vt100::Color) -> String {
    match colour {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "#ccc".to_owned(),
    }
}

/// The parts of a cell that a block or line glyph inks, in eighths: left, top, width, height.
/// Terminals draw these themselves, and a browser's font would leave seams.
fn inked(glyph: char) -> Vec<[f32; 4]> {
    let [left, right] = [[0.0, 3.8, 4.4, 0.4], [3.6, 3.8, 4.4, 0.4]];
    let [up, down] = [[3.6, 0.0, 0.8, 4.2], [3.6, 3.8, 0.8, 4.2]];
    let eighths = (u32::from(glyph) % 16) as f32;
    match glyph {
        '▁'..='█' => vec![[0.0, 8.0 - eighths, 8.0, eighths]],
        '▉'..='▏' => vec![[0.0, 0.0, 16.0 - eighths, 8.0]],
        '▀' => vec![[0.0, 0.0, 8.0, 4.0]],
        '▘' => vec![[0.0, 0.0, 4.0, 4.0]],
        '▝' => vec![[4.0, 0.0, 4.0, 4.0]],
        '▖' => vec![[0.0, 4.0, 4.0, 4.0]],
        '▗' => vec![[4.0, 4.0, 4.0, 4.0]],
        _ => [
            ("─┼┬┴┤┐┘╮╯", left),
            ("─┼┬┴├┌└╭╰", right),
            ("│┼├┤┴└┘╰╯", up),
            ("│┼├┤┬┌┐╭╮", down),
        ]
        .into_iter()
        .filter_map(|(glyphs, arm)| glyphs.contains(glyph).then_some(arm))
        .collect(),
    }
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let mut shapes: Vec<(String, String)> = Vec::new();
    let mut text = String::new();
    let mut add = |fill: String, [x, y, width, height]: [f32; 4]| {
        let outline = format!("M{x} {y}h{width}v{height}h-{width}z");
        match shapes.last_mut() {
            Some((last, path)) if *last == fill => *path += &outline,
            _ => shapes.push((fill, outline)),
        }
    };
    for row in 0..rows {
        let cells: Vec<_> = (0..columns)
            .map(|column| screen.cell(row, column).unwrap())
            .collect();
        let (mut x, y) = (0.0, f32::from(row) * CELL_HEIGHT);
        for run in cells.chunk_by(|first, second| first.bgcolor() == second.bgcolor()) {
            let width = run.len() as f32 * CELL_WIDTH;
            add(colour(run[0].bgcolor()), [x, y, width, CELL_HEIGHT]);
            x += width;
        }
        for (column, cell) in cells.iter().enumerate() {
            let (x, glyph) = (
                column as f32 * CELL_WIDTH,
                cell.contents().chars().next().unwrap_or(' '),
            );
            let (ink, parts) = (colour(cell.fgcolor()), inked(glyph));
            if parts.is_empty() && glyph != ' ' {
                let weight = if cell.bold() {
                    " font-weight='bold'"
                } else {
                    ""
                };
                let (x, y, code) = (x + CELL_WIDTH / 2.0, y + 15.5, u32::from(glyph));
                write!(
                    text,
                    "<text x='{x}' y='{y}' fill='{ink}'{weight}>&#{code};</text>"
                )
                .unwrap();
            }
            for [left, top, width, height] in parts {
                let (across, down) = (CELL_WIDTH / 8.0, CELL_HEIGHT / 8.0);
                let (x, y) = (x + left * across, y + top * down);
                let (width, height) = (width * across, height * down);
                // Crisp edges could round a thin line away.
                if width.min(height) <= 1.0 {
                    write!(text, "<path fill='{ink}' shape-rendering='auto' d='M{x} {y}h{width}v{height}h-{width}z'/>").unwrap();
                } else {
                    add(ink.clone(), [x, y, width, height]);
                }
            }
        }
    }
    let paths = shapes
        .iter()
        .map(|(fill, path)| format!("<path fill='{fill}' d='{path}'/>\n"));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' shape-rendering='crispEdges' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16.5' \
         text-anchor='middle'>\n{}{text}\n</svg>\n",
        f32::from(columns) * CELL_WIDTH,
        f32::from(rows) * CELL_HEIGHT,
        paths.collect::<String>()
    )
}

#[test]
fn each_game_has_its_picture() {
    let stones = "d4 c3 d5 c4 e4 b3 c5 b4xc5 e3 c5 f4 d3";
    for (rules, moves, (columns, rows), keys, caption) in [
        (
            "kalah",
            "3 6 2 1",
            (80, 24),
            "l",
            "Pit 2 ends in your pit 6",
        ),
        ("oware", "S3 S9 1R 8B", (170, 44), "3", "First colour"),
        ("fangqi", stones, (104, 40), "", "Your turn"),
    ] {
        let home = home();
        let arguments = [
            "COLORTERM=truecolor",
            PITSTONE,
            "play",
            rules,
            "--moves",
            moves,
        ];
        let mut terminal = Terminal::run(home.path(), "env", &arguments);
        terminal
            .resize(columns, rows)
            .sees("Your turn")
            .send(keys)
            .sees(caption)
            .sees("q quit");
        terminal.read(Duration::from_millis(300));
        let picture = svg(terminal.screen());
        assert!(picture.matches("<path").count() > 100, "{rules} is painted");
        if let Some(folder) = std::env::var_os("PITSTONE_PICTURES") {
            std::fs::write(
                std::path::Path::new(&folder).join(format!("{rules}.svg")),
                picture,
            )
            .unwrap();
        }
    }
}
