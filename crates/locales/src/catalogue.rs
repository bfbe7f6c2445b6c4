//! Formats messages with Fluent.

use std::borrow::Cow;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Serialize, Serializer};

use crate::message::{Argument, Message};

/// The element and the page format their own messages, since they need them before wasm has loaded.
const FILES: &[&str] = &[
    include_str!("../en/charts.ftl"),
    include_str!("../en/errors.ftl"),
    include_str!("../en/problems.ftl"),
    #[cfg(not(target_family = "wasm"))]
    include_str!("../en/command.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en", FILES.concat()));
static TRANSLATION: OnceLock<FluentBundle<FluentResource>> = OnceLock::new();

/// Sets the language of every later message, given the text of its Fluent files. Only the first call counts.
pub fn set_language(language: &str, catalogue: String) {
    TRANSLATION.get_or_init(|| bundle(language, catalogue));
}

/// The current language's code.
pub fn language() -> &'static str {
    TRANSLATION
        .get()
        .and_then(|bundle| bundle.locales.first())
        .map_or("en", |locale| locale.language.as_str())
}

fn bundle(language: &str, catalogue: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
    // Directional marks would end up in JSON, terminals and file names.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(catalogue).unwrap_or_else(|(sound_part, _)| sound_part),
    );
    bundle
}

fn word(message: &Message) -> Cow<'_, str> {
    let bundle =
        TRANSLATION.get().filter(|bundle| bundle.has_message(message.id)).unwrap_or_else(|| &ENGLISH);
    let Some(pattern) = bundle.get_message(message.id).and_then(|found| found.value()) else {
        return message.id.into();
    };
    let arguments: FluentArgs<'_> =
        message.arguments.iter().map(|(name, argument)| (*name, value_of(argument))).collect();
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())
}

fn value_of(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Text(text) => text.as_str().into(),
        Argument::Number(number) => (*number).into(),
        Argument::Message(message) => word(message).into(),
        Argument::List(items) => {
            let separator = crate::message!("list-separator");
            items.iter().map(word).collect::<Vec<_>>().join(&word(&separator)).into()
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&word(self))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&word(self))
    }
}

impl std::error::Error for Message {}
