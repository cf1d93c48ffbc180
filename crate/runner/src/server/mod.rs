//! `firlab serve`: the page, and jobs for a GPU or for Flang. It keeps nothing between jobs.

mod access;
mod child;
mod jobs;
mod options;
mod queue;
mod routes;
mod site;

use std::sync::Arc;
use std::{io, thread};

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use firlab_api::runner::{Ability, Refusal};
use tokio::net::TcpListener;

use access::Access;
use jobs::Jobs;
pub use options::Options;
use queue::Queue;

const RETRY_SECONDS: u16 = 5;

struct Runner {
    access: Access,
    jobs: Jobs,
    queue: Queue,
}

/// An answer whose status is not 200.
struct Refused(StatusCode, Refusal);

impl Refused {
    fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self(status, reason.into().into())
    }

    /// What a job said as it broke may name the host's files, so it only goes to the log.
    fn broken(reason: String, said: &str) -> Self {
        let said = String::from_iter(said.trim().chars().take(500));
        eprintln!("firlab: {reason}: {said:?}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, reason)
    }
}

impl From<io::Error> for Refused {
    fn from(error: io::Error) -> Self {
        Self::broken("the job could not be set up".into(), &error.to_string())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let advice = match self.0 {
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, RETRY_SECONDS.into())]),
            StatusCode::UNAUTHORIZED => {
                Some([(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))])
            }
            _ => None,
        };
        (self.0, advice, Json(self.1)).into_response()
    }
}

pub enum Error {
    /// The options make no safe runner.
    Options(String),
    System(String),
}

/// Serves until it is interrupted or terminated.
pub fn serve(options: &Options) -> Result<(), Error> {
    let access = Access::new(options).map_err(Error::Options)?;
    let folder = site::find(options.site.as_deref()).map_err(Error::Options)?;
    let failed = |error| {
        Error::System(format!(
            "cannot serve on port {} of {}: {error}",
            options.port, options.address
        ))
    };
    // A job is killed when the thread that started it ends, so there is only one.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(failed)?.block_on(async {
        let listener = TcpListener::bind((options.address, options.port)).await.map_err(failed)?;
        let jobs = Jobs::discover(options.limits()).await;
        let page = folder.as_ref().map(|folder| folder.display().to_string());
        let page = page.ok_or("build it with `cargo xtask dist`, or give --site".into()).into();
        for (what, Ability { available, detail }) in [
            ("Page", &page),
            ("Jobs", &jobs.simulator),
            ("GPU", &jobs.gpu),
            ("Fortran", &jobs.flang),
        ] {
            eprintln!("{what:8} {}{detail}", if *available { "" } else { "none: " });
        }
        let processors = || thread::available_parallelism().map_or(1, usize::from);
        let queue =
            Queue::new(options.jobs.map_or_else(processors, usize::from), options.queue.into());
        let site = site::routes(folder, access.is_guarded());
        let routes = routes::all(Arc::new(Runner { access, jobs, queue }), site);
        let stopped = stopped().map_err(failed)?;
        println!("Listening on http://{}/", listener.local_addr().map_err(failed)?);
        // Returning drops the jobs under way, which kills them and removes their folders.
        tokio::select! {
            served = axum::serve(listener, routes) => served.map_err(failed),
            _ = tokio::signal::ctrl_c() => Ok(()),
            () = stopped => Ok(()),
        }
    })
}

/// Waits for a service manager's request to stop.
fn stopped() -> io::Result<impl Future<Output = ()>> {
    cfg_select! {
        unix => {
            use tokio::signal::unix::{SignalKind, signal};
            signal(SignalKind::terminate()).map(async |mut signal| _ = signal.recv().await)
        }
        _ => Ok(std::future::pending()),
    }
}
