//! The control flow of one function of a step, as boxes and arrows.

use firlab_api::graph::{CHAR_WIDTH, DrawFlow, Edge, Graph, LINE_HEIGHT, Node, PADDING, Point};
use firlab_api::timeline::Place;
use web_sys::Element;
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::numbers::counted;
use crate::picker::{pager, select};

const ARROW_LENGTH: f64 = 8.0;

#[derive(PartialEq, Properties)]
pub struct FlowProps {
    pub step: usize,
    pub place: Option<Place>,
    pub stale: bool,
    pub on_show: Callback<Place>,
}

#[component]
pub fn FlowView(props: &FlowProps) -> Html {
    let picked = use_state_eq(|| (None, 0));
    let (function, part) = (*picked).clone();
    // Until one is picked, it is the function of the op that is on show.
    let function = function.or_else(|| props.place.as_ref().map(|place| place.symbol.clone()));
    let answer = use_answer(DrawFlow { step: props.step, function, part });
    let (frame, graph) = (use_node_ref(), answer.value.as_ref().and_then(|it| it.chosen.as_ref()));
    // A graph may be wider than its frame, and is read from its first block.
    use_effect_with(graph.and_then(|it| it.nodes.first()).map(|it| it.corner.x + it.width / 2), {
        let frame = frame.clone();
        move |&middle| {
            if let Some((frame, middle)) = frame.cast::<Element>().zip(middle) {
                frame.set_scroll_left(middle - frame.client_width() / 2);
            }
        }
    });
    let content = answer.value.as_ref().map(|flow| {
        let Some(graph) = &flow.chosen else {
            return html! { <p class="muted">{ "This step has no function with a body that firlab can read." }</p> };
        };
        let (key, pick) = (graph.function.key.clone(), picked.setter());
        let pick = Callback::from(move |choice| pick.set(choice));
        let functions = flow.nearby.iter().map(|it| (it.key.clone(), it.name.clone())).collect();
        let chooser = select("Which function", functions, &key, pick.reform(|key| (Some(key), 0)));
        let turn = pick.reform(move |part| (Some(key.clone()), part));
        let on_show = {
            let (turn, part, on_show) = (turn.clone(), graph.part, props.on_show.clone());
            Callback::from(move |place| {
                turn.emit(part);
                on_show.emit(place);
            })
        };
        html! {
            <>
                <div class="picker">
                    { chooser }
                    if graph.parts > 1 { { pager("part", graph.part, graph.parts, turn) } }
                </div>
                <p class="label">
                    { format!("{}, {}. ", counted(graph.blocks as u64, "block"), counted(graph.back_edges as u64, "back edge")) }
                    if graph.back_edges > 0 { { "A dashed arrow goes back. " } }
                    { "Choose a block to see its ops." }
                </p>
                <div class="graph" key={format!("{} {}", graph.function.key, graph.part)} ref={&frame}>
                    { picture(graph, props.place.as_ref(), &on_show) }
                </div>
            </>
        }
    });
    html! {
        <section class={classes!("pane-body", "flow", (props.stale || answer.stale).then_some("stale"))}
            aria-label="Control flow">{ content }</section>
    }
}

fn picture(graph: &Graph, marked: Option<&Place>, on_show: &Callback<Place>) -> Html {
    let drawn = graph.edges.iter().filter(|edge| edge.points.len() > 1);
    html! {
        <svg width={graph.width.to_string()} height={graph.height.to_string()} role="group" aria-label="Blocks">
            <g aria-hidden="true">{ for drawn.clone().map(arrow) }{ for drawn.filter_map(label) }</g>
            <g>{ for graph.nodes.iter().map(|it| block(graph, it, marked == Some(&it.place), on_show)) }</g>
        </svg>
    }
}

/// What a screen reader says of a block: its text, and where its arrows go.
fn spoken(graph: &Graph, node: &Node) -> String {
    let jumps = graph.edges.iter().filter(|edge| edge.from == node.number).map(|edge| {
        format!("{} {}to #{}", edge.label, if edge.is_back { "back " } else { "" }, edge.to)
    });
    let heading = format!("{} #{}", node.title, node.number);
    let unreachable = node.is_unreachable.then(|| "unreachable".into());
    let parts = [heading].into_iter().chain(node.lines.clone()).chain(unreachable).chain(jumps);
    Vec::from_iter(parts.map(|part| part.trim().to_owned())).join("; ")
}

fn block(graph: &Graph, node: &Node, is_marked: bool, on_show: &Callback<Place>) -> Html {
    let place = node.place.clone();
    let show = on_show.reform(move |()| place.clone());
    let onkeydown = show.filter_reform(|event: KeyboardEvent| {
        matches!(&*event.key(), "Enter" | " ").then(|| event.prevent_default())
    });
    let line = |at: usize, x: i32, class: &'static str, text: &str| {
        let y = PADDING + at as i32 * LINE_HEIGHT + LINE_HEIGHT / 2;
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> }
    };
    let class = classes!(
        "block",
        node.is_loop.then_some("loop"),
        node.is_unreachable.then_some("unreachable")
    );
    html! {
        <g key={node.number} {class} role="button" tabindex="0" aria-label={spoken(graph, node)}
            aria-current={is_marked.then_some("true")} onclick={show.reform(|_| ())}
            onkeydown={move |event| _ = onkeydown.emit(event)}
            transform={format!("translate({} {})", node.corner.x, node.corner.y)}>
            <rect width={node.width.to_string()} height={node.height.to_string()}
                rx={if node.is_loop { "12" } else { "3" }} />
            { line(0, PADDING, "title", &node.title) }
            { line(0, node.width - PADDING, "number", &format!("#{}", node.number)) }
            { for node.lines.iter().enumerate().map(|(at, text)| line(at + 1, PADDING, "", text)) }
        </g>
    }
}

/// A curve that rounds off each corner of the edge's line, with a head.
fn arrow(edge: &Edge) -> Html {
    let points = Vec::from_iter(edge.points.iter().map(|it| (f64::from(it.x), f64::from(it.y))));
    let mut path = format!("M{} {}", points[0].0, points[0].1);
    for [(x0, y0), (x, y), (x1, y1)] in points.array_windows() {
        let (before, after) = (((x0 + x) / 2.0, (y0 + y) / 2.0), ((x + x1) / 2.0, (y + y1) / 2.0));
        path += &format!("L{} {}Q{x} {y} {} {}", before.0, before.1, after.0, after.1);
    }
    let [(x0, y0), (x, y)] = [points[points.len() - 2], points[points.len() - 1]];
    let angle = (y - y0).atan2(x - x0).to_degrees();
    html! {
        <g class={classes!("jump", edge.is_back.then_some("back"))}>
            <path d={format!("{path}L{x} {y}")} />
            <polygon points={format!("0,0 -{ARROW_LENGTH},-3.5 -{ARROW_LENGTH},3.5")}
                transform={format!("translate({x} {y}) rotate({angle:.0})")} />
        </g>
    }
}

fn label(edge: &Edge) -> Option<Html> {
    let (Point { x, y }, width) = (edge.label_at, edge.label.chars().count() as i32 * CHAR_WIDTH);
    (width > 0).then(|| {
        html! {
            <g class="when">
                <rect x={(x - width / 2).to_string()} y={(y - LINE_HEIGHT / 2).to_string()}
                    width={width.to_string()} height={(LINE_HEIGHT - 1).to_string()} />
                <text x={x.to_string()} y={y.to_string()}>{ &edge.label }</text>
            </g>
        }
    })
}
