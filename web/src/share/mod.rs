//! Hands work on as a link or a file, and says what has become of one.

mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::bridge::{self, Editor};
use crate::pipeline::Choice;
pub use view::{StepName, View};

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// The address is the link, and so may the clipboard be.
    Linked {
        is_copied: bool,
    },
    TooLarge,
    Failed(String),
}

/// What was thrown, which `web/ts/work.ts` words for the user.
pub fn reason(error: JsValue) -> String {
    error.dyn_into::<js_sys::Error>().map(|error| error.message().into()).unwrap_or_default()
}

/// Resolves to what the user is told. A file is downloaded, and needs no notice.
pub fn share(
    editor: &Editor,
    choice: &Choice,
    view: &View,
    as_file: bool,
) -> impl Future<Output = Option<Notice>> + use<> {
    let view =
        view.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("plain data");
    let shared =
        bridge::share(editor, choice.level.unwrap_or_default(), &choice.own, &view, as_file);
    async {
        match JsFuture::from(shared).await.map(|outcome| outcome.as_string()) {
            Ok(outcome) => match outcome.as_deref()? {
                "large" => Some(Notice::TooLarge),
                outcome => Some(Notice::Linked { is_copied: outcome == "copied" }),
            },
            Err(error) => Some(Notice::Failed(reason(error))),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub notice: Option<Notice>,
    /// The text came by a link, and is kept apart from the visitor's draft.
    pub is_guest: bool,
    /// Given if the text is somebody else's Fortran, which a runner could compile.
    pub on_consent: Option<Callback<()>>,
    pub on_save: Callback<()>,
    pub on_dismiss: Callback<()>,
}

#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    let save =
        html! { <button onclick={props.on_save.reform(|_| ())}>{ "Save as a file" }</button> };
    let notice = props.notice.as_ref().map(|notice| {
        let (text, save) = match notice {
            Notice::Linked { is_copied: true } => ("The link is copied. It holds all the work, and no server has any.", Some(save)),
            Notice::Linked { .. } => ("The page’s address is now the link. It holds all the work, and no server has any.", Some(save)),
            Notice::TooLarge => ("This is too large for a link. Whoever gets the file opens it with Open file.", Some(save)),
            Notice::Failed(why) => (&**why, None),
        };
        html! {
            <p class={classes!("notice", "with-buttons", save.is_none().then_some("failed"))}>
                <span>{ text }</span>{ save }
                <button aria-label="Dismiss" onclick={props.on_dismiss.reform(|_| ())}>{ "×" }</button>
            </p>
        }
    });
    html! {
        <div class="notices" role="status" aria-label="Sharing">
            { notice }
            if props.is_guest {
                <p class="notice with-buttons">
                    <span>{ "This came by a link. Your changes to it are kept at this address, apart from your own draft." }</span>
                    <a href="./">{ "Open my draft" }</a>
                </p>
            }
            if let Some(on_consent) = &props.on_consent {
                <p class="notice with-buttons">
                    <span>{ "Shared work was opened here, so this Fortran has not been sent anywhere." }</span>
                    <button onclick={on_consent.reform(|_| ())}>{ "Compile it on the runner" }</button>
                </p>
            }
        </div>
    }
}
