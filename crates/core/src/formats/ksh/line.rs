/// What one line of a `.ksh` file is.
#[derive(Clone, Copy)]
pub(super) enum Line<'a> {
    Bar {
        has_trailing_space: bool,
    },
    Row(&'a str),
    Option {
        key: &'a str,
        value: &'a str,
    },
    Comment(&'a str),
    /// A blank line or an effect's definition.
    Inert,
    Unknown,
}

impl<'a> Line<'a> {
    pub fn classify(untrimmed: &'a str) -> Self {
        let text = untrimmed.trim_ascii_end();
        if text == "--" {
            return Self::Bar { has_trailing_space: untrimmed.len() > text.len() };
        }
        if let Some(comment) = text.strip_prefix("//") {
            return Self::Comment(comment);
        }
        if text.is_empty() || text.starts_with("#define_") {
            return Self::Inert;
        }
        let separator = text.bytes().position(|byte| matches!(byte, b'|' | b'='));
        let Some((key, rest)) = separator.and_then(|at| text.split_at_checked(at)) else {
            return Self::Unknown;
        };
        rest.strip_prefix('=').map_or(Self::Row(text), |value| Self::Option { key, value })
    }
}
