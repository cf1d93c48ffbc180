//! The label of a line of IR that reaches a descriptor's field, which lights it in the picture.

use firlab_api::listing::FieldLabel;
use yew::prelude::*;

use crate::types::AskedType;

/// The label that is under the pointer, or in focus.
pub type Pointed = UseStateHandle<Option<FieldLabel>>;

#[derive(PartialEq, Properties)]
pub struct PointingProps {
    pub children: Html,
}

/// Connects the labels, the pictures and the view of types inside it.
#[component]
pub fn Pointing(props: &PointingProps) -> Html {
    let (pointed, asked) = (use_state_eq(|| None), use_state_eq(Default::default));
    html! {
        <ContextProvider<Pointed> context={pointed}>
            <ContextProvider<AskedType> context={asked}>{ props.children.clone() }</ContextProvider<AskedType>>
        </ContextProvider<Pointed>>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldTagProps {
    pub label: FieldLabel,
}

/// Its text is drawn by the style sheet, so that copying a line copies only IR.
#[component]
pub fn FieldTag(FieldTagProps { label }: &FieldTagProps) -> Html {
    let pointed = use_context::<Pointed>().expect("a listing is inside `Pointing`").setter();
    let point = Callback::from(move |label| pointed.set(label));
    let own = label.clone();
    let light = point.reform(move |()| Some(own.clone()));
    html! {
        <span class="field-tag" role="note" tabindex="0" aria-label={label.text.clone()}
            onpointerenter={light.reform(|_| ())} onpointerleave={point.reform(|_| None)}
            onfocus={light.reform(|_| ())} onblur={point.reform(|_| None)} />
    }
}
