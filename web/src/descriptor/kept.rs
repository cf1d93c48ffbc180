//! State that outlasts a reload of the tab.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;
use yew::prelude::*;

/// A browser may refuse storage, and the lab then works without it.
fn storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(&storage()?.get_item(key).ok()??).ok()?).ok()
}

fn store(key: &str, value: &impl Serialize) -> Option<()> {
    let text = JSON::stringify(&serde_wasm_bindgen::to_value(value).ok()?).ok()?;
    storage()?.set_item(key, &String::from(text)).ok()
}

#[hook]
pub fn use_kept<T>(key: &'static str, initial: fn() -> T) -> UseStateHandle<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let state = use_state_eq(|| load(key).unwrap_or_else(initial));
    use_effect_with((*state).clone(), move |value| {
        store(key, value);
    });
    state
}
