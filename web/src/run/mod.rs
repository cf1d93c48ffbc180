//! The pane that runs the selected step. It asks the worker for one slice after another, so that a
//! run can be stopped between any two.

mod breakpoints;
mod controls;
mod device;
mod output;
mod variables;

use std::collections::VecDeque;
use std::rc::Rc;

pub use breakpoints::Breakpoints;
use firlab_api::gallery::Session;
use firlab_api::run::{Breakpoint, Go, Location, Motion, Start, Started, Status, Stride, Unit};
use firlab_api::timeline::{Place, Position, Problem, Step};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::compiler::{Compiler, Ticket};
use controls::Controls;
use device::DeviceView;
use variables::Frames;

#[derive(PartialEq, Properties)]
pub struct RunProps {
    pub compiler: Compiler,
    pub steps: Rc<[Step]>,
    pub selected: usize,
    pub stale: bool,
    /// Is set to the text area of standard input.
    pub input: NodeRef,
    /// Is started whenever this changes.
    pub session: Option<(Session, u32)>,
    pub breakpoints: Breakpoints,
    pub on_toggle: Callback<(usize, Breakpoint)>,
    /// Marks the op that a recorded run is at.
    pub on_follow: Callback<Option<Place>>,
    pub on_show: Callback<Place>,
    pub on_reveal: Callback<Position>,
    /// The run has come to rest further on than before.
    pub on_progress: Callback<()>,
}

pub enum Message {
    Start { is_recorded: bool },
    Started(Box<Started>),
    Move(Motion),
    Moved(Option<Box<Status>>),
    Check(bool),
    ChooseUnit(Unit),
    ToggleInput,
}

/// A run, which may be of an earlier input.
struct Run {
    status: Rc<Status>,
    /// The name of its step.
    name: String,
    /// How far it had got when that was last told.
    told: Option<u64>,
}

#[derive(Default)]
pub struct RunPane {
    is_unchecked: bool,
    is_recorded: bool,
    shows_input: bool,
    /// Until one is chosen, that is lines where the IR knows them.
    unit: Option<Unit>,
    outcome: Option<Result<Run, Problem>>,
    /// The input has changed since, or the worker was lost.
    is_gone: bool,
    /// Counts the places at which runs have rested.
    moment: u32,
    asked: Option<Ticket>,
    waiting: VecDeque<Motion>,
}

impl Component for RunPane {
    type Message = Message;
    type Properties = RunProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &RunProps) -> bool {
        let is_replaced = ctx.props().compiler != old.compiler;
        if is_replaced || ctx.props().stale {
            self.lose();
        }
        self.outcome.take_if(|_| is_replaced);
        if let Some((session, _)) = ctx.props().session.filter(|&it| Some(it) != old.session) {
            self.start(ctx, session == Session::Debug);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Start { is_recorded } => self.start(ctx, is_recorded),
            Message::Started(started) => {
                self.asked = None;
                let run = |status: Status| {
                    let step = ctx.props().steps.get(status.timeline_step);
                    let name = step.map(|step| step.name.clone()).unwrap_or_default();
                    Run { status: Rc::new(status), name, told: None }
                };
                self.outcome = Some(started.map(run));
            }
            Message::Move(motion) => {
                if motion == Motion::Halt || matches!(motion, Motion::To(_)) {
                    self.waiting.clear();
                }
                self.waiting.push_back(motion);
            }
            Message::Moved(Some(status)) => self.moved(ctx, *status),
            Message::Moved(None) => self.lose(),
            Message::Check(is_checked) => self.is_unchecked = !is_checked,
            Message::ChooseUnit(unit) => self.unit = Some(unit),
            Message::ToggleInput => self.shows_input = !self.shows_input,
        }
        self.ask_next(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let on_move = link.callback(Message::Move);
        let recorded = self.run().filter(|_| self.is_recorded);
        let unit = self.unit.unwrap_or(match recorded.and_then(|run| run.status.stack.first()) {
            Some(call) if call.location.fortran.is_none() => Unit::Op,
            _ => Unit::Line,
        });
        let onkeydown = recorded.map(|_| {
            link.batch_callback(move |key| controls::motion(&key, unit).map(Message::Move))
        });
        let (on_show, on_reveal) = (props.on_show.clone(), props.on_reveal.clone());
        let on_visit = Callback::from(move |location: Location| match location.place {
            Some(place) => {
                on_reveal.emit(location.position);
                on_show.emit(place);
            }
            None => on_reveal.emit(location.position),
        });
        let body = match &self.outcome {
            Some(Ok(run)) => output::of_run(&run.status, self.is_recorded, &on_visit),
            Some(Err(problem)) => output::refusal(problem, &props.on_reveal),
            None => Html::default(),
        };
        let device = self.run().filter(|run| run.status.has_device).map(|run| {
            let on_move = self.is_recorded.then(|| on_move.clone());
            html! { <DeviceView moment={self.moment} step={run.status.step} {on_visit} {on_move} /> }
        });
        // What a click on a thread brings up must not move the threads away from the pointer.
        let (above, below) = if self.is_recorded { (device, None) } else { (None, device) };
        let is_busy = self.asked.is_some();
        html! {
            <div class="pane run-pane" {onkeydown}>
                { self.view_head(ctx) }
                <label class="standard-input" hidden={!self.shows_input}>
                    <span class="label">{ "Standard input" }</span>
                    <textarea ref={&props.input} rows="3" spellcheck="false" />
                </label>
                if let Some(run) = recorded {
                    <Controls status={run.status.clone()} {unit} on_move={&on_move}
                        on_unit={link.callback(Message::ChooseUnit)}>
                        { props.breakpoints.view(run.status.timeline_step, &props.on_toggle) }
                    </Controls>
                }
                { above }
                <div class={classes!("run-body", (self.is_gone && self.outcome.is_some()).then_some("stale"))} hidden={self.outcome.is_none()}>
                    <section class="program-output" aria-label="Program output" aria-busy={is_busy.to_string()}>
                        { body }
                    </section>
                    if let Some(run) = recorded {
                        <Frames status={run.status.clone()} moment={self.moment} {on_move}
                            on_follow={&props.on_follow} />
                    }
                </div>
                { below }
            </div>
        }
    }
}

impl RunPane {
    /// The run, if the worker still has it.
    fn run(&self) -> Option<&Run> {
        self.outcome.as_ref()?.as_ref().ok().filter(|_| !self.is_gone)
    }

    fn lose(&mut self) {
        (self.is_gone, self.asked) = (true, None);
        self.waiting.clear();
    }

    fn start(&mut self, ctx: &Context<Self>, is_recorded: bool) {
        let (props, link) = (ctx.props(), ctx.link().clone());
        let input =
            props.input.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
        let query =
            Start { step: props.selected, is_checked: !self.is_unchecked, is_recorded, input };
        let receive = move |started| link.send_message(Message::Started(Box::new(started)));
        self.asked = Some(props.compiler.client.ask(query, receive));
        (self.outcome, self.is_gone, self.is_recorded) = (None, false, is_recorded);
        self.waiting.clear();
        props.on_follow.emit(None);
    }

    fn moved(&mut self, ctx: &Context<Self>, status: Status) {
        self.asked = None;
        let Some(Ok(run)) = &mut self.outcome else { return };
        if !status.is_moving {
            self.moment += 1;
            if run.told.replace(status.furthest) != Some(status.furthest) {
                ctx.props().on_progress.emit(());
            }
        }
        run.status = Rc::new(status);
    }

    fn ask_next(&mut self, ctx: &Context<Self>) {
        let Some(status) =
            self.run().filter(|_| self.asked.is_none()).map(|run| run.status.clone())
        else {
            return;
        };
        let gives_up = |motion: &mut Motion| {
            !status.is_moving || matches!(motion, Motion::Halt | Motion::To(_))
        };
        let motion =
            self.waiting.pop_front_if(gives_up).or(status.is_moving.then_some(Motion::Proceed));
        let Some(motion) = motion else { return };
        let (props, link) = (ctx.props(), ctx.link().clone());
        let breakpoints =
            Some(props.breakpoints.of(status.timeline_step)).filter(|_| self.is_recorded);
        let receive =
            move |status: Option<Status>| link.send_message(Message::Moved(status.map(Box::new)));
        self.asked = Some(
            props
                .compiler
                .client
                .ask(Go { motion, breakpoints: breakpoints.unwrap_or_default() }, receive),
        );
    }

    fn view_head(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let disabled = props.stale || props.steps.is_empty();
        let start = |is_recorded| link.callback(move |_| Message::Start { is_recorded });
        let check = link.callback(|event: Event| {
            Message::Check(event.target_unchecked_into::<HtmlInputElement>().checked())
        });
        let pause = self.run().filter(|run| run.status.ending.is_none()).map(|run| {
            let (name, motion) = match run.status.is_moving {
                true => ("Stop", Motion::Halt),
                false => ("Resume", Motion::Forwards(Stride::All, Unit::Op)),
            };
            html! { <button onclick={link.callback(move |_| Message::Move(motion.clone()))}>{ name }</button> }
        });
        let state = match self.run() {
            Some(run) => {
                html! { <>{ output::summary(&run.status) }{ " · " }<code>{ &run.name }</code></> }
            }
            None if self.asked.is_some() => html! { "Starting…" },
            None => html! { "Runs the selected step" },
        };
        html! {
            <div class="pane-head">
                <button class="primary" {disabled} onclick={start(false)}>{ "Run" }</button>
                <button {disabled} title="Record a run, and step through it in both directions"
                    onclick={start(true)}>{ "Debug" }</button>
                { pause }
                <p class="run-state">{ state }</p>
                <div class="tools">
                    <label title="Also finds bad subscripts, shapes that differ and undefined values">
                        <input type="checkbox" checked={!self.is_unchecked} onchange={check} />{ " Checked" }
                    </label>
                    <button aria-expanded={self.shows_input.to_string()}
                        onclick={link.callback(|_| Message::ToggleInput)}>{ "Standard input" }</button>
                </div>
            </div>
        }
    }
}
