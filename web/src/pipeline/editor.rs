//! A pipeline of one's own as a list, which keeps in step with its text.
//!
//! The list is edited here, so that one key press never waits for another; the worker then writes
//! its text. A text from elsewhere is read into a new list, and until then the old one is inert.

use firlab_api::pipeline::{Pass, ReadPipeline, Setting, WritePipeline};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::catalogue::Catalogue;
use crate::compiler::{Compiler, Ticket};
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub compiler: Compiler,
    pub text: AttrValue,
    pub on_change: Callback<AttrValue>,
}

/// Each names its row by key.
pub enum Message {
    Read(Result<Vec<Pass>, String>),
    Written(Result<String, String>),
    Enter(u32),
    Add(Pass),
    Act(u32, Action),
    /// With the index of the option.
    Set(u32, usize, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Up,
    Down,
    Drop,
}

struct Row {
    key: u32,
    pass: Pass,
}

#[derive(Default)]
pub struct Editor {
    rows: Vec<Row>,
    keys: u32,
    /// The text that `rows` stand for, unless that is still being read or has a mistake.
    text: Option<AttrValue>,
    /// The row after which a pass is added.
    current: Option<u32>,
    /// The button that is to have the focus, which a row loses when it moves.
    focus: Option<(u32, Action)>,
    /// The row that is to be scrolled to.
    added: Option<u32>,
    error: Option<String>,
    asked: Option<Ticket>,
    list: NodeRef,
}

impl Component for Editor {
    type Message = Message;
    type Properties = EditorProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut editor = Self::default();
        editor.read(ctx);
        editor
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &EditorProps) -> bool {
        let props = ctx.props();
        let is_foreign = props.text != old.text && self.text.as_ref() != Some(&props.text);
        // A worker that is lost takes its queries with it.
        let is_unanswered = self.text.is_none() && props.compiler != old.compiler;
        if is_foreign || is_unanswered {
            self.read(ctx);
        }
        is_foreign
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let is_edit = matches!(message, Message::Add(_) | Message::Act(..) | Message::Set(..));
        match message {
            Message::Read(Ok(passes)) => {
                self.rows = (0..).zip(passes).map(|(key, pass)| Row { key, pass }).collect();
                (self.keys, self.current) = (self.rows.len() as u32, None);
                (self.text, self.error) = (Some(ctx.props().text.clone()), None);
            }
            Message::Read(Err(_)) => self.error = Some("Mend the text to go on here.".into()),
            Message::Written(Ok(text)) => {
                let text = AttrValue::from(text);
                (self.text, self.error) = (Some(text.clone()), None);
                ctx.props().on_change.emit(text);
            }
            Message::Written(Err(error)) => self.error = Some(error),
            Message::Enter(key) => return self.current.replace(key) != Some(key),
            _ if self.text.is_none() => return false,
            Message::Add(pass) => {
                let at = self.current_index().map_or(self.rows.len(), |index| index + 1);
                self.rows.insert(at, Row { key: self.keys, pass });
                (self.current, self.added) = (Some(self.keys), Some(self.keys));
                self.keys += 1;
            }
            Message::Act(key, action) => self.act(key, action),
            Message::Set(key, option, value) => {
                let Some(index) = self.index(key) else { return false };
                let option = &mut self.rows[index].pass.options[option];
                option.value = if value.is_empty() { option.default.clone() } else { value };
            }
        }
        if is_edit {
            let passes = self.rows.iter().map(|row| row.pass.clone()).collect();
            let written = ctx.link().callback(Message::Written);
            let client = &ctx.props().compiler.client;
            self.asked = Some(client.ask(WritePipeline { passes }, move |it| written.emit(it)));
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(list) = self.list.cast::<Element>() else { return };
        let find = |selector: String| {
            list.query_selector(&selector).ok()?.map(JsCast::unchecked_into::<HtmlElement>)
        };
        if let Some((key, action)) = self.focus.take() {
            let button = find(format!("[data-key='{key}'] [data-action='{action:?}']"));
            _ = button.unwrap_or_else(|| list.clone().unchecked_into()).focus();
        }
        if let Some(row) = self.added.take().and_then(|key| find(format!("[data-key='{key}']"))) {
            list.set_scroll_top(row.offset_top() - list.client_height() / 2);
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let place = match self.current_index() {
            Some(index) => format!("Goes after {} {}", index + 1, self.rows[index].pass.name),
            None => "Goes at the end".into(),
        };
        let is_stale = self.text.is_none();
        html! {
            <section class="pane pipeline-editor" aria-label="Pipeline editor">
                <div class="own">
                    <div class="pane-head">
                        <h2>{ "Your pipeline" }</h2>
                        <p class="failed" role="status">{ self.error.clone() }</p>
                    </div>
                    <ol class={classes!(is_stale.then_some("stale"))} aria-label="Your pipeline" tabindex="-1"
                        inert={is_stale} ref={&self.list}>
                        for (index, row) in self.rows.iter().enumerate() { { self.view_row(ctx, index, row) } }
                    </ol>
                </div>
                <Catalogue {place} on_add={ctx.link().callback(Message::Add)} />
            </section>
        }
    }
}

impl Editor {
    fn read(&mut self, ctx: &Context<Self>) {
        let (props, read) = (ctx.props(), ctx.link().callback(Message::Read));
        let query = ReadPipeline { text: props.text.to_string() };
        self.text = None;
        self.asked =
            Some(props.compiler.client.ask(query, move |it| read.emit(it.map(|it| it.passes))));
    }

    fn index(&self, key: u32) -> Option<usize> {
        self.rows.iter().position(|row| row.key == key)
    }

    fn current_index(&self) -> Option<usize> {
        self.index(self.current?)
    }

    fn act(&mut self, key: u32, action: Action) {
        let Some(index) = self.index(key) else { return };
        let (mut focused, last) = (key, self.rows.len() - 1);
        match action {
            Action::Up => self.rows.swap(index, index.saturating_sub(1)),
            Action::Down => self.rows.swap(index, (index + 1).min(last)),
            Action::Drop => {
                self.rows.remove(index);
                focused = self.rows.get(index).or(self.rows.last()).map_or(key, |row| row.key);
            }
        }
        self.focus = Some((focused, action));
    }

    fn view_row(&self, ctx: &Context<Self>, index: usize, &Row { key, ref pass }: &Row) -> Html {
        let (link, name) = (ctx.link(), &pass.name);
        let button = |action: Action, sign: &str, label: String, is_useless: bool| {
            html! {
                <button aria-label={label.clone()} title={label} data-action={format!("{action:?}")}
                    aria-disabled={is_useless.then_some("true")}
                    onclick={link.callback(move |_| Message::Act(key, action))}>{ sign }</button>
            }
        };
        let given = pass.options.iter().filter(|option| option.value != option.default);
        let given = Vec::from_iter(given.map(|it| format!("{}={}", it.name, it.value))).join(" ");
        let setting = |(index, option)| {
            view_setting(option, link.callback(move |value| Message::Set(key, index, value)))
        };
        html! {
            <li {key} data-key={key.to_string()} class={classes!((self.current == Some(key)).then_some("current"))}
                onfocusin={link.callback(move |_| Message::Enter(key))} onclick={link.callback(move |_| Message::Enter(key))}>
                <span class="muted number">{ index + 1 }</span>
                <details>
                    <summary>
                        <strong>{ name }</strong>
                        if let Some(anchor) = &pass.anchor { <span class="muted">{ format!(" in {anchor}") }</span> }
                        { " " }<code class="muted">{ given }</code>
                    </summary>
                    <p class="muted">{ with_code(&pass.summary) }</p>
                    { for pass.options.iter().enumerate().map(setting) }
                </details>
                { button(Action::Up, "↑", format!("Move {name} up"), index == 0) }
                { button(Action::Down, "↓", format!("Move {name} down"), index + 1 == self.rows.len()) }
                { button(Action::Drop, "✕", format!("Drop {name}"), false) }
            </li>
        }
    }
}

fn view_setting(option: &Setting, on_set: Callback<String>) -> Html {
    let Setting { name, summary, value, default, choices } = option;
    let control = if choices.is_empty() {
        let onchange = on_set.reform(|event: Event| {
            event.target_unchecked_into::<HtmlInputElement>().value().trim().into()
        });
        html! {
            <input aria-label={name.clone()} value={value.clone()} spellcheck="false" autocapitalize="off" {onchange} />
        }
    } else {
        let onchange = on_set
            .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
        // The key makes a new element for a new value, since `selected` only sets the first.
        html! {
            <select aria-label={name.clone()} {onchange}>
                for choice in choices {
                    <option key={format!("{choice} {}", choice == value)} selected={choice == value}>{ choice }</option>
                }
            </select>
        }
    };
    let default = if default.is_empty() { "none" } else { default };
    html! {
        <div class="setting" key={&**name}>
            <code>{ name }</code>{ control }
            <p class="muted">{ with_code(&format!("Default: `{default}`. {summary}")) }</p>
        </div>
    }
}
