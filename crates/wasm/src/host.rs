use std::ops::Range;

use js_sys::{Promise, Uint8Array};
use lanesheet_core::{Message, message};
use lanesheet_files::{Decoded, Error, ErrorCode, Failure, Host, InputFile};
use wasm_bindgen::prelude::*;

use crate::convert::from_js;
use crate::errors::message_of;
use crate::task::await_promise;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
    moreFiles(): Promise<InputFile[]>;
    skipped(): string[];
    readonly isRemote: boolean;
    read(file: number, start: number, end: number): Promise<Uint8Array>;
    expectRead(file: number, start: number, end: number): void;
    readonly hasSiblings: boolean;
    readSibling(name: string): Promise<Uint8Array | undefined>;
    decode(bytes: Uint8Array, country: string | undefined, label: string | undefined): Promise<Decoded | undefined>;
    fold(name: string): string;
    progress(done: number, total: number): Promise<void>;
    reportSlowRead(): Promise<void>;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type JsHost;

    #[wasm_bindgen(method, js_name = moreFiles)]
    fn js_more_files(this: &JsHost) -> Promise;
    #[wasm_bindgen(method, js_name = skipped)]
    fn js_skipped(this: &JsHost) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = isRemote)]
    fn js_is_remote(this: &JsHost) -> bool;
    #[wasm_bindgen(method, js_name = read)]
    fn js_read(this: &JsHost, file: usize, start: f64, end: f64) -> Promise;
    #[wasm_bindgen(method, js_name = expectRead)]
    fn js_expect_read(this: &JsHost, file: usize, start: f64, end: f64);
    #[wasm_bindgen(method, getter, js_name = hasSiblings)]
    fn js_has_siblings(this: &JsHost) -> bool;
    #[wasm_bindgen(method, js_name = readSibling)]
    fn js_read_sibling(this: &JsHost, name: &str) -> Promise;
    #[wasm_bindgen(method, js_name = decode)]
    fn js_decode(this: &JsHost, bytes: Uint8Array, country: Option<&str>, label: Option<&str>) -> Promise;
    #[wasm_bindgen(method, js_name = fold)]
    fn js_fold(this: &JsHost, name: &str) -> String;
    #[wasm_bindgen(method, js_name = progress)]
    fn js_progress(this: &JsHost, done: usize, total: usize) -> Promise;
    #[wasm_bindgen(method, js_name = reportSlowRead)]
    fn js_report_slow_read(this: &JsHost) -> Promise;
}

impl Host for JsHost {
    async fn more_files(&self) -> Vec<InputFile> {
        await_promise(self.js_more_files())
            .await
            .ok()
            .and_then(|files| from_js(files).ok())
            .unwrap_or_default()
    }

    fn skipped(&self) -> Vec<Failure> {
        let error = Error::new(ErrorCode::Unreadable, message!("browser-withheld"));
        self.js_skipped().into_iter().map(|path| Failure::error(path, error.clone())).collect()
    }

    fn is_remote(&self) -> bool {
        self.js_is_remote()
    }

    async fn read(&self, file: usize, range: Range<u64>) -> Result<Vec<u8>, Error> {
        let bytes = answer(self.js_read(file, range.start as f64, range.end as f64)).await?;
        Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
    }

    fn expect_reads(&self, reads: &[(usize, Range<u64>)]) {
        for (file, range) in reads {
            self.js_expect_read(*file, range.start as f64, range.end as f64);
        }
    }

    fn has_siblings(&self) -> bool {
        self.js_has_siblings()
    }

    async fn read_unlisted(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let bytes = answer(self.js_read_sibling(path)).await?;
        Ok(bytes.dyn_ref().map(Uint8Array::to_vec))
    }

    async fn decode(
        &self,
        bytes: &[u8],
        country: Option<&str>,
        label: Option<&str>,
    ) -> Result<Option<Decoded>, Error> {
        // A copy, since this module's memory may move while the decoder is being fetched.
        let decoded = answer(self.js_decode(bytes.into(), country, label)).await?;
        from_js(decoded).map_err(|error| unreadable(&error))
    }

    fn fold(&self, name: &str) -> String {
        self.js_fold(name)
    }

    async fn progress(&self, done: usize, total: usize) {
        let _ = await_promise(self.js_progress(done, total)).await;
    }

    async fn report_slow_read(&self) {
        let _ = await_promise(self.js_report_slow_read()).await;
    }
}

async fn answer(promise: Promise) -> Result<JsValue, Error> {
    await_promise(promise).await.map_err(|error| unreadable(&error))
}

fn unreadable(error: &JsValue) -> Error {
    Error::new(ErrorCode::Unreadable, Message::verbatim(message_of(error)))
}
