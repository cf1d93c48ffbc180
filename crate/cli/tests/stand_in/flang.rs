//! Stands in for `flang -fc1`. It reads and writes modules and included files as Flang does, and its
//! IR is the lines that start with `!ir`. Further comments make it try what a job must not do.

use std::net::TcpStream;
use std::process::{Command, ExitCode};
use std::{env, fs};

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args());
    let path = arguments.last().unwrap();
    if path == "--version" {
        let version = env::var("STAND_IN_VERSION").unwrap_or("22.1.0".into());
        println!("Some flang version {version} (tag)\nTarget: none");
        return ExitCode::SUCCESS;
    }
    let text = fs::read_to_string(path).unwrap();
    let mut status = ExitCode::SUCCESS;
    for (index, line) in text.lines().filter(|line| !line.starts_with("# 1 ")).enumerate() {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (module, quoted) = (format!("{rest}.mod"), rest.trim_matches(['\'', '"']));
        let outcome = match word {
            "!ir" => Ok(println!("{rest}")),
            "module" => fs::write(module, "fresh"),
            "use" if rest == "iso_c_binding" => Ok(()),
            "use" => fs::read_to_string(module).map(|text| assert_eq!(text, "fresh")),
            "include" | "#include" => fs::read_to_string(quoted).map(|text| print!("{text}")),
            "!warn" => Ok(eprintln!("{path}:{}:3: warning: {rest}", index + 1)),
            "!arguments" => Ok(println!("// {}", arguments.join(" "))),
            "!environment" => Ok(println!("// {:?}", Vec::from_iter(env::vars()))),
            "!write" => fs::write(rest, "written"),
            "!connect" => TcpStream::connect(rest).map(drop),
            "!spawn" => Command::new(&arguments[0]).arg("--version").status().map(drop),
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            let lead = if word == "include" { "INCLUDE" } else { word };
            eprintln!("{path}:{}:1: error: {lead}: {error}\n  {line}\n  ^", index + 1);
            status = ExitCode::FAILURE;
        }
    }
    status
}
