// Folds long record types in the editor to their Fortran name. The text itself is unchanged.
//
// The folds are state, not a view plugin's, since only then does CodeMirror leave the hidden text
// out when it measures a 50 KB line.

import { type EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from "@codemirror/view";
import { foldedName } from "./tokens";

/** A list of components that is shorter than this stays in view. */
const LONG = 60;
const RECORD = /!fir\.type<([\w.$]+)\{/g;

const unfold = StateEffect.define<number>();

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

const folds = StateField.define<DecorationSet>({
  create: (state) => Decoration.set(foldsIn(state.doc.iterLines(), 0)),
  update(folds, { changes, effects, selection, state }) {
    // A fold that is edited or selected inside opens; one that is only touched stays.
    const open = (from: number, to: number) => {
      const filter = (start: number, end: number) => end <= from || start >= to;
      folds = folds.update({ filter, filterFrom: from, filterTo: to });
    };
    changes.iterChangedRanges(open);
    folds = folds.map(changes);
    // Only inserted text is folded, so a record that the user has opened stays open.
    changes.iterChangedRanges((_from, _to, from, to) => {
      folds = folds.update({ add: foldsBetween(state, from, to) });
    });
    if (selection) open(selection.main.head, selection.main.head);
    for (const effect of effects) {
      if (!effect.is(unfold)) continue;
      folds.between(effect.value, effect.value, (from, to) => {
        open(from, to);
        const inner = from + state.sliceDoc(from, to).indexOf("{");
        folds = folds.update({ add: foldsBetween(state, inner, to) });
      });
    }
    return folds;
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});

function unfoldAtCursor(view: EditorView): boolean {
  view.dispatch({ effects: unfold.of(view.state.selection.main.head) });
  return true;
}

export const foldRecords: Extension = [folds, keymap.of([{ key: "Alt-Enter", run: unfoldAtCursor }])];
