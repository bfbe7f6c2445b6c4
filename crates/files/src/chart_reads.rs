//! Reading a listed chart's files, and parsing them.

use crate::error::{Error, ErrorCode};
use crate::host::Host;
use crate::library::Library;
use crate::listing::Listing;
use crate::scan::KEPT_TEXT_BYTES;
use crate::source::Source;
use crate::store::EntryId;
use crate::text;
use lanesheet_core::formats::{Media, TextFile};
use lanesheet_core::{Chart, Code, Diagnostic, Limit, message};
use std::rc::Rc;

impl<H: Host> Library<H> {
    pub(crate) async fn read_source(&self, listing: &Listing) -> Result<Chart, Error> {
        let (batch, source) = self.source_of(listing);
        self.reach_media(source).await;
        let companions = self.companions_of(source).await?;
        let file = self.text_of(source).await?;
        let mut chart = source.heading.read(&file, &companions)?;
        if let (None, Some(name)) =
            (&chart.meta.guessed_encoding, &self.store.entries[source.entry].guessed_encoding)
        {
            chart.meta.guessed_encoding = Some(name.clone());
            let message = message!("guessed-name-encoding", encoding = name);
            chart.diagnostics.insert(0, Diagnostic::new(Code::GuessedEncoding, message));
        }
        if self.store.container(source.entry).is_some() && listing.file.contains(char::REPLACEMENT_CHARACTER)
        {
            chart.diagnostics.push(Diagnostic::new(Code::UndecodableText, message!("undecodable-name")));
        }
        for media in [Media::Audio, Media::Jacket] {
            chart.diagnostics.extend(self.check_media(media, batch, source, &file).await);
        }
        Ok(chart)
    }

    pub(crate) async fn text_of(&self, source: &Source) -> Result<Rc<TextFile>, Error> {
        let kept = self.texts.borrow().get(&source.entry).cloned();
        // A large text was kept only to be read once.
        self.texts
            .borrow_mut()
            .extract_if(|id, file| *id == source.entry && file.text.len() > KEPT_TEXT_BYTES)
            .for_each(drop);
        let shared =
            || self.shared_text.borrow().clone().filter(|file| file.path == self.store.path(source.entry));
        let file = match kept.or_else(shared) {
            Some(file) => file,
            None => {
                let kind = (source.format, source.format.size_limit());
                Rc::new(text::load(&self.store, source.entry, kind, &self.options).await?)
            }
        };
        self.shared_text.replace(source.heading.slot.map(|_| Rc::clone(&file)));
        Ok(file)
    }

    async fn companions_of(&self, source: &Source) -> Result<Vec<TextFile>, Error> {
        if source.heading.has_cached_companions() {
            return Ok(Vec::new());
        }
        let entries: Vec<EntryId> = source.companions(&self.store).collect();
        let limit =
            if source.heading.is_supplement { source.format.size_limit() } else { Limit::CompanionBytes };
        limit.check(entries.iter().map(|id| self.store.entries[*id].size as f64).sum())?;
        let (mut files, mut bytes) = (Vec::new(), 0);
        for id in entries {
            let file = match text::load(&self.store, id, (source.format, limit), &self.options).await {
                Err(Error { code: ErrorCode::NoSuchChart, .. }) => continue,
                file => file?,
            };
            bytes += file.text.len();
            limit.check(bytes as f64)?;
            files.push(file);
        }
        Ok(files)
    }
}
