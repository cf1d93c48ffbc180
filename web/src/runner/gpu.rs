//! The **GPU run** region: what a program printed on a runner's GPU, and what its kernels took.

use firlab_api::runner::Ran;
use yew::prelude::*;

use super::http::Failed;
use crate::bridge;
use crate::numbers::grouped;
use crate::repairs::with_code;

pub fn view(outcome: &Result<Ran, Failed>, stale: bool) -> Html {
    let content = match outcome {
        Ok(ran) => view_run(ran),
        Err(Failed { message, problems }) => html! {
            <div class="problem error" role="alert">
                <strong>{ "The program was not run to its end." }</strong>{ " " }{ with_code(message) }
                for problem in problems { <div class="note">{ &problem.message }</div> }
            </div>
        },
    };
    html! { <section class={classes!("gpu-run", stale.then_some("stale"))} aria-label="GPU run">{ content }</section> }
}

fn view_run(ran: &Ran) -> Html {
    let ending = match &ran.fault {
        Some(_) => "Stopped on ".into(),
        None => format!("Ended with status {} on ", ran.status),
    };
    let printed = [&*ran.output, &*ran.errors].concat();
    html! {
        <>
            <p>{ ending }<strong>{ &ran.device }</strong></p>
            if printed.is_empty() {
                <p class="muted">{ "Nothing was printed." }</p>
            } else {
                <pre tabindex="0">{ printed }</pre>
            }
            if let Some(fault) = &ran.fault { <pre class="problem error" role="alert">{ &fault.report }</pre> }
            if !ran.kernels.is_empty() {
                <table>
                    <thead><tr><th>{ "Kernel" }</th><th>{ "Launches" }</th><th>{ "Total time" }</th></tr></thead>
                    <tbody>
                        for kernel in &ran.kernels {
                            <tr>
                                <th scope="row"><code>{ &kernel.name }</code></th>
                                <td>{ grouped(kernel.launches) }</td>
                                <td>{ time(kernel.milliseconds) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
            { ran.cuda_c.as_ref().map(|text| view_code("CUDA C", "kernels.cu", text)) }
            { ran.ptx.as_ref().map(|text| view_code("PTX", "kernels.ptx", text)) }
        </>
    }
}

fn time(milliseconds: f64) -> String {
    let microseconds = (milliseconds * 1000.0).round() as u64;
    format!("{}.{:03} ms", grouped(microseconds / 1000), microseconds % 1000)
}

fn view_code(title: &str, file: &'static str, text: &str) -> Html {
    let saved = text.to_owned();
    html! {
        <details>
            <summary>{ title }</summary>
            <pre tabindex="0">{ text }</pre>
            <button onclick={move |_| bridge::download(file, &(&saved).into())}>{ format!("Save {file}") }</button>
        </details>
    }
}
