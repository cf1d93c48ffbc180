//! The command line of `firlab serve`.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::value_parser;
use firlab_api::runner::Limits;

#[derive(clap::Args)]
pub struct Options {
    /// 0 picks a free port
    #[arg(long, default_value_t = 8080, value_name = "N")]
    pub(super) port: u16,
    /// Any address but loopback requires a token
    #[arg(long, default_value = "127.0.0.1")]
    pub(super) address: IpAddr,
    /// Requires the token in this file of every request to /api. FIRLAB_TOKEN may hold it instead
    #[arg(long, value_name = "FILE")]
    pub(super) token_file: Option<PathBuf>,
    /// Also answers to this host name, such as a proxy's. It requires a token
    #[arg(long, value_name = "NAME")]
    pub(super) allow_host: Vec<String>,
    /// Also serves the pages of this origin, such as https://example.org
    #[arg(long, value_name = "ORIGIN")]
    pub(super) allow_origin: Vec<String>,
    /// The built page [default: the dist folder of the checkout, or share/firlab beside bin]
    #[arg(long, value_name = "FOLDER")]
    pub(super) site: Option<PathBuf>,
    /// How many jobs run at once [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..), help_heading = "Limits")]
    pub(super) jobs: Option<u16>,
    /// How many more may wait
    #[arg(long, default_value_t = 64, value_name = "N", help_heading = "Limits")]
    pub(super) queue: u16,
    /// The time of one job
    #[arg(long, default_value_t = 10, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..), help_heading = "Limits")]
    time_limit: u32,
    /// The memory of one job
    #[arg(long, default_value_t = 1024, value_name = "MIB", value_parser = value_parser!(u32).range(64..), help_heading = "Limits")]
    memory_limit: u32,
    /// What one program may print
    #[arg(long, default_value_t = 1024, value_name = "KIB", help_heading = "Limits")]
    output_limit: u32,
    /// The size of one request
    #[arg(long, default_value_t = 8192, value_name = "KIB", value_parser = value_parser!(u32).range(1..), help_heading = "Limits")]
    body_limit: u32,
}

impl Options {
    pub(super) fn limits(&self) -> Limits {
        Limits {
            seconds: self.time_limit.into(),
            memory_bytes: u64::from(self.memory_limit) << 20,
            output_bytes: u64::from(self.output_limit) << 10,
            body_bytes: u64::from(self.body_limit) << 10,
        }
    }
}
