//! A listing of any length. Only the rows near the visible ones are asked for and drawn.

use firlab_api::run::Breakpoint;
use firlab_api::timeline::{CUDA_C, LLVM_IR, ListRows, Listing, Mark, Place, Row};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::bridge;
use crate::compiler::use_answer;
use crate::descriptor::FieldTag;

/// The height of a row in pixels, which the style sheet reads as `--row`.
const ROW: usize = 20;
/// Rows are fetched by the page: the one at the top of the view, one before it and two after.
const PAGE: usize = 100;
/// The rows that stay visible above a change that is scrolled to.
const LEAD: usize = 3;

/// An op to mark.
#[derive(Clone, PartialEq)]
pub struct Marked {
    pub place: Place,
    /// It is scrolled to whenever this changes.
    pub request: u32,
    /// Otherwise only the listing moves, and only if it must.
    pub scrolls_page: bool,
}

#[derive(PartialEq, Properties)]
pub struct ListingProps {
    pub listing: Listing,
    pub caption: AttrValue,
    /// That of a file with this text, which says how it is highlighted.
    pub extension: &'static str,
    pub marked: Option<Marked>,
    pub breakpoints: Vec<Breakpoint>,
    /// `None` where lines take no breakpoints.
    pub on_toggle: Option<Callback<Breakpoint>>,
    pub stale: bool,
}

#[component]
pub fn ListingView(props: &ListingProps) -> Html {
    let scroller = Scroller(use_node_ref());
    let page = use_state_eq(|| 0usize);
    let range = page.saturating_sub(1) * PAGE..(*page + 3) * PAGE;
    let (find, request) =
        props.marked.clone().map(|it| (it.place, (it.request, it.scrolls_page))).unzip();
    let answer = use_answer(ListRows { listing: props.listing, range, find });

    // Another step opens at its first change. An edit leaves the view where it is.
    use_effect_with(answer.value.as_ref().map(|rows| rows.listing), {
        let scroller = scroller.clone();
        let first = answer.value.as_ref().and_then(|rows| rows.hunks.first().copied());
        move |_| first.into_iter().for_each(|row| scroller.show(row))
    });
    let found = answer.value.as_ref().and_then(|rows| Some((rows.listing, rows.found?)));
    use_effect_with(found.zip(request), {
        let scroller = scroller.clone();
        move |wanted| {
            wanted.iter().for_each(|&((_, row), (_, scrolls_page))| match scrolls_page {
                true => scroller.reveal(row),
                false => scroller.keep_in_view(row),
            })
        }
    });

    let Some(rows) = answer.value else { return Html::default() };
    let onscroll = {
        let scroller = scroller.clone();
        move |_| page.set(scroller.top() / PAGE)
    };
    let jump = |forward: bool, name: &'static str, arrow: &str| {
        let (scroller, rows) = (scroller.clone(), rows.clone());
        let onclick = move |_| {
            let top = scroller.top();
            let mut hunks = rows.hunks.iter().copied();
            let target = if forward {
                hunks.find(|row| row.saturating_sub(LEAD) > top)
            } else {
                hunks.rfind(|row| row.saturating_sub(LEAD) < top)
            };
            target.into_iter().for_each(|row| scroller.show(row));
        };
        html! { <button aria-label={name} title={name} {onclick}>{ arrow }</button> }
    };
    let stale = (props.stale || answer.stale).then_some("stale");
    let onclick = props.on_toggle.clone().map(|on_toggle| {
        move |event: MouseEvent| {
            let line =
                event.target_dyn_into::<Element>().and_then(|it| it.get_attribute("data-line"));
            line.and_then(|line| line.parse().ok())
                .into_iter()
                .for_each(|line| on_toggle.emit(Breakpoint::Ir(line)));
        }
    });
    let style = format!(
        "--row: {ROW}px; --digits: {}; height: {}px; padding-top: {}px",
        rows.total.to_string().len(),
        rows.total * ROW,
        rows.start * ROW
    );
    html! {
        <>
            <div class={classes!("caption", stale)}>
                <p>{ &props.caption }</p>
                if !rows.hunks.is_empty() {
                    <span class="added" title="Lines added">{ format!("+{}", rows.added) }</span>
                    <span class="removed" title="Lines removed">{ format!("−{}", rows.removed) }</span>
                    { jump(false, "Previous change", "↑") }
                    { jump(true, "Next change", "↓") }
                }
            </div>
            <div class={classes!("listing", stale)} role="group" aria-label="Lines" tabindex="0"
                ref={&scroller.0} {onscroll}>
                <div class={classes!("rows", onclick.is_some().then_some("breakable"))} {style} {onclick}>
                    for (index, row) in (rows.start..).zip(&rows.rows) {
                        <Line key={index} row={row.clone()} is_found={rows.found == Some(index)}
                            extension={props.extension}
                            has_breakpoint={row.line.is_some_and(|line| props.breakpoints.contains(&Breakpoint::Ir(line)))} />
                    }
                </div>
            </div>
        </>
    }
}

#[derive(Clone)]
struct Scroller(NodeRef);

impl Scroller {
    /// The row at the top of the view.
    fn top(&self) -> usize {
        self.0.cast::<Element>().map_or(0, |it| (it.scroll_top().max(0) as usize + ROW / 2) / ROW)
    }

    fn show(&self, row: usize) {
        if let Some(element) = self.0.cast::<Element>() {
            element.set_scroll_top((row.saturating_sub(LEAD) * ROW) as i32);
        }
    }

    fn keep_in_view(&self, row: usize) {
        let rows = self.0.cast::<Element>().map_or(0, |it| it.client_height() as usize / ROW);
        if !(self.top()..self.top() + rows.saturating_sub(1)).contains(&row) {
            self.show(row);
        }
    }

    /// Shows a row, and scrolls the page too if the listing is out of view.
    fn reveal(&self, row: usize) {
        self.show(row);
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(pane) = self.0.cast::<Element>().and_then(|it| it.parent_element()) {
            pane.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    row: Row,
    is_found: bool,
    has_breakpoint: bool,
    extension: &'static str,
}

/// The number and the sign are drawn by the style sheet, so that copying a line copies only IR.
#[component]
fn Line(LineProps { row, is_found, has_breakpoint, extension }: &LineProps) -> Html {
    let tag = match row.mark {
        Mark::Gap => return html! { <div class="row gap">{ &row.text }</div> },
        Mark::Same => "div",
        Mark::Added => "ins",
        Mark::Removed => "del",
    };
    html! {
        <@{tag} class="row" aria-current={is_found.then_some("location")}>
                <span class={classes!("gutter", has_breakpoint.then_some("breakpoint"))}
                    data-line={row.line.map(|line| line.to_string())} data-sign={row.mark.sign()} />
                if let Some(label) = &row.field { <FieldTag label={label.clone()} /> }
                for [kind, text] in pieces(&row.text, extension).as_chunks().0 {
                    if kind.is_empty() { { text } } else { <span class={format!("tok-{kind}")}>{ text }</span> }
                }
        </@>
    }
}

/// Each token's kind and then its text. CUDA C is left plain.
fn pieces(line: &str, extension: &str) -> Vec<String> {
    match extension == CUDA_C.extension {
        true => vec![String::new(), line.into()],
        false => bridge::pieces(line, extension == LLVM_IR.extension),
    }
}
