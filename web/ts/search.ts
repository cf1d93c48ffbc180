// The editor's search panel.
//
// CodeMirror's own looks for plain text a character at a time and never pauses, which holds the page
// for seconds on a large module. This one always uses a regular expression, and works in slices.

import * as cm from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, keymap, type Panel, runScopeHandlers } from "@codemirror/view";
import { element } from "./dom";

/** How many characters are searched at a time, and how long before the page gets a turn. */
const SLICE = 200_000;
const TURN_MS = 10;
const LONGEST_SELECTION = 200;

/** Ranges that cover the text from the selection on, and round again. Only the selection splits a line. */
function* slices({ doc, selection: { main } }: EditorState, isForward: boolean): Generator<[number, number]> {
  for (let at of isForward ? [main.to, 0] : [main.from, doc.length]) {
    while (at !== (isForward ? doc.length : 0)) {
      const line = doc.lineAt(isForward ? Math.min(at + SLICE, doc.length) : Math.max(at - SLICE, 0));
      yield isForward ? [at, line.to] : [line.from, at];
      at = isForward ? line.to : line.from;
    }
  }
}

function field(label: string): HTMLInputElement {
  return Object.assign(document.createElement("input"), { ariaLabel: label, placeholder: label, spellcheck: false });
}

const checkbox = () => Object.assign(document.createElement("input"), { type: "checkbox" });

function button(text: string, onclick: () => unknown, ariaLabel?: string): HTMLElement {
  return Object.assign(element("button", "", text), { onclick }, ariaLabel && { ariaLabel, title: ariaLabel });
}

class Search implements Panel {
  readonly top = true;
  readonly dom: HTMLElement;
  private readonly text = field("Find in the input");
  private readonly replacement = field("Replace with");
  private readonly options = { case: checkbox(), word: checkbox(), regex: checkbox() };
  private readonly status = Object.assign(element("span", "muted"), { role: "status" });
  /** Grows whenever a search that is under way is no longer wanted. */
  private moment = 0;

  constructor(private readonly view: EditorView) {
    const finding = [
      this.text,
      button("↑", () => this.find(false), "Previous match in the input"),
      button("↓", () => this.find(true), "Next match in the input"),
      button("×", () => cm.closeSearchPanel(view), "Close the search"),
    ];
    const options = Object.entries(this.options).map(([name, box]) => element("label", "", box, name));
    const replacing = [
      this.replacement,
      button("Replace", () => cm.replaceNext(view)),
      button("All", () => cm.replaceAll(view), "Replace all"),
    ];
    const rows = [finding, [...options, this.status], replacing].map((row) => element("div", "", ...row));
    this.dom = element("div", "search-panel", ...rows);
    this.text.setAttribute("main-field", "true");
    this.dom.oninput = () => this.commit();
    this.dom.onkeydown = (event) => {
      if (runScopeHandlers(view, event, "search-panel")) event.preventDefault();
      else if (event.key === "Enter" && event.target === this.text) void this.find(!event.shiftKey);
      else if (event.key === "Enter" && event.target === this.replacement) cm.replaceNext(view);
    };
  }

  destroy(): void {
    this.moment++;
  }

  open(): void {
    const { state } = this.view;
    const { from, to } = state.selection.main;
    const selected = this.view.hasFocus && to - from <= LONGEST_SELECTION ? state.sliceDoc(from, to) : "";
    if (selected && !this.options.regex.checked) this.text.value = selected;
    cm.openSearchPanel(this.view);
    this.commit();
    this.text.select();
  }

  private commit(): cm.SearchQuery {
    const isPlain = !this.options.regex.checked;
    const query = new cm.SearchQuery({
      search: isPlain ? this.text.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : this.text.value,
      replace: isPlain ? this.replacement.value.replaceAll("$", "$$$$") : this.replacement.value,
      regexp: true,
      literal: isPlain,
      caseSensitive: this.options.case.checked,
      wholeWord: this.options.word.checked,
    });
    this.moment++;
    this.status.textContent = query.valid || !query.search ? "" : "Not a regular expression";
    this.view.dispatch({ effects: cm.setSearchQuery.of(query) });
    return query;
  }

  async find(isForward: boolean): Promise<void> {
    const query = this.commit();
    const [{ state }, moment] = [this.view, this.moment];
    if (!query.valid || !this.dom.isConnected) return this.open();
    let since = performance.now();
    for (const [from, to] of slices(state, isForward)) {
      let match: { from: number; to: number } | undefined;
      for (let cursor = query.getCursor(state, from, to), next; !(next = cursor.next()).done; ) {
        if (next.value.to > next.value.from) match = next.value;
        if (match && isForward) break;
      }
      if (match) return this.show(match.from, match.to);
      if (performance.now() - since < TURN_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (moment !== this.moment || this.view.state.doc !== state.doc) return;
      since = performance.now();
    }
    this.status.textContent = "No match";
  }

  private show(anchor: number, head: number): void {
    const { view } = this;
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 40, xMargin: 120 });
    view.dispatch({ selection: { anchor, head }, effects, userEvent: "select.search" });
    this.status.textContent = `Line ${view.state.doc.lineAt(anchor).number}`;
  }
}

export function searching(): Extension {
  let panel: Search | undefined;
  const createPanel = (view: EditorView) => (panel ??= new Search(view));
  const command = (act: (search: Search) => unknown) => (view: EditorView) => {
    act(createPanel(view));
    return true;
  };
  const [next, previous] = [true, false].map((isForward) => command((search) => search.find(isForward)));
  const keys = [
    { key: "Mod-f", run: command((search) => search.open()) },
    { key: "F3", run: next, shift: previous },
    { key: "Mod-g", run: next, shift: previous },
    { key: "Escape", run: cm.closeSearchPanel },
    { key: "Mod-Alt-g", run: cm.gotoLine },
  ];
  return [cm.search({ createPanel }), keymap.of(keys.map((key) => ({ ...key, scope: "editor search-panel" })))];
}
