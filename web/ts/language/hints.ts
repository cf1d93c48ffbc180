// Explains the words of a listing: the one under the pointer or, on a key, all those of a line.

import { element } from "../dom";
import { card, spoken } from "./card";
import type { Ask, Explanation } from "./queries";

const REST_MS = 300;
const ROW = ".row:not(.gap, .blank)";
/** What a row holds beside its line of IR. */
const BESIDE = ".gutter, .field, .field-tag, .label";
/** The least distance from the edge of the window. */
const MARGIN = 8;

/** The nodes of a row's IR, each with the column at which it starts. */
function textOf(row: Element) {
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  const nodes: { node: Node; start: number }[] = [];
  let text = "";
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement?.closest(BESIDE)) continue;
    nodes.push({ node, start: text.length });
    text += node.nodeValue;
  }
  const boxOf = (from: number, to: number) => {
    const range = new Range();
    const [first, last] = [from, to - 1].map((column) => nodes.findLast(({ start }) => start <= column));
    if (first && last) {
      range.setStart(first.node, from - first.start);
      range.setEnd(last.node, to - last.start);
    }
    return range.getBoundingClientRect();
  };
  return { text, boxOf };
}

function columnAt({ text, boxOf }: ReturnType<typeof textOf>, x: number, y: number): number | undefined {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const box = boxOf(middle, middle + 1);
    if (holds(box, x, y)) return middle;
    if (y > box.bottom || (y >= box.top && x > box.right)) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

const holds = (box: DOMRect, x: number, y: number) =>
  x >= box.left && x <= box.right && y >= box.top - 3 && y <= box.bottom + 3;

export class Hints {
  private readonly listeners = new AbortController();
  private readonly voice = element("div", "visually-hidden");
  private shown?: { card: HTMLElement; word?: DOMRect };
  private timer?: ReturnType<typeof setTimeout>;
  /** Grows whenever an answer that is still to come is no longer wanted. */
  private moment = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly ask: Ask,
  ) {
    const options = { signal: this.listeners.signal, capture: true };
    this.voice.ariaLive = "polite";
    document.body.append(this.voice);
    document.addEventListener("mousemove", (event) => this.moved(event), options);
    document.addEventListener("keydown", (event) => this.pressed(event), options);
    addEventListener("pointerdown", ({ target }) => this.isInCard(target) || this.hide(), options);
    for (const name of ["scroll", "resize", "focusout"]) {
      addEventListener(name, ({ target }) => !this.shown || this.isInCard(target) || this.hide(), options);
    }
  }

  dispose(): void {
    this.hide();
    this.listeners.abort();
    this.voice.remove();
  }

  private isInCard(target: EventTarget | null): boolean {
    return target instanceof Node && this.shown?.card.contains(target) === true;
  }

  private hide(): void {
    clearTimeout(this.timer);
    this.moment++;
    this.shown?.card.remove();
    this.shown = undefined;
  }

  private moved({ target, clientX: x, clientY: y, buttons }: MouseEvent): void {
    if (this.isInCard(target) || (this.shown && (!this.shown.word || holds(this.shown.word, x, y)))) return;
    this.hide();
    const row = target instanceof Element && !target.closest(BESIDE) ? target.closest(ROW) : null;
    if (buttons || !row || !this.host.contains(row)) return;
    this.timer = setTimeout(() => void this.pointed(row, x, y), REST_MS);
  }

  private async pointed(row: Element, x: number, y: number): Promise<void> {
    const line = textOf(row);
    const column = columnAt(line, x, y);
    const found = column === undefined ? undefined : await this.explain("word", row, column);
    if (!found?.[0]) return;
    const word = line.boxOf(found[0].span.from, found[0].span.to);
    this.shown = { card: this.show(found, word), word };
  }

  private pressed(event: KeyboardEvent): void {
    const asks = event.key === "F1" || (event.key === "i" && (event.ctrlKey || event.metaKey));
    if (this.shown && !this.shown.word && event.key === "Escape") event.stopPropagation();
    this.hide();
    const row = asks ? this.currentRow() : undefined;
    if (!row) return;
    event.preventDefault();
    void this.explain("line", row, 0).then((found) => {
      if (!found?.length) return;
      const { left } = document.activeElement!.getBoundingClientRect();
      const { top, height } = row.getBoundingClientRect();
      this.shown = { card: this.show(found, new DOMRect(left + MARGIN, top, 0, height)) };
      this.voice.textContent = spoken(found);
    });
  }

  /** The row with the keyboard's cursor, if it is in view, and otherwise the top one. */
  private currentRow(): Element | undefined {
    const listing = document.activeElement?.closest(".listing");
    if (!listing || !this.host.contains(listing)) return undefined;
    const view = listing.getBoundingClientRect();
    const rows = [...listing.querySelectorAll(ROW)].filter((row) => {
      const { top, bottom } = row.getBoundingClientRect();
      return bottom > view.top + 1 && top < view.bottom;
    });
    return rows.find((row) => row.matches(".cursor")) ?? rows[0];
  }

  private async explain(question: "word" | "line", row: Element, column: number) {
    const [{ text }, moment] = [textOf(row), this.moment];
    const found = await this.ask(question, { text, lines_before: 0, lines_after: 0, line: 0, column });
    return moment === this.moment && row.isConnected && textOf(row).text === text ? found : undefined;
  }

  /** Puts a card on the side of a box where it fits, or has more room. */
  private show(found: Explanation[], box: DOMRect): HTMLElement {
    const made = card(found);
    made.classList.add("floating");
    document.body.append(made);
    const [below, above] = [innerHeight - box.bottom - MARGIN, box.top - MARGIN];
    const isBelow = made.offsetHeight <= below || below >= above;
    const right = document.documentElement.clientWidth - made.offsetWidth - MARGIN;
    made.style.maxHeight = `${isBelow ? below : above}px`;
    made.style.left = `${Math.max(MARGIN, Math.min(box.left, right))}px`;
    made.style.top = `${isBelow ? box.bottom : box.top - made.offsetHeight}px`;
    return made;
  }
}
