//! Fortran source in the editor. Its IR stays beside it, and never replaces it.

use firlab_api::runner::{Fortran, Lowered};
use firlab_api::timeline::{Position, Problem};
use js_sys::JsString;

use super::Runner;
use super::http::{self, Call, Failed};

/// What a runner's Flang made of a source.
pub struct Translation {
    pub source: JsString,
    /// `None` if it was refused.
    pub ir: Option<JsString>,
    /// Their places are in the source.
    pub problems: Vec<Problem>,
}

impl Runner {
    /// The error says why Flang did not get to judge the source.
    pub fn translate(
        &self,
        source: JsString,
        name: String,
        done: impl FnOnce(Result<Translation, String>) + 'static,
    ) -> Call {
        let request = Fortran { source: String::from(&source), name: Some(name) };
        self.endpoint.post("fortran", &request, move |answer| {
            let (ir, mut problems) = match answer {
                Ok(Lowered { ir, problems }) => (Some(ir.into()), problems),
                Err(Failed { problems, .. }) if !problems.is_empty() => (None, problems),
                Err(failed) => return done(Err(failed.message)),
            };
            // The page takes a problem without a place for one of the pipeline.
            let start = Position { line: 1, column: 1 };
            problems.iter_mut().for_each(|problem| _ = problem.position.get_or_insert(start));
            done(Ok(Translation { source, ir, problems }))
        })
    }
}

impl Translation {
    /// The place in the source from which a place in the IR came.
    pub fn locate(&self, at: Position) -> Position {
        match self.ir.as_ref().map(|ir| http::fortran_position(ir, at.line)).as_deref() {
            Some(&[line, column]) => Position { line, column },
            _ => at,
        }
    }

    /// Flang's problems, and then those found in its IR, all with places in the source.
    pub fn all_problems(&self, mut found: Vec<Problem>) -> Vec<Problem> {
        for Problem { position, notes, .. } in &mut found {
            let places = notes.iter_mut().map(|note| &mut note.position).chain([position]);
            places.flatten().for_each(|at| *at = self.locate(*at));
        }
        [self.problems.clone(), found].concat()
    }
}
