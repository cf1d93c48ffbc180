//! The playground's state: it carries each edit to the worker, and the outcome to the views.
//!
//! While the text is ahead of the timeline, or is refused, the last timeline stays, marked stale.
//! Text that the worker refuses as Fortran goes to a runner's Flang, and its IR to the worker again.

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
use crate::details::{Details, Tab};
use crate::example;
use crate::listing::Marked;
use crate::output::Output;
use crate::passes::Passes;
use crate::pipeline::{Choice, Chooser};
use crate::problems::{self, Problems, Status};
use crate::run::{Breakpoints, RunPane};
use crate::runner::{Call, Runner, RunnerPane, Translation};
use crate::shell::Shell;
use crate::sides::SidesView;

/// Fortran waits this long after an edit, since each try costs the runner a process.
const FORTRAN_PAUSE_MS: u32 = 400;

pub enum Message {
    Loaded(Option<Draft>),
    Edited,
    Choose(Choice),
    Replace(JsString),
    OpenFile(File),
    Unreadable(String),
    Compile,
    /// With the IR that was read, and the Fortran that it is of.
    Compiled(Timeline, JsString, Option<Rc<Translation>>),
    Connected(Option<Rc<Runner>>),
    Translate,
    Translated(Result<Translation, String>),
    Failed(Failure),
    Stored(bool),
    Select(usize),
    Show(Place),
    Tab(Tab),
    Follow(Option<Place>),
    /// A place in the editor's text.
    Reveal(Position),
    RevealIr(Position),
    ToggleBreakpoint((usize, Breakpoint)),
    Progress,
}

/// What stands between the text and its timeline. Dropping it cancels it.
enum Pending {
    Pause { _timer: Timeout },
    Worker { _ticket: Ticket },
    Flang { _call: Call },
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
    tab: Tab,
    breakpoints: Breakpoints,
    /// Counts the times that a run has got further.
    progress: u32,
    problems: Rc<[Problem]>,
    repairs: Rc<[Repair]>,
    is_log: bool,
    unsaved: bool,
    runner: Option<Rc<Runner>>,
    /// The file name that suits the text, if that is Fortran.
    fortran: Option<String>,
    /// The latest that the input went through, which serves again for another pipeline.
    translation: Option<Rc<Translation>>,
    /// The IR on show, if it is of CUDA Fortran.
    cuda: Option<JsString>,
    standard_input: NodeRef,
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
            tab: Tab::default(),
            breakpoints: Breakpoints::default(),
            progress: 0,
            problems: Rc::default(),
            repairs: Rc::default(),
            is_log: false,
            unsaved: false,
            runner: None,
            fortran: None,
            translation: None,
            cuda: None,
            standard_input: NodeRef::default(),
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
            Message::Compiled(timeline, text, None) => self.read(ctx, timeline, text),
            Message::Compiled(mut timeline, ir, Some(translation)) => {
                timeline.problems = translation.all_problems(timeline.problems);
                self.compiled(timeline, ir);
            }
            Message::Connected(runner) => {
                (self.runner, self.translation) = (runner, None);
                if self.fortran.is_some() {
                    self.compile(ctx);
                }
            }
            Message::Translate => self.translate(ctx),
            Message::Translated(Ok(translation)) => self.translated(ctx, Rc::new(translation)),
            Message::Translated(Err(reason)) => self.stop(reason),
            Message::Failed(failure) => self.stop(failure.message()),
            Message::Stored(worked) => {
                return std::mem::replace(&mut self.unsaved, !worked) == worked;
            }
            Message::Select(step) => (self.selected, self.marked) = (Some(step), None),
            Message::Show(place) => self.mark(place, true),
            Message::Tab(tab) => self.tab = tab,
            Message::Follow(Some(place)) => self.mark(place, false),
            Message::Follow(None) => self.marked = None,
            Message::ToggleBreakpoint((step, breakpoint)) => {
                self.breakpoints.toggle(step, breakpoint)
            }
            Message::Progress => self.progress += 1,
            Message::Reveal(at) => self.editor.iter().for_each(|it| it.reveal(at.line, at.column)),
            Message::RevealIr(at) => ctx.link().send_message(Message::Reveal(
                self.translation.as_ref().map_or(at, |translation| translation.locate(at)),
            )),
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
        let place = self.marked.clone().map(|marked| marked.place);
        let sides = self.cuda.is_some().then(|| {
            html! {
                <SidesView step={chosen} steps={self.steps.clone()} place={place.clone()} {stale}
                    on_show={link.callback(Message::Show)} on_select={link.callback(Message::Select)} />
            }
        });
        html! {
            <ContextProvider<Compiler> context={self.compiler.clone()}>
                <Shell {alert} has_runner={self.runner.is_some()}>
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
                        input={self.standard_input.clone()}
                        breakpoints={self.breakpoints.clone()}
                        on_toggle={link.callback(Message::ToggleBreakpoint)}
                        on_follow={link.callback(Message::Follow)}
                        on_show={link.callback(Message::Show)}
                        on_reveal={link.callback(Message::RevealIr)}
                        on_progress={link.callback(|()| Message::Progress)}
                    />
                    <RunnerPane
                        runner={self.runner.clone()}
                        is_cuda={self.cuda.is_some()}
                        is_fortran={self.fortran.is_some()}
                        ir={self.cuda.clone().filter(|_| !stale)}
                        input={self.standard_input.clone()}
                        on_change={link.callback(Message::Connected)}
                    />
                    <Details
                        tab={self.tab}
                        on_tab={link.callback(Message::Tab)}
                        step={(!self.steps.is_empty()).then_some(chosen.unwrap_or(0))}
                        {place}
                        {sides}
                        progress={self.progress}
                        {stale}
                        on_show={link.callback(Message::Show)}
                        on_reveal={link.callback(Message::RevealIr)}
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
        self.pause(ctx, 30 + (editor.length() / 10_000).min(700), Message::Compile);
    }

    fn pause(&mut self, ctx: &Context<Self>, milliseconds: u32, then: Message) {
        let link = ctx.link().clone();
        let _timer = Timeout::new(milliseconds, move || link.send_message(then));
        self.pending = Some(Pending::Pause { _timer });
        self.status = Status::Working;
    }

    fn compile(&mut self, ctx: &Context<Self>) {
        let Some(editor) = &self.editor else { return };
        let text = editor.text();
        match self.translation.clone().filter(|translation| translation.source == text) {
            Some(translation) => self.translated(ctx, translation),
            None => self.open(ctx, text, None),
        }
    }

    fn open(&mut self, ctx: &Context<Self>, text: JsString, translation: Option<Rc<Translation>>) {
        let (link, read) = (ctx.link().clone(), text.clone());
        let compiled =
            move |timeline| link.send_message(Message::Compiled(timeline, read, translation));
        let query = Open { pipeline: Some(self.choice.text()) };
        self.pending =
            Some(Pending::Worker { _ticket: self.compiler.client.open(query, &text, compiled) });
        self.status = Status::Working;
    }

    /// The worker has read the editor's own text.
    fn read(&mut self, ctx: &Context<Self>, timeline: Timeline, text: JsString) {
        (self.fortran, self.translation) = (timeline.fortran.clone(), None);
        self.editor.iter().for_each(|editor| editor.highlight_as(self.fortran.as_deref()));
        if self.fortran.is_some()
            && self.runner.as_ref().is_some_and(|it| it.health.flang.available)
        {
            self.pause(ctx, FORTRAN_PAUSE_MS, Message::Translate);
        } else {
            self.compiled(timeline, text);
        }
    }

    fn translate(&mut self, ctx: &Context<Self>) {
        let asked = self.editor.as_ref().zip(self.runner.as_ref()).zip(self.fortran.clone());
        let Some(((editor, runner), name)) = asked else { return };
        let done = ctx.link().callback(Message::Translated);
        let _call = runner.translate(editor.text(), name, move |outcome| done.emit(outcome));
        self.pending = Some(Pending::Flang { _call });
    }

    fn translated(&mut self, ctx: &Context<Self>, translation: Rc<Translation>) {
        self.translation = Some(Rc::clone(&translation));
        match translation.ir.clone() {
            Some(ir) => self.open(ctx, ir, Some(translation)),
            None => {
                let refused =
                    Timeline { problems: translation.problems.clone(), ..Timeline::default() };
                self.compiled(refused, translation.source.clone());
            }
        }
    }

    fn compiled(&mut self, timeline: Timeline, ir: JsString) {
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
            (self.marked, self.cuda) = (None, timeline.is_cuda.then_some(ir));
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
                        <button title="Replace the input with two GPU kernels; undo brings it back"
                            onclick={link.callback(|_| Message::Replace(example::TRANSPOSE.text()))}>
                            { "CUDA example" }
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
