//! The input's way to a timeline: it carries each edit to the worker, and keeps what comes back.
//!
//! While the text is ahead of the timeline, or is refused, the last timeline stays, marked stale.
//! Text that the worker refuses as Fortran goes to a runner's Flang, and its IR to the worker again.
//! A large text that is new shows its steps as they come.

use std::rc::Rc;

use firlab_api::input::Repair;
use firlab_api::timeline::{Begin, Open, Position, Problem, Proceed, Step, Timeline};
use gloo_timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::bridge::{self, Drafts, Editor, Start, Work};
use crate::compiler::{Client, Compiler, Failure, Ticket};
use crate::gallery::{self, Example};
use crate::pipeline::Choice;
use crate::problems::Status;
use crate::runner::{Call, Runner, Translation};
use crate::share::{self, Notice, View};

/// Fortran waits this long after an edit, since each try costs the runner a process.
const FORTRAN_PAUSE_MS: u32 = 400;
/// The passes wait this long for a large text's first step to be drawn, so that it has the cores.
const DRAWING_MS: u32 = 300;
/// A text of more characters takes long enough to compile that typing should not wait behind it.
const LARGE: u32 = 200_000;

pub enum Message {
    Loaded(Start),
    Edited {
        is_replaced: bool,
    },
    /// A line that the user has pointed at, which is for the app to follow.
    Picked(u32),
    Choose(Choice),
    OpenExample((Rc<Example>, JsString)),
    OpenFile(File),
    Read(Work),
    Tell(Option<Notice>),
    /// The user lets somebody else's Fortran go to the runner.
    Consent,
    Compile,
    /// The editor's text is ready for the worker.
    Packed(Result<JsValue, JsValue>),
    /// With the Fortran that its IR is of.
    Compiled(Timeline, Option<Rc<Translation>>),
    Proceed,
    Proceeded(Option<Timeline>),
    Connected(Option<Rc<Runner>>),
    Translate,
    Translated(Result<Translation, String>),
    Failed(Failure),
    Stored(bool),
    /// A place in the editor's text.
    Reveal(Position),
    RevealIr(Position),
}

/// What a text is to be opened on.
#[derive(Clone)]
pub enum Opening {
    Example(Rc<Example>),
    Shared(Rc<View>),
}

/// What stands between the text and its timeline. Dropping it cancels it.
enum Pending {
    Pause { _timer: Timeout },
    Packing { _wanted: Rc<()> },
    Worker { _ticket: Ticket },
    Flang { _call: Call },
}

pub struct Input {
    pub compiler: Compiler,
    pub editor: Option<Editor>,
    pub editor_host: NodeRef,
    pub choice: Choice,
    pub status: Status,
    /// Each timeline that is not refused brings another allocation.
    pub steps: Rc<[Step]>,
    pub problems: Rc<[Problem]>,
    pub repairs: Rc<[Repair]>,
    pub is_log: bool,
    pub unsaved: bool,
    pub runner: Option<Rc<Runner>>,
    /// The file name that suits the text, if that is Fortran.
    pub fortran: Option<String>,
    /// The IR on show, if it is of CUDA Fortran.
    pub cuda: Option<JsString>,
    /// The example that the text is, or was edited from.
    pub example: Option<Rc<Example>>,
    /// Until the page has opened it.
    pub unopened: Option<Opening>,
    pub notice: Option<Notice>,
    /// The page was opened on a link, and does not write the visitor's own draft.
    pub is_guest: bool,
    /// The text is somebody else's, so no runner gets it unasked.
    pub is_withheld: bool,
    pub send: Callback<Message>,
    /// That of the text that the editor is taking.
    arriving: Option<Opening>,
    /// No timeline has come since the text was replaced, so there is nothing to keep in view.
    is_new: bool,
    drafts: Drafts,
    pending: Option<Pending>,
    /// The latest that the input went through, which serves again for another pipeline.
    translation: Option<Rc<Translation>>,
}

impl Input {
    /// Starts loading the worker and the draft. What `send` is given must come to [`Self::update`].
    pub fn new(send: Callback<Message>) -> Self {
        let client = Client::new(send.reform(Message::Failed));
        let stored = send.reform(Message::Stored);
        let report = Closure::<dyn Fn(bool)>::new(move |worked| stored.emit(worked));
        let drafts = Drafts::new(report.into_js_value());
        let (draft, loaded) = (JsFuture::from(drafts.load()), send.reform(Message::Loaded));
        spawn_local(async move {
            loaded.emit(draft.await.expect("loading reports its own failures").unchecked_into())
        });
        Self {
            compiler: Compiler { client, revision: 0 },
            editor: None,
            editor_host: NodeRef::default(),
            choice: Choice::default(),
            status: Status::Working,
            steps: Rc::default(),
            problems: Rc::default(),
            repairs: Rc::default(),
            is_log: false,
            unsaved: false,
            runner: None,
            fortran: None,
            cuda: None,
            example: None,
            unopened: None,
            notice: None,
            is_guest: false,
            is_withheld: false,
            send,
            arriving: None,
            is_new: true,
            drafts,
            pending: None,
            translation: None,
        }
    }

    /// Says whether the page may have to be drawn again.
    pub fn update(&mut self, message: Message) -> bool {
        match message {
            Message::Loaded(start) => self.start(&start),
            Message::Edited { is_replaced } => {
                if is_replaced {
                    (self.unopened, self.is_new) = (self.arriving.take(), true);
                    self.example = match &self.unopened {
                        Some(Opening::Example(example)) => Some(Rc::clone(example)),
                        _ => None,
                    };
                }
                self.edited(is_replaced);
            }
            Message::OpenExample((example, text)) => {
                self.choice = Choice::restored(&example.level, self.choice.own.to_string());
                self.replace(&text, Some(Opening::Example(example)));
            }
            Message::Picked(_) => return false,
            Message::Choose(choice) => {
                self.choice = choice;
                self.edited(false);
            }
            Message::Read(work) => {
                let opening = self.adopt(&work);
                self.is_withheld |= opening.is_some();
                self.replace(&work.text(), opening);
            }
            Message::OpenFile(file) => {
                let send = self.send.clone();
                spawn_local(async move {
                    send.emit(match JsFuture::from(bridge::read_file(&file)).await {
                        Ok(work) => Message::Read(work.unchecked_into()),
                        Err(error) => Message::Tell(Some(Notice::Failed(share::reason(error)))),
                    })
                });
            }
            Message::Tell(notice) => self.notice = notice,
            Message::Consent => {
                self.is_withheld = false;
                self.compile();
            }
            Message::Compile => self.compile(),
            Message::Packed(Err(_)) => {
                self.pending = None;
                self.stop("The browser has no room to hand over so large a text.".into());
            }
            Message::Packed(Ok(text)) => {
                self.open(&text, None);
                return false;
            }
            Message::Compiled(timeline, None) => self.read(timeline),
            Message::Compiled(mut timeline, Some(translation)) => {
                timeline.problems = translation.all_problems(timeline.problems);
                self.compiled(timeline);
            }
            Message::Proceed => {
                let done = self.send.reform(Message::Proceeded);
                let _ticket = self.compiler.client.ask(Proceed, move |it| done.emit(it));
                self.pending = Some(Pending::Worker { _ticket });
                return false;
            }
            Message::Proceeded(Some(timeline)) => self.compiled(timeline),
            Message::Proceeded(None) => self.compile(),
            Message::Connected(runner) => {
                (self.runner, self.translation) = (runner, None);
                if self.fortran.is_some() {
                    self.compile();
                }
            }
            Message::Translate => self.translate(),
            Message::Translated(Ok(translation)) => self.translated(Rc::new(translation)),
            Message::Translated(Err(reason)) => self.stop(reason),
            Message::Failed(failure) => self.stop(failure.message()),
            Message::Stored(worked) => {
                return std::mem::replace(&mut self.unsaved, !worked) == worked;
            }
            Message::Reveal(at) => self.editor.iter().for_each(|it| it.reveal(at.line, at.column)),
            Message::RevealIr(at) => self.send.emit(Message::Reveal(
                self.translation.as_ref().map_or(at, |translation| translation.locate(at)),
            )),
        }
        true
    }

    pub fn is_stale(&self) -> bool {
        self.status != Status::Current
    }

    /// The steps on show are not those of the text. Partial ones are.
    pub fn is_behind(&self) -> bool {
        !matches!(self.status, Status::Current | Status::Partial)
    }

    /// Takes on the pipeline of some work, and gives what it was shared on.
    fn adopt(&mut self, work: &Work) -> Option<Opening> {
        self.choice = Choice::restored(&work.level()?, work.pipeline());
        let view = Some(work.view()).filter(|view| !view.is_undefined())?;
        Some(Opening::Shared(Rc::new(serde_wasm_bindgen::from_value(view).unwrap_or_default())))
    }

    fn replace(&mut self, text: &JsValue, opening: Option<Opening>) {
        self.arriving = opening;
        self.editor.iter().for_each(|editor| editor.replace(text));
    }

    pub fn has_flang(&self) -> bool {
        self.runner.as_ref().is_some_and(|runner| runner.health.flang.available)
    }

    fn start(&mut self, start: &Start) {
        let work = start.work();
        let text = work.as_ref().map_or_else(|| gallery::first_text().into(), Work::text);
        self.unopened = work.and_then(|work| self.adopt(&work));
        (self.is_guest, self.is_withheld) = (start.is_guest(), start.is_guest());
        self.notice = start.failure().map(Notice::Failed);
        let send = self.send.clone();
        let on_change = Closure::<dyn Fn(bool)>::new(move |is_replaced| {
            send.emit(Message::Edited { is_replaced })
        });
        let host = self.editor_host.cast().expect("the page is drawn before a draft can load");
        let editor = self.editor.insert(Editor::new(&host, &text, on_change.into_js_value()));
        let picked = self.send.reform(Message::Picked);
        editor.on_pick(Closure::<dyn Fn(u32)>::new(move |line| picked.emit(line)).into_js_value());
        editor.ask_with(crate::language::asker(&self.compiler.client));
        let open = self.send.reform(Message::OpenFile);
        bridge::on_file_drop(Closure::<dyn Fn(File)>::new(move |it| open.emit(it)).into_js_value());
        self.compile();
    }

    fn edited(&mut self, is_replaced: bool) {
        let Some(editor) = &self.editor else { return };
        self.notice = None;
        self.drafts.changed(editor, self.choice.level.unwrap_or_default(), &self.choice.own);
        match editor.length() {
            length if length <= LARGE || is_replaced => self.compile(),
            length => self.pause((length / 10_000).min(700), Message::Compile),
        }
    }

    fn pause(&mut self, milliseconds: u32, then: Message) {
        let send = self.send.clone();
        let _timer = Timeout::new(milliseconds, move || send.emit(then));
        self.pending = Some(Pending::Pause { _timer });
        self.status = Status::Working;
    }

    fn compile(&mut self) {
        let Some(editor) = &self.editor else { return };
        if let Some(translation) = self.translation.clone().filter(|it| it.source == editor.text())
        {
            return self.translated(translation);
        }
        let (text, send, _wanted) =
            (JsFuture::from(editor.portable()), self.send.clone(), Rc::new(()));
        let wanted = Rc::downgrade(&_wanted);
        spawn_local(async move {
            let text = text.await;
            if wanted.strong_count() > 0 {
                send.emit(Message::Packed(text));
            }
        });
        (self.pending, self.status) = (Some(Pending::Packing { _wanted }), Status::Working);
    }

    fn open(&mut self, text: &JsValue, translation: Option<Rc<Translation>>) {
        let is_large = self.editor.as_ref().is_some_and(|editor| editor.length() > LARGE);
        let is_gradual = is_large && self.is_new && translation.is_none();
        let (send, client) = (self.send.clone(), &self.compiler.client);
        let compiled = move |timeline| send.emit(Message::Compiled(timeline, translation));
        let query = Open { pipeline: Some(self.choice.text()) };
        let _ticket = match is_gradual {
            true => client.open(Begin(query), text, compiled),
            false => client.open(query, text, compiled),
        };
        (self.pending, self.status) = (Some(Pending::Worker { _ticket }), Status::Working);
    }

    /// The worker has read the editor's own text.
    fn read(&mut self, timeline: Timeline) {
        (self.fortran, self.translation) = (timeline.fortran.clone(), None);
        self.editor.iter().for_each(|editor| editor.highlight_as(self.fortran.as_deref()));
        if self.fortran.is_some() && self.has_flang() && !self.is_withheld {
            self.pause(FORTRAN_PAUSE_MS, Message::Translate);
        } else {
            self.compiled(timeline);
        }
    }

    fn translate(&mut self) {
        let asked = self.editor.as_ref().zip(self.runner.as_ref()).zip(self.fortran.clone());
        let Some(((editor, runner), name)) = asked else { return };
        let done = self.send.reform(Message::Translated);
        let _call = runner.translate(editor.text(), name, move |outcome| done.emit(outcome));
        self.pending = Some(Pending::Flang { _call });
    }

    fn translated(&mut self, translation: Rc<Translation>) {
        self.translation = Some(Rc::clone(&translation));
        match translation.ir.clone() {
            Some(ir) => self.open(&ir, Some(translation)),
            None => {
                let refused =
                    Timeline { problems: translation.problems.clone(), ..Timeline::default() };
                self.compiled(refused);
            }
        }
    }

    fn compiled(&mut self, timeline: Timeline) {
        self.pending = None;
        // More steps change no answer about the earlier ones, but the last outdates some.
        if !(timeline.is_partial && self.status == Status::Partial) {
            self.compiler.revision += 1;
        }
        if let Some(editor) = &self.editor {
            let problems = serde_wasm_bindgen::to_value(&timeline.problems);
            editor.show_problems(problems.expect("problems are plain data"));
        }
        self.problems = timeline.problems.into();
        self.repairs = timeline.repairs.into();
        if timeline.steps.is_empty() {
            self.status = Status::Refused;
        } else {
            let ir = || match &self.translation {
                Some(translation) => translation.ir.clone(),
                None => self.editor.as_ref().map(Editor::text),
            };
            self.cuda = timeline.is_cuda.then(ir).flatten();
            (self.steps, self.is_log) = (timeline.steps.into(), timeline.is_log);
            let is_first = std::mem::take(&mut self.is_new);
            self.status = Status::Current;
            if timeline.is_partial {
                // The pause lets the views of these steps ask first.
                self.pause(if is_first { DRAWING_MS } else { 0 }, Message::Proceed);
                self.status = Status::Partial;
            }
        }
    }

    fn stop(&mut self, reason: String) {
        // An edit that is still waiting for its pause goes to the next worker.
        if !matches!(self.pending, Some(Pending::Pause { .. } | Pending::Packing { .. }))
            || self.status == Status::Partial
        {
            self.pending = None;
            (self.problems, self.repairs) = Default::default();
            self.status = Status::Stopped(reason.into());
        }
    }
}
