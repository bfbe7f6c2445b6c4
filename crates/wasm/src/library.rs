use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use lanesheet_files::{Extras, Gathered, Media, SongFile};
use wasm_bindgen::prelude::*;

use crate::chart::Chart;
use crate::convert::{from_js, to_js};
use crate::errors::to_js_error;
use crate::host::JsHost;
use crate::task::Task;

/// Shared with its pending reads, so that it can be freed at any moment.
#[wasm_bindgen]
pub struct Library(Rc<lanesheet_files::Library<JsHost>>);

#[wasm_bindgen]
impl Library {
    /// Resolves to a `Library`.
    pub fn open(
        host: JsHost,
        is_folder: bool,
        #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: JsValue,
        wanted: Option<String>,
    ) -> Task {
        Task::new(async move {
            let library =
                lanesheet_files::Library::open(host, is_folder, from_js(options)?, wanted.as_deref()).await;
            Ok(Self(Rc::new(library.map_err(to_js_error)?)).into())
        })
    }

    /// Resolves to whether there was more to list.
    #[wasm_bindgen(js_name = listMore)]
    pub fn list_more(&self) -> Task {
        let library = Rc::clone(&self.0);
        Task::new(async move { Ok(library.list_more().await.into()) })
    }

    #[wasm_bindgen(getter, js_name = isListed)]
    pub fn is_listed(&self) -> bool {
        self.0.is_listed()
    }

    #[wasm_bindgen(unchecked_return_type = "Song | undefined")]
    pub fn song(&self, place: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.song(place))
    }

    #[wasm_bindgen(unchecked_return_type = "Failure[]")]
    pub fn failures(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.failures())
    }

    /// Resolves to the `Chart` with this id, file or difficulty name, or the default one.
    pub fn read(&self, name: Option<String>) -> Task {
        let library = Rc::clone(&self.0);
        Task::new(async move {
            let (listing, chart) = library.read_named(name.as_deref()).await.map_err(to_js_error)?;
            Ok(Chart { listing: listing.clone(), chart: chart.into() }.into())
        })
    }

    /// The id of the chart here that is most like another.
    pub fn counterpart(&self, other: &Chart) -> String {
        self.0.counterpart(&other.listing).id.to_string()
    }

    /// The id of the chart here that is a later save of another, if there is one.
    #[wasm_bindgen(js_name = revisionOf)]
    pub fn revision_of(&self, other: &Chart) -> Option<String> {
        self.0.revision_of(&other.listing).map(|listing| listing.id.to_string())
    }

    /// Resolves to the `Problem`s that a review of one of its charts finds.
    pub fn review(&self, chart: &Chart) -> Task {
        let (library, Chart { listing, chart }) = (Rc::clone(&self.0), chart.copy());
        Task::new(async move { to_js(&chart.problems_in(&library.review(&listing, &chart).await)) })
    }

    /// Resolves to `[prefix, ...[path, bytes][]]`: the files of one of its charts, or of that chart's whole song.
    pub fn gather(&self, chart: &Chart, whole_song: bool, with_media: bool) -> Task {
        let (library, own) = (Rc::clone(&self.0), [chart.listing.clone()]);
        Task::new(async move {
            let song = library
                .songs()
                .into_iter()
                .find(|song| whole_song && song.charts.iter().any(|each| each.id == own[0].id));
            let (charts, extras) = (
                song.map_or(&own[..], |song| &song.charts),
                if with_media { Extras::Shown } else { Extras::None },
            );
            let Gathered { files, prefix, .. } = library.gather(charts, extras).await.map_err(to_js_error)?;
            let pair =
                |SongFile { path, bytes }| Array::of2(&path.into(), &Uint8Array::from(&bytes[..])).into();
            Ok([JsValue::from(prefix)]
                .into_iter()
                .chain(files.into_iter().map(pair))
                .collect::<Array>()
                .into())
        })
    }

    /// Resolves to a `Uint8Array`, or to `undefined`.
    pub fn media(&self, id: String, #[wasm_bindgen(unchecked_param_type = "Media")] media: JsValue) -> Task {
        let library = Rc::clone(&self.0);
        Task::new(async move {
            let (listing, media): (_, Media) = (library.find(&id).map_err(to_js_error)?, from_js(media)?);
            let bytes = library.read_media(listing, media).await.map_err(to_js_error)?;
            Ok(bytes.map(|bytes| Uint8Array::from(bytes.as_slice())).into())
        })
    }
}
