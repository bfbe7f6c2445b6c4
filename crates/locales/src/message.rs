//! A message before it is formatted in a language.

/// Makes a [`Message`] from an id in the catalogue and the values of its variables.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::Message::new($id, Vec::new())
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::Message::new($id, vec![$((stringify!($name), $crate::Argument::from($value))),+])
    };
}

/// An id in the catalogue, with its arguments. It displays and serialises as its formatted text.
#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// It may also choose a plural form.
    Number(f64),
    /// Formatted in the same language.
    Message(Message),
    /// Formatted and joined with commas.
    List(Vec<Message>),
}

impl Message {
    /// Prefer [`message!`], whose uses a test checks against the catalogue.
    pub const fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// Text that is the same in every language, such as a file's own words.
    pub fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }

    /// Some messages with commas between them.
    pub fn list(items: Vec<Self>) -> Self {
        message!("verbatim", text = items)
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

macro_rules! argument_from {
    ($($source:ty: $value:ident => $argument:expr;)*) => {
        $(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })*
    };
}

argument_from! {
    String: text => Self::Text(text);
    &String: text => Self::Text(text.clone());
    &str: text => Self::Text(text.to_owned());
    f64: number => Self::Number(number);
    i32: number => Self::Number(number.into());
    u32: number => Self::Number(number.into());
    u64: number => Self::Number(number as f64);
    usize: number => Self::Number(number as f64);
    Message: message => Self::Message(message);
    &Message: message => Self::Message(message.clone());
    Vec<Message>: items => Self::List(items);
}
