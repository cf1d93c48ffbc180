//! Draws a picture: the parent array as a grid, the described elements lit, strides as arrows.

use std::ops::Range;

use firlab_api::descriptor::{Arrow, Cell, Content, Part, Picture, Plane, Tick};
use yew::prelude::*;

/// Sizes in pixels.
const ROW_HEIGHT: i32 = 26;
const MIN_COLUMN_WIDTH: i32 = 38;
const CHAR_WIDTH: i32 = 7;
const TOP: i32 = 22;
/// Above the grid, for the names of planes; below it, for the arrows between them; and between.
const PLANE_MARGIN: i32 = 20;
const HATCH_SPACING: usize = 7;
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
struct Geometry<'a> {
    picture: &'a Picture,
    left: i32,
    top: i32,
    /// Between one plane and the next.
    plane_gap: i32,
    column_width: i32,
    /// Values take the middle of each place, and leave its corner to the arrows.
    has_values: bool,
}

impl<'a> Geometry<'a> {
    fn of(picture: &'a Picture) -> Self {
        let widest = |ticks: &[Tick]| {
            ticks
                .iter()
                .map(|tick| tick.label.chars().count() as i32 * CHAR_WIDTH)
                .max()
                .unwrap_or(0)
        };
        let value = picture.contents.iter().map(|it| short(it).chars().count() as i32).max();
        let value = value.map(|chars| chars * CHAR_WIDTH + 18);
        let column_width =
            (widest(&picture.columns) + 6).max(MIN_COLUMN_WIDTH).max(value.unwrap_or(0));
        let overhang = |plane: &Plane| {
            plane.label.chars().count() as i32 * CHAR_WIDTH
                - plane.columns.len() as i32 * column_width
        };
        Self {
            picture,
            left: widest(&picture.rows) + 8,
            top: if picture.planes.is_empty() { TOP } else { TOP + PLANE_MARGIN },
            plane_gap: picture.planes.iter().map(overhang).fold(0, i32::max) + PLANE_MARGIN,
            column_width,
            has_values: value.is_some(),
        }
    }

    fn corner(self, row: usize, column: usize) -> (i32, i32) {
        let gaps = self.picture.plane_of(column) as i32 * self.plane_gap;
        (self.left + column as i32 * self.column_width + gaps, self.top + row as i32 * ROW_HEIGHT)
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

    /// Marks a place that the second descriptor reaches.
    fn hatch(self, row: usize, column: usize, is_gap: bool) -> Html {
        let ((x, y), (width, height)) =
            (self.corner(row, column), (self.column_width - 6, ROW_HEIGHT - 6));
        let (x, y) = (x + 3, y + 3);
        // Lines would cross out a value, so then they keep to the start of the place.
        let hatched = if self.has_values { 10 } else { width };
        let line = |reach: i32| {
            let (right, low) = (reach.min(hatched), reach.min(height));
            format!("M{} {}L{} {}", x + right, y + reach - right, x + reach - low, y + low)
        };
        let lines =
            String::from_iter((0..hatched + height).step_by(HATCH_SPACING).skip(1).map(line));
        html! {
            <path class={classes!("also", is_gap.then_some("gap"))}
                d={format!("M{x} {y}h{width}v{height}h-{width}z{lines}")} />
        }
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

/// How many of the arrows up to this one lead to another plane.
fn lanes(picture: &Picture, arrows: usize) -> usize {
    picture.arrows[..arrows].iter().filter(|it| picture.leaves_plane(it)).count()
}

fn arrow(geometry: Geometry, at: usize, on: bool) -> Html {
    let picture = geometry.picture;
    let (arrow, lane) = (&picture.arrows[at], lanes(picture, at + 1));
    let [(x0, y0), (x, y)] = [0, arrow.to].map(|at| geometry.anchor(&picture.cells[at]));
    let leaves_plane = picture.leaves_plane(arrow);
    let (dx, dy) = if leaves_plane { (0, -1) } else { picture.direction(arrow) };
    let (back_x, back_y) = (x - 6 * dx, y - 6 * dy);
    // To another plane it goes round under the grid, clear of the elements between.
    let floor = geometry.corner(picture.rows.len(), 0).1 + PLANE_MARGIN / 2 * lane as i32;
    let line = match leaves_plane {
        true => format!("M{x0} {y0}l-10 8V{floor}H{x}V{y}"),
        false => format!("M{x0} {y0}L{x} {y}"),
    };
    let path = format!(
        "{line}M{} {}L{x} {y}L{} {}",
        back_x - 4 * dy,
        back_y - 4 * dx,
        back_x + 4 * dy,
        back_y + 4 * dx
    );
    let (place, anchor) = match dy {
        _ if leaves_plane => ((x + 6, floor), "start"),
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
    let height = height + PLANE_MARGIN / 2 * lanes(picture, picture.arrows.len()) as i32;
    let tick = |tick: &Tick, anchor| {
        classes!("tick", anchor, tick.lit.then_some("lit"), tick.outside.then_some("outside"))
    };
    let mut shapes = Vec::new();
    for plane in &picture.planes {
        let (x, y) = geometry.corner(0, plane.columns.start);
        shapes.push(text((x + 2, PLANE_MARGIN / 2), classes!("plane"), &plane.label));
        let gap = (x - PLANE_MARGIN / 2, y - TOP / 2);
        shapes.extend(plane.after_gap.then(|| text(gap, classes!("tick", "middle"), "…")));
    }
    for (column, across) in picture.columns.iter().enumerate() {
        shapes.push(text(
            (geometry.centre(0, column).0, geometry.top - TOP / 2 - 2),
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
            let is_gap = down.gap || across.gap;
            shapes.extend((down.also && across.also).then(|| geometry.hatch(row, column, is_gap)));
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
        let ((x, y), memory) = (geometry.corner(*row, *column), memory.clone());
        shapes.push(html! {
            <g class={classes!("content", value.is_none().then_some("undefined"))}
                onclick={props.on_pick.reform(move |_| memory.clone())}>
                <title>{ content.text() }</title>
                { described.map_or_else(|| geometry.square(*row, *column, classes!("cell"), None), cell) }
                { text((x + geometry.column_width - 5, y + ROW_HEIGHT / 2 + 3), classes!("end"), &short(content)) }
            </g>
        });
    }
    let stressed = |it: &Arrow| props.strides.contains(&it.dim);
    shapes.extend(
        picture.arrows.iter().enumerate().map(|(at, it)| arrow(geometry, at, stressed(it))),
    );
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
                <svg aria-hidden="true" width={(width + 24).to_string()} height={(height + 8).to_string()}>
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
            if let Some(overlap) = &picture.overlap {
                <p class="legend">
                    <span><span class="key" />{ &overlap.first }</span>
                    <span><span class="key second" />{ &overlap.second }</span>
                </p>
                <p class="shared">{ &overlap.summary }</p>
            }
            if geometry.has_values { <p class="label">{ "Click an element to go to its last write." }</p> }
            if let Some(last) = picture.parts.last() {
                <div class="label">{ format!("One element of the parent: {} bytes", last.offset + last.size) }</div>
                <div class="parts">{ for picture.parts.iter().map(part) }</div>
            }
        </>
    }
}
