//! Rows of text in columns.

use unicode_width::UnicodeWidthStr;

/// The column at `names` stands to the left, and all others, which hold numbers, to the right.
pub fn table(rows: &[Vec<String>], names: usize) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths = Vec::from_iter((0..rows[0].len()).filter_map(width));
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            match column == names {
                true => format!("{cell}{padding}"),
                false => format!("{padding}{cell}"),
            }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn wide_letters_keep_the_columns_straight() {
        let rows = [["9", "石头", "1.5"], ["10", "Bot", "12"]];
        let rows = rows.map(|row| row.map(String::from).to_vec());
        assert_eq!(super::table(&rows, 1), " 9  石头  1.5\n10  Bot    12");
    }
}
