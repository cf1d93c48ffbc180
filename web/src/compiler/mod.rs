//! How components ask the compiler, which runs in a worker.

mod client;

use std::rc::Rc;

use firlab_api::Query;
use yew::prelude::*;

pub use client::{Client, Failure, Ticket};

/// The context that [`use_answer`] reads.
#[derive(Clone, PartialEq)]
pub struct Compiler {
    pub client: Client,
    /// Grows each time that the worker has opened an input, which outdates every answer.
    pub revision: u32,
}

/// The latest answer that a component has got.
pub struct Answer<T> {
    pub value: Option<Rc<T>>,
    /// The value is that of an earlier query or input.
    pub stale: bool,
}

/// Asks `query` whenever it or the input changes. The previous answer stays until the next comes.
#[hook]
pub fn use_answer<Q>(query: Q) -> Answer<Q::Answer>
where
    Q: Query,
{
    use_answer_at(query, 0)
}

/// The same for an answer that depends on a run: it also asks whenever `moment` changes.
#[hook]
pub fn use_answer_at<Q>(query: Q, moment: u32) -> Answer<Q::Answer>
where
    Q: Query,
{
    let compiler = use_context::<Compiler>().expect("the app provides a compiler");
    let latest = use_state(|| None);
    let asked = (query, compiler.revision, moment);
    use_effect_with(asked.clone(), {
        let latest = latest.clone();
        move |asked| {
            let asked = asked.clone();
            let ticket = compiler.client.ask(asked.0.clone(), move |answer| {
                latest.set(Some((asked, Rc::new(answer))));
            });
            move || drop(ticket)
        }
    });
    Answer {
        value: latest.as_ref().map(|(_, value)| Rc::clone(value)),
        stale: latest.as_ref().is_none_or(|(answered, _)| *answered != asked),
    }
}
