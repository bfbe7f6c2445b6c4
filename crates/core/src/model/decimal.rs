use std::fmt;

use lanesheet_locales::Argument;
use thousands::Separable;

/// A number with at most two decimals and no trailing zeros: `191`, `1.35`.
pub struct Decimal(pub f64);

impl Decimal {
    /// Rounds to one decimal.
    pub fn tenths(number: f64) -> Self {
        Self((number * 10.0).round() / 10.0)
    }

    /// Writes it without `format!`, which is several times as slow in an SVG of a million numbers.
    pub fn write_to(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0 + 0.5) as u64;
        if self.0 < 0.0 && hundredths > 0 {
            out.write_char('-')?;
        }
        (hundredths / 100)
            .format_into(&mut core::fmt::NumBuffer::new())
            .chars()
            .try_for_each(|digit| out.write_char(digit))?;
        let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
        if !hundredths.is_multiple_of(100) {
            out.write_char('.')?;
            out.write_char(digit(hundredths / 10))?;
        }
        if hundredths.is_multiple_of(10) { Ok(()) } else { out.write_char(digit(hundredths)) }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

impl From<Decimal> for Argument {
    fn from(Decimal(number): Decimal) -> Self {
        // Adding zero turns -0 into 0.
        Self::Number((number * 100.0).round() / 100.0 + 0.0)
    }
}

/// `8–16`, or one number if the two are written alike.
pub(crate) fn format_span(low: Decimal, high: Decimal) -> String {
    let [low, high] = [low, high].map(|number| number.to_string());
    if low == high { low } else { format!("{low}–{high}") }
}

/// A count with thousands separators: `1,024,995`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl From<Grouped> for Argument {
    fn from(Grouped(count): Grouped) -> Self {
        Self::Text(count.separate_with_commas())
    }
}

#[cfg(test)]
mod tests {
    use super::Decimal;

    #[test]
    fn keeps_only_the_decimals_that_matter() {
        let texts = [191.0, 1.35, 2.5, 0.05, -0.5, -0.001, 133.333].map(|number| Decimal(number).to_string());
        assert_eq!(texts, ["191", "1.35", "2.5", "0.05", "-0.5", "0", "133.33"]);
    }
}
