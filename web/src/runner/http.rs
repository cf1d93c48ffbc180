//! Asking a runner, through `web/ts/runner.ts`.

use firlab_api::runner::Refusal;
use firlab_api::timeline::Problem;
use js_sys::JsString;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = Call)]
    type Fetch;
    #[wasm_bindgen(constructor, js_class = Call)]
    fn new(url: &str, token: &str, body: JsValue, done: &JsValue) -> Fetch;
    #[wasm_bindgen(method)]
    fn abort(this: &Fetch);

    #[wasm_bindgen(js_name = runnerMark)]
    pub fn runner_mark(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = runnerAddress)]
    pub fn runner_address(typed: &str) -> Option<String>;
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    #[wasm_bindgen(js_name = ownToken)]
    pub fn own_token() -> Option<String>;
    #[wasm_bindgen(js_name = lastAddress)]
    pub fn last_address() -> Option<String>;
    #[wasm_bindgen(js_name = rememberRunner)]
    pub fn remember_runner(address: &str, token: &str);
    #[wasm_bindgen(js_name = fortranPosition)]
    pub fn fortran_position(ir: &JsString, line: u32) -> Vec<u32>;
}

#[derive(Clone, PartialEq)]
pub struct Endpoint {
    /// It ends with a slash.
    pub address: String,
    /// Empty if there is none.
    pub token: String,
}

pub struct Failed {
    /// In whole sentences.
    pub message: String,
    pub problems: Vec<Problem>,
}

/// Keeps a request wanted. Dropping it closes the connection, which ends the job.
#[must_use]
pub struct Call {
    fetch: Fetch,
    _done: Closure<dyn FnMut(u16, JsValue)>,
}

impl Drop for Call {
    fn drop(&mut self) {
        self.fetch.abort();
    }
}

impl Endpoint {
    pub fn name(&self) -> &str {
        self.address.split_once("://").map_or(&*self.address, |parts| parts.1).trim_end_matches('/')
    }

    pub fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        done: impl FnOnce(Result<T, Failed>) + 'static,
    ) -> Call {
        self.post(path, &(), done)
    }

    pub fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
        done: impl FnOnce(Result<T, Failed>) + 'static,
    ) -> Call {
        let this = self.clone();
        let _done = Closure::once(move |status, json: JsValue| {
            let answer = (status == 200).then(|| from_value(json.clone()).ok()).flatten();
            done(answer.ok_or_else(|| this.failed(status, from_value(json).ok())))
        });
        let body = serde_wasm_bindgen::to_value(body).expect("requests are plain data");
        let url = format!("{}api/{path}", self.address);
        Call { fetch: Fetch::new(&url, &self.token, body, _done.as_ref()), _done }
    }

    fn failed(&self, status: u16, refusal: Option<Refusal>) -> Failed {
        let name = self.name();
        let message = match (status, &refusal) {
            (0, _) if self.address == own_address() => "The runner did not answer.".into(),
            // A browser does not let a page tell these two apart.
            (0, _) => {
                let origin = web_sys::window().map(|it| it.origin()).unwrap_or_default();
                format!("{name} did not answer, or was not started with `--allow-origin {origin}`.")
            }
            (429, _) => "The runner is busy. Wait a few seconds.".into(),
            (_, Some(refusal)) => format!("The runner says: {}.", refusal.error),
            (_, None) => format!("{name} did not answer as a runner does (status {status})."),
        };
        Failed { message, problems: refusal.map(|it| it.problems).unwrap_or_default() }
    }
}
