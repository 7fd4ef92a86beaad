//! The lessons in line mode, through the real binary.

mod home;

use home::Home;

#[test]
fn empty_lines_pass_no_lesson() {
    for (game, lessons) in [("kalah", 10), ("oware", 11), ("fangqi", 11)] {
        let each = ["\n\n\n\n\n\n"].repeat(lessons).join("next\n");
        let input = format!("1\n{each}menu\n");
        Home::new()
            .run(&["learn", game, "--plain"], &input)
            .says(&[&format!("Lesson {lessons} of {lessons}."), "Done: 0 of"]);
    }
}

#[test]
fn oware_says_where_one_colour_ends() {
    Home::new()
        .run(&["learn", "oware", "--plain"], "3\n6\n\n")
        .says(&[
            "One colour, as in the variant Abapa",
            "From the next lesson on, there are two colours.",
            "the variant Two-colour",
            "Now two colours.",
        ]);
}
