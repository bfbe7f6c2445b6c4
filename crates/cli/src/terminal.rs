//! Terminal output. A file's text is escaped, so that it cannot act as a control sequence.

use std::fmt::{self, Write as _};
use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lanesheet_core::{Message, Severity};
use lanesheet_files::Failure;

/// Shows control characters, and those that reorder a line, as escapes.
pub struct EscapedText<T>(pub T);

impl<T: fmt::Display> fmt::Display for EscapedText<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for character in self.0.to_string().chars() {
            match needs_escape(character) {
                true => write!(text, "{}", character.escape_default())?,
                false => text.push(character),
            }
        }
        f.pad(&text)
    }
}

/// Standard output that ignores a closed pipe, for a command whose exit status matters.
pub struct PipeSafeStdout(BufWriter<io::Stdout>);

impl PipeSafeStdout {
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout()))
    }
}

impl Write for PipeSafeStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        or_if_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        or_if_closed(self.0.flush(), ())
    }
}

fn or_if_closed<T>(outcome: io::Result<T>, instead: T) -> io::Result<T> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
}

pub fn needs_escape(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Prints a line on standard error, and ignores a closed pipe.
pub fn print_status(line: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", EscapedText(line));
}

pub fn report(severity: Severity, message: impl fmt::Display) {
    print_status(format_args!("{}: {message}", <&str>::from(severity)));
}

/// A failed file among others is only a warning.
pub fn report_failure(Failure { file, message, severity, .. }: &Failure) {
    report(Severity::Warning.min(*severity), format_args!("{file}: {message}"));
}

/// A progress bar on standard error, if that is a terminal. It is cleared at the end. `ending` formats the time left.
pub fn progress_bar(ending: impl Fn(&str) -> Message) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {}", ending("{eta}")));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
