//! A job's process, from the outside. Dropping the future of [`run`] kills the process.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;
use std::{env, io};

use axum::http::StatusCode;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use super::Refused;
use crate::job::{self, Order, Task};

/// A job that ends itself at its time limit keeps its output, so it gets this long to do so.
const GRACE: Duration = Duration::from_secs(2);
/// Room for HLFIR, or for the CUDA C and the PTX beside a program's output.
const ANSWER_BYTES: u64 = 32 << 20;
const MESSAGE_BYTES: u64 = 256 << 10;
/// What Rust, LLVM and C++ say when they get no more memory.
const NO_MEMORY: [&str; 3] = ["memory allocation of", "out of memory", "bad_alloc"];

pub enum End {
    Exited {
        succeeded: bool,
        answer: Vec<u8>,
        said: String,
    },
    /// It was ended for passing a limit, which this describes.
    AtLimit(String),
}

pub async fn run(order: Order, request: &[u8]) -> Result<End, Refused> {
    let limits = order.limits;
    // This still names the running program after its file has been replaced.
    let this = Some(PathBuf::from("/proc/self/exe")).filter(|path| path.exists());
    let mut command = Command::new(this.map_or_else(env::current_exe, Ok)?);
    command.arg(job::COMMAND).arg(serde_json::to_string(&order).map_err(io::Error::from)?);
    command.env_clear().current_dir("/").kill_on_drop(true);
    if matches!(order.task, Task::RunOnGpu | Task::FindGpu) {
        command.envs(
            env::vars_os().filter(|(name, _)| job::GPU_VARIABLES.iter().any(|it| name == it)),
        );
        command.env("CUDA_CACHE_DISABLE", "1");
    }
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
    let ((mut input, output), errors) = pipes.expect("all three streams are pipes");
    // JSON takes six bytes for a control character.
    let room = ANSWER_BYTES + 6 * limits.output_bytes;
    let work = async {
        // A job that ends without reading says why in its status.
        let feed = async move { _ = input.write_all(request).await };
        let ((), answer, said) =
            tokio::join!(feed, read(output, room), read(errors, MESSAGE_BYTES));
        io::Result::Ok((child.wait().await?, answer?, said?))
    };
    let Ok(ended) = tokio::time::timeout(Duration::from_secs(limits.seconds) + GRACE, work).await
    else {
        return Ok(End::AtLimit(job::out_of_time(&limits)));
    };
    let (status, answer, said) = ended?;
    let said = String::from_utf8_lossy(&said).into_owned();
    let complains =
        |line: &str| !line.starts_with(' ') && NO_MEMORY.iter().any(|it| line.contains(it));
    match status.code() {
        _ if answer.len() as u64 == room => {
            Ok(End::AtLimit(format!("the job's answer is larger than {} MiB", room >> 20)))
        }
        Some(code) if code == i32::from(job::UNCONFINED) => Err(Refused::new(
            StatusCode::SERVICE_UNAVAILABLE,
            format!("the runner cannot confine a job, and so runs none: {}", said.trim()),
        )),
        None if said.lines().any(complains) => Ok(End::AtLimit(format!(
            "the job needs more memory than the runner's {} MiB",
            limits.memory_bytes >> 20
        ))),
        // Flang aborts at what it has not implemented, after saying so.
        None if !matches!(order.task, Task::Flang { .. }) || said.is_empty() => {
            Err(Refused::broken(format!("the job was ended by {status}"), &said))
        }
        _ => Ok(End::Exited { succeeded: status.success(), answer, said }),
    }
}

/// Keeps the first bytes, and lets the process write on until it ends or its time is up.
async fn read(mut pipe: impl AsyncRead + Unpin, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (&mut pipe).take(limit).read_to_end(&mut bytes).await?;
    tokio::io::copy(&mut pipe, &mut tokio::io::sink()).await?;
    Ok(bytes)
}
