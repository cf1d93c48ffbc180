//! Scrolling by rows.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::NodeRef;

/// The height of a row in pixels, which the style sheet reads as `--row`.
pub const ROW: usize = 20;
/// The rows that stay visible above one that is scrolled to.
pub const LEAD: usize = 3;

/// As many rows as the window is high, which unlike a listing's own height needs no layout.
pub fn most_visible() -> usize {
    let height = web_sys::window().and_then(|window| window.inner_height().ok()?.as_f64());
    height.unwrap_or_default() as usize / ROW
}

#[derive(Clone, Default)]
pub struct Scroller {
    pub node: NodeRef,
    /// Where another scroller has last put it.
    led_to: Rc<Cell<Option<i32>>>,
}

impl Scroller {
    /// The row at the top of the view.
    pub fn top(&self) -> usize {
        self.node
            .cast::<Element>()
            .map_or(0, |it| (it.scroll_top().max(0) as usize + ROW / 2) / ROW)
    }

    pub fn visible(&self) -> std::ops::Range<usize> {
        let rows = self.node.cast::<Element>().map_or(0, |it| it.client_height() as usize / ROW);
        self.top()..self.top() + rows
    }

    fn start_at(&self, row: usize) {
        self.node.cast::<Element>().inspect(|it| it.set_scroll_top((row * ROW) as i32));
    }

    pub fn show(&self, row: usize) {
        self.start_at(row.saturating_sub(LEAD));
    }

    pub fn keep_in_view(&self, row: usize) {
        if !self.visible().contains(&row) {
            self.show(row);
        }
    }

    /// Scrolls no further than it takes to see a row.
    pub fn reach(&self, row: usize) {
        let visible = self.visible();
        if !visible.contains(&row) {
            self.start_at(visible.start.clamp((row + 1).saturating_sub(visible.len().max(1)), row));
        }
    }

    /// Shows a row, and scrolls the page too if the listing is out of view.
    pub fn reveal(&self, row: usize) {
        self.show(row);
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(pane) = self.node.cast::<Element>().and_then(|it| it.closest(".pane").ok()?) {
            pane.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    /// Brings another along. Being led does not lead back, which would cut smooth scrolling short.
    pub fn lead(&self, other: &Self) {
        if let Some((own, led)) = self.node.cast::<Element>().zip(other.node.cast::<Element>())
            && self.led_to.take() != Some(own.scroll_top())
        {
            led.set_scroll_top(own.scroll_top());
            other.led_to.set(Some(led.scroll_top()));
        }
    }
}
