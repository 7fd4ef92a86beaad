//! What the terminal can show, as its environment tells.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub unicode: bool,
}

pub fn locale_is_utf8() -> bool {
    Abilities::detect().unicode
}

impl Abilities {
    pub fn detect() -> Abilities {
        Self::read(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into()))
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Abilities {
        let set = |name: &str| Some(variable(name)?.to_lowercase()).filter(|text| !text.is_empty());
        let term = set("TERM").unwrap_or_default();
        let claims_true = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let colours = if set("NO_COLOR").is_some() || term.starts_with("vt") {
            Colours::None
        } else if claims_true || term.ends_with("-direct") || cfg!(windows) {
            Colours::True
        } else if term.contains("256") {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let is_utf8 = |locale: String| locale.replace('-', "").contains("utf8");
        let unicode = locale.map_or(cfg!(windows), is_utf8);
        Abilities { colours, unicode }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides() {
        for (environment, colours, unicode) in [
            (
                "TERM=xterm COLORTERM=truecolor LANG=en_GB.UTF-8",
                Colours::True,
                true,
            ),
            (
                "TERM=tmux-256color NO_COLOR= LANG=C.utf8",
                Colours::Indexed,
                true,
            ),
            ("TERM=linux LC_ALL=C LANG=C.UTF-8", Colours::Sixteen, false),
            ("COLORTERM=truecolor NO_COLOR=1", Colours::None, false),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                Some(pairs.find(|(key, _)| *key == name)?.1.to_owned())
            };
            assert_eq!(Abilities::read(variable), Abilities { colours, unicode });
        }
    }
}
