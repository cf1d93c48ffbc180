//! The descriptor lab, which needs no IR: sections, pasted bytes and the table of type codes.

use std::rc::Rc;

use firlab_api::descriptor::{DescribeBytes, ListTypeCodes, TypeCodeRow};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::card::Card;
use super::kept::use_kept;
use super::section_form::SectionForm;
use crate::compiler::use_answer;

/// A descriptor made in C, with two of the usual mistakes.
const EXAMPLE_BYTES: &str = "(gdb) x/6xg desc
0x7ffc1000: 0x00007ffc12345020 0x0000000000000004
0x7ffc1010: 0x000003010134d94f 0x0000000000000000
0x7ffc1020: 0x0000000000000005 0x0000000000000002
";

/// The content of the **Descriptor lab** view. Every part stays mounted, so that nothing is lost.
#[component]
pub fn Lab() -> Html {
    let open = use_state_eq(|| 0);
    let Some(codes) = use_answer(ListTypeCodes).value else {
        return html! { <p class="muted">{ "Loading the compiler…" }</p> };
    };
    let parts = [
        ("Build a section", html! { <SectionForm codes={Rc::clone(&codes)} /> }),
        ("Decode bytes", html! { <Decoder /> }),
        ("Type codes", type_codes(&codes)),
    ];
    let tab = |at: usize, name: &str| {
        let open = open.clone();
        html! { <button aria-pressed={(*open == at).to_string()} onclick={move |_| open.set(at)}>{ name }</button> }
    };
    html! {
        <div class="lab">
            <h2 class="visually-hidden">{ "Descriptor lab" }</h2>
            <div class="choices">{ for parts.iter().enumerate().map(|(at, part)| tab(at, part.0)) }</div>
            for (at, (_, content)) in parts.into_iter().enumerate() {
                <div class="lab-part" hidden={*open != at}>{ content }</div>
            }
        </div>
    }
}

#[component]
fn Decoder() -> Html {
    let text = use_kept("firlab-bytes", || EXAMPLE_BYTES.to_owned());
    let answer = use_answer(DescribeBytes { text: (*text).clone() });
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        }
    };
    let outcome = answer.value.as_deref().filter(|_| !text.trim().is_empty());
    html! {
        <>
            <label class="pasted">
                <span>{ "Descriptor bytes or fields, as gdb, lldb, xxd, hexdump or a C array shows them" }</span>
                <textarea rows="6" wrap="off" spellcheck="false" value={(*text).clone()} {oninput}
                    placeholder="(gdb) x/72xb descriptor" />
            </label>
            <p class="label">
                { "For a " }<code>{ "CFI_cdesc_t *d" }</code>{ " of rank 2, in gdb: " }<code>{ "x/9xg d" }</code>
                { ", or " }<code>{ "p *d" }</code>{ " and " }<code>{ "p d->dim[0]@2" }</code>{ ". In lldb: " }
                <code>{ "memory read -c 72 d" }</code>{ ". More bytes than it has do no harm." }
            </p>
            <div role="alert">
                if let Some(Err(error)) = outcome {
                    <p class="problem error">
                        if let Some(at) = error.position { { format!("Line {}:{}: ", at.line, at.column) } }
                        { &error.message }
                    </p>
                }
            </div>
            if let Some(Ok(description)) = outcome {
                <div class={classes!(answer.stale.then_some("stale"))}>
                    <Card description={Rc::new(description.clone())} />
                </div>
            }
        </>
    }
}

fn type_codes(codes: &[TypeCodeRow]) -> Html {
    html! {
        <div class="type-codes" tabindex="0" role="group" aria-label="Table of type codes">
            <table>
                <caption class="label">
                    { "The codes of Flang’s ISO_Fortran_binding.h, on x86-64 Linux" }
                </caption>
                <thead>
                    <tr>
                        for name in ["Code", "In C", "Read as", "Bytes", "Flang sends it", "Beware"] {
                            <th scope="col">{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in codes {
                        <tr class={classes!((!row.sent_by_flang).then_some("muted"))}>
                            <th scope="row">{ row.code }</th>
                            <td><code>{ &row.c_name }</code></td>
                            <td><code>{ &row.fortran }</code></td>
                            <td>{ row.elem_len.map(|len| len.to_string()) }</td>
                            <td>{ if row.sent_by_flang { "yes" } else { "no" } }</td>
                            <td class="trap">{ row.trap.clone() }</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
