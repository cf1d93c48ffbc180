//! Controls that pick one of several things.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// A choice among values, each with its text.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: &T,
    on_choose: Callback<T>,
) -> Html {
    // A new key makes a new option, since `selected` binds only an untouched one.
    let option = |(at, (value, text)): (usize, &(T, String))| {
        let selected = value == chosen;
        html! { <option key={format!("{at} {text} {selected}")} {selected}>{ text }</option> }
    };
    let shown: Html = options.iter().enumerate().map(option).collect();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        on_choose.emit(options[index as usize].0.clone());
    };
    html! { <select aria-label={label.to_owned()} {onchange}>{ shown }</select> }
}

/// Buttons to the previous and the next of `total` things, which count from 0.
pub fn pager(noun: &str, at: usize, total: usize, on_turn: Callback<usize>) -> Html {
    let button = |name: String, sign: &str, to: Option<usize>| {
        html! {
            <button aria-label={name.clone()} title={name} disabled={to.is_none()}
                onclick={on_turn.reform(move |_| to.unwrap_or(at))}>{ sign }</button>
        }
    };
    html! {
        <>
            { button(format!("Previous {noun}"), "‹", at.checked_sub(1)) }
            { button(format!("Next {noun}"), "›", Some(at + 1).filter(|&next| next < total)) }
            <span class="muted">{ format!("{} of {total}", at + 1) }</span>
        </>
    }
}
