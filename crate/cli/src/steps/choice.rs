//! The flags of `firlab steps` that choose what is shown.

use firlab_api::follow::{Follow, Lineage, Subject};
use firlab_api::listing::{Base, ListFunctions, ListRows, Listing, Show};
use firlab_api::timeline::{Outcome, Timeline};
use firlab_driver::Session;

#[derive(Default, clap::Args)]
pub struct Choice {
    /// Shows only this step: its number, or a pass's name for the first run that changed something
    #[arg(long)]
    step: Option<String>,
    /// Compares the step with another, or with the same point of -O0 or -O2
    #[arg(long, value_name = "STEP|LEVEL", requires = "step", allow_hyphen_values = true)]
    against: Option<String>,
    /// Shows the step's rewrites one by one
    #[arg(long, requires = "step", conflicts_with = "against")]
    rewrites: bool,
    /// Shows only this function, by its symbol or as module::procedure
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Tells what each pass makes of a line of the Fortran
    #[arg(long, value_name = "LINE", conflicts_with_all = ["step", "function"])]
    follow: Option<u32>,
    /// The same for the op on a line of the input, or with --step of that step's IR; 12:%5 is a value there
    #[arg(long, value_name = "LINE", conflicts_with_all = ["follow", "against", "rewrites", "function"])]
    follow_op: Option<String>,
}

fn step_named(timeline: &Timeline, name: &str) -> Result<usize, String> {
    let steps = timeline.steps.iter().enumerate();
    let meant = steps.filter(|(index, step)| step.name == name || name.parse() == Ok(*index));
    let first = meant.min_by_key(|(_, step)| step.outcome == Outcome::Idle);
    first
        .map(|(index, _)| index)
        .ok_or_else(|| format!("there is no step '{name}'; without --step, all are listed"))
}

impl Choice {
    /// One for each step that is wanted.
    pub fn listings(
        &self,
        timeline: &Timeline,
        session: &mut Session,
    ) -> Result<Vec<Listing>, String> {
        let steps = match &self.step {
            Some(name) => step_named(timeline, name).map(|step| step..step + 1)?,
            None => 0..timeline.steps.len(),
        };
        let base = match self.against.as_deref() {
            Some("-O0" | "-O2") if timeline.is_log => {
                return Err("a log cannot be run at another level".into());
            }
            Some(level @ ("-O0" | "-O2")) => Base::Level(level.into()),
            Some(name) => Base::Step(step_named(timeline, name)?),
            None if self.rewrites => Base::Rewrite(0),
            None => Base::Previous,
        };
        let only = self.function.as_ref().map(|name| {
            let mut all = (0..timeline.steps.len())
                .flat_map(|step| session.functions(&ListFunctions { step }));
            let found = all.find(|it| it.symbol == *name || it.name == *name);
            found.map(|it| it.symbol).ok_or_else(|| format!("there is no function '{name}'"))
        });
        let listing =
            Listing { show: Show::Changes, base, only: only.transpose()?, ..Listing::default() };
        Ok(steps.map(|step| Listing { step, ..listing.clone() }).collect())
    }

    pub fn lineage(
        &self,
        listings: &[Listing],
        session: &mut Session,
    ) -> Result<Option<Lineage>, String> {
        let subject = match (self.follow, &self.follow_op) {
            (Some(line), _) => Subject::Source(line),
            (None, Some(text)) => self.op_at(text, listings[0].step, session)?,
            (None, None) => return Ok(None),
        };
        let missing = match subject {
            Subject::Source(_) => {
                "no op names that line; IR has lines if it is made with -mmlir --mlir-print-debuginfo"
            }
            _ => "no op with a history starts on that line",
        };
        session.follow(&Follow { subject }).map(Some).ok_or_else(|| missing.into())
    }

    fn op_at(&self, text: &str, step: usize, session: &mut Session) -> Result<Subject, String> {
        let (line, value) =
            text.split_once(':').map_or((text, None), |(line, value)| (line, Some(value)));
        let line = line.parse().map_err(|_| format!("'{line}' is not the number of a line"))?;
        if self.step.is_none() {
            return if value.is_none() {
                Ok(Subject::Input(line))
            } else {
                Err("a value needs --step".into())
            };
        }
        let listing = Listing { step, show: Show::Result, ..Listing::default() };
        let range = (line as usize).saturating_sub(1)..line as usize;
        let row = session.rows(&ListRows { listing, range, ..ListRows::default() }).rows.pop();
        let place = row
            .and_then(|row| row.place)
            .ok_or_else(|| format!("no op starts on line {line} of step {step}"))?;
        Ok(match value {
            Some(name) => Subject::Value(place, name.into()),
            None => Subject::Op(place),
        })
    }
}
