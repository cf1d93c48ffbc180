//! A listing of any length. Only the rows near the visible ones are asked for and drawn.

mod caption;
mod line;
mod scroller;

use std::rc::Rc;
use std::time::Duration;

use firlab_api::follow::Subject;
use firlab_api::listing::{Base, ListRows, Listing, Row, Rows, Stops};
use firlab_api::run::Breakpoint;
use firlab_api::timeline::Place;
use web_sys::Element;
use yew::platform::{spawn_local, time::sleep};
use yew::prelude::*;

use crate::compiler::use_answer;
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

/// What a click or a key asks of a row.
enum Act {
    Choose { value: Option<String> },
    Break,
}

#[component]
pub fn ListingView(props: &ListingProps) -> Html {
    let (scroller, old_scroller) = (Scroller(use_node_ref()), Scroller(use_node_ref()));
    let (band, cursor) = (use_state_eq(|| 0usize), use_state_eq(|| None::<usize>));
    let page = *band * BAND / PAGE;
    let near = band.saturating_sub(1) * BAND..(*band + 1) * BAND + scroller::most_visible();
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
    use_scrolling(props, current, &scroller, &on_jump);

    let Some(rows) = answer.value else { return Html::default() };
    let act = {
        let (rows, opened, cursor) = (rows.clone(), opened.setter(), cursor.setter());
        let (on_toggle, on_follow) = (props.on_toggle.clone(), props.on_follow.clone());
        let has_names = props.extension == "mlir" && rows.rewrite.is_none();
        Callback::from(move |(index, is_old, act): (usize, bool, Act)| {
            let at = |side: &[Row]| side.get(index.checked_sub(rows.start)?).cloned();
            let own = at(&rows.rows).filter(|row| !is_old && !row.text.is_empty());
            let Some(row) = own.clone().or_else(|| at(&rows.old_rows)) else { return };
            cursor.set(Some(index));
            match (act, row.fold, row.place) {
                (Act::Break, ..) => {
                    let asked = on_toggle.as_ref().zip(own.and_then(|row| row.line));
                    asked.inspect(|(on_toggle, line)| on_toggle.emit(Breakpoint::Ir(*line)));
                }
                (_, Some(gap), _) => {
                    opened.set((rows.listing.clone(), [&unfolded[..], &[gap]].concat()))
                }
                (Act::Choose { value }, None, Some(place)) => on_follow.emit(Some(match value {
                    Some(name) if has_names => Subject::Value(place, name),
                    _ => Subject::Op(place),
                })),
                _ => {}
            }
        })
    };
    let onkeydown = {
        let (act, scroller, cursor, last) =
            (act.clone(), scroller.clone(), cursor.clone(), rows.total.saturating_sub(1));
        let on_follow = props.on_follow.clone();
        Callback::from(move |event: KeyboardEvent| {
            let visible = scroller.visible();
            let here = cursor.filter(|row| visible.contains(row)).unwrap_or(visible.start);
            let target = match event.key().as_str() {
                _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
                "Enter" => return act.emit((here, false, Act::Choose { value: None })),
                "b" => return act.emit((here, false, Act::Break)),
                "Escape" => return on_follow.emit(None),
                "ArrowDown" => here + 1,
                "ArrowUp" => here.saturating_sub(1),
                "PageDown" => here + visible.len(),
                "PageUp" => here.saturating_sub(visible.len()),
                "Home" => 0,
                "End" => last,
                _ => return,
            };
            event.prevent_default();
            scroller.reach(target.min(last));
            cursor.set(Some(target.min(last)));
        })
    };
    let stale = (props.stale || answer.stale).then_some("stale");
    let side = |is_old: bool| {
        let (own, other) =
            if is_old { (&old_scroller, &scroller) } else { (&scroller, &old_scroller) };
        let onscroll = {
            let (own, other, band) = (own.clone(), other.clone(), band.setter());
            move |_| {
                other.keep_up_with(&own);
                // A scroll event is part of drawing a frame, which has enough to do.
                let (own, band) = (own.clone(), band.clone());
                spawn_local(async move {
                    sleep(Duration::ZERO).await;
                    band.set(own.top() / BAND);
                });
            }
        };
        let act = act.clone();
        let onclick =
            move |event| _ = clicked(&event).map(|(index, what)| act.emit((index, is_old, what)));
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
            <div key={u8::from(is_old)} class={classes!("listing", stale)} role="group" tabindex="0" ref={&own.0} {onscroll}
                aria-label={if is_old { "Old lines" } else { "Lines" }} onkeydown={&onkeydown}>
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
        _ => html! { <p>{ &props.caption }</p> },
    };
    let sides = [true, false].into_iter().filter(|&is_old| !is_old || rows.listing.is_split);
    html! {
        <>
            if let (Some(rewrite), Base::Rewrite(wanted)) = (&rows.rewrite, &props.listing.base) {
                { caption::stepper(rewrite, *wanted, &props.on_rewrite) }
            }
            <div class={classes!("caption", stale)}>{ caption::caption(text, &rows, &props.search, &on_jump) }</div>
            <div class={classes!("listings", rows.listing.is_split.then_some("split"))}>{ for sides.map(side) }</div>
        </>
    }
}

/// The row that a click is on. One that ends a selection of text asks nothing.
fn clicked(event: &MouseEvent) -> Option<(usize, Act)> {
    let target = event.target_dyn_into::<Element>()?;
    let index = target.closest(".row").ok()??.get_attribute("data-row")?.parse().ok()?;
    let is_selecting = web_sys::window()?.get_selection().ok()?.is_some_and(|it| {
        it.type_() == "Range"
            && it.contains_node_with_allow_partial_containment(&target, true) == Ok(true)
    });
    let value = target.text_content().filter(|_| target.class_name() == "tok-value");
    let act = if target.has_attribute("data-line") { Act::Break } else { Act::Choose { value } };
    (!is_selecting).then_some((index, act))
}

/// Scrolls to what has newly been asked for, once its rows are there. An edit leaves the view where it is.
#[hook]
fn use_scrolling(
    props: &ListingProps,
    rows: Option<Rc<Rows>>,
    scroller: &Scroller,
    on_jump: &caption::Jump,
) {
    let seen = use_mut_ref(|| None);
    let request = props.marked.as_ref().map(|marked| (marked.request, marked.scrolls_page));
    let asked = (
        props.listing.clone(),
        props.followed.clone(),
        (props.search.clone(), props.searches),
        request,
    );
    let (scroller, on_jump) = (scroller.clone(), on_jump.clone());
    use_effect(move || {
        let Some(rows) = rows else { return };
        let old = seen.replace(Some(asked.clone()));
        let (listing, followed, search, _) = &asked;
        let is_new = old.as_ref().is_none_or(|old| old.0 != *listing);
        let old = old.unwrap_or_default();
        let is_in_view =
            |stops: &Stops| stops.near.iter().any(|row| scroller.visible().contains(row));
        let sees_followed = rows
            .rows
            .iter()
            .zip(rows.start..)
            .any(|(row, at)| row.relation.is_some() && scroller.visible().contains(&at));
        match rows.found.zip(request).filter(|_| is_new || old.3 != request) {
            Some((row, (_, true))) => scroller.reveal(row),
            Some((row, _)) => scroller.keep_in_view(row),
            None if old.2.1 != search.1 => on_jump.emit((rows.matches.clone(), true)),
            None => {
                let target = match () {
                    () if old.2.0 != search.0 => {
                        rows.matches.first.filter(|_| !is_in_view(&rows.matches))
                    }
                    () if is_new && rows.rewrite.is_some() => rows.hunks.first,
                    () if is_new => rows.followed.first.or(rows.hunks.first),
                    () => rows.followed.first.filter(|_| old.1 != *followed && !sees_followed),
                };
                target.inspect(|&row| scroller.show(row));
            }
        }
    });
}
