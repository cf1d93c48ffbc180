//! The optional runner, which lends the page a real GPU and Flang.
//!
//! Only the runner that served the page is contacted unasked.

mod connect;
mod fortran;
mod gpu;
mod http;

use std::rc::Rc;

use firlab_api::runner::{Device, GUARDED, Health, Job, MARK, Ran};
use js_sys::JsString;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use connect::Form;
pub use fortran::Translation;
pub use http::Call;
use http::{Endpoint, Failed};

/// A runner that has answered.
#[derive(PartialEq)]
pub struct Runner {
    endpoint: Endpoint,
    pub health: Health,
}

#[derive(PartialEq, Properties)]
pub struct RunnerProps {
    pub runner: Option<Rc<Runner>>,
    pub is_cuda: bool,
    pub is_fortran: bool,
    /// The IR of the input. `None` while the timeline is not of the text.
    pub ir: Option<JsString>,
    /// The text area that holds standard input.
    pub input: NodeRef,
    pub on_change: Callback<Option<Rc<Runner>>>,
}

pub enum Message {
    ToggleForm,
    Connect(Endpoint),
    Answered(Endpoint, Result<Health, Failed>),
    Disconnect,
    Run,
    Cancel,
    Ran(Result<Ran, Failed>),
}

#[derive(Default)]
pub struct RunnerPane {
    /// The page came from a runner.
    has_own: bool,
    shows_form: bool,
    connecting: Option<Call>,
    /// Why the last attempt to connect failed.
    failure: Option<String>,
    running: Option<Call>,
    /// The IR that was last sent to the GPU, and what came of it.
    sent: Option<JsString>,
    outcome: Option<Result<Ran, Failed>>,
}

impl Component for RunnerPane {
    type Message = Message;
    type Properties = RunnerProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (mark, token) = (http::runner_mark(MARK), http::own_token().unwrap_or_default());
        let shows_form = mark.as_deref() == Some(GUARDED) && token.is_empty();
        if mark.is_some() && !shows_form {
            let own = Endpoint { address: http::own_address(), token };
            ctx.link().send_message(Message::Connect(own));
        }
        Self { has_own: mark.is_some(), shows_form, ..Self::default() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (props, link) = (ctx.props(), ctx.link().clone());
        match message {
            Message::ToggleForm => self.shows_form = !self.shows_form,
            Message::Connect(endpoint) => {
                let asked = endpoint.clone();
                let answered = move |health| link.send_message(Message::Answered(asked, health));
                (self.connecting, self.failure) = (Some(endpoint.get("health", answered)), None);
            }
            Message::Answered(endpoint, Ok(health)) => {
                http::remember_runner(&endpoint.address, &endpoint.token);
                (self.connecting, self.shows_form) = (None, false);
                props.on_change.emit(Some(Rc::new(Runner { endpoint, health })));
            }
            Message::Answered(_, Err(failed)) => {
                (self.connecting, self.failure, self.shows_form) =
                    (None, Some(failed.message), true);
            }
            Message::Disconnect => {
                props.runner.iter().for_each(|it| http::remember_runner(&it.endpoint.address, ""));
                *self = Self { has_own: self.has_own, ..Self::default() };
                props.on_change.emit(None);
            }
            Message::Run => {
                let (Some(runner), Some(ir)) = (&props.runner, &props.ir) else { return false };
                let input = props.input.cast::<HtmlTextAreaElement>().map(|it| it.value());
                let input = input.unwrap_or_default();
                let job = Job { ir: ir.into(), device: Device::Gpu, input, ..Job::default() };
                let ran = move |ran| link.send_message(Message::Ran(ran));
                self.running = Some(runner.endpoint.post("run", &job, ran));
                (self.sent, self.outcome) = (Some(ir.clone()), None);
            }
            Message::Cancel => self.running = None,
            Message::Ran(outcome) => (self.running, self.outcome) = (None, Some(outcome)),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let runner = props.runner.as_deref();
        let is_wanted = props.is_cuda || props.is_fortran || self.has_own || self.shows_form;
        if !is_wanted && runner.is_none() {
            return Html::default();
        }
        let has_gpu = props.is_cuda && runner.is_some_and(|it| it.health.gpu.available);
        let is_running = self.running.is_some();
        let address = self.has_own.then(http::own_address).or_else(http::last_address);
        html! {
            <section class="pane runner-pane" aria-label="GPU and Flang">
                <div class="pane-head">
                    if has_gpu {
                        <button class="on-gpu" disabled={props.ir.is_none()}
                            onclick={link.callback(|_| Message::Run)}>{ "Run on GPU" }</button>
                    }
                    if is_running {
                        <button onclick={link.callback(|_| Message::Cancel)}>{ "Cancel" }</button>
                    }
                    <p role="status">{ self.state(props) }</p>
                    <div class="tools">
                        if runner.is_some() {
                            <button onclick={link.callback(|_| Message::Disconnect)}>{ "Disconnect" }</button>
                        } else {
                            <button aria-expanded={self.shows_form.to_string()}
                                onclick={link.callback(|_| Message::ToggleForm)}>{ "Connection" }</button>
                        }
                    </div>
                </div>
                if self.shows_form {
                    <Form address={address.unwrap_or_default()} failure={self.failure.clone()}
                        on_connect={link.callback(Message::Connect)} />
                }
                if let Some(outcome) = &self.outcome { { gpu::view(outcome, self.sent != props.ir) } }
            </section>
        }
    }
}

impl RunnerPane {
    fn state(&self, props: &RunnerProps) -> String {
        const SIMULATES: &str = "Run and Debug simulate the GPU in your browser.";
        let Some(Runner { endpoint, health }) = props.runner.as_deref() else {
            return match () {
                () if self.connecting.is_some() => "Connecting…".into(),
                () if props.is_cuda => format!("{SIMULATES} For a real one, connect to a runner."),
                () if props.is_fortran => {
                    "To work on Fortran source, connect to a runner that has Flang.".into()
                }
                () => "A runner lends this page a GPU and Flang.".into(),
            };
        };
        if self.running.is_some() {
            return format!("Waiting for {}…", health.gpu.detail);
        }
        let (gpu, flang) = (&health.gpu.detail, &health.flang.detail);
        let has = match (health.gpu.available, health.flang.available) {
            (true, true) => format!("{gpu} and {flang}"),
            (true, false) => format!("{gpu}, but no Flang"),
            (false, true) => format!("{flang}, but no GPU"),
            (false, false) => "neither a GPU nor Flang".into(),
        };
        let consequence = match () {
            () if !health.simulator.available => format!("It says: {}.", health.simulator.detail),
            () if props.is_cuda && !health.gpu.available => SIMULATES.into(),
            () if health.flang.available && !props.is_fortran => {
                "The input may be Fortran source.".into()
            }
            () => String::new(),
        };
        format!("The runner at {} has {has}. {consequence}", endpoint.name())
    }
}
