//! The playground's state: it carries each edit to the worker, and the outcome to the views.
//!
//! While the text is ahead of the timeline, or is refused, the last timeline stays, marked stale.

use std::rc::Rc;

use firlab_api::input::Repair;
use firlab_api::timeline::{Open, Position, Problem, Step, Timeline};
use gloo_timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::bridge::{self, Draft, Drafts, Editor};
use crate::compiler::{Client, Compiler, Failure, Ticket};
use crate::descriptor::Descriptors;
use crate::example;
use crate::output::Output;
use crate::passes::Passes;
use crate::problems::{self, Problems, Status};
use crate::shell::Shell;

pub enum Message {
    Loaded(Option<Draft>),
    Edited,
    SetPipeline(String),
    Replace(JsString),
    OpenFile(File),
    Unreadable(String),
    Compile,
    Compiled(Timeline),
    Failed(Failure),
    Stored(bool),
    Select(usize),
    Reveal(Position),
}

/// What stands between the text and its timeline. Dropping it cancels it.
enum Pending {
    Pause { _timer: Timeout },
    Worker { _ticket: Ticket },
}

pub struct App {
    compiler: Compiler,
    drafts: Drafts,
    editor: Option<Editor>,
    editor_host: NodeRef,
    pipeline: AttrValue,
    pending: Option<Pending>,
    status: Status,
    steps: Rc<[Step]>,
    selected: usize,
    problems: Rc<[Problem]>,
    repairs: Rc<[Repair]>,
    is_log: bool,
    unsaved: bool,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let client = Client::new(ctx.link().callback(Message::Failed));
        let stored = ctx.link().callback(Message::Stored);
        let report = Closure::<dyn Fn(bool)>::new(move |worked| stored.emit(worked));
        let drafts = Drafts::new(report.into_js_value());
        let draft = JsFuture::from(drafts.load());
        ctx.link().send_future(async {
            Message::Loaded(draft.await.ok().filter(JsValue::is_object).map(JsCast::unchecked_into))
        });
        Self {
            compiler: Compiler { client, revision: 0 },
            drafts,
            editor: None,
            editor_host: NodeRef::default(),
            pipeline: AttrValue::default(),
            pending: None,
            status: Status::Working,
            steps: Rc::default(),
            selected: 0,
            problems: Rc::default(),
            repairs: Rc::default(),
            is_log: false,
            unsaved: false,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Loaded(draft) => self.start(ctx, draft),
            Message::Edited => self.edited(ctx),
            Message::SetPipeline(pipeline) => {
                self.pipeline = pipeline.into();
                self.edited(ctx);
            }
            Message::Replace(text) => self.editor.iter().for_each(|editor| editor.replace(&text)),
            Message::OpenFile(file) => ctx.link().send_future(async move {
                match JsFuture::from(bridge::read_text(&file)).await {
                    Ok(text) => Message::Replace(text.unchecked_into()),
                    Err(_) => Message::Unreadable(file.name()),
                }
            }),
            Message::Unreadable(name) => self.stop(format!("{name} could not be read.")),
            Message::Compile => self.compile(ctx),
            Message::Compiled(timeline) => self.compiled(timeline),
            Message::Failed(failure) => self.stop(failure.message()),
            Message::Stored(worked) => {
                return std::mem::replace(&mut self.unsaved, !worked) == worked;
            }
            Message::Select(step) => self.selected = step,
            Message::Reveal(at) => self.editor.iter().for_each(|it| it.reveal(at.line, at.column)),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let stale = self.status != Status::Current;
        let step = self.selected.min(self.steps.len().saturating_sub(1));
        let alert = match &self.status {
            Status::Stopped(why) => {
                Some(problems::stopped(why, &link.callback(|()| Message::Compile)))
            }
            _ => None,
        };
        html! {
            <ContextProvider<Compiler> context={self.compiler.clone()}>
                <Shell {alert}>
                    <div class="workbench">
                        { self.view_input(ctx) }
                        <Passes
                            steps={self.steps.clone()}
                            selected={step}
                            {stale}
                            is_log={self.is_log}
                            pipeline={self.pipeline.clone()}
                            on_select={link.callback(Message::Select)}
                            on_pipeline={link.callback(Message::SetPipeline)}
                        />
                        <Output index={step} step={self.steps.get(step).cloned()} is_log={self.is_log} {stale} />
                    </div>
                    <section class="pane descriptor-pane" aria-label="Descriptor">
                        <div class="pane-head"><h2>{ "Descriptor" }</h2></div>
                        <div class={classes!("pane-body", stale.then_some("stale"))}>
                            if !self.steps.is_empty() { <Descriptors {step} /> }
                        </div>
                    </section>
                </Shell>
            </ContextProvider<Compiler>>
        }
    }
}

impl App {
    fn start(&mut self, ctx: &Context<Self>, draft: Option<Draft>) {
        let text = draft.as_ref().map_or_else(example::text, Draft::text);
        match draft {
            Some(draft) => self.pipeline = draft.pipeline().into(),
            // The example is there to show a pass at work.
            None => self.selected = 1,
        }
        let link = ctx.link().clone();
        let on_change = Closure::<dyn Fn()>::new(move || link.send_message(Message::Edited));
        let host = self.editor_host.cast().expect("the page is drawn before a draft can load");
        self.editor = Some(Editor::new(&host, &text, on_change.into_js_value()));
        self.compile(ctx);
    }

    fn edited(&mut self, ctx: &Context<Self>) {
        let Some(editor) = &self.editor else { return };
        self.drafts.changed(editor, &self.pipeline);
        // Handing over a large text costs time on this thread, so it waits for a longer pause.
        let pause_ms = 30 + (editor.length() / 10_000).min(700);
        let link = ctx.link().clone();
        let _timer = Timeout::new(pause_ms, move || link.send_message(Message::Compile));
        self.pending = Some(Pending::Pause { _timer });
        self.status = Status::Working;
    }

    fn compile(&mut self, ctx: &Context<Self>) {
        let Some(editor) = &self.editor else { return };
        let pipeline = Some(self.pipeline.trim().to_owned()).filter(|text| !text.is_empty());
        let link = ctx.link().clone();
        let compiled = move |timeline| link.send_message(Message::Compiled(timeline));
        let _ticket = self.compiler.client.open(Open { pipeline }, &editor.text(), compiled);
        self.pending = Some(Pending::Worker { _ticket });
        self.status = Status::Working;
    }

    fn compiled(&mut self, timeline: Timeline) {
        self.pending = None;
        self.compiler.revision += 1;
        if let Some(editor) = &self.editor {
            let problems = serde_wasm_bindgen::to_value(&timeline.problems);
            editor.show_problems(problems.expect("problems are plain data"));
        }
        self.problems = timeline.problems.into();
        self.repairs = timeline.repairs.into();
        if timeline.steps.is_empty() {
            self.status = Status::Refused;
        } else {
            self.status = Status::Current;
            (self.steps, self.is_log) = (timeline.steps.into(), timeline.is_log);
        }
    }

    fn stop(&mut self, reason: String) {
        // An edit that is still waiting for its pause goes to the next worker.
        if !matches!(self.pending, Some(Pending::Pause { .. })) {
            self.pending = None;
            (self.problems, self.repairs) = Default::default();
            self.status = Status::Stopped(reason.into());
        }
    }

    fn view_input(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let on_file = link.batch_callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files()?.get(0)?;
            // So that choosing the same file again reads it again.
            input.set_value("");
            Some(Message::OpenFile(file))
        });
        html! {
            <div class="pane input-pane">
                <div class="pane-head">
                    <h2>{ "Input" }</h2>
                    <div class="tools">
                        <label class="button">
                            { "Open file" }
                            <input class="visually-hidden" type="file" onchange={on_file} />
                        </label>
                        <button title="Replace the input with the example; undo brings it back"
                            onclick={link.callback(|_| Message::Replace(example::text()))}>
                            { "Example" }
                        </button>
                    </div>
                </div>
                <div class="editor" ref={&self.editor_host} />
                <Problems
                    problems={self.problems.clone()}
                    repairs={self.repairs.clone()}
                    status={self.status.clone()}
                    unsaved={self.unsaved}
                    on_reveal={link.callback(Message::Reveal)}
                    on_retry={link.callback(|()| Message::Compile)}
                />
            </div>
        }
    }
}
