//! Draws a picture: the parent array as a grid, the described elements lit, strides as arrows.

use std::ops::Range;

use firlab_api::descriptor::{Arrow, Cell, Content, Part, Picture, Tick};
use yew::prelude::*;

/// Sizes in pixels.
const ROW_HEIGHT: i32 = 26;
const MIN_COLUMN_WIDTH: i32 = 38;
const CHAR_WIDTH: i32 = 7;
const TOP: i32 = 22;
/// A longer stride is left to the legend.
const ARROW_CHARS: usize = 6;
/// A longer value is cut short, and shown whole when it is pointed at.
const VALUE_CHARS: usize = 9;

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub picture: Picture,
    /// The cells to stress. Keys move on from the first.
    pub cells: Vec<usize>,
    /// The dimensions whose arrows to stress.
    pub strides: Vec<usize>,
    pub on_point: Callback<Option<usize>>,
    pub on_pick: Callback<Range<u64>>,
}

#[derive(Clone, Copy)]
struct Geometry {
    left: i32,
    column_width: i32,
    /// Values take the middle of each place, and leave its corner to the arrows.
    has_values: bool,
}

impl Geometry {
    fn of(picture: &Picture) -> Self {
        let widest = |ticks: &[Tick]| {
            ticks
                .iter()
                .map(|tick| tick.label.chars().count() as i32 * CHAR_WIDTH)
                .max()
                .unwrap_or(0)
        };
        let value = picture.contents.iter().map(|it| short(it).chars().count() as i32).max();
        let value = value.map(|chars| chars * CHAR_WIDTH + 18);
        Self {
            left: widest(&picture.rows) + 8,
            column_width: (widest(&picture.columns) + 6)
                .max(MIN_COLUMN_WIDTH)
                .max(value.unwrap_or(0)),
            has_values: value.is_some(),
        }
    }

    fn corner(self, row: usize, column: usize) -> (i32, i32) {
        (self.left + column as i32 * self.column_width, TOP + row as i32 * ROW_HEIGHT)
    }

    fn centre(self, row: usize, column: usize) -> (i32, i32) {
        let (x, y) = self.corner(row, column);
        (x + self.column_width / 2, y + ROW_HEIGHT / 2)
    }

    /// Where arrows start and end.
    fn anchor(self, cell: &Cell) -> (i32, i32) {
        let (x, y) = self.corner(cell.row, cell.column);
        if self.has_values { (x + 7, y + 6) } else { self.centre(cell.row, cell.column) }
    }

    fn square(
        self,
        row: usize,
        column: usize,
        class: Classes,
        point: Option<Callback<PointerEvent>>,
    ) -> Html {
        let (x, y) = self.corner(row, column);
        html! {
            <rect {class} x={(x + 1).to_string()} y={(y + 1).to_string()} rx="3" onpointerenter={point}
                width={(self.column_width - 2).to_string()} height={(ROW_HEIGHT - 2).to_string()} />
        }
    }
}

fn text((x, y): (i32, i32), class: Classes, label: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ label }</text> }
}

fn short(content: &Content) -> String {
    match content.value.as_deref() {
        None => "?".into(),
        Some(value) if value.chars().count() <= VALUE_CHARS => value.into(),
        // Cutting a number would drop its exponent.
        Some(value) if let Ok(number) = value.parse::<f64>() => format!("{number:.2e}"),
        Some(value) => value.chars().take(VALUE_CHARS - 1).chain(['…']).collect(),
    }
}

fn arrow(picture: &Picture, geometry: Geometry, arrow: &Arrow, on: bool) -> Html {
    let [(x0, y0), (x, y)] = [0, arrow.to].map(|at| geometry.anchor(&picture.cells[at]));
    let (dx, dy) = picture.direction(arrow);
    let (back_x, back_y) = (x - 6 * dx, y - 6 * dy);
    let path = format!(
        "M{x0} {y0}L{x} {y}M{} {}L{x} {y}L{} {}",
        back_x - 4 * dy,
        back_y - 4 * dx,
        back_x + 4 * dy,
        back_y + 4 * dx
    );
    let (place, anchor) = match dy {
        0 => (((x0 + x) / 2, y - 11), "middle"),
        _ => ((x + 6, (y0 + y) / 2 + 2), "start"),
    };
    html! {
        <g class={classes!("arrow", on.then_some("on"))}>
            <path d={path} />
            if arrow.label.len() <= ARROW_CHARS && !geometry.has_values { { text(place, classes!(anchor), &arrow.label) } }
        </g>
    }
}

/// The nearest cell in the direction of an arrow key.
fn neighbour(cells: &[Cell], from: usize, key: &str) -> Option<usize> {
    let (down, across) = match key {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        _ => return None,
    };
    let here = cells.get(from)?;
    let ahead = |&at: &usize| {
        (cells[at].row.cmp(&here.row) as i32, cells[at].column.cmp(&here.column) as i32)
            == (down, across)
    };
    let distance =
        |&at: &usize| cells[at].row.abs_diff(here.row) + cells[at].column.abs_diff(here.column);
    Some((0..cells.len()).filter(ahead).min_by_key(distance).unwrap_or(from))
}

fn part(part: &Part) -> Html {
    // Sizes may differ a millionfold, and the small parts must still show.
    let style = format!("flex-grow: {}", part.size.isqrt());
    html! {
        <span class={classes!(part.lit.then_some("lit"), part.label.is_empty().then_some("rest"))} {style}>
            <code>{ &part.label }</code>
            <small>{ format!("+{}", part.offset) }</small>
        </span>
    }
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let picture = &props.picture;
    let geometry = Geometry::of(picture);
    let (width, height) = geometry.corner(picture.rows.len(), picture.columns.len());
    let tick = |tick: &Tick, anchor| {
        classes!("tick", anchor, tick.lit.then_some("lit"), tick.outside.then_some("outside"))
    };
    let mut shapes = Vec::new();
    for (column, across) in picture.columns.iter().enumerate() {
        shapes.push(text(
            (geometry.centre(0, column).0, TOP / 2 - 2),
            tick(across, "middle"),
            &across.label,
        ));
    }
    for (row, down) in picture.rows.iter().enumerate() {
        shapes.push(text(
            (geometry.left - 5, geometry.centre(row, 0).1),
            tick(down, "end"),
            &down.label,
        ));
        for (column, across) in picture.columns.iter().enumerate() {
            let class = classes!(
                (down.gap || across.gap).then_some("gap"),
                (down.lit && across.lit).then_some("lit"),
                (down.outside || across.outside).then_some("outside"),
            );
            shapes.push(geometry.square(row, column, class, None));
        }
    }
    let cell = |at: usize| {
        let (cell, point) = (&picture.cells[at], props.on_point.reform(move |_| Some(at)));
        let class = classes!("cell", props.cells.contains(&at).then_some("on"));
        geometry.square(cell.row, cell.column, class, Some(point))
    };
    let is_bare =
        |&at: &usize| picture.content(picture.cells[at].row, picture.cells[at].column).is_none();
    shapes.extend((0..picture.cells.len()).filter(is_bare).map(cell));
    for content @ Content { row, column, value, memory } in &picture.contents {
        let described = picture.cells.iter().position(|it| (it.row, it.column) == (*row, *column));
        let ((x, y), memory) = (geometry.corner(*row, column + 1), memory.clone());
        shapes.push(html! {
            <g class={classes!("content", value.is_none().then_some("undefined"))}
                onclick={props.on_pick.reform(move |_| memory.clone())}>
                <title>{ content.text() }</title>
                { described.map_or_else(|| geometry.square(*row, *column, classes!("cell"), None), cell) }
                { text((x - 5, y + ROW_HEIGHT / 2 + 3), classes!("end"), &short(content)) }
            </g>
        });
    }
    let stressed = |it: &Arrow| props.strides.contains(&it.dim);
    shapes.extend(picture.arrows.iter().map(|it| arrow(picture, geometry, it, stressed(it))));
    let first = picture.cells.first().map(|cell| geometry.anchor(cell));
    let onkeydown = {
        let (cells, on_point) = (picture.cells.clone(), props.on_point.clone());
        let from = props.cells.first().copied().unwrap_or(0);
        let content = cells.get(from).and_then(|cell| picture.content(cell.row, cell.column));
        let (memory, on_pick) = (content.map(|it| it.memory.clone()), props.on_pick.clone());
        move |event: KeyboardEvent| {
            if let Some(to) = neighbour(&cells, from, &event.key()) {
                event.prevent_default();
                on_point.emit(Some(to));
            } else if let Some(memory) = memory.clone().filter(|_| event.key() == "Enter") {
                on_pick.emit(memory);
            }
        }
    };
    html! {
        <>
            <div class="grid" tabindex="0" role="group" {onkeydown}
                aria-label="Described elements. The arrow keys move between them."
                onfocus={props.on_point.reform(|_| Some(0))} onblur={props.on_point.reform(|_| None)}>
                <svg aria-hidden="true" width={(width + 24).to_string()} height={(height + 2).to_string()}>
                    { for shapes }
                    if let Some((x, y)) = first { <circle cx={x.to_string()} cy={y.to_string()} r="4" /> }
                </svg>
            </div>
            <p class="legend">
                if first.is_some() { <span>{ "● base_addr" }</span> }
                for it in &picture.arrows {
                    <span class={classes!(stressed(it).then_some("on"))}>
                        { picture.legend(it) }
                    </span>
                }
                if picture.contents.iter().any(|it| it.value.is_none()) { <span>{ "? undefined" }</span> }
            </p>
            if geometry.has_values { <p class="label">{ "Click an element to go to its last write." }</p> }
            if let Some(last) = picture.parts.last() {
                <div class="label">{ format!("One element of the parent: {} bytes", last.offset + last.size) }</div>
                <div class="parts">{ for picture.parts.iter().map(part) }</div>
            }
        </>
    }
}
