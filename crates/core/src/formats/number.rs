//! Text to numbers.

use lanesheet_locales::message;

use crate::model::{Code, Place, Report, quote};

/// No real number is written with more bytes, and the search for a prefix is quadratic in this.
const MAX_PREFIX_LENGTH: usize = 64;

/// The one way that text becomes a number: a decimal such as `-12.5` or `1e3`, never NaN or infinite.
pub(super) fn finite(text: &str) -> Option<f64> {
    // Adding zero turns -0 into 0, which would otherwise sort before it.
    text.trim_ascii().parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

/// The longest decimal that `text` starts with, as C's `strtod` reads it, and the text after it.
pub(super) fn parse_prefix(text: &str) -> Option<(f64, &str)> {
    if let Some(number) = finite(text) {
        return Some((number, ""));
    }
    let text = text.trim_ascii();
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"+-.eE".contains(byte);
    let span = text.bytes().take(MAX_PREFIX_LENGTH).take_while(is_numeric).count();
    let length = (1..=span).rfind(|length| text[..*length].parse::<f64>().is_ok())?;
    Some((finite(&text[..length])?, &text[length..]))
}

/// The number that the value of `name` starts with, as the games read it. Any text after it is reported.
pub(super) fn read_prefix(name: &str, text: &str, location: Place<'_>, report: &mut Report) -> Option<f64> {
    let (number, rest) = parse_prefix(text)?;
    if !rest.is_empty() {
        let rest = quote(rest).escape_debug().to_string();
        report.add(
            Code::BadNumber,
            location,
            message!("text-after-number", name = name, number = number, rest = rest),
        );
    }
    Some(number)
}

/// [`read_prefix`] for a value that may be blank. One that starts with no number is reported too.
pub(super) fn read_optional(name: &str, text: &str, location: Place<'_>, report: &mut Report) -> Option<f64> {
    let number = read_prefix(name, text, location, report);
    if number.is_none() && !text.is_empty() {
        report.add(Code::BadNumber, location, message!("bad-value", name = name, value = quote(text)));
    }
    number
}

/// A whole number of at least 1.
pub(super) fn positive_whole(number: f64) -> Option<u32> {
    (number >= 1.0 && number.fract() == 0.0).then_some(number as u32)
}

#[cfg(test)]
mod tests {
    use super::{finite, parse_prefix};

    #[test]
    fn prefix_is_the_longest_finite_decimal() {
        let texts = ["60\u{8}", " 1.2.3", "1e", "2e2x", "96-448", "187,5"];
        let expected =
            [(60.0, "\u{8}"), (1.2, ".3"), (1.0, "e"), (200.0, "x"), (96.0, "-448"), (187.0, ",5")];
        assert_eq!(texts.map(parse_prefix), expected.map(Some));
        assert_eq!(["", "x1", "-", "1e999x", "inf"].map(parse_prefix), [None; 5]);
    }

    #[test]
    fn refuses_all_but_finite_decimals() {
        assert_eq!([" -12.5 ", "+3", ".5", "2.5E3"].map(finite), [-12.5, 3.0, 0.5, 2500.0].map(Some));
        for text in ["", "-", ".", "e5", "1e", "NaN", "inf", "1e999", "1.2.3", "1,5", "96-448", "１２"] {
            assert_eq!(finite(text), None, "{text}");
        }
    }
}
