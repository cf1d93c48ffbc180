//! The playground: the choice of what is viewed, and the views of the input's timeline.

mod controls;
mod input;

use std::rc::Rc;

use firlab_api::follow::{Lineage, Subject};
use firlab_api::gallery::Session;
use firlab_api::listing::{Base, Listing};
use firlab_api::run::Breakpoint;
use firlab_api::timeline::{Outcome, Place, Step};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::compiler::Compiler;
use crate::details::{Details, Tab};
use crate::gallery;
use crate::listing::Marked;
use crate::output::Output;
use crate::passes::Passes;
use crate::problems::{self, Status};
use crate::run::{Breakpoints, RunPane};
use crate::runner::RunnerPane;
use crate::share::{self, Notices, StepName, View};
use crate::shell::Shell;
use crate::sides::SidesView;
use input::{Input, Opening};

pub enum Message {
    Input(input::Message),
    Select(usize),
    Show(Place),
    Tab(Tab),
    /// The op that a recorded run is at.
    Track(Option<Place>),
    List(Listing),
    Follow(Option<Subject>),
    Traced(Option<Rc<Lineage>>),
    Share {
        as_file: bool,
    },
    ToggleBreakpoint((usize, Breakpoint)),
    Progress,
}

pub struct App {
    input: Input,
    /// Until a step is chosen, the page shows the first change, and the input's descriptors.
    selected: Option<usize>,
    /// The op to show in the selected step.
    marked: Option<Marked>,
    /// How a step is shown. Which one is `selected`'s to say.
    listing: Listing,
    followed: Option<Subject>,
    lineage: Option<Rc<Lineage>>,
    tab: Tab,
    breakpoints: Breakpoints,
    /// Counts the times that a run has got further.
    progress: u32,
    /// What an example has asked to be started, and on which revision of the input.
    session: Option<(Session, u32)>,
    /// Counts the examples opened. Each gets a new output pane, which has not been scrolled.
    examples: u32,
    standard_input: NodeRef,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            input: Input::new(ctx.link().callback(Message::Input)),
            selected: None,
            marked: None,
            listing: Listing::default(),
            followed: None,
            lineage: None,
            tab: Tab::default(),
            breakpoints: Breakpoints::default(),
            progress: 0,
            session: None,
            examples: 0,
            standard_input: NodeRef::default(),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input::Message::Picked(line)) => {
                let subject =
                    if self.input.fortran.is_some() { Subject::Source } else { Subject::Input };
                self.followed = Some(subject(line));
            }
            Message::Input(message) => {
                self.followed.take_if(|_| matches!(message, input::Message::Edited { .. }));
                let old = Rc::clone(&self.input.steps);
                let is_changed = self.input.update(message);
                if !Rc::ptr_eq(&old, &self.input.steps) {
                    self.carry_over(&old);
                }
                return is_changed;
            }
            Message::Select(step) => {
                self.select(step);
                self.marked = None;
            }
            Message::Show(place) => self.mark(place, true),
            Message::Tab(tab) => self.tab = tab,
            Message::Track(Some(place)) => self.mark(place, false),
            Message::Track(None) => self.marked = None,
            Message::List(listing) => self.listing = listing,
            Message::Follow(subject) => self.followed = subject,
            Message::Traced(lineage) => {
                let value = serde_wasm_bindgen::to_value(&lineage.as_deref()).expect("plain data");
                self.input.editor.iter().for_each(|editor| editor.show_lineage(&value));
                self.lineage = lineage;
                return false;
            }
            Message::Share { as_file } => {
                let Some(editor) = &self.input.editor else { return false };
                let shared = share::share(editor, &self.input.choice, &self.on_show(), as_file);
                ctx.link()
                    .send_future(async { Message::Input(input::Message::Tell(shared.await)) });
            }
            Message::ToggleBreakpoint((step, breakpoint)) => {
                self.breakpoints.toggle(step, breakpoint)
            }
            Message::Progress => self.progress += 1,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, input) = (ctx.link(), &self.input);
        let stale = input.is_stale();
        let chosen = self.selected.map(|step| step.min(input.steps.len().saturating_sub(1)));
        let first_change = input.steps.iter().position(|step| step.outcome == Outcome::Changed);
        let step = chosen.or(first_change).unwrap_or(0);
        let alert = match &input.status {
            Status::Stopped(why) => {
                Some(problems::stopped(why, &input.send.reform(|()| input::Message::Compile)))
            }
            _ => None,
        };
        let place = self.marked.clone().map(|marked| marked.place);
        let sides = input.cuda.is_some().then(|| {
            html! {
                <SidesView step={chosen} steps={input.steps.clone()} place={place.clone()} {stale}
                    on_show={link.callback(Message::Show)} on_select={link.callback(Message::Select)} />
            }
        });
        html! {
            <ContextProvider<Compiler> context={input.compiler.clone()}>
                <Shell {alert} has_runner={input.runner.is_some()} on_share={link.callback(|()| Message::Share { as_file: false })}>
                    <Notices notice={input.notice.clone()} is_guest={input.is_guest}
                        on_consent={(input.is_withheld && input.fortran.is_some() && input.has_flang()).then(|| input.send.reform(|()| input::Message::Consent))}
                        on_save={link.callback(|()| Message::Share { as_file: true })}
                        on_dismiss={input.send.reform(|()| input::Message::Tell(None))} />
                    { input.example.as_deref().map(gallery::hint) }
                    <div class="workbench">
                        { controls::input_pane(input) }
                        <Passes
                            steps={input.steps.clone()}
                            selected={step}
                            stale={input.is_behind()}
                            is_log={input.is_log}
                            chooser={controls::chooser(input)}
                            on_select={link.callback(Message::Select)}
                        />
                        <Output key={self.examples} listing={Listing { step, ..self.listing.clone() }} steps={input.steps.clone()}
                            followed={self.followed.clone()} on_follow={link.callback(Message::Follow)}
                            on_lineage={link.callback(Message::Traced)} on_change={link.callback(Message::List)}
                            on_select={link.callback(Message::Select)}
                            marked={self.marked.clone()} is_log={input.is_log} stale={input.is_behind()}
                            breakpoints={self.breakpoints.of(step)}
                            on_toggle={link.callback(move |it| Message::ToggleBreakpoint((step, it)))} />
                    </div>
                    { controls::pipeline_editor(input) }
                    <RunPane
                        compiler={input.compiler.clone()}
                        steps={input.steps.clone()}
                        selected={step}
                        {stale}
                        input={self.standard_input.clone()}
                        session={self.session}
                        breakpoints={self.breakpoints.clone()}
                        on_toggle={link.callback(Message::ToggleBreakpoint)}
                        on_follow={link.callback(Message::Track)}
                        on_show={link.callback(Message::Show)}
                        on_reveal={input.send.reform(input::Message::RevealIr)}
                        on_progress={link.callback(|()| Message::Progress)}
                    />
                    <RunnerPane
                        runner={input.runner.clone()}
                        is_cuda={input.cuda.is_some()}
                        is_fortran={input.fortran.is_some()}
                        ir={input.cuda.clone().filter(|_| !stale)}
                        input={self.standard_input.clone()}
                        on_change={input.send.reform(input::Message::Connected)}
                    />
                    <Details
                        tab={self.tab}
                        on_tab={link.callback(Message::Tab)}
                        step={(!input.steps.is_empty()).then_some(chosen.unwrap_or(0))}
                        {place}
                        {sides}
                        progress={self.progress}
                        {stale}
                        on_show={link.callback(Message::Show)}
                        on_reveal={input.send.reform(input::Message::RevealIr)}
                    />
                </Shell>
            </ContextProvider<Compiler>>
        }
    }
}

impl App {
    fn select(&mut self, step: usize) {
        self.selected = Some(step);
        if matches!(self.listing.base, Base::Rewrite(_)) {
            self.listing.base = Base::Previous;
        }
    }

    fn mark(&mut self, place: Place, scrolls_page: bool) {
        let request = self.marked.as_ref().map_or(0, |marked| marked.request + 1);
        self.select(place.step);
        self.listing.only.take_if(|only| *only != place.symbol);
        self.marked = Some(Marked { place, request, scrolls_page });
    }

    /// A new timeline has taken the place of the one with the steps `old`.
    fn carry_over(&mut self, old: &[Step]) {
        self.selected = self.selected.map(|step| counterpart(step, old, &self.input.steps));
        if let Base::Step(step) = &mut self.listing.base {
            *step = counterpart(*step, old, &self.input.steps).min(self.input.steps.len() - 1);
        }
        // A line means the same under another pipeline, and an op's number does not.
        self.followed.take_if(|it| !matches!(it, Subject::Source(_) | Subject::Input(_)));
        self.marked = None;
        // Otherwise each step would be listed as it came, until the chosen one had.
        let (steps, is_partial) = (self.input.steps.len(), self.input.status == Status::Partial);
        self.selected.take_if(|step| is_partial && *step >= steps);
        if let Some(opening) = self.input.unopened.take_if(|_| !is_partial) {
            self.open(opening);
        }
    }

    fn open(&mut self, opening: Opening) {
        let steps = &self.input.steps;
        (self.breakpoints, self.listing) = Default::default();
        match opening {
            Opening::Example(example) => {
                (self.selected, self.tab) = (example.step_among(steps), example.tab);
                self.session = example.session.map(|it| (it, self.input.compiler.revision));
                self.examples += 1;
            }
            Opening::Shared(view) => {
                (self.selected, self.tab) =
                    (view.step.as_ref().and_then(|it| it.among(steps)), view.tab);
                (self.listing, self.followed) = (view.listing(steps), view.followed(steps));
                let typed = self.standard_input.cast::<HtmlTextAreaElement>();
                typed.inspect(|it| it.set_value(&view.standard_input));
            }
        }
    }

    fn on_show(&self) -> View {
        // A view that is still waiting for its timeline is passed on as it came.
        if let Some(Opening::Shared(view)) = &self.input.unopened {
            return View::clone(view);
        }
        let followed = self.lineage.as_ref().map(|lineage| &lineage.lasting);
        let mut view =
            View::new(&self.input.steps, self.selected, self.tab, &self.listing, followed);
        let typed = self.standard_input.cast::<HtmlTextAreaElement>();
        view.standard_input = typed.map(|it| it.value()).unwrap_or_default();
        view
    }
}

/// The step of a new timeline to select: the same run of the same pass, if it has that.
fn counterpart(selected: usize, old: &[Step], new: &[Step]) -> usize {
    StepName::of(selected, old).and_then(|name| name.among(new)).unwrap_or(selected)
}
