//! The playground's state: it carries each edit to the worker, and the outcome to the views.
//!
//! While the text is ahead of the timeline, or is refused, the last timeline stays, marked stale.

use std::rc::Rc;

use firlab_api::input::Repair;
use firlab_api::run::Breakpoint;
use firlab_api::timeline::{Open, Outcome, Place, Position, Problem, Step, Timeline};
use gloo_timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::bridge::{self, Draft, Drafts, Editor};
use crate::compiler::{Client, Compiler, Failure, Ticket};
use crate::details::Details;
use crate::example;
use crate::listing::Marked;
use crate::output::Output;
use crate::passes::Passes;
use crate::pipeline::{Choice, Chooser};
use crate::problems::{self, Problems, Status};
use crate::run::{Breakpoints, RunPane};
use crate::shell::Shell;

pub enum Message {
    Loaded(Option<Draft>),
    Edited,
    Choose(Choice),
    Replace(JsString),
    OpenFile(File),
    Unreadable(String),
    Compile,
    Compiled(Timeline),
    Failed(Failure),
    Stored(bool),
    Select(usize),
    Show(Place),
    Follow(Option<Place>),
    Reveal(Position),
    ToggleBreakpoint((usize, Breakpoint)),
    Progress,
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
    choice: Choice,
    pending: Option<Pending>,
    status: Status,
    steps: Rc<[Step]>,
    /// Until a step is chosen, the page shows the first change, and the input's descriptors.
    selected: Option<usize>,
    /// The op to show in the selected step.
    marked: Option<Marked>,
    breakpoints: Breakpoints,
    /// Counts the times that a run has got further.
    progress: u32,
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
            choice: Choice::default(),
            pending: None,
            status: Status::Working,
            steps: Rc::default(),
            selected: None,
            marked: None,
            breakpoints: Breakpoints::default(),
            progress: 0,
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
            Message::Choose(choice) => {
                self.choice = choice;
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
            Message::Select(step) => (self.selected, self.marked) = (Some(step), None),
            Message::Show(place) => self.mark(place, true),
            Message::Follow(Some(place)) => self.mark(place, false),
            Message::Follow(None) => self.marked = None,
            Message::ToggleBreakpoint((step, breakpoint)) => {
                self.breakpoints.toggle(step, breakpoint)
            }
            Message::Progress => self.progress += 1,
            Message::Reveal(at) => self.editor.iter().for_each(|it| it.reveal(at.line, at.column)),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let stale = self.status != Status::Current;
        let chosen = self.selected.map(|step| step.min(self.steps.len().saturating_sub(1)));
        let first_change = self.steps.iter().position(|step| step.outcome == Outcome::Changed);
        let step = chosen.or(first_change).unwrap_or(0);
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
                            chooser={self.view_chooser(ctx)}
                            on_select={link.callback(Message::Select)}
                        />
                        <Output index={step} step={self.steps.get(step).cloned()}
                            marked={self.marked.clone()} is_log={self.is_log} {stale}
                            breakpoints={self.breakpoints.of(step)}
                            on_toggle={link.callback(move |it| Message::ToggleBreakpoint((step, it)))} />
                    </div>
                    <RunPane
                        compiler={self.compiler.clone()}
                        steps={self.steps.clone()}
                        selected={step}
                        {stale}
                        breakpoints={self.breakpoints.clone()}
                        on_toggle={link.callback(Message::ToggleBreakpoint)}
                        on_follow={link.callback(Message::Follow)}
                        on_show={link.callback(Message::Show)}
                        on_reveal={link.callback(Message::Reveal)}
                        on_progress={link.callback(|()| Message::Progress)}
                    />
                    <Details
                        step={(!self.steps.is_empty()).then_some(chosen.unwrap_or(0))}
                        place={self.marked.clone().map(|marked| marked.place)}
                        progress={self.progress}
                        {stale}
                        on_show={link.callback(Message::Show)}
                        on_reveal={link.callback(Message::Reveal)}
                        on_example={link.callback(|()| Message::Replace(example::TEMPORARIES.text()))}
                    />
                </Shell>
            </ContextProvider<Compiler>>
        }
    }
}

impl App {
    fn start(&mut self, ctx: &Context<Self>, draft: Option<Draft>) {
        let text = draft.as_ref().map_or_else(|| example::SECTION.text(), Draft::text);
        if let Some(draft) = draft {
            self.choice = Choice::restored(&draft.level(), draft.pipeline());
        }
        let link = ctx.link().clone();
        let on_change = Closure::<dyn Fn()>::new(move || link.send_message(Message::Edited));
        let host = self.editor_host.cast().expect("the page is drawn before a draft can load");
        self.editor = Some(Editor::new(&host, &text, on_change.into_js_value()));
        self.compile(ctx);
    }

    fn mark(&mut self, place: Place, scrolls_page: bool) {
        let request = self.marked.as_ref().map_or(0, |marked| marked.request + 1);
        self.selected = Some(place.step);
        self.marked = Some(Marked { place, request, scrolls_page });
    }

    fn edited(&mut self, ctx: &Context<Self>) {
        let Some(editor) = &self.editor else { return };
        self.drafts.changed(editor, self.choice.level.unwrap_or_default(), &self.choice.own);
        // Handing over a large text costs time on this thread, so it waits for a longer pause.
        let pause_ms = 30 + (editor.length() / 10_000).min(700);
        let link = ctx.link().clone();
        let _timer = Timeout::new(pause_ms, move || link.send_message(Message::Compile));
        self.pending = Some(Pending::Pause { _timer });
        self.status = Status::Working;
    }

    fn compile(&mut self, ctx: &Context<Self>) {
        let Some(editor) = &self.editor else { return };
        let pipeline = Some(self.choice.text());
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
            self.selected = self.selected.map(|step| self.counterpart(step, &timeline.steps));
            self.marked = None;
            (self.steps, self.is_log) = (timeline.steps.into(), timeline.is_log);
        }
    }

    /// The step of a new timeline to select: the same run of the same pass, if it has that.
    fn counterpart(&self, selected: usize, new: &[Step]) -> usize {
        let Some(old) = self.steps.get(selected) else { return selected };
        let runs = self.steps[..=selected].iter().filter(|step| step.name == old.name).count();
        let alike = (0..new.len()).filter(|&index| new[index].name == old.name);
        alike.take(runs).last().unwrap_or(selected)
    }

    fn stop(&mut self, reason: String) {
        // An edit that is still waiting for its pause goes to the next worker.
        if !matches!(self.pending, Some(Pending::Pause { .. })) {
            self.pending = None;
            (self.problems, self.repairs) = Default::default();
            self.status = Status::Stopped(reason.into());
        }
    }

    fn view_chooser(&self, ctx: &Context<Self>) -> Html {
        let passes = self.steps.iter().map(|step| &*step.notation).filter(|it| !it.is_empty());
        // Only a pipeline's errors have no place in the input.
        let error = self.problems.iter().find(|problem| problem.position.is_none());
        html! {
            <Chooser choice={self.choice.clone()} shown={Vec::from_iter(passes).join(",\n")}
                error={error.map(|problem| problem.message.clone())}
                on_change={ctx.link().callback(Message::Choose)} />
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
                            onclick={link.callback(|_| Message::Replace(example::SECTION.text()))}>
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
