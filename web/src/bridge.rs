//! The TypeScript in `web/ts`, as Rust sees it. The user's text crosses as a JavaScript value, so
//! it is never copied into the page's wasm memory.

use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub type Editor;
    #[wasm_bindgen(constructor)]
    pub fn new(parent: &HtmlElement, text: &JsValue, on_change: JsValue) -> Editor;
    #[wasm_bindgen(method)]
    pub fn text(this: &Editor) -> JsString;
    /// Resolves to the text in a form that is quickly handed to the worker.
    #[wasm_bindgen(method)]
    pub fn portable(this: &Editor) -> Promise;
    #[wasm_bindgen(method)]
    pub fn length(this: &Editor) -> u32;
    #[wasm_bindgen(method)]
    pub fn replace(this: &Editor, text: &JsValue);
    #[wasm_bindgen(method, js_name = showProblems)]
    pub fn show_problems(this: &Editor, problems: JsValue);
    /// Colours the text as the Fortran file of this name, or else as IR.
    #[wasm_bindgen(method, js_name = highlightAs)]
    pub fn highlight_as(this: &Editor, fortran: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, line: u32, column: u32);
    #[wasm_bindgen(method, js_name = onPick)]
    pub fn on_pick(this: &Editor, listener: JsValue);
    #[wasm_bindgen(method, js_name = showLineage)]
    pub fn show_lineage(this: &Editor, lineage: &JsValue);
    /// From now on it explains, finds and completes words, by asking this.
    #[wasm_bindgen(method, js_name = askWith)]
    pub fn ask_with(this: &Editor, ask: JsValue);

    pub type Hints;
    #[wasm_bindgen(constructor)]
    pub fn new(host: &HtmlElement, ask: JsValue) -> Hints;
    #[wasm_bindgen(method)]
    pub fn dispose(this: &Hints);

    pub type Start;
    #[wasm_bindgen(method, getter)]
    pub fn work(this: &Start) -> Option<Work>;
    #[wasm_bindgen(method, getter, js_name = isGuest)]
    pub fn is_guest(this: &Start) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn failure(this: &Start) -> Option<String>;

    /// A draft, or what a link or a file holds. A plain file has only a text.
    pub type Work;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Work) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn level(this: &Work) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn pipeline(this: &Work) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn view(this: &Work) -> JsValue;

    pub type Drafts;
    #[wasm_bindgen(constructor)]
    pub fn new(report: JsValue) -> Drafts;
    /// Resolves to a [`Start`].
    #[wasm_bindgen(method)]
    pub fn load(this: &Drafts) -> Promise;
    #[wasm_bindgen(method)]
    pub fn changed(this: &Drafts, editor: &Editor, level: &str, pipeline: &str);

    #[wasm_bindgen(js_name = fetchIndex)]
    pub fn fetch_index() -> Promise;
    #[wasm_bindgen(js_name = fetchExample)]
    pub fn fetch_example(name: &str) -> Promise;

    pub fn copy(text: &str) -> Promise;
    pub fn download(name: &str, text: &JsValue);
    #[wasm_bindgen(js_name = onFileDrop)]
    pub fn on_file_drop(open: JsValue);
    /// Resolves to a [`Work`].
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(file: &web_sys::File) -> Promise;
    pub fn share(
        editor: &Editor,
        level: &str,
        pipeline: &str,
        view: &JsValue,
        as_file: bool,
    ) -> Promise;
    pub fn pieces(line: &str, is_llvm_ir: bool) -> Vec<String>;
    pub fn plain(line: &str) -> String;
    #[wasm_bindgen(js_name = restoreTheme)]
    pub fn restore_theme();
    #[wasm_bindgen(js_name = toggleTheme)]
    pub fn toggle_theme();
}
