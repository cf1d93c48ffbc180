//! Flang's diagnostics as plain data.

use firlab_api::timeline::{Note, Position, Problem, Severity};

/// Flang's own words would tell a stranger which of the host's files exist.
const NO_INCLUDES: &str = "a runner has no files to include; put the file's text here instead";

/// The place in the file `name` at which a line starts, and the rest of the line.
fn placed<'a>(line: &'a str, name: &str) -> Option<(Position, &'a str)> {
    let (_, rest) = line.split_once(name)?;
    let (line, rest) = rest.trim_start_matches('"').strip_prefix(':')?.split_once(':')?;
    let (column, rest) = rest.split_once(':')?;
    let (line, column) = (line.parse().ok()?, column.trim_end_matches(')').parse().ok()?);
    Some((Position { line, column }, rest.trim()))
}

fn labelled(text: &str) -> Option<(Severity, &str)> {
    let (label, message) = text.split_once(": ")?;
    match label {
        "error" => Some((Severity::Error, message)),
        "warning" | "portability" => Some((Severity::Warning, message)),
        _ => None,
    }
}

fn worded(message: &str) -> String {
    if message.starts_with("INCLUDE:") || message.starts_with("#include:") {
        return NO_INCLUDES.into();
    }
    // Before these words stands a line of Flang's own source.
    match message.split_once("not yet implemented") {
        Some((_, what)) => format!("not yet implemented in Flang{what}"),
        None => message.into(),
    }
}

/// The problems in what Flang said about the file `name`.
pub fn problems(said: &str, name: &str) -> Vec<Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    // An indented line quotes the source.
    for line in said.lines().filter(|line| !line.starts_with(' ')) {
        let (position, text) = placed(line, name).map_or((None, line), |it| (Some(it.0), it.1));
        // The label follows the place, but comes first in a message from lowering.
        let label = labelled(text).or(labelled(line).map(|(severity, _)| (severity, text)));
        match (label, problems.last_mut()) {
            (Some((severity, message)), _) => problems.push(Problem {
                severity,
                message: worded(message),
                position,
                notes: vec![],
            }),
            (None, Some(last)) if position.is_some() => {
                last.notes.push(Note { message: text.into(), position })
            }
            _ => {}
        }
    }
    // Such a heading as "Semantic errors in" adds nothing to the errors under it.
    if problems.iter().any(|it| it.position.is_some() && it.severity == Severity::Error) {
        problems.retain(|problem| problem.position.is_some());
    }
    problems
}

#[cfg(test)]
mod tests {
    fn read(said: &str) -> Vec<String> {
        let told = |problem: super::Problem| {
            let at = problem.position.map(|at| (at.line, at.column));
            format!(
                "{} {at:?} {} +{}",
                problem.severity.name(),
                problem.message,
                problem.notes.len()
            )
        };
        super::problems(said, "a.f90").into_iter().map(told).collect()
    }

    #[test]
    fn errors_keep_their_places_and_notes() {
        let said = "error: Semantic errors in a.f90\n/a.f90:4:12: error: Twice: 'i'\n  \
                    error: quoted\n/a.f90:3:12: Declaration of 'i'\n/a.f90:6:1: portability: Odd\n";
        assert_eq!(
            read(said),
            ["error Some((4, 12)) Twice: 'i' +1", "warning Some((6, 1)) Odd +0"]
        );
    }

    #[test]
    fn what_lowering_lacks_has_its_place() {
        let said = "error: loc(\"/a.f90\":2:1): lib/x.cpp:389: not yet implemented: coarray\nLLVM ERROR: aborting";
        assert_eq!(read(said), ["error Some((2, 1)) not yet implemented in Flang: coarray +0"]);
    }

    #[test]
    fn an_error_without_a_place_is_kept() {
        assert_eq!(read("error: Could not scan a.f90"), ["error None Could not scan a.f90 +0"]);
    }
}
