//! Scrolls a listing to what has newly been asked for. An edit leaves it where it is.

use std::rc::Rc;

use firlab_api::follow::Subject;
use firlab_api::listing::{Listing, Rows};
use yew::prelude::*;

use super::ListingProps;
use super::caption::Jump;
use super::scroller::Scroller;

#[derive(Clone, Default)]
struct Asked {
    listing: Option<Listing>,
    followed: Option<Subject>,
    search: AttrValue,
    searches: u32,
    mark: Option<u32>,
}

/// `rows` are given once they answer all that `props` ask.
#[hook]
pub fn use_scrolling(
    props: &ListingProps,
    rows: Option<Rc<Rows>>,
    scroller: &Scroller,
    on_jump: &Jump,
) {
    let served = use_mut_ref(Asked::default);
    let new = Asked {
        listing: Some(props.listing.clone()),
        followed: props.followed.clone(),
        search: props.search.clone(),
        searches: props.searches,
        mark: props.marked.as_ref().map(|marked| marked.request),
    };
    let scrolls_page = props.marked.as_ref().is_some_and(|marked| marked.scrolls_page);
    let (scroller, on_jump) = (scroller.clone(), on_jump.clone());
    use_effect(move || {
        let Some(rows) = rows else { return };
        let (old, visible) = (served.replace(new.clone()), scroller.visible());
        let is_other = old.listing != new.listing;
        let mut in_view = rows.rows.iter().zip(rows.start..).filter(|(_, at)| visible.contains(at));
        let target = match rows
            .found
            .filter(|_| new.mark.is_some() && (is_other || old.mark != new.mark))
        {
            Some(row) if scrolls_page => return scroller.reveal(row),
            Some(row) => return scroller.keep_in_view(row),
            None if old.searches != new.searches => {
                return on_jump.emit((rows.matches.clone(), true));
            }
            None if old.search != new.search => rows
                .matches
                .first
                .filter(|_| !rows.matches.near.iter().any(|at| visible.contains(at))),
            None if is_other && rows.rewrite.is_some() => rows.hunks.first,
            None if is_other => rows.followed.first.or(rows.hunks.first),
            None if old.followed == new.followed => None,
            None => rows.followed.first.filter(|_| !in_view.any(|(row, _)| row.relation.is_some())),
        };
        target.inspect(|&row| scroller.show(row));
    });
}
