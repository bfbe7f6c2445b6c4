//! Finding where a value ends without parsing it.

use memchr::{memchr_iter, memchr2, memchr3};

/// The length of the list that `json` opens, or `None` if it never closes.
pub(super) fn of_list(json: &[u8]) -> Option<usize> {
    let (mut position, mut depth, mut is_in_string) = (0, 0_usize, false);
    loop {
        let rest = json.get(position..)?;
        let distance = memchr3(b'[', b']', b'\\', rest)?;
        is_in_string ^= memchr_iter(b'"', &rest[..distance]).count() % 2 == 1;
        position += distance + 1;
        match rest[distance] {
            b'\\' => position += 1,
            _ if is_in_string => {}
            b'[' => depth += 1,
            _ if depth > 1 => depth -= 1,
            _ => return Some(position),
        }
    }
}

/// The length of the string that `json` opens, with its quotes.
pub(super) fn of_string(json: &[u8]) -> Option<usize> {
    let mut position = 1;
    loop {
        position += memchr2(b'"', b'\\', json.get(position..)?)?;
        if json[position] == b'"' {
            return Some(position + 1);
        }
        position += 2;
    }
}

#[cfg(test)]
mod tests {
    use super::of_list;

    #[test]
    fn brackets_and_quotes_inside_strings_end_nothing() {
        for list in [r"[]", r"[[1],[[2]]]", r#"[{"a":"]"},"["]"#, r#"["\"]","\\"]"#] {
            assert_eq!(of_list(format!("{list},[3]]").as_bytes()), Some(list.len()), "{list}");
        }
        assert_eq!(of_list(br#"[[1],"]\"#), None);
    }
}
