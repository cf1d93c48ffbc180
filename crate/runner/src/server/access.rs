//! Who may ask. Any web page can send requests to loopback, and can point a name of its own at it, so
//! `Origin` and `Host` are checked even there.

use std::net::{IpAddr, SocketAddr};
use std::{env, fs};

use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use subtle::ConstantTimeEq;

use super::{Options, Refused};

const TOKEN_VARIABLE: &str = "FIRLAB_TOKEN";
const SHORTEST_TOKEN: usize = 16;

pub struct Access {
    hosts: Vec<String>,
    pub origins: Vec<HeaderValue>,
    token: Option<String>,
}

/// A host without its port, which a tunnel or a proxy may change.
fn host_name(authority: &str) -> Option<String> {
    let parsed: Authority = authority.parse().ok().filter(|_| !authority.contains('@'))?;
    Some(parsed.host().to_ascii_lowercase())
}

fn literal(address: IpAddr) -> Option<String> {
    host_name(&SocketAddr::new(address, 0).to_string())
}

/// The origin of a page's address, as a browser sends it.
fn origin(address: &str) -> Option<HeaderValue> {
    let uri: Uri = address.to_ascii_lowercase().parse().ok().filter(|_| !address.contains('*'))?;
    let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
    let usual = if scheme == "https" { ":443" } else { ":80" };
    format!("{scheme}://{}", authority.strip_suffix(usual).unwrap_or(authority)).parse().ok()
}

fn token(options: &Options) -> Result<Option<String>, String> {
    let token = match &options.token_file {
        Some(path) => fs::read_to_string(path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?,
        None => match env::var_os(TOKEN_VARIABLE) {
            Some(token) => token.to_string_lossy().into(),
            None => return Ok(None),
        },
    };
    let token = token.trim();
    if token.len() < SHORTEST_TOKEN || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(format!(
            "a token is {SHORTEST_TOKEN} or more ASCII characters without spaces; `openssl rand -hex 16` makes one"
        ));
    }
    Ok(Some(token.into()))
}

impl Access {
    pub fn new(options: &Options) -> Result<Self, String> {
        let token = token(options)?;
        if token.is_none() && (!options.address.is_loopback() || !options.allow_host.is_empty()) {
            return Err(format!(
                "a runner that other machines can reach requires a token: give --token-file, or set {TOKEN_VARIABLE}"
            ));
        }
        let mut hosts = Vec::from(["localhost", "127.0.0.1", "[::1]"].map(String::from));
        hosts.extend(Some(options.address).filter(|it| !it.is_unspecified()).and_then(literal));
        for name in &options.allow_host {
            let host = name.parse().map_or_else(|_| host_name(name), literal);
            let host = host.filter(|host| !host.contains('*'));
            hosts.push(host.ok_or(format!("'{name}' is no host name, such as gpu.example.org"))?);
        }
        let origins = options.allow_origin.iter().map(|address| {
            origin(address).ok_or(format!("'{address}' is no origin, such as https://example.org"))
        });
        Ok(Self { hosts, origins: origins.collect::<Result<_, _>>()?, token })
    }

    pub fn is_guarded(&self) -> bool {
        self.token.is_some()
    }

    /// A request without an `Origin` comes from no other site's script.
    pub fn check_names(&self, headers: &HeaderMap) -> Result<(), Refused> {
        let forbidden = |what: &str| Err(Refused::new(StatusCode::FORBIDDEN, what));
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        if !host_name(host).is_some_and(|name| self.hosts.contains(&name)) {
            return forbidden("the runner does not answer to this host name; see --allow-host");
        }
        let is_own = |origin: &HeaderValue| {
            let parts = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
            parts.is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
        };
        match headers.get_all(ORIGIN).iter().all(|it| is_own(it) || self.origins.contains(it)) {
            true => Ok(()),
            false => {
                forbidden("the runner does not serve pages of this origin; see --allow-origin")
            }
        }
    }

    pub fn check_token(&self, headers: &HeaderMap) -> Result<(), Refused> {
        let Some(token) = &self.token else { return Ok(()) };
        let given =
            headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let reason = match given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, given)) if given.as_bytes().ct_eq(token.as_bytes()).into() => return Ok(()),
            Some(_) => "the token is wrong",
            None => "the runner requires a token",
        };
        Err(Refused::new(StatusCode::UNAUTHORIZED, reason))
    }
}
