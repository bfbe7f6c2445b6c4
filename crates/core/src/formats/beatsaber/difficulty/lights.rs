//! Version 2 keeps tempo and rotation among its lights, which are often most of the file.

use memchr::memmem;

/// Old tempo, early rotation, late rotation, tempo.
const TYPES_THAT_MATTER: [&[u8]; 4] = [b"10", b"14", b"15", b"100"];

/// Whether the text of an `_events` list certainly holds only lights, and so need not be parsed.
pub(super) fn are_all_lights(events: &[u8]) -> bool {
    const KEY: &[u8] = b"\"_type\"";
    memmem::find_iter(events, KEY).all(|start| {
        let after_key = events[start + KEY.len()..].trim_ascii_start();
        let value = after_key.strip_prefix(b":").unwrap_or_default().trim_ascii_start();
        let (digits, after) = value.split_at(value.iter().take_while(|byte| byte.is_ascii_digit()).count());
        matches!(after.trim_ascii_start(), [b',' | b'}', ..]) && !TYPES_THAT_MATTER.contains(&digits)
    })
}

#[cfg(test)]
mod tests {
    use super::are_all_lights;

    #[test]
    fn an_event_that_may_set_tempo_or_rotation_is_never_passed_over() {
        assert!(are_all_lights(br#"[{"_type":1,"_value":14},{"_value":100, "_type" : 12 }]"#));
        for kind in ["10", "14", " 15 ", "100", "14.0", "1e2", "\"14\""] {
            assert!(!are_all_lights(format!(r#"[{{"_type":1}},{{"_type":{kind}}}]"#).as_bytes()), "{kind}");
        }
    }
}
