//! The **Examples** button and its dialog. Only the first screen's example is part of the page; the
//! list and the others are fetched when they are wanted.

use std::rc::Rc;

use firlab_api::gallery;
use js_sys::JsString;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::bridge;
use crate::details::Tab;
use crate::repairs::with_code;

pub type Example = gallery::Example<Tab>;

pub fn first_text() -> JsString {
    let fortran = include_str!("../../static/examples/section.f90");
    gallery::text(fortran, include_str!("../../static/examples/section.mlir")).into()
}

async fn fetch_index() -> Result<Vec<Rc<Example>>, JsValue> {
    let index = JsFuture::from(bridge::fetch_index()).await?;
    let examples: Vec<Example> = serde_wasm_bindgen::from_value(index)?;
    Ok(examples.into_iter().map(Rc::new).collect())
}

async fn fetch_text(example: &Example) -> Option<JsString> {
    let [fortran, ir] = [&example.file, &example.beside("mlir")]
        .map(|name| JsFuture::from(bridge::fetch_example(name)));
    let (fortran, ir) = (fortran.await.ok()?.as_string()?, ir.await.ok()?.as_string()?);
    Some(gallery::text(&fortran, &ir).into())
}

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub on_choose: Callback<(Rc<Example>, JsString)>,
}

pub enum Message {
    Open,
    Close,
    Listed(Result<Vec<Rc<Example>>, JsValue>),
    Choose(Rc<Example>),
    Fetched(Rc<Example>, Option<JsString>),
}

#[derive(Default)]
pub struct Gallery {
    dialog: NodeRef,
    examples: Vec<Rc<Example>>,
    /// The one that is being fetched. An earlier choice that comes late is dropped.
    wanted: Option<Rc<Example>>,
    has_failed: bool,
}

impl Component for Gallery {
    type Message = Message;
    type Properties = GalleryProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let dialog: HtmlDialogElement = self.dialog.cast().expect("it is always drawn");
        let link = ctx.link().clone();
        match message {
            Message::Open => {
                _ = dialog.show_modal();
                self.has_failed = false;
                if self.examples.is_empty() {
                    link.send_future(async { Message::Listed(fetch_index().await) });
                }
            }
            Message::Close => {
                self.wanted = None;
                dialog.close();
            }
            Message::Listed(Ok(examples)) => self.examples = examples,
            Message::Listed(Err(_)) => self.has_failed = true,
            Message::Choose(example) => {
                (self.wanted, self.has_failed) = (Some(Rc::clone(&example)), false);
                spawn_local(async move {
                    let text = fetch_text(&example).await;
                    link.send_message(Message::Fetched(example, text));
                });
            }
            Message::Fetched(example, _) if self.wanted.as_ref() != Some(&example) => return false,
            Message::Fetched(_, None) => (self.wanted, self.has_failed) = (None, true),
            Message::Fetched(example, Some(text)) => {
                self.wanted = None;
                dialog.close();
                ctx.props().on_choose.emit((example, text));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        // Its contents cover it, so only a click on the backdrop has the dialog for its target.
        let on_backdrop = link.batch_callback(|event: MouseEvent| {
            (event.target_dyn_into::<Element>()?.tag_name() == "DIALOG").then_some(Message::Close)
        });
        let is_fetching = self.wanted.is_some() || self.examples.is_empty();
        html! {
            <>
                <button aria-haspopup="dialog" onclick={link.callback(|_| Message::Open)}>{ "Examples" }</button>
                <dialog class="gallery" aria-label="Examples" ref={&self.dialog} onclick={on_backdrop}
                    oncancel={link.callback(|_| Message::Close)}>
                    <div class="pane-head">
                        <h2>{ "Examples" }</h2>
                        <p role="status" class={if self.has_failed { "failed" } else { "muted" }}>
                            { match (self.has_failed, is_fetching) {
                                (true, _) => "That could not be fetched. Check the connection, and try again.",
                                (_, true) => "Fetching…",
                                _ => "Each replaces the input; undo brings it back.",
                            } }
                        </p>
                        <button onclick={link.callback(|_| Message::Close)}>{ "Close" }</button>
                    </div>
                    <div class="groups">
                        for group in self.examples.chunk_by(|a, b| a.group == b.group) {
                            <div key={&*group[0].group}>
                                <h3>{ &group[0].group }</h3>
                                <ul>for example in group { { card(ctx, example) } }</ul>
                            </div>
                        }
                    </div>
                </dialog>
            </>
        }
    }
}

fn card(ctx: &Context<Gallery>, example: &Rc<Example>) -> Html {
    let (chosen, id) = (Rc::clone(example), format!("about-{}", example.file));
    html! {
        <li key={&*example.file}>
            <button aria-describedby={id.clone()}
                onclick={ctx.link().callback(move |_| Message::Choose(Rc::clone(&chosen)))}>
                { &example.title }
            </button>
            <p {id}>{ with_code(&example.sentence) }</p>
        </li>
    }
}

/// What to look for in the example that is open.
pub fn hint(example: &Example) -> Html {
    html! {
        <p class="notice" role="note" aria-label="What to look for">
            <strong>{ &example.title }</strong>{ " " }{ with_code(&example.sentence) }
        </p>
    }
}
