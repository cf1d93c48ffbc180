// The queries of `firlab_api::language`, as TypeScript asks them.

import type { EditorState, Text } from "@codemirror/state";

export interface Cursor {
  text: string;
  lines_before: number;
  lines_after: number;
  line: number;
  column: number;
}
export interface Span {
  line: number;
  from: number;
  to: number;
}
export interface Explanation {
  title: string;
  kind: string;
  summary: string;
  facts: { label: string; text: string }[];
  span: Span;
}
export interface Uses {
  name: string;
  definition?: Span;
  uses: Span[];
  total: number;
}
interface Answers {
  word: Explanation[];
  line: Explanation[];
  uses: Uses;
  completions: { from: number; options: { word: string; summary: string }[] };
}

/** There is no answer when a later question of the same sort overtakes this one. */
export type Ask = <Q extends keyof Answers>(question: Q, cursor: Cursor) => Promise<Answers[Q] | undefined>;

/** How much text is sent on each side of the cursor's line, and the longest line that is sent. */
const AROUND = 50_000;
const LONGEST_LINE = 500_000;

/** Only whole lines near the position are sent. The worker has the others from the last input. */
export function cursorAt({ doc }: EditorState, position: number): Cursor {
  const line = doc.lineAt(position);
  const first = line.from > AROUND ? doc.lineAt(line.from - AROUND).number + 1 : 1;
  const last = doc.length - line.to > AROUND ? doc.lineAt(line.to + AROUND).number - 1 : doc.lines;
  const parts = [
    doc.sliceString(doc.line(first).from, Math.min(line.to, line.from + LONGEST_LINE)),
    doc.sliceString(line.to, doc.line(last).to),
  ];
  return {
    text: parts.join(""),
    lines_before: first - 1,
    lines_after: doc.lines - last,
    line: line.number - 1,
    column: position - line.from,
  };
}

/** Where a span is, unless the text has lost that place since the worker saw it. */
export function rangeOf(doc: Text, span: Span): { from: number; to: number } | undefined {
  const line = span.line < doc.lines ? doc.line(span.line + 1) : undefined;
  return line && span.to <= line.length ? { from: line.from + span.from, to: line.from + span.to } : undefined;
}
