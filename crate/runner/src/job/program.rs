//! Running a job's program within its limits on time and output.

use std::sync::Arc;
use std::time::{Duration, Instant};

use firlab_api::runner::{Fault, Job, Limits, Ran, Refusal};
use firlab_driver::run::{self, Host, Machine, State, Stop, Stream};
use firlab_driver::{Source, input, problem};

pub const SIMULATOR: &str = "simulator";
/// How many steps are taken between looks at the limits.
const SLICE: u64 = 20_000;

/// Standard input in one piece, and as much of the output as may be sent.
pub struct Streams {
    input: Vec<u8>,
    output: Vec<u8>,
    errors: Vec<u8>,
    room: usize,
    has_overflowed: bool,
    deadline: Instant,
}

impl Host for Streams {
    fn print(&mut self, stream: Stream, _: u64, bytes: &[u8]) {
        let kept = &bytes[..bytes.len().min(self.room)];
        self.has_overflowed |= kept.len() < bytes.len();
        self.room -= kept.len();
        match stream {
            Stream::Output => self.output.extend_from_slice(kept),
            Stream::Error => self.errors.extend_from_slice(kept),
        }
    }

    fn input(&mut self, _: usize) -> Vec<u8> {
        std::mem::take(&mut self.input)
    }
}

pub fn simulate(job: &Job, limits: &Limits) -> Result<Ran, Refusal> {
    Ok(Ran { device: SIMULATOR.into(), ..finish(&mut start(job, limits)?, limits) })
}

/// A machine that is about to run the job. As in the page, a paste is mended.
pub fn start(job: &Job, limits: &Limits) -> Result<Machine<Streams>, Refusal> {
    let streams = Streams {
        input: job.input.clone().into(),
        output: Vec::new(),
        errors: Vec::new(),
        room: limits.output_bytes as usize,
        has_overflowed: false,
        deadline: Instant::now() + Duration::from_secs(limits.seconds),
    };
    let (source, is_checked) = (Arc::new(Source::new("input.mlir", &*job.ir)), !job.unchecked);
    let load = |part: Arc<Source>| {
        run::load(&part, is_checked).or_else(|error| {
            let tidied = input::tidy(Arc::clone(&part));
            match tidied.ir.filter(|_| tidied.error.is_none() && !tidied.repairs.is_empty()) {
                Some(mended) => run::load(&mended, is_checked).map_err(|it| (it, mended)),
                None => Err((tidied.error.unwrap_or(error), part)),
            }
        })
    };
    let modules = input::modules(source).into_iter().map(load).collect::<Result<_, _>>();
    let modules = modules.map_err(|(error, source)| Refusal {
        error: "the IR is refused".into(),
        problems: vec![problem::located(&error, &source)],
    })?;
    let words = ["a.out"].into_iter().chain(job.arguments.iter().map(String::as_str));
    let state = State { arguments: words.map(Vec::from).collect(), ..State::default() };
    Ok(run::start(modules, is_checked, state, streams)?)
}

/// Runs to the end or to a limit. What only the device knows is left empty.
pub fn finish(machine: &mut Machine<Streams>, limits: &Limits) -> Ran {
    let stop = loop {
        let stop = machine.run_for(SLICE);
        if machine.host.has_overflowed {
            let limit = limits.output_bytes >> 10;
            break Stop::Exhausted(format!(
                "the program printed more than the runner's {limit} KiB"
            ));
        } else if stop != Stop::Paused {
            break stop;
        } else if Instant::now() >= machine.host.deadline {
            break Stop::Exhausted(out_of_time(limits));
        }
    };
    let fault = machine.report(&stop).map(|report| Fault {
        report: run::render(&machine.program, &report),
        kind: report.label,
        message: report.message,
    });
    Ran {
        status: run::status(&stop),
        output: String::from_utf8_lossy(&machine.host.output).into(),
        errors: String::from_utf8_lossy(&machine.host.errors).into(),
        fault,
        ..Ran::default()
    }
}

pub fn out_of_time(limits: &Limits) -> String {
    format!("the job took longer than the runner's {} s", limits.seconds)
}

/// The answer for a job whose process ended at a limit, and took its output with it.
pub fn at_limit(device: &str, message: String) -> Ran {
    let (report, kind) = (format!("firlab: error[limit]: {message}\n"), "limit".into());
    let status = run::status(&Stop::Exhausted(String::new()));
    Ran {
        device: device.into(),
        status,
        fault: Some(Fault { kind, message, report }),
        ..Ran::default()
    }
}
