// Offers the words that may stand at the cursor.

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type Ask, cursorAt } from "./queries";

export function completion(ask: Ask): Extension {
  async function source(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const typed = context.matchBefore(/[%^@#!][\w.$-]*|[A-Za-z_][\w.$]*/)?.text;
    if (!typed && !explicit) return null;
    context.addEventListener("abort", () => {}, { onDocChange: true });
    const found = await ask("completions", cursorAt(state, pos));
    if (!found?.options.some(({ word }) => explicit || word !== typed)) return null;
    const options = found.options.map(({ word, summary }) => ({ label: word, detail: summary.replaceAll("`", "") }));
    return { from: state.doc.lineAt(pos).from + found.from, options, filter: false };
  }
  // With nothing selected, Enter still starts a line for someone who just types. The list turns
  // pages, since one that scrolls would have to be a stop for Tab.
  return autocompletion({ override: [source], selectOnOpen: false, icons: false, maxRenderedOptions: 8 });
}
