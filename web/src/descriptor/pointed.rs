//! The label of a line of IR that reaches a descriptor's field, which lights it in the picture.

use firlab_api::timeline::FieldLabel;
use yew::prelude::*;

/// The names of the fields that a label under the pointer, or in focus, stands for.
pub type Pointed = UseStateHandle<Vec<String>>;

#[derive(PartialEq, Properties)]
pub struct PointingProps {
    pub children: Html,
}

/// Connects the labels and the pictures inside it.
#[component]
pub fn Pointing(props: &PointingProps) -> Html {
    let context = use_state_eq(Vec::new);
    html! { <ContextProvider<Pointed> {context}>{ props.children.clone() }</ContextProvider<Pointed>> }
}

#[derive(PartialEq, Properties)]
pub struct FieldTagProps {
    pub label: FieldLabel,
}

/// Its text is drawn by the style sheet, so that copying a line copies only IR.
#[component]
pub fn FieldTag(FieldTagProps { label }: &FieldTagProps) -> Html {
    let pointed = use_context::<Pointed>().expect("a listing is inside `Pointing`").setter();
    let point = Callback::from(move |fields| pointed.set(fields));
    let fields = label.fields.clone();
    let light = point.reform(move |()| fields.clone());
    html! {
        <span class="field-tag" role="note" tabindex="0" aria-label={label.text.clone()}
            onpointerenter={light.reform(|_| ())} onpointerleave={point.reform(|_| Vec::new())}
            onfocus={light.reform(|_| ())} onblur={point.reform(|_| Vec::new())} />
    }
}
