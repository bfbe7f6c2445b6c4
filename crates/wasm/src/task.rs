//! Async work that JavaScript drives step by step.
//!
//! An executor on this side would run it from a callback of its own. A trap there, as when memory runs out,
//! is an uncaught error and leaves the promise pending for ever. Here it is thrown at the caller.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use js_sys::Promise;
use wasm_bindgen::prelude::*;

thread_local! {
    /// Carries a promise out of a step, and its outcome into the next.
    static STEP_VALUE: Cell<JsValue> = const { Cell::new(JsValue::UNDEFINED) };
}

#[wasm_bindgen]
pub struct Task(Pin<Box<dyn Future<Output = Result<JsValue, JsValue>>>>);

impl Task {
    pub fn new(work: impl Future<Output = Result<JsValue, JsValue>> + 'static) -> Self {
        Self(Box::pin(work))
    }
}

#[wasm_bindgen]
impl Task {
    /// Returns the result, or a promise whose value or `Error` must be passed to the next step.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] outcome: JsValue,
    ) -> Result<JsValue, JsValue> {
        STEP_VALUE.set(outcome);
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending => Ok(STEP_VALUE.take()),
        }
    }
}

/// Suspends the task until the promise has settled.
pub async fn await_promise(promise: Promise) -> Result<JsValue, js_sys::Error> {
    let mut promise = Some(promise);
    let outcome = poll_fn(|_| match promise.take() {
        Some(promise) => {
            STEP_VALUE.set(promise.into());
            Poll::Pending
        }
        None => Poll::Ready(STEP_VALUE.take()),
    });
    outcome.await.dyn_into().map_or_else(Ok, Err)
}
