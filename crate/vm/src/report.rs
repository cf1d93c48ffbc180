//! Why a program stopped, in its own terms.

use firlab_abi::{FirType, names};
use firlab_dialects::cuf;
use firlab_ir::{Attr, Ir, Loc, Op};
use firlab_passes::explain::fortran;
use firlab_runtime::cuda::Space;
use firlab_runtime::{FaultKind, Stop};

use crate::code::Site;
use crate::machine::{Cause, Host, Machine};
use crate::memory::{Allocation, Storage};

#[derive(Clone, Debug)]
pub struct Place {
    /// Which of the program's modules it is in.
    pub module: usize,
    pub loc: Loc,
    /// As Fortran names it.
    pub procedure: String,
    site: Site,
}

#[derive(Clone, Debug)]
pub struct Report {
    /// The kind of fault, or `fatal`, `unsupported` or `limit`.
    pub label: String,
    pub message: String,
    /// Where the program was, innermost call first.
    pub stack: Vec<Place>,
    /// The earlier events behind it.
    pub notes: Vec<(String, Option<Place>)>,
}

impl<H: Host> Machine<H> {
    /// `None` if the program has only ended or paused.
    pub fn report(&self, stop: &Stop) -> Option<Report> {
        let frames = self.world.frames.iter().rev();
        let sites = frames.map(|frame| self.program.compiled(frame.function).1.site(frame.pc));
        let mut report = Report::of(stop)?;
        let subject = sites.clone().next().and_then(|site| self.subject(site));
        report.stack = sites.filter_map(|site| self.place(site)).collect();
        if let (Stop::Fault(..), Some(subject)) = (stop, subject) {
            report.message = format!("{subject}: {}", report.message);
        }
        let mut memory = match *stop {
            Stop::Fault(_, _, Some(address)) => {
                self.world.memory.find(address).map(|found| found.0)
            }
            _ => None,
        };
        match self.cause {
            Some(Cause::Check(number, found)) => {
                let check = &self.program.modules[report.stack.first()?.module].checks[number];
                (report.label, report.message) = (check.kind.to_string(), check.describe(found));
            }
            Some(Cause::Undefined(shadow)) => {
                memory = shadow.slot().map(|slot| &self.world.memory.slots[slot]);
                let (name, event) = match memory {
                    Some(_) => (self.subject(shadow.site()), "it was read here"),
                    None => (self.name_at(shadow.site()), "it is declared here"),
                };
                report.message = format!(
                    "{} is used, but was never given a value",
                    name.unwrap_or("a variable".into())
                );
                report.notes.push((event.into(), self.place(shadow.site())));
            }
            None => {}
        }
        if let Some(launch) =
            self.world.launch.as_deref().filter(|it| it.floor < self.world.frames.len())
        {
            if !matches!(stop, Stop::Fault(FaultKind::DataRace | FaultKind::BarrierDivergence, ..))
            {
                report.message += &format!(", in {}", launch.name());
            }
            report
                .notes
                .extend(launch.note().map(|(note, site)| (note.clone(), self.place(*site))));
        }
        memory.into_iter().for_each(|memory| self.history(memory, &mut report.notes));
        Some(report)
    }

    fn history(&self, memory: &Allocation, notes: &mut Vec<(String, Option<Place>)>) {
        let (len, name) = (memory.len, self.name_at(memory.made).unwrap_or("a temporary".into()));
        let (made, ended) = match memory.storage {
            Storage::Heap => {
                let space = match memory.space {
                    Space::Host | Space::Local => String::new(),
                    space => format!("{} ", space.name()),
                };
                (format!("the {space}memory, {len} bytes, was allocated here"), "it was freed here")
            }
            Storage::Stack => (
                format!("the memory is the {len} bytes of {name}, declared here"),
                "its life ended here",
            ),
            Storage::Static(global) => {
                let symbol = self.program.globals[global as usize].name;
                let name = match symbol.split_once(cuf::SHARED_INFIX) {
                    Some((_, "")) => "dynamic shared memory".into(),
                    Some((_, name)) => format!("the shared `{name}`"),
                    None => format!("`{}`", names::demangle(symbol)),
                };
                return notes.push((format!("the memory is the {len} bytes of {name}"), None));
            }
            Storage::Code(_) => return,
        };
        notes.push((made, self.place(memory.made)));
        notes.extend(memory.freed().map(|site| (ended.into(), self.place(site))));
    }

    /// The variable that is allocated at a site.
    fn name_at(&self, site: Site) -> Option<String> {
        let name = |(symbol, op): (_, Op)| {
            op.attr(self.program.unit(symbol), "bindc_name").and_then(Attr::as_str)
        };
        self.program.op_at(site).and_then(name).map(|name| format!("`{name}`"))
    }

    /// The Fortran text of what an instruction works on.
    pub fn subject(&self, site: Site) -> Option<String> {
        let (function, lowered) = self.program.op_at(site)?;
        let (ir, op) = self.program.modules[function.module].origin(function, lowered)?;
        let operands = op.operands(ir);
        let values = match (op.def(ir).name, lowered.def(self.program.unit(function)).name) {
            ("hlfir.assign", "llvm.load") | ("fir.load" | "fir.freemem" | "hlfir.designate", _) => {
                operands[..1].to_vec()
            }
            ("cuf.kernel_launch" | "cuf.kernel" | "gpu.launch_func", "llvm.call") => return None,
            ("llvm.atomicrmw" | "llvm.cmpxchg", _) => operands[..1].to_vec(),
            ("hlfir.assign", "llvm.store") | ("fir.store", _) => operands[1..].to_vec(),
            ("arith.divsi" | "arith.remsi" | "arith.divui" | "arith.remui", _) => {
                vec![op.result(ir)]
            }
            _ => Vec::from_iter(
                operands.iter().copied().filter(|value| value.ty(ir).conforms_with_pass_by_ref()),
            ),
        };
        let is_named = |text: &String| {
            text.starts_with(|c: char| c.is_alphanumeric() || c == '(')
                && !text.contains("_Fortran")
        };
        let texts = values.into_iter().map(|value| fortran(ir, value)).filter(is_named);
        let texts = Vec::from_iter(texts.map(|text| format!("`{text}`")));
        (!texts.is_empty()).then(|| texts.join(" or "))
    }

    pub fn place(&self, site: Site) -> Option<Place> {
        let (symbol, op) = self.program.op_at(site).filter(|(symbol, _)| symbol.name != "main")?;
        let ir = self.program.unit(symbol);
        let text = |name| symbol.op.attr(ir, name).and_then(Attr::as_str);
        let procedure = match symbol.name {
            names::PROGRAM_ENTRY => {
                text("fir.bindc_name").map_or("the main program".into(), str::to_lowercase)
            }
            name => names::demangle(text("fir.internal_name").unwrap_or(name)),
        };
        Some(Place { module: symbol.module, loc: op.loc(ir), procedure, site })
    }

    /// The op of the given module that a place stands for, with its unit.
    pub fn origin(&self, place: &Place) -> Option<(&Ir, Op)> {
        let (symbol, op) = self.program.op_at(place.site)?;
        self.program.modules[symbol.module].origin(symbol, op)
    }

    /// Where a frame is. The outermost is 0, and is not the program's own.
    pub fn place_of(&self, frame: usize) -> Option<Place> {
        let frame = self.world.frames.get(frame)?;
        self.place(self.program.compiled(frame.function).1.site(frame.pc))
    }

    /// Each place that has allocated from the heap, with how often and how many bytes in all.
    pub fn tally(&self) -> impl Iterator<Item = (Place, [u64; 2])> {
        self.world
            .tally
            .iter()
            .flatten()
            .filter_map(|(&site, &sums)| Some((self.place(site)?, sums)))
    }
}

impl Report {
    /// What a stop says by itself.
    pub fn of(stop: &Stop) -> Option<Self> {
        let (label, message) = match stop {
            Stop::Exit(_) | Stop::Paused => return None,
            Stop::Fault(kind, message, _) => (FaultKind::to_string(kind), message.clone()),
            Stop::Fatal(message) => ("fatal".into(), message.clone()),
            Stop::Unsupported(what) => {
                ("unsupported".into(), format!("firlab does not support {what}"))
            }
            Stop::Exhausted(limit) => ("limit".into(), limit.clone()),
        };
        Some(Self { label, message, stack: Vec::new(), notes: Vec::new() })
    }
}
