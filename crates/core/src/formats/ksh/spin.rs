//! The spins that follow a row's lasers.

use super::row::UNITS_PER_BEAT;
use crate::formats::number;
use crate::games::ksm::{Side, Spin, SpinKind};
use crate::model::Beat;

/// Reads the text after a row's lasers, such as `@(192` or `S>48;100`.
pub(super) fn parse(text: &str, beat: Beat) -> Option<Spin> {
    let (mark, parameters) = text.split_at_checked(2)?;
    let (kind, direction) = match mark {
        "@(" => (SpinKind::Full, Side::Left),
        "@)" => (SpinKind::Full, Side::Right),
        "@<" => (SpinKind::Half, Side::Left),
        "@>" => (SpinKind::Half, Side::Right),
        "S<" => (SpinKind::Swing, Side::Left),
        "S>" => (SpinKind::Swing, Side::Right),
        _ => return None,
    };
    let length = number::finite(parameters.split(';').next()?).filter(|length| *length >= 0.0)?;
    Some(Spin { beat, kind, direction, length: Beat(length / UNITS_PER_BEAT) })
}
