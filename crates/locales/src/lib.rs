//! Every sentence that Lanesheet says, once, in the [Fluent](https://projectfluent.org) files of `en/` and its translations.
//!
//! Code holds a [`Message`], which is an id with arguments. It is formatted only when it is shown.
//!
//! ```
//! use lanesheet_locales::message;
//!
//! assert_eq!(message!("hidden-fakes", count = 1).to_string(), "1 fake hidden");
//! assert_eq!(message!("hidden-fakes", count = 3).to_string(), "3 fakes hidden");
//! ```
#![warn(missing_docs)]

mod catalogue;
mod message;
mod translations;

pub use catalogue::{language, set_language};
pub use message::{Argument, Message};
pub use translations::TRANSLATIONS;
