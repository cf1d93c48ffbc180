//! What clicks and keys do in a listing.

use std::rc::Rc;

use firlab_api::follow::Subject;
use firlab_api::listing::{Mark, Row, Rows};
use firlab_api::run::Breakpoint;
use web_sys::Element;
use yew::prelude::*;

use super::scroller::Scroller;

pub struct Acts {
    pub rows: Rc<Rows>,
    /// Values are named as they are in the step's own IR.
    pub has_names: bool,
    pub scroller: Scroller,
    pub cursor: UseStateHandle<Option<usize>>,
    pub on_unfold: Callback<usize>,
    pub on_toggle: Option<Callback<Breakpoint>>,
    pub on_follow: Callback<Option<Subject>>,
}

impl Acts {
    /// A click that ends a selection of text does nothing.
    pub fn click(&self, event: &MouseEvent, is_old: bool) -> Option<()> {
        let target = event.target_dyn_into::<Element>()?;
        let index = target.closest(".row").ok()??.get_attribute("data-row")?.parse().ok()?;
        let selection = web_sys::window()?.get_selection().ok()?.filter(|it| it.type_() == "Range");
        if selection.is_some_and(|it| {
            it.contains_node_with_allow_partial_containment(&target, true) == Ok(true)
        }) {
            return None;
        }
        self.cursor.set(Some(index));
        match target.has_attribute("data-line") {
            true => self.toggle(index, is_old),
            false => self.choose(
                index,
                is_old,
                target.text_content().filter(|_| target.class_name() == "tok-value"),
            ),
        }
    }

    pub fn press(&self, event: &KeyboardEvent, is_old: bool) -> Option<()> {
        let (visible, last) = (self.scroller.visible(), self.rows.total.saturating_sub(1));
        let here = self.cursor.filter(|row| visible.contains(row)).unwrap_or(visible.start);
        let target = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
            "Enter" => return self.choose(here, is_old, None),
            "b" => return self.toggle(here, is_old),
            "Escape" => {
                self.on_follow.emit(None);
                return None;
            }
            "ArrowDown" => here + 1,
            "ArrowUp" => here.saturating_sub(1),
            "PageDown" => here + visible.len(),
            "PageUp" => here.saturating_sub(visible.len()),
            "Home" => 0,
            "End" => last,
            _ => return None,
        };
        event.prevent_default();
        self.scroller.reach(target.min(last));
        self.cursor.set(Some(target.min(last)));
        Some(())
    }

    fn row(&self, index: usize, is_old: bool) -> Option<&Row> {
        let side = if is_old { &self.rows.old_rows } else { &self.rows.rows };
        side.get(index.checked_sub(self.rows.start)?).filter(|row| row.mark != Mark::Blank)
    }

    fn toggle(&self, index: usize, is_old: bool) -> Option<()> {
        let line = self.row(index, false).filter(|_| !is_old)?.line?;
        self.on_toggle.as_ref().map(|on_toggle| on_toggle.emit(Breakpoint::Ir(line)))
    }

    fn choose(&self, index: usize, is_old: bool, value: Option<String>) -> Option<()> {
        let row = self.row(index, is_old).or_else(|| self.row(index, !is_old))?;
        match (row.fold, value.filter(|_| self.has_names)) {
            (Some(gap), _) => self.on_unfold.emit(gap),
            (_, Some(name)) => self.on_follow.emit(Some(Subject::Value(row.place.clone()?, name))),
            _ => self.on_follow.emit(Some(Subject::Op(row.place.clone()?))),
        }
        Some(())
    }
}
