//! A runner on a free port of loopback, and a client that sends just what it is told.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

pub struct Runner {
    pub process: Child,
    pub address: String,
}

pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub text: String,
    pub json: Value,
}

/// `firlab serve` with no Flang and no GPU.
pub fn command(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.args(["serve", "--port", "0"]).args(options.split_whitespace());
    command.env_clear().env("PATH", "").env("CUDA_VISIBLE_DEVICES", "-1");
    command
}

/// Waits for something that must come about.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let seen = (0..12_000).find_map(|_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(10));
            None
        })
    });
    seen.expect("it did not come about")
}

impl Runner {
    pub fn with(options: &str) -> Self {
        Self::of(&mut command(options))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("it says where it listens").into();
        Self { process, address }
    }

    /// `request` is such as `GET /`. A `Host` among the headers replaces the true one.
    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> TcpStream {
        let host = format!("Host: {}", self.address);
        let host = Some(&*host).filter(|_| !headers.iter().any(|it| it.starts_with("Host")));
        let headers = String::from_iter(headers.iter().chain(&host).map(|it| format!("{it}\r\n")));
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let head =
            format!("{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}");
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn ask(&self, request: &str, headers: &[&str], body: &str) -> Answer {
        Answer::from(self.send(request, headers, body))
    }

    pub fn post(&self, endpoint: &str, body: Value) -> Answer {
        self.ask(&format!("POST /api/{endpoint}"), &[], &body.to_string())
    }

    pub fn start(&self, ir: &str) -> TcpStream {
        self.send("POST /api/run", &[], &json!({ "ir": ir }).to_string())
    }

    pub fn run(&self, ir: &str) -> Answer {
        self.start(ir).into()
    }

    pub fn health(&self) -> Value {
        self.ask("GET /api/health", &[], "").json
    }

    /// The ids of its jobs that have confined themselves.
    pub fn jobs(&self) -> Vec<i32> {
        let parent = format!("PPid:\t{}\n", self.process.id());
        let is_job = |id: &i32| {
            let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
            let is_confined = status.contains("NoNewPrivs:\t1") && status.contains("Seccomp:\t2");
            // Until it has started, a child shows as its parent. Once ended, it shows nothing.
            let words = fs::read_to_string(format!("/proc/{id}/cmdline")).unwrap_or_default();
            status.contains(&parent) && is_confined && words.contains("\0job\0")
        };
        let entries = fs::read_dir("/proc").unwrap().flatten();
        entries.filter_map(|it| it.file_name().to_str()?.parse().ok()).filter(is_job).collect()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl From<TcpStream> for Answer {
    fn from(mut stream: TcpStream) -> Self {
        let mut all = String::new();
        stream.read_to_string(&mut all).unwrap();
        let (head, text) = all.split_once("\r\n\r\n").unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            head: head.to_lowercase(),
            json: serde_json::from_str(text).unwrap_or_default(),
            text: text.into(),
        }
    }
}

impl Answer {
    #[track_caller]
    pub fn is(&self, status: u16, words: &str) -> &Value {
        assert!(
            self.status == status && self.text.contains(words),
            "{}: {}",
            self.status,
            self.text
        );
        &self.json
    }
}
