//! The frame around the views: the name, the choice of view, and the theme.

use yew::prelude::*;

use crate::bridge;
use crate::descriptor::{Lab, Pointing};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Playground,
    Lab,
}

#[derive(PartialEq, Properties)]
pub struct ShellProps {
    /// The playground.
    pub children: Html,
    /// Why the compiler has stopped, for the lab, which has no Problems region.
    pub alert: Option<Html>,
    pub has_runner: bool,
    pub on_share: Callback<()>,
}

/// A view that has been opened stays mounted, so that leaving it loses nothing.
#[component]
pub fn Shell(props: &ShellProps) -> Html {
    let view = use_state_eq(|| View::Playground);
    let lab_opened = use_mut_ref(|| false);
    *lab_opened.borrow_mut() |= *view == View::Lab;
    use_effect_with((), |()| bridge::restore_theme());
    let tab = |target: View, name: &str| {
        let view = view.clone();
        let pressed = (*view == target).to_string();
        html! { <button aria-pressed={pressed} onclick={move |_| view.set(target)}>{ name }</button> }
    };
    html! {
        <>
            <header class="masthead">
                <h1><span class="logo" aria-hidden="true" />{ "firlab" }</h1>
                <nav aria-label="Views">
                    { tab(View::Playground, "Playground") }
                    { tab(View::Lab, "Descriptor lab") }
                </nav>
                <p class="tagline">
                    { "Flang’s middle end, in your browser. " }
                    { if props.has_runner { "Fortran and GPU jobs go to the runner." } else { "Nothing is uploaded." } }
                </p>
                <button class="share" title="Make a link to the input and what is on show" hidden={*view != View::Playground}
                    onclick={props.on_share.reform(|_| ())}>{ "Share" }</button>
                <button class="theme" title="Switch between light and dark"
                    onclick={|_| bridge::toggle_theme()}>
                    <span class="visually-hidden">{ "Switch between light and dark" }</span>
                </button>
            </header>
            <main>
                <div class="playground" hidden={*view != View::Playground}>
                    <Pointing>{ props.children.clone() }</Pointing>
                </div>
                if *lab_opened.borrow() {
                    <section class="pane lab-pane" aria-label="Descriptor lab" hidden={*view != View::Lab}>
                        <div role="alert">{ props.alert.clone() }</div>
                        <Lab />
                    </section>
                }
            </main>
        </>
    }
}
