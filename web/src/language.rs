//! Carries the questions of `web/ts/language` to the worker, for the editor and for listings.

use std::collections::BTreeMap;

use firlab_api::language::{Complete, Explain, FindUses};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::bridge;
use crate::compiler::{Client, Compiler};

/// A promise that is kept even if its query is cancelled, with nothing.
struct Promised(Function);

impl Promised {
    fn keep(&self, answer: &JsValue) {
        self.0.call1(&JsValue::NULL, answer).expect("resolving never throws");
    }
}

impl Drop for Promised {
    fn drop(&mut self) {
        self.keep(&JsValue::UNDEFINED);
    }
}

/// The `Ask` of `web/ts/language/queries.ts`. Each question cancels the last of its sort.
pub fn asker(client: &Client) -> JsValue {
    let (client, mut tickets) = (client.clone(), BTreeMap::new());
    let mut ask = move |question: String, cursor: JsValue, promised: Promised| {
        let cursor = serde_wasm_bindgen::from_value(cursor).expect("a cursor");
        let receive = move |answer| promised.keep(&answer);
        let ticket = match &*question {
            "uses" => client.ask_raw(FindUses(cursor), receive),
            "completions" => client.ask_raw(Complete(cursor), receive),
            _ => client.ask_raw(Explain { cursor, whole_line: question == "line" }, receive),
        };
        tickets.insert(question, ticket);
    };
    let promise = move |question: String, cursor: JsValue| {
        Promise::new(&mut |resolve, _| ask(question.clone(), cursor.clone(), Promised(resolve)))
    };
    Closure::<dyn FnMut(String, JsValue) -> Promise>::new(promise).into_js_value()
}

#[derive(PartialEq, Properties)]
pub struct HintsProps {
    pub children: Html,
}

/// Explains the words of each `.row` inside it.
#[component]
pub fn Hints(props: &HintsProps) -> Html {
    let client = use_context::<Compiler>().expect("the app provides a compiler").client;
    let host = use_node_ref();
    use_effect_with(host.clone(), move |host| {
        let hints = host.cast().map(|host| bridge::Hints::new(&host, asker(&client)));
        move || hints.iter().for_each(bridge::Hints::dispose)
    });
    html! { <div class="hints" ref={host}>{ props.children.clone() }</div> }
}
