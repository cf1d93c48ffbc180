//! Places a graph's boxes and arrows, by Sugiyama's method.

use dagre::graph::GraphOptions;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel};
use firlab_api::graph::{CHAR_WIDTH, Edge, Graph, LINE_HEIGHT, Node, PADDING, Point};

use super::labels::clipped;
use crate::describe::joined;

/// The work grows with the number of nodes that edges pass by. Beyond this, the longest edges are
/// named and not drawn.
const TOTAL_SPAN: usize = 400;
const MARGIN: i32 = 4;

fn width(text: &str) -> i32 {
    text.chars().count() as i32 * CHAR_WIDTH
}

/// Which edges to draw.
fn drawable(graph: &Graph) -> Vec<bool> {
    let shown = |number| graph.nodes.iter().any(|node| node.number == number);
    let span = |at: usize| graph.edges[at].from.abs_diff(graph.edges[at].to);
    let inside = |&at: &usize| shown(graph.edges[at].from) && shown(graph.edges[at].to);
    let mut inside = Vec::from_iter((0..graph.edges.len()).filter(inside));
    inside.sort_by_key(|&at| span(at));
    let (mut drawn, mut total) = (vec![false; graph.edges.len()], 0);
    for at in inside {
        total += span(at);
        drawn[at] = total <= TOTAL_SPAN;
    }
    drawn
}

/// Names a node's edges that are not drawn, and sets its size.
fn measure(node: &mut Node, undrawn: &[&Edge]) {
    let from = undrawn.iter().filter(|edge| edge.to == node.number).map(|edge| edge.from);
    let to = undrawn.iter().filter(|edge| edge.from == node.number).map(|edge| edge.to);
    for (word, numbers) in [("from", Vec::from_iter(from)), ("to", Vec::from_iter(to))] {
        let numbers = joined(numbers.iter().map(|number| format!("#{number}")));
        node.lines.extend((!numbers.is_empty()).then(|| clipped(&format!("{word} {numbers}"))));
    }
    let heading = width(&format!("{} #{} ", node.title, node.number));
    node.width = node.lines.iter().map(|line| width(line)).fold(heading, i32::max) + 2 * PADDING;
    node.height = (node.lines.len() as i32 + 1) * LINE_HEIGHT + 2 * PADDING;
}

/// A back edge is laid out from its target, so that loops read from the top.
fn ends(edge: &Edge) -> (String, String) {
    let (top, bottom) = if edge.is_back { (edge.to, edge.from) } else { (edge.from, edge.to) };
    (top.to_string(), bottom.to_string())
}

pub fn arrange(graph: &mut Graph) {
    if graph.nodes.is_empty() {
        return;
    }
    let drawn = drawable(graph);
    let undrawn = graph.edges.iter().zip(&drawn).filter(|(_, drawn)| !**drawn);
    let undrawn = Vec::from_iter(undrawn.map(|(edge, _)| edge));
    let options = GraphOptions { directed: true, multigraph: true, compound: false };
    let mut layers = dagre::graph::Graph::with_options(options);
    for node in &mut graph.nodes {
        measure(node, &undrawn);
        let (width, height) = (node.width.into(), node.height.into());
        let label = NodeLabel { width, height, ..NodeLabel::default() };
        layers.set_node(node.number.to_string(), Some(label));
    }
    for (at, edge) in graph.edges.iter().enumerate().filter(|(at, _)| drawn[*at]) {
        let label = EdgeLabel {
            width: width(&edge.label).into(),
            height: if edge.label.is_empty() { 0.0 } else { LINE_HEIGHT.into() },
            labelpos: dagre::layout::types::LabelPos::Center,
            weight: if edge.is_back { 1 } else { 2 },
            ..EdgeLabel::default()
        };
        let (top, bottom) = ends(edge);
        layers.set_edge(top, bottom, Some(label), Some(&at.to_string()));
    }
    let options = LayoutOptions {
        nodesep: 24.0,
        edgesep: 18.0,
        ranksep: 26.0,
        tie_keep_first: true,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut layers, Some(options));

    let point = |x: Option<f64>, y: Option<f64>| Point {
        x: x.unwrap_or(0.0).round() as i32,
        y: y.unwrap_or(0.0).round() as i32,
    };
    for node in &mut graph.nodes {
        let Some(placed) = layers.node(&node.number.to_string()) else { continue };
        let Point { x, y } = point(placed.x, placed.y);
        node.corner = Point { x: x - node.width / 2, y: y - node.height / 2 };
    }
    for (at, edge) in graph.edges.iter_mut().enumerate() {
        let (top, bottom) = ends(edge);
        let Some(placed) = layers.edge(&top, &bottom, Some(&at.to_string())) else { continue };
        edge.points = placed.points.iter().map(|it| point(Some(it.x), Some(it.y))).collect();
        if edge.is_back {
            edge.points.reverse();
        }
        let middle = edge.points.get(edge.points.len() / 2).copied().unwrap_or_default();
        edge.label_at = if placed.x.is_some() { point(placed.x, placed.y) } else { middle };
    }
    frame(graph);
}

/// Moves the picture into its corner, and sets its size. The layout's own size leaves out edges.
fn frame(graph: &mut Graph) {
    let mut reach = Vec::new();
    for Node { corner, width, height, .. } in &graph.nodes {
        reach.extend([(corner.x, corner.y), (corner.x + width, corner.y + height)]);
    }
    for edge in graph.edges.iter().filter(|edge| !edge.points.is_empty()) {
        let (Point { x, y }, half) = (edge.label_at, width(&edge.label) / 2);
        reach.extend(
            edge.points.iter().map(|it| (it.x, it.y)).chain([(x - half, y), (x + half, y)]),
        );
    }
    let (xs, ys): (Vec<_>, Vec<_>) = reach.into_iter().unzip();
    let span = |all: &[i32]| {
        let least = all.iter().min().unwrap_or(&0) - MARGIN;
        (least, all.iter().max().unwrap_or(&0) + MARGIN - least)
    };
    let ((left, width), (top, height)) = (span(&xs), span(&ys));
    (graph.width, graph.height) = (width, height);
    let corners = graph.nodes.iter_mut().map(|node| &mut node.corner);
    let edges = graph.edges.iter_mut().filter(|edge| !edge.points.is_empty());
    for point in corners.chain(edges.flat_map(|it| it.points.iter_mut().chain([&mut it.label_at])))
    {
        *point = Point { x: point.x - left, y: point.y - top };
    }
}
