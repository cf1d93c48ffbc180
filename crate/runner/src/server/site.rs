//! Serving the built page.

use std::path::{Path, PathBuf};
use std::{env, fs};

use axum::Router;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::get;
use firlab_api::runner::{GUARDED, MARK, OPEN};
use tower_http::services::ServeDir;

const ABSENT: &str = "This runner has no page to serve. Build it with `cargo xtask dist`, or name its folder with --site.\n";

/// Some other project's `dist` must not be served by mistake.
fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file() && folder.join("firlab-worker_loader.js").is_file()
}

pub fn find(given: Option<&Path>) -> Result<Option<PathBuf>, String> {
    match given {
        Some(folder) if is_site(folder) => Ok(Some(folder.into())),
        Some(folder) => Err(format!(
            "{} does not hold the page that `cargo xtask dist` builds",
            folder.display()
        )),
        None => {
            let program = env::current_exe().unwrap_or_default();
            let near = ["../share/firlab", "../../dist"].map(|path| program.with_file_name(path));
            let found = near.into_iter().chain(["dist".into()]).find(|folder| is_site(folder));
            Ok(found.and_then(|folder| folder.canonicalize().ok()))
        }
    }
}

pub fn routes(folder: Option<PathBuf>, is_guarded: bool) -> Router {
    let absent = (StatusCode::NOT_FOUND, ABSENT);
    let Some(folder) = folder else { return Router::new().fallback(async move || absent) };
    let content = if is_guarded { GUARDED } else { OPEN };
    let (path, mark) =
        (folder.join("index.html"), format!(r#"<meta name="{MARK}" content="{content}"></head>"#));
    let index = get(move || async move {
        fs::read_to_string(path)
            .map(|page| Html(page.replacen("</head>", &mark, 1)))
            .or(Err(absent))
    });
    Router::new()
        .route("/", index.clone())
        .route("/index.html", index)
        .fallback_service(ServeDir::new(folder))
}
