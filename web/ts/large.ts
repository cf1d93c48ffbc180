// Moves large texts into and out of the editor in slices, so that no task holds the page for long.

import { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** The most characters that are handled in one go. */
const PIECE = 2_000_000;
const SLICE_MS = 10;

/** Gives a function that lets other tasks run, if the caller has had its turn. */
function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  };
}

function* pieces(text: Text): Generator<Text> {
  if (text.length <= PIECE || !text.children) yield text;
  else for (const child of text.children) yield* pieces(child);
}

/** An edit keeps most nodes of the editor's tree, so only the others are encoded again. */
const encoded = new WeakMap<Text, Blob>();

/** The text in a form that a worker or the storage takes quickly: a large one is a blob of UTF-8. */
export async function portable(text: Text): Promise<string | Blob> {
  if (text.length <= 2 * PIECE) return text.toString();
  const [parts, pause] = [[] as BlobPart[], pacer()];
  for (const piece of pieces(text)) {
    const blob = encoded.get(piece) ?? new Blob([piece.toString()]);
    encoded.set(piece, blob);
    parts.push("\n", blob);
    await pause();
  }
  return new Blob(parts.slice(1));
}

/** Unlike `file.text()`, this follows a byte order mark, which PowerShell's UTF-16 needs. */
export async function readText(file: Blob): Promise<Text> {
  const bytes = (from: number, count: number) => file.slice(from, from + count).arrayBuffer();
  const mark = new Uint8Array(await bytes(0, 2)).join();
  const decoder = new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]);
  const lines: string[] = [];
  let rest = "";
  for (let from = 0; from < file.size; from += PIECE) {
    const stream = from + PIECE < file.size;
    const text = rest + decoder.decode(await bytes(from, PIECE), { stream });
    // The other half of a CRLF may come with the next piece.
    const held = stream && text.endsWith("\r") ? "\r" : "";
    const found = text.slice(0, text.length - held.length).split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    rest = found.pop()! + held;
    for (const line of found) lines.push(line);
  }
  lines.push(rest);
  const text = Text.of(lines);
  // Taking it into the editor is enough for one task.
  await new Promise((resume) => setTimeout(resume));
  return text;
}

/** Reading much from the clipboard is a task's worth of work, so inserting it gets another. */
export const largePastes = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    const text = clipboardData?.getData("text/plain") ?? "";
    if (text.length <= PIECE / 2) return false;
    setTimeout(() => view.dispatch(view.state.replaceSelection(text), { userEvent: "input.paste", scrollIntoView: true }));
    return true;
  },
});
