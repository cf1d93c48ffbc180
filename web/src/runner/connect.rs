//! The form that takes a runner's address and token.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::http::{self, Endpoint};
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    /// The one to start with.
    pub address: String,
    pub failure: Option<String>,
    pub on_connect: Callback<Endpoint>,
}

#[component]
pub fn Form(props: &FormProps) -> Html {
    let (address, token) = (use_node_ref(), use_node_ref());
    let mistake = use_state_eq(|| None);
    use_effect_with((), {
        let (field, text) = (address.clone(), props.address.clone());
        move |()| field.cast::<HtmlInputElement>().iter().for_each(|it| it.set_value(&text))
    });
    let onsubmit = {
        let (fields, mistake) = ([address.clone(), token.clone()], mistake.clone());
        let on_connect = props.on_connect.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let [address, token] = fields.each_ref().map(|field| {
                field
                    .cast::<HtmlInputElement>()
                    .map(|it| it.value().trim().to_owned())
                    .unwrap_or_default()
            });
            mistake.set(match http::runner_address(&address) {
                None => Some("That is no address, such as `localhost:8080`."),
                Some(_) if !token.is_ascii() => Some("A token has only ASCII characters."),
                Some(address) => {
                    on_connect.emit(Endpoint { address, token });
                    None
                }
            });
        }
    };
    html! {
        <>
            <form class="connect" {onsubmit}>
                <label>
                    { "Address" }
                    <input ref={address} placeholder="localhost:8080" inputmode="url" required=true
                        autocapitalize="off" spellcheck="false" />
                </label>
                <label>{ "Token" }<input ref={token} type="password" autocomplete="off" /></label>
                <button>{ "Connect" }</button>
                <p class="muted">
                    { with_code("`firlab serve` starts a runner. Once you connect, Fortran source is sent to it \
                        as you type, and IR when you ask for its GPU.") }
                </p>
            </form>
            if let Some(failure) = mistake.or(props.failure.as_deref()) {
                <p class="problem error" role="alert">{ with_code(failure) }</p>
            }
        </>
    }
}
