//! JSON for the readers: a [`Cursor`] for files that may be large, and a tree for the small ones.

mod cursor;
mod damage;
mod extent;
mod tree;

pub(super) use cursor::{Cursor, ParseResult, key_before};
pub(super) use damage::opens_with_comment;
pub(super) use tree::{items, lookup, members, number, outline, parse, text};
