//! The passes that can be added to a pipeline, searched by name and by summary.

use firlab_api::pipeline::{ListPasses, Pass};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct CatalogueProps {
    /// Where in the list a pass would go.
    pub place: String,
    pub on_add: Callback<Pass>,
}

#[component]
pub fn Catalogue(CatalogueProps { place, on_add }: &CatalogueProps) -> Html {
    let search = use_state_eq(String::new);
    let all = use_answer(ListPasses).value.unwrap_or_default();
    let wanted = search.trim().to_lowercase();
    let has_words = |text: &str| wanted.split_whitespace().all(|word| text.contains(word));
    let mut found: Vec<_> = all
        .iter()
        .filter(|pass| has_words(&format!("{} {}", pass.name, pass.summary).to_lowercase()))
        .collect();
    found.sort_by_key(|pass| (!pass.name.starts_with(&wanted), !has_words(&pass.name)));

    let first = found.first().filter(|_| !wanted.is_empty()).map(|&pass| pass.clone());
    let add_first = on_add
        .filter_reform(move |key: KeyboardEvent| first.clone().filter(|_| key.key() == "Enter"));
    let oninput = {
        let search = search.clone();
        move |event: InputEvent| {
            search.set(event.target_unchecked_into::<HtmlInputElement>().value())
        }
    };
    let item = |pass: &Pass| {
        let added = pass.clone();
        html! {
            <li key={&*pass.name}>
                <button aria-label={format!("Add {}", pass.name)} onclick={on_add.reform(move |_| added.clone())}>{ "+" }</button>
                <p><strong>{ &pass.name }</strong>{ " " }<span class="muted">{ with_code(&pass.summary) }</span></p>
            </li>
        }
    };
    html! {
        <div class="catalogue">
            <div class="pane-head">
                <input type="search" aria-label="Find a pass" placeholder="Find a pass; Enter adds it" spellcheck="false"
                    autocapitalize="off" {oninput} onkeydown={move |key| _ = add_first.emit(key)} />
                <p class="muted">{ place }</p>
            </div>
            <ul aria-label="Catalogue">{ for found.iter().copied().map(item) }</ul>
            if found.is_empty() && !all.is_empty() { <p class="muted none">{ "No pass has those words." }</p> }
        </div>
    }
}
