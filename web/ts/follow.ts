// Links the editor's lines with the listing: a line can be picked, and shares its ops' colour.

import { type Extension, RangeSetBuilder, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";

/** The parts of `firlab_api::follow::Lineage` that the editor reads. */
export interface Lineage {
  source?: [file: string, line: number];
  input_lines: number[];
}

interface Link {
  marked: Set<number>;
  /** Colours go by lines of Fortran that the text only quotes, and not by its own. */
  isQuoted: boolean;
}

const HUES = 8;
/** Quoted Fortran stands at the top of an example. */
const QUOTED_LINES = 200;

const setLink = StateEffect.define<Link | undefined>();
const link = StateField.define<Link | undefined>({
  create: () => undefined,
  update: (old, { docChanged, effects }) =>
    effects.reduce((link, effect) => (effect.is(setLink) ? effect.value : link), docChanged ? undefined : old),
});

/** The number in a comment such as `// 12  a = b`. */
const quoted = (doc: Text, line: number) => Number(/^\/\/ *(\d+)\b/.exec(doc.line(line).text)?.[1]);

function colours({ state, viewport }: EditorView): DecorationSet {
  const [lines, shown] = [new RangeSetBuilder<Decoration>(), state.field(link)];
  if (!shown) return Decoration.none;
  const { doc } = state;
  for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
    const source = shown.isQuoted ? quoted(doc, line) : line;
    const attributes: Record<string, string> = source ? { "data-hue": String(source % HUES) } : {};
    const { from } = doc.line(line);
    lines.add(from, from, Decoration.line({ attributes, class: shown.marked.has(line) ? "linked kin" : "linked" }));
  }
  return lines.finish();
}

export function following(pick: (line: number) => void): Extension {
  const run = ({ state }: EditorView) => {
    pick(state.doc.lineAt(state.selection.main.head).number);
    return true;
  };
  const click = ({ ctrlKey, metaKey }: MouseEvent, view: EditorView) => {
    if (view.state.selection.main.empty && !ctrlKey && !metaKey) run(view);
  };
  return [link, EditorView.decorations.of(colours), EditorView.domEventHandlers({ click }), keymap.of([{ key: "F4", run }])];
}

export function showLineage(view: EditorView, isFortran: boolean, lineage?: Lineage): void {
  if (!lineage) {
    view.dispatch({ effects: setLink.of(undefined) });
    return;
  }
  const [{ doc }, source] = [view.state, lineage.source?.[1]];
  const top = Array.from({ length: Math.min(doc.lines, QUOTED_LINES) }, (_, index) => index + 1);
  const all = isFortran ? [source ?? 0] : [...top.filter((line) => quoted(doc, line) === source), ...lineage.input_lines];
  const lines = all.filter((line) => line >= 1 && line <= doc.lines);
  view.dispatch({ effects: setLink.of({ marked: new Set(lines), isQuoted: !isFortran && source !== undefined }) });
  // Only the editor scrolls, and not away from a line that was just picked in it.
  if (lines[0] && !view.hasFocus) {
    const { scrollDOM } = view;
    const { top, bottom } = view.lineBlockAt(doc.line(lines[0]).from);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }
}
