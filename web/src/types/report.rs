//! One type: its layout, its type descriptor and its answers.

use firlab_api::types::{Answer, Layout, Questions, Span, TypeDescriptor, TypeName, TypeReport};
use yew::prelude::*;

use crate::numbers::{counted, grouped};

/// A member takes room in the bar in proportion to its bytes, up to this many.
const WIDEST: u64 = 64;

fn link(text: &str, fir: &str, on_follow: &Callback<String>) -> Html {
    let fir = fir.to_owned();
    html! {
        <button key={fir.clone()} class="link" title={fir.clone()} onclick={on_follow.reform(move |_| fir.clone())}>
            <code>{ text }</code>
        </button>
    }
}

pub fn view(report: &TypeReport, on_follow: &Callback<String>) -> Html {
    html! {
        <article class="descriptor" key={report.ty.fir.clone()}>
            <header>
                <h3><code>{ &report.ty.name }</code></h3>
                <code class="muted">{ report.declaration.clone() }</code>
                <p>{ &report.summary }</p>
            </header>
            for warning in &report.warnings {
                <p class="problem warning"><strong>{ "warning " }</strong>{ warning }</p>
            }
            { report.layout.as_ref().map(bar) }
            if report.layout.is_some() || report.descriptor.is_some() {
                <div class="views">
                    { report.layout.as_ref().map(|it| components(it, on_follow)) }
                    { report.descriptor.as_ref().map(|it| descriptor(it, on_follow)) }
                </div>
            }
            <div class="answers">{ for report.questions.iter().map(|it| answers(it, on_follow)) }</div>
        </article>
    }
}

fn bar(layout: &Layout) -> Html {
    let piece = |Span { offset, size, component }: &Span| {
        let name = component.as_ref().map(|it| it.name.as_str());
        let title =
            format!("{}: {} at {offset}", name.unwrap_or("padding"), counted(*size, "byte"));
        html! {
            <span class={if name.is_some() { "lit" } else { "padding" }} {title}
                style={format!("flex-grow: {}", size.min(&WIDEST))}>
                <code>{ name }</code><small>{ format!("+{offset}") }</small>
            </span>
        }
    };
    html! { <div class="parts bar" aria-hidden="true">{ for layout.spans.iter().map(piece) }</div> }
}

fn components(layout: &Layout, on_follow: &Callback<String>) -> Html {
    let row = |(at, Span { offset, size, component }): (usize, &Span)| {
        html! {
            <tr key={at} class={classes!(component.is_none().then_some("muted"))}>
                <td class="number">{ grouped(*offset) }</td>
                <td class="number">{ grouped(*size) }</td>
                if let Some(it) = component {
                    <th scope="row"><code>{ &it.name }</code></th>
                    <td>{ link(&it.declaration, &it.fir, on_follow) }{ " " }<span class="muted">{ it.note.clone() }</span></td>
                } else {
                    <td colspan="2">{ "padding" }</td>
                }
            </tr>
        }
    };
    html! {
        <div>
            <table class="facts" aria-label="Components">
                { heading(&["Offset", "Bytes", "Component", "Type"]) }
                <tbody>{ for layout.spans.iter().enumerate().map(row) }</tbody>
            </table>
            if layout.more > 0 { <p class="muted">{ format!("and {} more", layout.more) }</p> }
        </div>
    }
}

fn heading(names: &[&'static str]) -> Html {
    html! { <thead><tr>for name in names { <th scope="col">{ *name }</th> }</tr></thead> }
}

fn descriptor(descriptor: &TypeDescriptor, on_follow: &Callback<String>) -> Html {
    let relatives = |words: &str, types: &[TypeName]| {
        let links = types.iter().map(|ty| link(&ty.name, &ty.fir, on_follow));
        html! { if !types.is_empty() { <p class="relatives">{ words }{ for links }</p> } }
    };
    let specials = descriptor.specials.as_deref();
    html! {
        <div class="type-descriptor" role="group" aria-label="Type descriptor">
            <div class="label">{ "Type descriptor " }<code>{ &descriptor.symbol }</code></div>
            if !descriptor.traits.is_empty() { <p>{ descriptor.traits.join("; ") }</p> }
            { relatives("extends", descriptor.parent.as_slice()) }
            { relatives("is extended by", &descriptor.extensions) }
            if !descriptor.bindings.is_empty() {
                <table class="facts" aria-label="Bindings">
                    { heading(&["Slot", "Binding", "Procedure"]) }
                    <tbody>
                        for (slot, it) in descriptor.bindings.iter().enumerate() {
                            <tr>
                                <td class="number">{ slot }</td>
                                <th scope="row"><code>{ &it.name }</code></th>
                                <td><code>{ &it.procedure }</code>{ " " }<span class="muted">{ it.remark() }</span></td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
            if let Some(specials @ [_, ..]) = specials {
                <table class="facts" aria-label="Procedures that the runtime calls">
                    { heading(&["The runtime calls as", "Procedure"]) }
                    <tbody>
                        for it in specials {
                            <tr><th scope="row">{ &it.role }</th><td><code>{ &it.procedure }</code></td></tr>
                        }
                    </tbody>
                </table>
            } else if specials.is_none() {
                <p class="muted">{ "Another file defines it, so its final procedures are not known." }</p>
            }
        </div>
    }
}

fn answers(questions: &Questions, on_follow: &Callback<String>) -> Html {
    let row = |(question, answer): &(String, Answer)| {
        let (class, shown) = match answer {
            Answer::Holds(true) => ("yes", html! { "yes" }),
            Answer::Holds(false) => ("muted", html! { "no" }),
            Answer::Text(text) => ("", html! { <code>{ text }</code> }),
            Answer::Type(fir) => ("", link(fir, fir, on_follow)),
        };
        html! { <tr key={question.clone()} {class}><th scope="row">{ question }</th><td>{ shown }</td></tr> }
    };
    html! {
        <table class="facts" key={questions.subject.clone()}>
            <caption class="label">{ &questions.subject }</caption>
            <tbody>{ for questions.answers.iter().map(row) }</tbody>
        </table>
    }
}
