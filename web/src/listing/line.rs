//! One row of a listing.

use firlab_api::listing::{Mark, Relation, Row};
use firlab_api::timeline::{CUDA_C, LLVM_IR};
use yew::prelude::*;

use crate::bridge;
use crate::descriptor::FieldTag;

/// As many as the style sheet and `follow.ts` have.
const HUES: u32 = 8;

#[derive(PartialEq, Properties)]
pub struct LineProps {
    pub row: Row,
    pub index: usize,
    /// It is in view, or soon may be. Other rows are plain, which makes them far quicker to draw.
    pub is_near: bool,
    pub is_found: bool,
    pub is_match: bool,
    pub has_cursor: bool,
    pub has_breakpoint: bool,
    pub extension: &'static str,
}

/// The number and the sign are drawn by the style sheet, so that copying a line copies only IR.
#[component]
pub fn Line(props: &LineProps) -> Html {
    let LineProps { row, index, .. } = props;
    let (tag, kind) = match row.mark {
        Mark::Gap => ("div", Some("gap")),
        Mark::Blank => ("div", Some("blank")),
        Mark::Same => ("div", None),
        Mark::Added => ("ins", None),
        Mark::Removed => ("del", None),
    };
    let relation = row.relation.map(|it| if it == Relation::Kin { "kin" } else { "user" });
    let class = classes!(
        "row",
        kind,
        relation,
        props.is_near.then_some("near"),
        props.is_match.then_some("match"),
        props.has_cursor.then_some("cursor")
    );
    html! {
        <@{tag} {class} aria-current={props.is_found.then_some("location")} data-row={index.to_string()}
            data-hue={row.source.map(|line| (line % HUES).to_string())}>
            if row.mark == Mark::Gap { { &row.text } } else {
                <span class={classes!("gutter", props.has_breakpoint.then_some("breakpoint"))}
                    data-line={row.line.map(|line| line.to_string())} data-sign={row.mark.sign()} />
                if let Some(name) = row.names.first() { <span class="label symbol-tag" role="note" aria-label={name.clone()} /> }
                if let Some(label) = &row.field { <FieldTag label={label.clone()} /> }
                for [kind, text] in pieces(props).as_chunks().0 {
                    if kind.is_empty() { { text } } else { <span class={format!("tok-{kind}")}>{ text }</span> }
                }
            }
        </@>
    }
}

/// Each token's kind and then its text. CUDA C is left plain.
fn pieces(LineProps { row, extension, is_near, .. }: &LineProps) -> Vec<String> {
    match *is_near && *extension != CUDA_C.extension {
        true => bridge::pieces(&row.text, *extension == LLVM_IR.extension),
        false => vec![String::new(), bridge::plain(&row.text)],
    }
}
