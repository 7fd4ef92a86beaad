//! The file of `--csv`: a row for each game.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::arena::Results;
use crate::games::{Refusal, printable, quoted};

const HEADING: &str =
    "game,first,second,result,ending,cause,first_player,second_player,opening,moves";
/// A spreadsheet runs a cell that begins with one of these, quoted or not.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub struct Csv {
    /// Held open, so that the reader of a pipe waits.
    _trial: File,
    path: PathBuf,
    quoted_path: String,
}

impl Csv {
    /// Before any game, so that none is played for a file that cannot be written. What it holds
    /// stays until there are games to replace it.
    pub fn create(path: &Path) -> Result<Csv, Refusal> {
        let quoted_path = quoted(&path.to_string_lossy());
        match File::options().append(true).create(true).open(path) {
            Ok(_trial) => Ok(Csv {
                _trial,
                path: path.to_owned(),
                quoted_path,
            }),
            Err(cause) => Err(Refusal::new(format!(
                "the CSV file {quoted_path} cannot be written: {cause}"
            ))),
        }
    }

    pub fn write(self, results: &Results) -> anyhow::Result<()> {
        if results.played == 0 && self.path.metadata().is_ok_and(|about| about.len() > 0) {
            return Ok(());
        }
        let written =
            File::create(&self.path).and_then(|file| write_rows(BufWriter::new(file), results));
        written.with_context(|| format!("the CSV file {} could not be written", self.quoted_path))
    }
}

fn write_rows(mut out: BufWriter<File>, results: &Results) -> io::Result<()> {
    let (names, entrants) = (results.names(), &results.tournament.entrants);
    writeln!(out, "{HEADING}")?;
    for game in &results.games {
        let row = [
            game.number.to_string(),
            game.seats.map(|seat| text(&names[seat])).join(","),
            game.result().to_owned(),
            game.ending.unwrap_or_default().to_owned(),
            game.cause.as_deref().map(text).unwrap_or_default(),
            game.seats.map(|seat| text(&entrants[seat].typed)).join(","),
            game.opening.to_string(),
            game.moves.clone(),
        ];
        writeln!(out, "{}", row.join(","))?;
    }
    out.flush()
}

/// A cell that a spreadsheet takes for no formula, number or date. That holds after a semicolon
/// too, since in many countries it begins a new cell there.
fn text(value: &str) -> String {
    let value = printable(value);
    let is_numeric = !value.contains(char::is_alphabetic) || value.parse::<f64>().is_ok();
    let pieces = value.split(';').enumerate().map(|(index, piece)| {
        let is_formula = piece
            .trim_start_matches(|it: char| it == '"' || it.is_whitespace())
            .starts_with(FORMULA_SIGNS);
        match is_formula || (index == 0 && is_numeric) {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    format!(
        "\"{}\"",
        Vec::from_iter(pieces).join(";").replace('"', "\"\"")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::testing::{tournament, won};

    #[test]
    fn an_earlier_file_is_replaced_only_by_games() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "earlier").unwrap();
        let tournament = tournament("kalah", &["dummy", "random"], 2);
        let written = |results: &Results| {
            Csv::create(file.path()).unwrap().write(results).unwrap();
            std::fs::read_to_string(&file).unwrap()
        };
        let mut results = Results::new(&tournament);
        assert_eq!(written(&results), "earlier");
        results.add(&won(&tournament, 1, "3"));
        assert!(written(&results).starts_with(&format!("{HEADING}\n1,")));
    }

    #[test]
    fn a_name_stays_text() {
        for (name, cell) in [
            ("Bot 2", r#""Bot 2""#),
            ("./bot", r#""./bot""#),
            ("Ann, \"the\"\nbest", r#""Ann, ""the"" best""#),
            ("=SUM(A1:A9)", r#""'=SUM(A1:A9)""#),
            ("\t@cmd", r#""' @cmd""#),
            ("-bot", r#""'-bot""#),
            ("a;=A1;b", r#""a;'=A1;b""#),
            ("007", r#""'007""#),
            ("1e5", r#""'1e5""#),
            ("3/4", r#""'3/4""#),
        ] {
            assert_eq!(text(name), cell);
        }
    }
}
