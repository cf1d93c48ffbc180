//! Who is served: tokens, origins and host names, and the page's files.

use std::fs;

use crate::runner::{Runner, command};
use crate::stand_in::folder;

const TOKEN: &str = "0123456789abcdef";
const HEALTH: &str = "GET /api/health";

#[test]
fn options_that_would_be_unsafe_start_nothing() {
    for (options, token, expected) in [
        ("--address 0.0.0.0", None, "requires a token"),
        ("--allow-host class.test", None, "requires a token"),
        ("", Some("short"), "16 or more"),
        ("", Some(""), "16 or more"),
        ("--allow-origin *", None, "is no origin"),
        ("--allow-origin null", None, "is no origin"),
        ("--site .", None, "does not hold the page"),
    ] {
        let output = command(options).envs(token.map(|it| ("FIRLAB_TOKEN", it))).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(expected), "{options}: {said}");
    }
}

#[test]
fn every_endpoint_wants_the_token() {
    let folder = folder("token");
    fs::write(folder.join("token"), format!("{TOKEN}\r\n")).unwrap();
    let runner =
        Runner::of(command("--token-file token --allow-host Class.test").current_dir(folder));
    for request in [HEALTH, "POST /api/run", "POST /api/fortran"] {
        runner.ask(request, &[], "{}").is(401, "requires a token");
        for wrong in [&TOKEN[1..], &TOKEN[..15], &format!("{TOKEN}0"), &TOKEN.to_uppercase()] {
            runner
                .ask(request, &[&format!("Authorization: Bearer {wrong}")], "{}")
                .is(401, "wrong");
        }
    }
    let right = format!("Authorization: Bearer {TOKEN}");
    runner.ask(HEALTH, &[&right], "").is(200, "gpu");
    runner
        .ask(HEALTH, &[&right, "Host: class.test", "Origin: https://class.test"], "")
        .is(200, "gpu");
    runner.ask(HEALTH, &[&right, "Host: other.test"], "").is(403, "--allow-host");
}

#[test]
fn foreign_origins_and_hosts_are_forbidden() {
    let runner = Runner::with("");
    assert!(runner.address.starts_with("127.0.0.1:"));
    for request in ["GET /", HEALTH, "POST /api/run", "OPTIONS /api/run"] {
        for header in [
            "Origin: https://other.test",
            "Origin: http://127.0.0.1:1",
            "Origin: null",
            "Host: other.test",
            "Host: localhost.other.test",
            "Host: other.test@localhost",
        ] {
            let answer = runner.ask(request, &[header], "{}");
            answer.is(403, "see --allow-");
            assert!(!answer.head.contains("access-control"));
        }
    }
    runner.ask(HEALTH, &[&format!("Origin: http://{}", runner.address)], "").is(200, "gpu");
    runner.ask(HEALTH, &["Host: localhost:9"], "").is(200, "gpu");
}

#[test]
fn an_allowed_origin_can_read_every_answer() {
    let mut command = command("--allow-origin https://Pages.test:443/firlab/");
    let runner = Runner::of(command.env("FIRLAB_TOKEN", TOKEN));
    let origin = "Origin: https://pages.test";
    let asked =
        runner.ask("OPTIONS /api/run", &[origin, "Access-Control-Request-Method: POST"], "");
    assert!(asked.status == 200 && asked.head.contains("allow-headers: authorization"));
    let refused = runner.ask(HEALTH, &[origin], "");
    assert!(refused.status == 401 && refused.head.contains("allow-origin: https://pages.test"));
    runner.ask(HEALTH, &["Origin: http://pages.test"], "").is(403, "");
}

#[test]
fn the_page_is_marked_and_nothing_outside_its_folder_is_served() {
    let folder = folder("site");
    fs::create_dir(folder.join("page")).unwrap();
    fs::write(folder.join("outside"), "private").unwrap();
    fs::write(folder.join("page/index.html"), "<head></head>").unwrap();
    fs::write(folder.join("page/firlab-worker_loader.js"), "load()").unwrap();
    let runner = Runner::of(command("--site page").current_dir(folder));
    runner.ask("GET /", &[], "").is(200, r#"<meta name="firlab-runner" content="open"></head>"#);
    assert!(runner.ask("GET /firlab-worker_loader.js", &[], "").head.contains("text/javascript"));
    runner.ask("GET /../outside", &[], "").is(404, "");
}
