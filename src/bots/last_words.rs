//! The line of a program's standard error that best tells why it failed.

#[derive(Debug, Default)]
pub struct LastWords {
    pub text: Option<String>,
    has_place: bool,
}

impl LastWords {
    /// What Rust and Node.js print after the message.
    const FOOTERS: [&str; 2] = ["note: run with `RUST_BACKTRACE", "Node.js v"];
    /// Frames within Java's own library.
    const LIBRARY: [&str; 3] = ["at java.", "at jdk.", "at sun."];

    /// The last line is kept, but of a stack trace its heading and the innermost frame of the
    /// program's own.
    pub fn note(&mut self, line: &str) {
        let words = line.trim_start();
        let starts_with = |starts: &[&str]| starts.iter().any(|it| words.starts_with(it));
        let is_frame = words.len() < line.len() && starts_with(&["at ", "... "]);
        match &mut self.text {
            Some(text) if is_frame => {
                if !self.has_place && starts_with(&["at "]) && !starts_with(&Self::LIBRARY) {
                    *text += &format!(" {words}");
                    self.has_place = true;
                }
            }
            Some(_) if starts_with(&Self::FOOTERS) => {}
            _ => (self.text, self.has_place) = (Some(words.to_owned()), false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LastWords;

    #[test]
    fn a_trace_is_told_by_its_message() {
        for (written, kept) in [
            ("depth 1\n  depth 2", "depth 2"),
            (
                "Exception in thread \"main\" java.lang.NumberFormatException: x\n\
                 \tat java.base/java.lang.Integer.parseInt(Integer.java:662)\n\
                 \tat Bot.read(Bot.java:9)\n\tat Bot.main(Bot.java:4)",
                "Exception in thread \"main\" java.lang.NumberFormatException: x \
                 at Bot.read(Bot.java:9)",
            ),
            (
                "Wrapped\n\tat A.a(A.java:1)\nCaused by: Root\n\tat B.b(B.java:2)\n\t... 3 more",
                "Caused by: Root at B.b(B.java:2)",
            ),
            (
                "Traceback (most recent call last):\n  File \"bot.py\", line 2\nKeyError: 7",
                "KeyError: 7",
            ),
            (
                "thread 'main' panicked at a.rs:2:5:\nno move\nnote: run with `RUST_BACKTRACE=1`",
                "no move",
            ),
            (
                "TypeError: x\n    at go (bot.js:3:1)\nNode.js v20.1.0",
                "TypeError: x at go (bot.js:3:1)",
            ),
        ] {
            let mut words = LastWords::default();
            written.lines().for_each(|line| words.note(line));
            assert_eq!(words.text.as_deref(), Some(kept));
        }
    }
}
