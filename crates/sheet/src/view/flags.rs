//! Parsers for the command's flags.

use clap::ValueEnum;
use lanesheet_core::{Message, message};

use crate::color::{Color, ColorRole};

pub fn positive(text: &str) -> Result<f64, Message> {
    text.parse()
        .ok()
        .filter(|number: &f64| *number > 0.0 && number.is_finite())
        .ok_or(message!("not-positive"))
}

pub fn role_and_color(text: &str) -> Result<(ColorRole, Color), Message> {
    let (role, color) = text.split_once('=').unwrap_or((text, ""));
    let role = ColorRole::from_str(role, true).map_err(|_| {
        let roles = ColorRole::value_variants().iter().filter_map(ValueEnum::to_possible_value);
        message!(
            "bad-color-role",
            roles = roles.map(|role| Message::verbatim(role.get_name())).collect::<Vec<_>>()
        )
    })?;
    Ok((role, color.parse()?))
}
