//! The page's end of the worker: a queue of queries, and a new worker whenever one is lost.
//!
//! One query is in flight at a time, so those that nobody waits for any more are never sent. A
//! worker that dies or hangs takes its input with it. The next one starts empty, and is not given
//! that input again until the user asks, since it would most likely fail in the same way.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use firlab_api::timeline::Timeline;
use firlab_api::{Query, Request};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Date};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

/// A worker that takes this long over one query has hung.
const TIME_LIMIT_SECONDS: u32 = 30;
/// A new input does not wait for work that has already taken this long.
const PATIENCE_MS: f64 = 1000.0;
/// Interned types are never freed and wasm memory never shrinks, so a worker that holds more
/// than this is replaced when the next input comes.
const MEMORY_LIMIT_BYTES: f64 = 512.0 * 1024.0 * 1024.0;

/// Why a worker was lost.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NotLoaded,
    Crashed,
    TimedOut,
}

impl Failure {
    pub fn message(self) -> String {
        match self {
            Self::NotLoaded => "The compiler could not be loaded.".into(),
            Self::Crashed => "The compiler crashed, through a bug or for lack of memory.".into(),
            Self::TimedOut => {
                format!("The compiler was stopped after {TIME_LIMIT_SECONDS} seconds.")
            }
        }
    }
}

type Receiver = RefCell<Option<Box<dyn FnOnce(JsValue)>>>;

/// Keeps a query wanted. Dropping it cancels the query.
#[must_use]
pub struct Ticket {
    _receiver: Rc<Receiver>,
}

struct Job {
    message: Array,
    receiver: Weak<Receiver>,
}

struct Running {
    receiver: Weak<Receiver>,
    since: f64,
    _watchdog: Timeout,
}

struct Host {
    worker: Worker,
    listening: bool,
    running: Option<Running>,
    memory: f64,
    _listeners: [EventListener; 2],
}

impl Drop for Host {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Shared {
    host: RefCell<Option<Host>>,
    queue: RefCell<VecDeque<Job>>,
    on_failure: Callback<Failure>,
}

#[derive(Clone)]
pub struct Client(Rc<Shared>);

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Client {
    /// Starts loading a worker at once.
    pub fn new(on_failure: Callback<Failure>) -> Self {
        let (host, queue) = Default::default();
        let client = Self(Rc::new(Shared { host, queue, on_failure }));
        client.0.host.replace(Some(client.start()));
        client
    }

    pub fn ask<Q: Query>(&self, query: Q, receive: impl FnOnce(Q::Answer) + 'static) -> Ticket {
        self.enqueue(query, &JsValue::UNDEFINED, decoded(receive))
    }

    /// As [`Self::ask`], but a large answer stays outside the page's wasm memory.
    pub fn ask_raw(&self, query: impl Query, receive: impl FnOnce(JsValue) + 'static) -> Ticket {
        self.enqueue(query, &JsValue::UNDEFINED, receive)
    }

    /// Makes `text` the input that later queries are about.
    pub fn open(
        &self,
        query: impl Query<Answer = Timeline>,
        text: &JsValue,
        receive: impl FnOnce(Timeline) + 'static,
    ) -> Ticket {
        self.0.host.borrow_mut().take_if(|host| {
            let slow = |running: &Running| Date::now() - running.since > PATIENCE_MS;
            host.memory > MEMORY_LIMIT_BYTES || host.running.as_ref().is_some_and(slow)
        });
        self.enqueue(query, text, decoded(receive))
    }

    fn enqueue(
        &self,
        query: impl Query,
        text: &JsValue,
        receive: impl FnOnce(JsValue) + 'static,
    ) -> Ticket {
        let serializer =
            serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true);
        let request: Request = query.into();
        let request = request.serialize(&serializer).expect("queries are plain data");
        let receiver: Rc<Receiver> = Rc::new(RefCell::new(Some(Box::new(receive))));
        let job = Job { message: Array::of2(&request, text), receiver: Rc::downgrade(&receiver) };
        self.0.queue.borrow_mut().push_back(job);
        self.send_next();
        Ticket { _receiver: receiver }
    }

    fn start(&self) -> Host {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("./firlab-worker_loader.js", &options)
            .expect("the worker has the page's origin");
        let listen = |name, handle: fn(&Self, &Event)| {
            let client = self.clone();
            EventListener::new(&worker, name, move |event| handle(&client, event))
        };
        let _listeners = [listen("message", Self::on_message), listen("error", Self::on_error)];
        Host { worker, listening: false, running: None, memory: 0.0, _listeners }
    }

    fn send_next(&self) {
        let mut queue = self.0.queue.borrow_mut();
        queue.retain(|job| job.receiver.strong_count() > 0);
        let mut host = self.0.host.borrow_mut();
        let host = host.get_or_insert_with(|| self.start());
        if !host.listening || host.running.is_some() {
            return;
        }
        let Some(job) = queue.pop_front() else { return };
        host.worker.post_message(&job.message).expect("queries can be cloned");
        let client = self.clone();
        let _watchdog =
            Timeout::new(TIME_LIMIT_SECONDS * 1000, move || client.fail(Failure::TimedOut));
        host.running = Some(Running { receiver: job.receiver, since: Date::now(), _watchdog });
    }

    fn on_message(&self, event: &Event) {
        let reply = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Array>().ok();
        let finished = self.0.host.borrow_mut().as_mut().and_then(|host| {
            host.listening = true;
            host.memory = reply.as_ref()?.get(1).as_f64()?;
            host.running.take()?.receiver.upgrade()?.take()
        });
        if let Some((receive, reply)) = finished.zip(reply) {
            receive(reply.get(0));
        }
        self.send_next();
    }

    fn on_error(&self, _: &Event) {
        let loaded = self.0.host.borrow().as_ref().is_some_and(|host| host.listening);
        self.fail(if loaded { Failure::Crashed } else { Failure::NotLoaded });
    }

    fn fail(&self, failure: Failure) {
        self.0.host.take();
        self.0.queue.take();
        self.0.on_failure.emit(failure);
    }
}

fn decoded<T: DeserializeOwned>(receive: impl FnOnce(T)) -> impl FnOnce(JsValue) {
    |answer| receive(serde_wasm_bindgen::from_value(answer).expect("the answer to this query"))
}
