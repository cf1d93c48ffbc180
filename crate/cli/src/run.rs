//! `firlab run`: the exit status is the program's own, unless the machine stops it.

mod folders;

use std::io::{self, BufRead, BufWriter, Stdout, Write};
use std::path::PathBuf;
use std::sync::Arc;

use firlab_api::runner::KernelTime;
use firlab_driver::run::{self, Host, State, Stop, Stream};

use crate::{Failure, files, tidy};

#[derive(clap::Args)]
pub struct Arguments {
    /// The modules of the program, as Fortran or as IR of any stage; - is standard input
    #[arg(required = true)]
    files: Vec<String>,
    /// Runs faster, and only notices faults that leave an allocation
    #[arg(long)]
    unchecked: bool,
    /// Where the kernels of CUDA Fortran run
    #[arg(long, value_enum, default_value_t = Device::Simulator)]
    device: Device,
    /// Gives the program a copy of this file, or of the files in this folder
    #[arg(long, value_name = "PATH")]
    preload: Vec<PathBuf>,
    /// Saves the files that the program writes in this folder
    #[arg(long, value_name = "FOLDER")]
    save_files: Option<PathBuf>,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Device {
    /// Works anywhere, and finds races and other faults
    Simulator,
    /// The first NVIDIA GPU; its name and each kernel's time go to standard error
    Gpu,
}

struct Terminal {
    output: BufWriter<Stdout>,
    failure: io::Result<()>,
}

impl Terminal {
    fn attempt(&mut self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        if self.failure.is_ok() {
            self.failure = write(&mut self.output);
        }
    }
}

impl Host for Terminal {
    fn print(&mut self, stream: Stream, _: u64, bytes: &[u8]) {
        self.attempt(|output| match stream {
            Stream::Output => output.write_all(bytes),
            Stream::Error => output.flush().and_then(|()| io::stderr().write_all(bytes)),
        });
    }

    fn input(&mut self, _: usize) -> Vec<u8> {
        self.attempt(Write::flush);
        let mut input = io::stdin().lock();
        let piece = input.fill_buf().map(<[u8]>::to_vec).unwrap_or_default();
        input.consume(piece.len());
        piece
    }
}

/// How many steps are taken between flushes of the output.
const SLICE: u64 = 20_000_000;

fn print_times(record: &firlab_gpu::Record) {
    eprintln!("firlab: ran on {}", record.device);
    for KernelTime { name, launches, milliseconds } in record.kernels() {
        let plural = if launches == 1 { "" } else { "es" };
        eprintln!("  {name}: {launches} launch{plural}, {milliseconds:.3} ms");
    }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let (is_checked, mut modules) = (!arguments.unchecked, Vec::new());
    for source in files::read_all(&arguments.files)? {
        let source = Arc::new(source);
        match run::load(&source, is_checked) {
            Ok(module) => modules.push(module),
            Err(error) => return tidy::report(&source, &[], Some(&error)),
        }
    }
    let words = arguments.files.iter().take(1).chain(&arguments.arguments);
    let words = words.map(|word| word.clone().into_bytes()).collect();
    let mut state = State { arguments: words, ..State::default() };
    arguments.preload.iter().try_for_each(|path| folders::preload(state.io.files(), path))?;
    let terminal = Terminal { output: BufWriter::new(io::stdout()), failure: Ok(()) };
    let mut machine = run::start(modules, is_checked, state, terminal).map_err(Failure::Input)?;
    let on_gpu = (arguments.device == Device::Gpu).then(|| firlab_gpu::attach(&mut machine));
    let on_gpu =
        on_gpu.transpose().map_err(|why| Failure::Input(format!("cannot run on a GPU: {why}")))?;
    let stop = loop {
        let stop = machine.run_for(SLICE);
        machine.host.attempt(Write::flush);
        if stop != Stop::Paused || machine.host.failure.is_err() {
            break stop;
        }
    };
    files::written("standard output", std::mem::replace(&mut machine.host.failure, Ok(())))?;
    machine.report(&stop).inspect(|report| eprint!("{}", run::render(&machine.program, report)));
    on_gpu.inspect(print_times);
    if let Some(folder) = &arguments.save_files {
        folders::save(machine.world.state.io.files(), folder)?;
    }
    match run::status(&stop) {
        0 => Ok(()),
        status => Err(Failure::Status(status)),
    }
}
