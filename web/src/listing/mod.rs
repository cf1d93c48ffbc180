//! A listing of any length. Only the rows near the visible ones are asked for and drawn.

mod acts;
mod caption;
mod line;
mod requests;
mod scroller;

use std::rc::Rc;
use std::time::Duration;

use firlab_api::follow::Subject;
use firlab_api::listing::{Base, ListRows, Listing, Stops};
use firlab_api::run::Breakpoint;
use firlab_api::timeline::Place;
use yew::platform::{spawn_local, time::sleep};
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::repairs::with_code;
use acts::Acts;
pub use caption::explanation;
use line::Line;
use scroller::{LEAD, ROW, Scroller};

/// Rows are fetched by the page: the one at the top of the view, one before it and two after.
const PAGE: usize = 40;
/// The rows that are drawn in full follow the view in steps of this many.
const BAND: usize = 8;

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
    pub search: AttrValue,
    /// Counts the requests for the next match.
    pub searches: u32,
    pub followed: Option<Subject>,
    pub breakpoints: Vec<Breakpoint>,
    /// `None` where lines take no breakpoints.
    pub on_toggle: Option<Callback<Breakpoint>>,
    pub on_follow: Callback<Option<Subject>>,
    pub on_rewrite: Callback<usize>,
    pub stale: bool,
}

#[component]
pub fn ListingView(props: &ListingProps) -> Html {
    let (band, cursor) = (use_state_eq(|| 0usize), use_state_eq(|| None::<usize>));
    let page = *band * BAND / PAGE;
    let near = band.saturating_sub(1) * BAND..(*band + 1) * BAND + scroller::most_visible();
    let (scroller, old_scroller) =
        Rc::unwrap_or_clone(use_memo((), |()| <(Scroller, Scroller)>::default()));
    let opened = use_state(<(Listing, Vec<usize>)>::default);
    let unfolded = if opened.0 == props.listing { opened.1.clone() } else { Vec::new() };
    let answer = use_answer(ListRows {
        listing: props.listing.clone(),
        range: page.saturating_sub(1) * PAGE..(page + 4) * PAGE,
        find: props.marked.as_ref().map(|marked| marked.place.clone()),
        unfolded: unfolded.clone(),
        search: props.search.to_string(),
        follow: props.followed.clone(),
    });
    let on_jump = {
        let (scroller, cursor) = (scroller.clone(), cursor.clone());
        Callback::from(move |(stops, forward): (Stops, bool)| {
            let seen = cursor.filter(|row| scroller.visible().contains(row));
            let (here, mut near) = (seen.unwrap_or(scroller.top() + LEAD), stops.near.into_iter());
            let target = if forward {
                near.find(|&row| row > here).or(stops.first)
            } else {
                near.rfind(|&row| row < here)
            };
            target.inspect(|&row| scroller.show(row));
            cursor.set(target.or(seen));
        })
    };
    let current = answer.value.clone().filter(|_| !answer.stale);
    requests::use_scrolling(props, current, &scroller, &on_jump);
    use_effect_with(answer.value.as_ref().map(|rows| rows.listing.is_split), {
        let (scroller, old_scroller) = (scroller.clone(), old_scroller.clone());
        move |_| scroller.lead(&old_scroller)
    });

    let Some(rows) = answer.value else { return Html::default() };
    let acts = Rc::new(Acts {
        rows: rows.clone(),
        has_names: props.extension == "mlir" && rows.rewrite.is_none(),
        scroller: scroller.clone(),
        cursor: cursor.clone(),
        on_unfold: {
            let (opened, listing) = (opened.setter(), rows.listing.clone());
            Callback::from(move |gap| {
                opened.set((listing.clone(), [&unfolded[..], &[gap]].concat()))
            })
        },
        on_toggle: props.on_toggle.clone(),
        on_follow: props.on_follow.clone(),
    });
    let stale = (props.stale || answer.stale).then_some("stale");
    let side = |is_old: bool| {
        let (own, other) =
            if is_old { (&old_scroller, &scroller) } else { (&scroller, &old_scroller) };
        let onscroll = {
            let (own, other, band) = (own.clone(), other.clone(), band.setter());
            move |_| {
                own.lead(&other);
                // A scroll event is part of drawing a frame, which has enough to do.
                let (own, band) = (own.clone(), band.clone());
                spawn_local(async move {
                    sleep(Duration::ZERO).await;
                    band.set(own.top() / BAND);
                });
            }
        };
        let (clicked, pressed) = (acts.clone(), acts.clone());
        let onclick = move |event| _ = clicked.click(&event, is_old);
        let onkeydown = move |event| _ = pressed.press(&event, is_old);
        let style = format!(
            "--row: {ROW}px; --digits: {}; height: {}px; padding-top: {}px",
            rows.last_line.to_string().len(),
            rows.total * ROW,
            rows.start * ROW
        );
        let is_breakable = !is_old && props.on_toggle.is_some();
        let class = classes!(
            "rows",
            is_breakable.then_some("breakable"),
            props.followed.is_some().then_some("following")
        );
        html! {
            <div key={u8::from(is_old)} class={classes!("listing", stale)} role="group" tabindex="0" ref={&own.node} {onscroll}
                aria-label={if is_old { "Old lines" } else { "Lines" }} {onkeydown}>
                <div {class} {style} {onclick}>
                    for (index, row) in (rows.start..).zip(if is_old { &rows.old_rows } else { &rows.rows }) {
                        <Line key={index} {index} row={row.clone()} extension={props.extension}
                            is_near={near.contains(&index) || row.relation.is_some()}
                            is_found={!is_old && rows.found == Some(index)} has_cursor={*cursor == Some(index)}
                            is_match={rows.matches.near.binary_search(&index).is_ok()}
                            has_breakpoint={is_breakable && row.line.is_some_and(|line| props.breakpoints.contains(&Breakpoint::Ir(line)))} />
                    }
                </div>
            </div>
        }
    };
    let text = match (&rows.rewrite, &rows.against, &rows.listing.base) {
        (Some(rewrite), ..) => caption::of_rewrite(rewrite),
        (_, Some(against), _) => html! { <p>{ format!("Compared with {against}.") }</p> },
        (.., Base::Rewrite(_)) => html! { <p>{ "The pass makes no single rewrites here." }</p> },
        _ => html! { <p>{ with_code(&props.caption) }</p> },
    };
    let sides = [true, false].into_iter().filter(|&is_old| !is_old || rows.listing.is_split);
    html! {
        <>
            if let (Some(rewrite), Base::Rewrite(wanted)) = (&rows.rewrite, &props.listing.base) {
                { caption::stepper(rewrite, *wanted, &props.on_rewrite) }
            }
            <div class={classes!("caption", stale)}>{ caption::caption(text, &rows, &props.search, &on_jump) }</div>
            <div class="listings">{ for sides.map(side) }</div>
        </>
    }
}
