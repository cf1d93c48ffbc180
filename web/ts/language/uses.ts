// Marks the definition and the uses of the name at the cursor, and goes from one to another.

import { type EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tell } from "./hover";
import { type Ask, cursorAt, rangeOf, type Span, type Uses } from "./queries";

/** The cursor rests this long before its name is looked up. */
const REST_MS = 200;
const DEFINITION = Decoration.mark({ class: "name-definition" });
const USE = Decoration.mark({ class: "name-use" });

const mark = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.reduce((last, effect) => (effect.is(mark) ? effect.value : last), docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** The places that still hold the name: far from the cursor, the worker's text may be behind. */
function placesOf({ doc }: EditorState, { name, definition, uses }: Uses) {
  const place = (decoration: Decoration) => (span: Span) => {
    const range = rangeOf(doc, span);
    const text = range && doc.sliceString(range.from, range.to);
    const bare = (name: string) => name.replace(/^@|"/g, "");
    return text && bare(text) === bare(name) ? [decoration.range(range.from, range.to)] : [];
  };
  const places = [...(definition ? [definition] : []).flatMap(place(DEFINITION)), ...uses.flatMap(place(USE))];
  return places.sort((a, b) => a.from - b.from);
}

export function uses(ask: Ask): Extension {
  /** The latest question, which a key and the resting cursor share, so neither overtakes the other. */
  let latest: { key: unknown[]; answer: Promise<Uses | undefined> } | undefined;
  /** The last answer, if it was complete. It also holds for each of its other places. */
  let known: { doc: Text; found: Uses } | undefined;

  function recall(state: EditorState): Uses | undefined {
    const { head } = state.selection.main;
    const found = known?.doc === state.doc ? known.found : undefined;
    return found && placesOf(state, found).some(({ from }) => from === head) ? found : undefined;
  }

  /** Marks the name at the cursor. There is no outcome if the cursor has moved on meanwhile. */
  async function lookUp(view: EditorView) {
    const { state } = view;
    const key = [state.doc, state.selection.main.head];
    if (!latest?.key.every((part, index) => part === key[index])) {
      const answer = Promise.resolve(recall(state) ?? ask("uses", cursorAt(state, state.selection.main.head)));
      latest = { key, answer };
      void answer.then(() => latest?.answer === answer && (latest = undefined));
    }
    const found = await latest.answer;
    if (view.state.doc !== state.doc || view.state.selection.main.head !== key[1]) return undefined;
    known = found && found.uses.length === found.total ? { doc: state.doc, found } : undefined;
    const places = found ? placesOf(state, found) : [];
    view.dispatch({ effects: mark.of(Decoration.set(places)) });
    return { found, places };
  }

  /** Goes to the definition or, with a step, to the next or previous place. */
  async function go(view: EditorView, step?: 1 | -1) {
    const outcome = await lookUp(view);
    if (!outcome) return;
    const { found, places } = outcome;
    if (!found) return tell(view, "No value, block, symbol or alias is at the cursor.");
    const here = places.findLastIndex(({ from }) => from <= view.state.selection.main.head);
    const target = step ? places.at((here + step) % places.length) : places.find(({ value }) => value === DEFINITION);
    if (!target) return tell(view, `Nothing in scope defines ${found.name}.`);
    view.dispatch({ selection: { anchor: target.from }, scrollIntoView: true, userEvent: "select" });
    const count = `${found.total || "no"} use${found.total === 1 ? "" : "s"}`;
    const number = places.filter(({ value }) => value === USE).indexOf(target) + 1;
    if (!number) tell(view, `Definition of ${found.name}, with ${count}`);
    else tell(view, found.uses.length < found.total ? `One of ${count}` : `Use ${number} of ${found.total}`);
  }

  const command = (step?: 1 | -1) => (view: EditorView) => {
    void go(view, step);
    return true;
  };

  const resting = ViewPlugin.define(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return {
      update({ view, selectionSet, docChanged }: ViewUpdate) {
        if (selectionSet || docChanged) clearTimeout(timer);
        // An edit is left alone, so that typing has the worker to itself.
        if (selectionSet && !docChanged) timer = setTimeout(() => void lookUp(view), REST_MS);
      },
      destroy: () => clearTimeout(timer),
    };
  });

  return [
    marks,
    resting,
    keymap.of([
      { key: "F12", run: command() },
      { key: "Mod-b", run: command() },
      { key: "Ctrl-.", run: command(1) },
      { key: "Ctrl-,", run: command(-1) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const anchor = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
        if (anchor === null) return false;
        view.dispatch({ selection: { anchor }, userEvent: "select" });
        view.focus();
        return command()(view);
      },
    }),
  ];
}
