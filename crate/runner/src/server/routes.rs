//! The HTTP interface. When a client goes away, its handler is dropped, and with it the job.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use firlab_api::runner::{Device, Health, Job, Lowered, Ran};
use http_body_util::{BodyExt, Limited};
use serde::de::DeserializeOwned;
use tokio::sync::SemaphorePermit;
use tokio::time::timeout;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::access::Access;
use super::{Refused, Runner};

const UPLOAD: Duration = Duration::from_secs(30);
const DISCARD: Duration = Duration::from_secs(5);

type Shared = State<Arc<Runner>>;

pub fn all(runner: Arc<Runner>, site: Router) -> Router {
    let cors = CorsLayer::new()
        .allow_origin(runner.access.origins.clone())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .allow_private_network(true)
        .max_age(Duration::from_secs(600));
    let checked = |check: Check| (Arc::clone(&runner), check);
    let api = Router::new()
        .route("/health", get(health))
        .route("/run", post(run))
        .route("/fortran", post(fortran))
        .fallback(async || Refused::new(StatusCode::NOT_FOUND, "there is no such endpoint"))
        .layer(from_fn_with_state(checked(Access::check_token), guard))
        .layer(cors)
        .with_state(Arc::clone(&runner));
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    site.nest("/api", api)
        .layer(from_fn_with_state(checked(Access::check_names), guard))
        // The worker's files keep their names from one build to the next.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

type Check = fn(&Access, &HeaderMap) -> Result<(), Refused>;

async fn guard(
    State((runner, check)): State<(Arc<Runner>, Check)>,
    request: Request,
    next: Next,
) -> Response {
    match check(&runner.access, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refused) => discarding(request.into_body(), refused).await.into_response(),
    }
}

/// A client that is still sending when the connection closes never sees the answer.
async fn discarding(mut body: Body, refused: Refused) -> Refused {
    _ = timeout(DISCARD, async { while let Some(Ok(_)) = body.frame().await {} }).await;
    refused
}

/// Takes a place in the queue, and then the request.
async fn admit(runner: &Runner, mut body: Body) -> Result<(SemaphorePermit<'_>, Bytes), Refused> {
    let limit = runner.jobs.limits.body_bytes;
    let read = async {
        let place = runner.queue.join()?;
        let (status, reason) =
            match timeout(UPLOAD, Limited::new(&mut body, limit as usize).collect()).await {
                Ok(Ok(read)) => return Ok((place, read.to_bytes())),
                Ok(Err(error)) if error.is::<http_body_util::LengthLimitError>() => (
                    StatusCode::PAYLOAD_TOO_LARGE,
                    format!("the request is larger than the runner's {} KiB", limit >> 10),
                ),
                Ok(Err(error)) => (StatusCode::BAD_REQUEST, error.to_string()),
                Err(_) => (StatusCode::REQUEST_TIMEOUT, "the request came too slowly".into()),
            };
        Err(Refused::new(status, reason))
    };
    match read.await {
        Err(refused) => Err(discarding(body, refused).await),
        admitted => admitted,
    }
}

fn parsed<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refused> {
    serde_json::from_slice(bytes).map_err(|error| {
        Refused::new(
            StatusCode::BAD_REQUEST,
            format!("the request is not the JSON that is expected: {error}"),
        )
    })
}

async fn health(State(runner): Shared) -> Json<Health> {
    let jobs = &runner.jobs;
    Json(Health {
        version: env!("CARGO_PKG_VERSION").into(),
        simulator: jobs.simulator.clone(),
        gpu: jobs.gpu.clone(),
        flang: jobs.flang.clone(),
        jobs: runner.queue.len(),
        limits: jobs.limits,
    })
}

async fn run(State(runner): Shared, body: Body) -> Result<Json<Ran>, Refused> {
    let (_place, request) = admit(&runner, body).await?;
    let device = parsed::<Job>(&request)?.device;
    runner.jobs.offers(device)?;
    runner.queue.in_turn(device == Device::Gpu, runner.jobs.run(device, &request)).await.map(Json)
}

async fn fortran(State(runner): Shared, body: Body) -> Result<Json<Lowered>, Refused> {
    let (_place, request) = admit(&runner, body).await?;
    let fortran = parsed(&request)?;
    drop(request);
    runner.queue.in_turn(false, runner.jobs.lower(fortran)).await.map(Json)
}
