// The IR editor. It owns the user's text: the app only passes it on.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { type ChangeSet, Compartment, type Extension, Facet, RangeSetBuilder, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { following, type Lineage, showLineage } from "./follow";
import { completion } from "./language/complete";
import { hovers } from "./language/hover";
import type { Ask } from "./language/queries";
import { uses } from "./language/uses";
import { largePastes, portable } from "./large";
import { foldRecords } from "./records";
import { searching } from "./search";
import { languageOf, tokens } from "./tokens";

/** The parts of `firlab_api::timeline`'s types that the editor reads. */
interface Position {
  line: number;
  column: number;
}
interface Problem {
  severity: "error" | "warning" | "remark";
  message: string;
  position?: Position;
}

/** The name of the Fortran file that the text is taken for. */
const fortranName = Facet.define<string>();

function highlights(view: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  const language = languageOf(view.state.facet(fortranName)[0]);
  for (const range of view.visibleRanges) {
    let offset = range.from;
    for (const line of view.state.sliceDoc(range.from, range.to).split("\n")) {
      for (const { kind, from, to } of tokens(line, language)) {
        // Here a bare name is a record inside itself, with nothing folded.
        if (kind === "record") continue;
        marks.add(offset + from, offset + to, Decoration.mark({ class: `tok-${kind}` }));
      }
      offset += line.length + 1;
    }
  }
  return marks.finish();
}

const highlighting = ViewPlugin.define(
  (view) => ({
    marks: highlights(view),
    update({ view }: ViewUpdate) {
      this.marks = highlights(view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** The word at a position, whose column counts bytes of UTF-8. */
function wordAt(doc: Text, { line, column }: Position): { from: number; to: number } {
  const { text, from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const before = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, column - 1))).read;
  const word = /^[%^@!#"]?[\w.$#-]*/.exec(text.slice(before))?.[0] ?? "";
  return { from: from + before, to: from + before + word.length };
}

function replacesAll(changes: ChangeSet): boolean {
  let isAnyKept = false;
  changes.iterGaps(() => (isAnyKept = true));
  return !isAnyKept;
}

export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  private pick?: (line: number) => void;
  /** What only applies while the text is IR. */
  private knowledge: Extension = [];

  constructor(parent: HTMLElement, text: string | Text, onChange: (isReplaced: boolean) => void) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightSpecialChars(),
        history(),
        foldRecords,
        largePastes,
        highlighting,
        following((line) => this.pick?.(line)),
        this.language.of([]),
        searching(),
        placeholder("Paste the output of: flang -fc1 -emit-hlfir prog.f90 -o -"),
        keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "IR input", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(replacesAll(update.changes));
        }),
      ],
    });
  }

  text(): string {
    return this.view.state.doc.toString();
  }

  portable(): Promise<string | Blob> {
    return portable(this.view.state.doc);
  }

  length(): number {
    return this.view.state.doc.length;
  }

  /** Replaces the text in one step that can be undone. */
  replace(text: string | Text): void {
    this.view.dispatch({
      changes: { from: 0, to: this.length(), insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
    this.view.focus();
  }

  highlightAs(fortran?: string): void {
    if (fortran === this.view.state.facet(fortranName)[0]) return;
    this.view.dispatch({ effects: this.language.reconfigure(fortran ? fortranName.of(fortran) : this.knowledge) });
  }

  askWith(ask: Ask): void {
    this.knowledge = [hovers(ask), uses(ask), completion(ask)];
    this.view.dispatch({ effects: this.language.reconfigure(this.knowledge) });
  }

  showProblems(problems: Problem[]): void {
    const { state } = this.view;
    const diagnostics = problems.flatMap(({ severity, message, position }): Diagnostic[] => {
      if (!position) return [];
      return [{ ...wordAt(state.doc, position), message, severity: severity === "remark" ? "info" : severity }];
    });
    if (diagnostics.length + diagnosticCount(state) > 0) this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  onPick(listener: (line: number) => void): void {
    this.pick = listener;
  }

  showLineage(lineage?: Lineage): void {
    showLineage(this.view, this.view.state.facet(fortranName).length > 0, lineage);
  }

  reveal(line: number, column: number): void {
    const { from } = wordAt(this.view.state.doc, { line, column });
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.view.focus();
  }
}
