//! The web worker that hosts the compiler. It only carries queries to `firlab-driver`.
//!
//! It first posts `null` to say that it listens. Then each message `[request, text]` gets one
//! reply `[answer, bytes of memory]`. `text` is the input, for `Open` and `Begin`.

use firlab_api::{Query, Request};
use firlab_driver::{Session, Source, describe, language, pipeline};
use js_sys::{Array, Uint8Array, WebAssembly};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn answer(session: &mut Session, request: Request, text: JsValue) -> JsValue {
    match request {
        Request::Complete(query) => {
            reply(query, |query| language::complete(&query, session.text()))
        }
        Request::DescribeBytes(query) => reply(query, |query| describe::pasted_bytes(&query.text)),
        Request::DescribeSection(query) => reply(query, |query| describe::section(&query)),
        Request::DescribeStep(query) => reply(query, |query| session.descriptors(&query)),
        Request::Explain(query) => reply(query, |query| language::explain(&query, session.text())),
        Request::FindUses(query) => {
            reply(query, |query| language::find_uses(&query, session.text()))
        }
        Request::DescribeType(query) => reply(query, |query| session.types(&query)),
        Request::DrawFlow(query) => reply(query, |query| session.flow(&query)),
        Request::Go(query) => reply(query, |query| session.go(&query)),
        Request::InspectDevice(query) => reply(query, |query| session.inspect_device(&query)),
        Request::Inspect(query) => reply(query, |query| session.inspect(&query)),
        Request::Start(query) => reply(query, |query| session.start(&query, now)),
        Request::ListTypeCodes(query) => reply(query, |_| describe::type_codes()),
        Request::Follow(query) => reply(query, |query| session.follow(&query)),
        Request::ListFunctions(query) => reply(query, |query| session.functions(&query)),
        Request::ListRows(query) => reply(query, |query| session.rows(&query)),
        Request::ListSides(query) => reply(query, |query| session.sides(&query)),
        Request::ListTemporaries(query) => reply(query, |query| session.temporaries(&query)),
        Request::Open(query) => reply(query, |query| session.open(source(text), &query)),
        Request::Begin(query) => reply(query, |query| session.begin(source(text), &query)),
        Request::Proceed(query) => reply(query, |_| session.proceed(now)),
        Request::ListPasses(query) => reply(query, |_| pipeline::catalogue()),
        Request::ReadPipeline(query) => {
            reply(query, |query| pipeline::read(&query.text, session.module(0), "input.mlir"))
        }
        Request::WritePipeline(query) => reply(query, |query| pipeline::write(&query.passes)),
        Request::PrintStep(query) => reply(query, |query| session.print(query.step)),
    }
}

/// A large text comes as a blob of UTF-8.
fn source(text: JsValue) -> Source {
    let read = |blob: &Blob| {
        let bytes = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(blob));
        let bytes = Uint8Array::new(&bytes.expect("the page's blob can be read")).to_vec();
        String::from_utf8(bytes).expect("the page writes UTF-8")
    };
    Source::new("input.mlir", text.dyn_ref().map(read).or(text.as_string()).unwrap_or_default())
}

/// Answers a query with the type that the page expects for it.
fn reply<Q: Query>(query: Q, answer: impl FnOnce(Q) -> Q::Answer) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true);
    answer(query).serialize(&serializer).expect("answers are plain data")
}

fn post(message: &JsValue) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(message).expect("answers can be cloned");
}

fn memory_in_use() -> JsValue {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    js_sys::Reflect::get(&memory.buffer(), &"byteLength".into()).expect("a buffer has a length")
}

fn main() {
    console_error_panic_hook::set_once();
    let mut session = Session::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        let request = serde_wasm_bindgen::from_value(message.get(0)).expect("a request");
        let answer = answer(&mut session, request, message.get(1));
        post(&Array::of2(&answer, &memory_in_use()));
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&JsValue::NULL);
}
