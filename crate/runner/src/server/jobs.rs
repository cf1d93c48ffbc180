//! What this runner can do, and doing it: each request as a job's process.

use std::{fs, io};

use axum::http::StatusCode;
use firlab_api::runner::{Ability, Device, Fortran, Limits, Lowered, Ran, Refusal};
use serde::de::DeserializeOwned;

use super::Refused;
use super::child::{self, End};
use crate::flang::{self, Flang, OwnFiles, messages};
use crate::job::{self, Order, Task};

/// The least time for a first job, which may have to load Flang or a GPU's driver from a cold disk.
const FIRST_SECONDS: u64 = 60;

pub struct Jobs {
    pub limits: Limits,
    pub simulator: Ability,
    pub gpu: Ability,
    pub flang: Ability,
    flang_files: Option<OwnFiles>,
}

fn unprocessable(refusal: Refusal) -> Refused {
    Refused(StatusCode::UNPROCESSABLE_ENTITY, refusal)
}

/// The job's answer, or else the limit that it passed.
async fn ask<T: DeserializeOwned>(
    order: Order,
    request: &[u8],
) -> Result<Result<T, String>, Refused> {
    match child::run(order, request).await? {
        End::AtLimit(limit) => Ok(Err(limit)),
        End::Exited { answer, said, .. } => serde_json::from_slice(&answer)
            .map(Ok)
            .map_err(|_| Refused::broken("the job ended without an answer".into(), &said)),
    }
}

impl Jobs {
    /// Tries each kind of job once, confined as any other, so that all that is offered works.
    pub async fn discover(limits: Limits) -> Self {
        let first = Limits { seconds: limits.seconds.max(FIRST_SECONDS), ..limits };
        let reason = |Refused(_, refusal)| refusal.error;
        let simulator = async {
            let order = Order { task: Task::Simulate, limits: first };
            ask::<Result<Ran, Refusal>>(order, br#"{"ir": ""}"#).await.map_err(reason)??.ok();
            Ok(job::SIMULATOR.into())
        };
        let gpu = async {
            ask(Order { task: Task::FindGpu, limits: first }, &[]).await.map_err(reason)??
        };
        let flang = async {
            let found = Flang::find()?;
            let failed =
                |why| format!("{} does not work when confined: {why}", found.program.display());
            let files = found.own_files().map_err(|error| failed(error.to_string()))?;
            let request = Fortran { source: "use iso_c_binding\nend\n".into(), name: None };
            lower(&files, first, request).await.map_err(|it| failed(reason(it)))?;
            Ok::<_, String>((format!("Flang {}", found.version), files))
        };
        let (simulator, gpu, flang): (Result<_, String>, Result<_, String>, _) =
            tokio::join!(simulator, gpu, flang);
        let flang_files = flang.clone().ok().map(|(_, files)| files);
        let flang = flang.map(|(name, _)| name).into();
        Self { limits, simulator: simulator.into(), gpu: gpu.into(), flang, flang_files }
    }

    /// Refuses a job for a GPU that is not there.
    pub fn offers(&self, device: Device) -> Result<(), Refused> {
        match device {
            Device::Gpu if !self.gpu.available => Err(lacking("GPU", &self.gpu)),
            _ => Ok(()),
        }
    }

    /// `request` is a `Job` as JSON.
    pub async fn run(&self, device: Device, request: &[u8]) -> Result<Ran, Refused> {
        let (task, name) = match device {
            Device::Simulator => (Task::Simulate, job::SIMULATOR),
            Device::Gpu => (Task::RunOnGpu, &*self.gpu.detail),
        };
        let answer = ask(Order { task, limits: self.limits }, request).await?;
        answer.unwrap_or_else(|limit| Ok(job::at_limit(name, limit))).map_err(unprocessable)
    }

    pub async fn lower(&self, request: Fortran) -> Result<Lowered, Refused> {
        let files = self.flang_files.as_ref().ok_or_else(|| lacking("Flang", &self.flang))?;
        lower(files, self.limits, request).await
    }
}

fn lacking(what: &str, ability: &Ability) -> Refused {
    Refused::new(
        StatusCode::SERVICE_UNAVAILABLE,
        format!("this runner has no {what}: {}", ability.detail),
    )
}

/// Whether a name is safe as a path, as an argument and in a line marker.
fn is_plain(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    name.len() <= 100 && name.chars().all(is_plain) && !name.starts_with('-')
}

async fn lower(files: &OwnFiles, limits: Limits, request: Fortran) -> Result<Lowered, Refused> {
    let name = request.name.unwrap_or("prog.f90".into());
    if !is_plain(&name) || !flang::is_source(&name) {
        let reason = "`name` must be a bare file name such as prog.f90, prog.f or prog.cuf";
        return Err(Refused::new(StatusCode::BAD_REQUEST, reason));
    }
    let scratch = tempfile::Builder::new().prefix("firlab-").tempdir()?;
    let folder = fs::canonicalize(&scratch)?;
    // The marker keeps the folder out of the locations and of the strings in the IR.
    let source = request.source.trim_start_matches('\u{feff}');
    fs::write(folder.join(&name), format!("# 1 \"/{name}\"\n{source}"))?;
    let hidden = folder.to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?.to_owned();
    let task = Task::Flang { flang: files.clone(), folder, name: name.clone() };
    match child::run(Order { task, limits }, &[]).await? {
        End::AtLimit(limit) => Err(unprocessable(limit.into())),
        End::Exited { succeeded, answer, said } => {
            let problems = messages::problems(&said.replace(&hidden, ""), &name);
            if succeeded {
                let ir =
                    String::from_utf8_lossy(&answer).replace(&format!("loc(\"{hidden}"), "loc(\"");
                Ok(Lowered { ir, problems })
            } else if problems.is_empty() {
                Err(Refused::broken("Flang failed without a diagnostic".into(), &said))
            } else {
                Err(unprocessable(Refusal { error: "Flang refuses the source".into(), problems }))
            }
        }
    }
}
