// Folds long record types in the editor to their Fortran name. The text itself is unchanged.
//
// The folds are state, not a view plugin's, since only then does CodeMirror leave the hidden text
// out when it measures a 50 KB line. A large text is folded a piece at a time.

import { type EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin, WidgetType } from "@codemirror/view";
import { foldedName } from "./tokens";

/** A list of components that is shorter than this stays in view. */
const LONG = 60;
/** The most characters that are folded in one go. */
const PIECE = 1_000_000;
const RECORD = /!fir\.type<([\w.$]+)\{/g;

interface Span {
  from: number;
  to: number;
}

const unfold = StateEffect.define<number>();
const foldMore = StateEffect.define();

class Folded extends WidgetType {
  constructor(readonly name: string) {
    super();
  }

  override eq(other: Folded): boolean {
    return other.name === this.name;
  }

  toDOM(view: EditorView): HTMLElement {
    const chip = document.createElement("span");
    chip.className = "tok-record";
    chip.textContent = foldedName(this.name);
    chip.title = `${this.name}: click, or press Alt+Enter beside it, to unfold`;
    chip.onclick = () => {
      view.dispatch({ effects: unfold.of(view.posAtDOM(chip)) });
    };
    return chip;
  }
}

/** The position after the brace that closes the one at `open`. */
function closing(line: string, open: number): number | undefined {
  const braces = /[{}]/g;
  braces.lastIndex = open;
  for (let depth = 0, brace; (brace = braces.exec(line)); ) {
    depth += brace[0] === "{" ? 1 : -1;
    if (depth === 0) return braces.lastIndex;
  }
  return undefined;
}

/** The folds of the outermost records in some lines, which start at `offset`. */
function foldsIn(lines: Iterable<string>, offset: number): Range<Decoration>[] {
  const folds: Range<Decoration>[] = [];
  // One record recurs thousands of times, and comparing is far quicker than counting braces.
  const seen = new Map<string, { body: string; fold: Decoration }>();
  for (const line of lines) {
    RECORD.lastIndex = 0;
    for (let match; (match = RECORD.exec(line)); ) {
      const name = match[1] ?? "";
      const open = RECORD.lastIndex - 1;
      let known = seen.get(name);
      if (known?.body !== line.slice(open, open + (known?.body.length ?? 0))) {
        const end = closing(line, open);
        if (end === undefined) break;
        known = { body: line.slice(open, end), fold: Decoration.replace({ widget: new Folded(name) }) };
        seen.set(name, known);
      }
      RECORD.lastIndex = open + known.body.length;
      if (known.body.length >= LONG) {
        folds.push(known.fold.range(offset + open - name.length, offset + RECORD.lastIndex));
      }
    }
    offset += line.length + 1;
  }
  return folds;
}

function foldsBetween(state: EditorState, from: number, to: number): Range<Decoration>[] {
  return foldsIn(state.doc.slice(from, to).iterLines(), from);
}

interface Folds {
  folds: DecorationSet;
  /** Text that has not been looked at yet. */
  waiting: Span[];
}

/** Folds a piece of what is waiting. */
function foldPiece(state: EditorState, { folds, waiting }: Folds): Folds {
  const rest: Span[] = [];
  let allowance = PIECE;
  for (const { from, to } of waiting) {
    const end = allowance <= 0 ? from : Math.min(to, state.doc.lineAt(Math.min(to, from + allowance)).to);
    if (end > from) folds = folds.update({ add: foldsBetween(state, from, end) });
    if (end < to) rest.push({ from: end, to });
    allowance -= end - from;
  }
  return { folds, waiting: rest };
}

/** A paste leaves the view at its end, so that part must not wait. */
function endFirst({ doc }: EditorState, from: number, to: number): Span[] {
  if (to - from <= PIECE) return [{ from, to }];
  const cut = Math.max(from, doc.lineAt(to - PIECE / 2).from);
  return [{ from: cut, to }, { from, to: cut }];
}

const folding = StateField.define<Folds>({
  create: (state) => foldPiece(state, { folds: Decoration.none, waiting: [{ from: 0, to: state.doc.length }] }),
  update({ folds, waiting }, { changes, effects, selection, state }) {
    // A fold that is edited or selected inside opens; one that is only touched stays.
    const open = (from: number, to: number) => {
      const filter = (start: number, end: number) => end <= from || start >= to;
      folds = folds.update({ filter, filterFrom: from, filterTo: to });
    };
    changes.iterChangedRanges(open);
    folds = folds.map(changes);
    // Only inserted text is folded, so a record that the user has opened stays open.
    const inserted: Span[] = [];
    changes.iterChangedRanges((_from, _to, from, to) => inserted.push(...endFirst(state, from, to)));
    const moved = waiting.map(({ from, to }) => ({ from: changes.mapPos(from, 1), to: changes.mapPos(to, -1) }));
    const isDue = effects.some((effect) => effect.is(foldMore));
    const kept = moved.filter(({ from, to }) => from < to);
    ({ folds, waiting } = foldPiece(state, { folds, waiting: isDue ? [...inserted, ...kept] : inserted }));
    if (!isDue) waiting.push(...kept);
    if (selection) open(selection.main.head, selection.main.head);
    for (const effect of effects) {
      if (!effect.is(unfold)) continue;
      folds.between(effect.value, effect.value, (from, to) => {
        open(from, to);
        const inner = from + state.sliceDoc(from, to).indexOf("{");
        folds = folds.update({ add: foldsBetween(state, inner, to) });
      });
    }
    return { folds, waiting };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ folds }) => folds),
    EditorView.atomicRanges.of((view) => view.state.field(field).folds),
  ],
});

const foldWaiting = ViewPlugin.define((view) => {
  let timer: number | undefined;
  const update = () => {
    clearTimeout(timer);
    if (view.state.field(folding).waiting.length > 0) {
      timer = window.setTimeout(() => view.dispatch({ effects: foldMore.of(null) }));
    }
  };
  update();
  return { update, destroy: () => clearTimeout(timer) };
});

function unfoldAtCursor(view: EditorView): boolean {
  view.dispatch({ effects: unfold.of(view.state.selection.main.head) });
  return true;
}

export const foldRecords: Extension = [folding, foldWaiting, keymap.of([{ key: "Alt-Enter", run: unfoldAtCursor }])];
