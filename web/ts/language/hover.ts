// Explains the word under the pointer, or at the cursor.

import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "../dom";
import { card, spoken } from "./card";
import { type Ask, cursorAt, type Explanation, rangeOf } from "./queries";

const pin = StateEffect.define<Tooltip | null>();

/** What a key has brought up. It goes with the next move or edit. */
const pinned = StateField.define<Tooltip | null>({
  create: () => null,
  update: (tooltip, { effects, docChanged, selection }) =>
    effects.reduce((last, effect) => (effect.is(pin) ? effect.value : last), docChanged || selection ? null : tooltip),
  provide: (field) => showTooltip.from(field),
});

/** Shows a short message at the cursor, and has it read out. */
export function tell(view: EditorView, message: string, dom = element("div", "hint", message)): void {
  const tooltip = { pos: view.state.selection.main.head, create: () => ({ dom }) };
  dom.role = "tooltip";
  view.dispatch({ effects: [pin.of(tooltip), EditorView.announce.of(message)] });
}

function dismiss(view: EditorView): boolean {
  if (!view.state.field(pinned)) return false;
  view.dispatch({ effects: pin.of(null) });
  return true;
}

export function hovers(ask: Ask): Extension {
  /** A pointer that rests where it has clicked asks for nothing. */
  let hasClicked = false;

  async function pointedAt(view: EditorView, position: number, side: number): Promise<Tooltip | null> {
    const { state } = view;
    const character = Math.max(state.doc.lineAt(position).from, side < 0 ? position - 1 : position);
    const found = await ask("word", cursorAt(state, character));
    const range = !hasClicked && found?.[0] && rangeOf(state.doc, found[0].span);
    return range ? { pos: range.from, end: range.to, create: () => ({ dom: card(found) }) } : null;
  }

  function explain(view: EditorView): boolean {
    const { state } = view;
    const show = (found?: Explanation[]) => {
      if (!found || view.state.doc !== state.doc || !view.state.selection.eq(state.selection)) return;
      if (found.length) tell(view, spoken(found), card(found));
      else tell(view, "No known word is at the cursor.");
    };
    void ask("word", cursorAt(state, state.selection.main.head)).then(show);
    return true;
  }

  return [
    pinned,
    hoverTooltip(pointedAt, { hideOnChange: true }),
    EditorView.domEventObservers({ mouseup: () => (hasClicked = true), mousemove: () => (hasClicked = false) }),
    EditorView.focusChangeEffect.of((_, focused) => (focused ? null : pin.of(null))),
    keymap.of([
      { key: "Mod-i", run: explain },
      { key: "F1", run: explain },
      { key: "Escape", run: dismiss },
    ]),
  ];
}
