//! What is on show, as a link stores it. Every later release must read this; see `docs/links.md`.

use firlab_api::follow::Subject;
use firlab_api::listing::{Base, Listing, Show};
use firlab_api::timeline::Step;
use serde::{Deserialize, Serialize};

use crate::details::Tab;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub step: Option<StepName>,
    pub tab: Tab,
    show: Show,
    against: Option<Against>,
    function: Option<String>,
    side_by_side: bool,
    following: Option<Following>,
    pub standard_input: String,
}

/// A step, in terms that outlast a change of the passes around it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StepName {
    pass: String,
    /// Which of the steps of that name it is, from 1.
    run: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Against {
    Step(StepName),
    Level(String),
    Rewrite(usize),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Following {
    Source(u32),
    Input(u32),
    Op { step: StepName, symbol: String, index: usize, value: Option<String> },
}

impl StepName {
    pub fn of(index: usize, steps: &[Step]) -> Option<Self> {
        let pass = steps.get(index)?.name.clone();
        Some(Self { run: steps[..=index].iter().filter(|step| step.name == pass).count(), pass })
    }

    /// That run of the pass or, if there are fewer, its last.
    pub fn among(&self, steps: &[Step]) -> Option<usize> {
        (0..steps.len()).filter(|&index| steps[index].name == self.pass).take(self.run).last()
    }
}

impl View {
    /// `followed` must be in its lasting form.
    pub fn new(
        steps: &[Step],
        selected: Option<usize>,
        tab: Tab,
        listing: &Listing,
        followed: Option<&Subject>,
    ) -> Self {
        let against = match &listing.base {
            Base::Previous => None,
            Base::Step(step) => StepName::of(*step, steps).map(Against::Step),
            Base::Level(level) => Some(Against::Level(level.clone())),
            Base::Rewrite(index) => Some(Against::Rewrite(*index)),
        };
        let following = followed.cloned().and_then(|subject| match subject {
            Subject::Source(line) => Some(Following::Source(line)),
            Subject::Input(line) => Some(Following::Input(line)),
            Subject::Counted { step, symbol, index, value } => {
                Some(Following::Op { step: StepName::of(step, steps)?, symbol, index, value })
            }
            Subject::Op(_) | Subject::Value(..) => None,
        });
        Self {
            step: selected.and_then(|step| StepName::of(step, steps)),
            tab,
            show: listing.show,
            against,
            function: listing.only.clone(),
            side_by_side: listing.is_split,
            following,
            standard_input: String::new(),
        }
    }

    pub fn listing(&self, steps: &[Step]) -> Listing {
        let base = match &self.against {
            None => Base::Previous,
            Some(Against::Step(name)) => name.among(steps).map_or(Base::Previous, Base::Step),
            Some(Against::Level(level)) => Base::Level(level.clone()),
            Some(Against::Rewrite(index)) => Base::Rewrite(*index),
        };
        Listing {
            step: 0,
            show: self.show,
            base,
            only: self.function.clone(),
            is_split: self.side_by_side,
        }
    }

    pub fn followed(&self, steps: &[Step]) -> Option<Subject> {
        Some(match self.following.clone()? {
            Following::Source(line) => Subject::Source(line),
            Following::Input(line) => Subject::Input(line),
            Following::Op { step, symbol, index, value } => {
                Subject::Counted { step: step.among(steps)?, symbol, index, value }
            }
        })
    }
}
