//! Running programs, and each way in which a job or its client can misbehave.

use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::json;

use crate::runner::{Answer, Runner, eventually};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/", $name))
    };
}

const PROGRAM: &str = sample!("run/copy_lines.mlir");
const ENDLESS: &str = sample!("debug/endless.mlir");
/// So that only the test ends an endless job.
const PATIENT: &str = "--time-limit 600 --jobs 1";

/// Ends with this status, after taking this much memory.
fn exiting(status: usize, bytes: u64) -> String {
    format!(
        "func.func @main() -> i32 {{\n %0 = fir.allocmem !fir.array<{bytes}xi8>\n \
         %1 = fir.convert %0 : (!fir.heap<!fir.array<{bytes}xi8>>) -> !fir.ref<i32>\n \
         %2 = arith.constant {status} : i32\n fir.store %2 to %1 : !fir.ref<i32>\n \
         %3 = fir.load %1 : !fir.ref<i32>\n return %3 : i32\n}}"
    )
}

fn assert_is_up(runner: &Runner) {
    assert_eq!(runner.run(PROGRAM).is(200, "")["output"], "2\n");
}

fn signal(job: i32, signal: Signal) {
    kill_process(Pid::from_raw(job).unwrap(), signal).unwrap();
}

#[test]
fn without_a_gpu_it_says_so_and_does_not_simulate_instead() {
    let runner = Runner::with("");
    let health = runner.health();
    let available = ["simulator", "gpu", "flang"].map(|it| health[it]["available"].clone());
    assert_eq!(available, [true, false, false]);
    runner.post("run", json!({ "ir": PROGRAM, "device": "gpu" })).is(503, "has no GPU");
    runner.post("run", json!({ "ir": PROGRAM, "devise": "gpu" })).is(400, "unknown field");
    runner.post("fortran", json!({ "source": "end" })).is(503, "has no Flang");
}

#[test]
fn a_program_gives_its_output_status_and_fault() {
    let runner = Runner::with("");
    let ran = runner.run(sample!("run/scalars.mlir")).json;
    assert_eq!((&ran["device"], &ran["status"]), (&json!("simulator"), &json!(0)));
    assert_eq!(ran["output"], sample!("run/scalars.out"));

    let ran = runner.post("run", json!({ "ir": sample!("debug/shapes.mlir"), "input": "6" })).json;
    assert_eq!((&ran["status"], &ran["fault"]["kind"]), (&json!(70), &json!("use-after-free")));
    assert!(ran["fault"]["report"].as_str().unwrap().contains("shapes.f90:"));

    let modules = [sample!("debug/library.mlir"), sample!("debug/caller.mlir")].join("\n");
    assert_eq!(runner.run(&modules).json["output"], " 42\n");
    assert_eq!(runner.run(&format!("```mlir\n{}\n```", exiting(3, 4))).json["status"], 3);
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    let runner = Runner::with("--body-limit 64");
    let refused =
        runner.run("func.func @main() {\n  fir.store %a to %b : !fir.ref<i32>\n  return\n}");
    assert_eq!(refused.is(422, "undeclared")["problems"][0]["position"]["line"], 2);
    runner.run("").is(422, "main program");
    runner.ask("POST /api/run", &[], "module {}").is(400, "not the JSON");
    runner.ask("GET /api/other", &[], "").is(404, "no such endpoint");
    runner.run(&" ".repeat(20 << 20)).is(413, "64 KiB");
    assert_is_up(&runner);
}

#[test]
fn forty_clients_at_once_each_get_their_own_answer() {
    let runner = Runner::with("");
    let clients = Vec::from_iter((0..40).map(|client| runner.start(&exiting(client, 4))));
    for (client, stream) in clients.into_iter().enumerate() {
        assert_eq!(Answer::from(stream).is(200, "")["status"], client);
    }
    assert_eq!(runner.health()["jobs"], 0);
}

#[test]
fn a_full_queue_says_when_to_retry_and_clients_that_leave_free_it() {
    let runner = Runner::with(&format!("{PATIENT} --queue 2"));
    let clients = [(); 3].map(|()| runner.start(ENDLESS));
    eventually(|| (runner.health()["jobs"] == 3 && runner.jobs().len() == 1).then_some(()));
    let refused = runner.run(&" ".repeat(4 << 20));
    refused.is(429, "queue is full");
    assert!(refused.head.contains("retry-after: 5"));
    drop(clients);
    eventually(|| (runner.health()["jobs"] == 0 && runner.jobs().is_empty()).then_some(()));
    assert_is_up(&runner);
}

#[test]
fn an_endless_program_ends_at_the_time_limit() {
    let runner = Runner::with("--time-limit 1");
    let ran = runner.run(ENDLESS);
    assert_eq!(ran.is(200, "longer than the runner's 1 s")["status"], 71);
    assert_is_up(&runner);
}

#[test]
fn an_endless_kernel_ends_there_too_and_keeps_the_output() {
    let runner = Runner::with("--time-limit 8");
    let ran = runner.run(sample!("debug/endless_kernel.mlir"));
    let ran = ran.is(200, "longer than the runner's 8 s");
    assert_eq!((&ran["status"], &ran["output"]), (&json!(71), &json!(" launching\n")));
    assert_is_up(&runner);
}

#[test]
fn kernels_run_in_the_simulator() {
    let runner = Runner::with("");
    let ran = runner.run(sample!("cuda/run/saxpy.mlir"));
    assert_eq!(ran.is(200, "simulator")["output"], sample!("cuda/run/saxpy.out"));
    let ran = runner.run(sample!("cuda/faults/plain_accumulate.mlir"));
    assert_eq!(ran.is(200, "")["fault"]["kind"], "data-race");
}

#[test]
fn a_job_that_hangs_ends_with_its_process() {
    let runner = Runner::with("--time-limit 3");
    let client = runner.start(ENDLESS);
    signal(eventually(|| runner.jobs().pop()), Signal::STOP);
    assert_eq!(Answer::from(client).is(200, "longer than the runner's 3 s")["status"], 71);
    eventually(|| runner.jobs().is_empty().then_some(()));
    assert_is_up(&runner);
}

#[test]
fn memory_and_output_are_limited() {
    let runner = Runner::with("--memory-limit 128 --output-limit 1");
    assert_eq!(runner.run(&exiting(7, 1 << 20)).json["status"], 7);
    assert_eq!(runner.run(&exiting(7, 1 << 28)).is(200, "runner's 128 MiB")["status"], 71);
    let ran = runner.run(sample!("run/write_edits.mlir"));
    assert_eq!(ran.is(200, "runner's 1 KiB")["output"], sample!("run/write_edits.out")[..1024]);
}

#[test]
fn a_job_has_no_environment_and_its_death_is_reported() {
    let runner = Runner::with(PATIENT);
    let client = runner.start(ENDLESS);
    let job = eventually(|| runner.jobs().pop());
    assert_eq!(fs::read(format!("/proc/{job}/environ")).unwrap(), b"");
    signal(job, Signal::KILL);
    Answer::from(client).is(500, "SIGKILL");
    assert_is_up(&runner);
}

#[test]
fn a_job_does_not_outlive_the_runner() {
    let runner = Runner::with(PATIENT);
    let _client = runner.start(ENDLESS);
    let status = format!("/proc/{}/status", eventually(|| runner.jobs().pop()));
    drop(runner);
    eventually(|| {
        fs::read_to_string(&status).map_or(true, |it| it.contains("zombie")).then_some(())
    });
}

#[test]
fn nothing_runs_on_a_kernel_without_landlock() {
    // The filter stays with this thread and what it starts.
    let test = thread::spawn(|| {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (absent, processor) =
            (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, absent, processor.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let runner = Runner::with("");
        assert_eq!(runner.health()["simulator"]["available"], false);
        runner
            .run(PROGRAM)
            .is(503, "cannot confine a job, and so runs none: this kernel has no Landlock");
    });
    test.join().unwrap();
}
