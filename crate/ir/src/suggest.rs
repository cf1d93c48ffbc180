//! "Did you mean …?"

/// The candidate that a mistyped name most likely stands for, if any is close.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = (name.len() / 3).clamp(1, 6);
    let near =
        candidates.into_iter().filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed);
    let ranked = near.map(|candidate| (strsim::osa_distance(name, candidate), candidate));
    let best =
        ranked.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance);
    best.map(|(_, candidate)| candidate)
}

/// The message, and the nearest known name as a question if there is one.
pub fn suggesting<'a>(
    message: String,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    match nearest(name, known) {
        Some(near) => format!("{message}; did you mean '{near}'?"),
        None => message,
    }
}
