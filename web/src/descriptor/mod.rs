//! The descriptor picture and the descriptor lab.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DescriptorsProps {
    /// The step of the timeline whose descriptors are drawn.
    pub step: usize,
}

/// The content of the **Descriptor** region.
#[component]
pub fn Descriptors(props: &DescriptorsProps) -> Html {
    html! { <p class="muted">{ format!("Step {}", props.step) }</p> }
}

/// The content of the **Descriptor lab** view.
#[component]
pub fn Lab() -> Html {
    Html::default()
}
