//! The machine's side of a device that has memory of its own, with a stand-in whose kernels are Rust;
//! and what of the simulator no Fortran reaches.

mod captured;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use captured::Captured;
use firlab_driver::Source;
use firlab_driver::run::{self, State, Stop};
use firlab_vm::device::{Device, Launch, Request};
use firlab_vm::{FaultKind, Ptr, Space};

type Result<T = ()> = std::result::Result<T, Box<Stop>>;
type Kernel = fn(&mut Gpu, &Launch);

/// Where its memory starts, and how much each global gets.
const BASE: u64 = 0x7f00_0000_0000;
const GLOBAL: u64 = 64;

#[derive(Default)]
struct Gpu {
    memory: Vec<u8>,
    globals: BTreeMap<String, u64>,
    live: Vec<Ptr>,
    bytes_in: usize,
}

impl Gpu {
    fn reserve(&mut self, len: u64) -> u64 {
        let at = BASE + self.memory.len() as u64;
        self.memory.resize(self.memory.len() + len as usize + 8, 0);
        at
    }

    fn bytes(&mut self, at: u64, len: usize) -> &mut [u8] {
        &mut self.memory[(at - BASE) as usize..][..len]
    }

    fn word(&mut self, at: u64) -> u64 {
        u64::from_le_bytes(self.bytes(at, 8).try_into().unwrap())
    }

    fn int(&mut self, at: u64) -> i32 {
        i32::from_le_bytes(self.bytes(at, 4).try_into().unwrap())
    }

    fn change(&mut self, at: u64, how: impl Fn(i32) -> i32) {
        let new = how(self.int(at));
        self.bytes(at, 4).copy_from_slice(&new.to_le_bytes());
    }

    fn global(&mut self, name: &str) -> u64 {
        let at = self.globals.get(name).copied().unwrap_or_else(|| self.reserve(GLOBAL));
        *self.globals.entry(name.into()).or_insert(at)
    }
}

struct StandIn(Rc<RefCell<Gpu>>, Kernel);

impl Device for StandIn {
    fn allocate(&mut self, len: u64, _: Space) -> Result<Option<Ptr>> {
        let at = Ptr(self.0.borrow_mut().reserve(len));
        self.0.borrow_mut().live.push(at);
        Ok(Some(at))
    }

    fn free(&mut self, at: Ptr) -> Result {
        let live = &mut self.0.borrow_mut().live;
        live.remove(live.iter().position(|&it| it == at).unwrap());
        Ok(())
    }

    fn copy_in(&mut self, to: Ptr, bytes: &[u8]) -> Result {
        self.0.borrow_mut().bytes_in += bytes.len();
        self.0.borrow_mut().bytes(to.0, bytes.len()).copy_from_slice(bytes);
        Ok(())
    }

    fn copy_out(&mut self, from: Ptr, bytes: &mut [u8]) -> Result {
        bytes.copy_from_slice(self.0.borrow_mut().bytes(from.0, bytes.len()));
        Ok(())
    }

    fn global(&mut self, name: &str) -> Result<Option<Ptr>> {
        Ok(Some(Ptr(self.0.borrow_mut().global(name))))
    }

    fn launch(&mut self, launch: &Launch) -> Result<Vec<Request>> {
        self.1(&mut self.0.borrow_mut(), launch);
        Ok(Vec::new())
    }
}

fn argument(launch: &Launch, at: usize) -> u64 {
    launch.arguments[at].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/cuda/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn execute(name: &str, kernel: Kernel) -> (Stop, String, Gpu) {
    let source = Arc::new(Source::new("program.mlir", read(&format!("{name}.mlir"))));
    let module = run::load(&source, true).unwrap();
    let mut machine =
        run::start(vec![module], true, State::default(), Captured(Vec::new())).unwrap();
    let gpu = Rc::default();
    machine.attach(Box::new(StandIn(Rc::clone(&gpu), kernel)));
    (machine.run_for(u64::MAX), String::from_utf8(machine.host.0).unwrap(), gpu.take())
}

fn check(name: &str, kernel: Kernel) -> Gpu {
    let (stop, printed, gpu) = execute(&format!("run/{name}"), kernel);
    assert_eq!((stop, printed), (Stop::Exit(0), read(&format!("run/{name}.out"))));
    gpu
}

#[test]
fn transfers_reach_parts_of_allocations_that_are_then_freed() {
    let gpu = check("allocatable_transfers", |gpu, launch| {
        (0..argument(launch, 1))
            .for_each(|at| gpu.change(argument(launch, 0) + 4 * at, |it| it * it));
    });
    // Only the two descriptors are left, which last as long as the main program.
    assert!(gpu.live.len() <= 2, "{:?}", gpu.live);
}

#[test]
fn managed_memory_is_synchronised_around_launches() {
    let gpu = check("managed_memory", |gpu, launch| {
        for at in (0..argument(launch, 1)).map(|at| argument(launch, 0) + 8 * at) {
            let new = 0.5 * f64::from_bits(gpu.word(at)) + f64::from_bits(argument(launch, 2));
            gpu.bytes(at, 8).copy_from_slice(&new.to_le_bytes());
        }
    });
    // The array for each of three launches, and its descriptor once.
    assert_eq!(gpu.bytes_in, 3 * 400 + 48);
}

#[test]
fn a_kernel_reads_a_descriptor_that_holds_the_true_address() {
    check("strided_section", |gpu, launch| {
        let [base, rows, down, columns, across] =
            [0, 32, 40, 56, 64].map(|at| gpu.word(argument(launch, 0) + at));
        for (i, j) in (0..rows).flat_map(|i| (0..columns).map(move |j| (i, j))) {
            let added = argument(launch, 1) as i32 * (10 * i + j + 11) as i32;
            gpu.change(base + i * down + j * across, |it| it + added);
        }
    });
}

#[test]
fn globals_are_found_by_name() {
    check("module_variables", |gpu, launch| {
        let [weights, origin, table, launches] = ["coefficient", "origin", "table", "launches"]
            .map(|name| gpu.global(&format!("_QMpolynomialE{name}")));
        for i in 0..u64::from(launch.configuration.block[0]) {
            let x = i as i32 + 1 - gpu.int(origin);
            let value = (0..4).rev().fold(0, |sum, k| sum * x + gpu.int(weights + 4 * k));
            gpu.change(table + 4 * i, |_| value);
        }
        gpu.change(launches, |it| it + 1);
    });
}

#[test]
fn the_host_may_not_read_the_devices_memory() {
    let (stop, ..) = execute("faults/device_array_on_host", |_, _| {});
    assert!(matches!(stop, Stop::Fault(FaultKind::WrongAddressSpace, ..)), "{stop:?}");
}

/// Flang has no Fortran for shuffles, so one takes the place of a ballot, and moves the lanes' numbers.
#[test]
fn the_simulator_shuffles_values_between_lanes() {
    let text = read("run/warp_vote.mlir");
    let ballot = text
        .lines()
        .find(|line| line.contains("nvvm.vote.sync") && line.contains("ballot"))
        .unwrap();
    let result = ballot.split_whitespace().next().unwrap();
    for (kind, clamp, wanted) in
        [("down", 31, 105), ("up", 0, 100), ("bfly", 31, 105), ("idx", 31, 105), ("down", 3, 100)]
    {
        let constants = [("all", -1), ("by", 5), ("base", 100), ("clamp", clamp)]
            .map(|(name, value)| format!("%{name} = arith.constant {value} : i32\n"));
        let shuffle = format!(
            "{}%lane = nvvm.read.ptx.sreg.laneid : i32\n%own = arith.addi %lane, %base : i32\n\
             {result} = nvvm.shfl.sync {kind} %all, %own, %by, %clamp : i32 -> i32",
            constants.concat()
        );
        let source = Arc::new(Source::new("shuffle.mlir", text.replace(ballot, &shuffle)));
        let modules = vec![run::load(&source, true).unwrap()];
        let mut machine = run::start(modules, true, State::default(), Captured::default()).unwrap();
        assert_eq!(machine.run_for(u64::MAX), Stop::Exit(0));
        let printed = String::from_utf8(machine.host.0).unwrap();
        assert_eq!(printed.split_whitespace().nth(6), Some(&*wanted.to_string()), "{kind}");
    }
}
