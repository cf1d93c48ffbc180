//! The page's state and layout.

use yew::prelude::*;

use crate::compiler::{Client, Compiler};
use crate::descriptor::{Descriptors, Lab};

#[component]
pub fn App() -> Html {
    let compiler =
        use_memo((), |()| Compiler { client: Client::new(Callback::noop()), revision: 0 });
    html! {
        <ContextProvider<Compiler> context={(*compiler).clone()}>
            <section aria-label="Descriptor"><Descriptors step=0 /></section>
            <section aria-label="Descriptor lab"><Lab /></section>
        </ContextProvider<Compiler>>
    }
}
