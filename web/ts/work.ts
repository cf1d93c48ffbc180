// Work as it is handed on, in a link or a file; `docs/links.md` has the format.

import type { Text } from "@codemirror/state";
import { copy, download } from "./files";
import { readText } from "./large";

const FORMAT = 1;
/** The longest fragment that Share makes. Browsers take more, but mail and chat may not. */
const LINK_CHARACTERS = 100_000;
/** The compiler reads no more. */
const TEXT_BYTES = 250_000_000;
const HEAD_BYTES = 4_000_000;
const EXTENSION = ".firlab";

export interface Work {
  text: Text;
  /** `-O0` or `-O2`, or empty if `pipeline` is chosen. */
  level: string;
  pipeline: string;
  /** `web/src/share/view.rs` reads it. */
  view?: unknown;
}

function newer(what: string): Error {
  return new RangeError(`This ${what} was made by a later release of firlab, which is needed to open it.`);
}

async function unpack(packed: () => Blob, what: string): Promise<Work> {
  try {
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        size += chunk.length;
        if (size > TEXT_BYTES + HEAD_BYTES) throw new RangeError(`This ${what} holds more than the 250 MB that firlab reads.`);
        output.enqueue(chunk);
      },
    });
    const parts: BlobPart[] = [];
    const keep = new WritableStream<Uint8Array>({ write: (chunk) => void parts.push(chunk as BlobPart) });
    await packed().stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit).pipeTo(keep);
    const all = new Blob(parts);
    const end = new Uint8Array(await all.slice(0, HEAD_BYTES).arrayBuffer()).indexOf("\n".charCodeAt(0));
    const { format, level, pipeline, view } = JSON.parse(await all.slice(0, end).text()) as Record<string, unknown>;
    if (typeof format === "number" && format > FORMAT) throw newer(what);
    if (format !== FORMAT || typeof level !== "string" || typeof pipeline !== "string") throw new TypeError("another shape");
    return { text: await readText(all.slice(end + 1)), level, pipeline, view };
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(`This ${what} is damaged, and cannot be opened. Part of it may have been lost on the way.`, { cause: error });
  }
}

/** The work in the page's address, if that is a link. */
export async function linkedWork(): Promise<Work | undefined> {
  const [, format, data] = /^#v(\d+)(?:\.(.*))?$/s.exec(location.hash) ?? [];
  if (!format) return undefined;
  if (Number(format) > FORMAT) throw newer("link");
  // Mail wraps long lines, and a sentence may end right after a link.
  const base64 = (data ?? "").replace(/%(?:0[9AD]|20|3E)|[.,;:)\]!?]+$/gi, "").replaceAll("-", "+").replaceAll("_", "/");
  return unpack(() => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]), "link");
}

/** Any file but one of work is the text alone. */
export async function readFile(file: File): Promise<Work | Pick<Work, "text">> {
  if (file.name.toLowerCase().endsWith(EXTENSION)) return unpack(() => file, "file");
  try {
    return { text: await readText(file) };
  } catch (cause) {
    throw new Error(`${file.name} could not be read.`, { cause });
  }
}

export async function share(
  editor: { portable(): Promise<string | Blob> },
  level: string,
  pipeline: string,
  view: unknown,
  asFile: boolean,
): Promise<"copied" | "linked" | "large" | undefined> {
  const head = new Blob([JSON.stringify({ format: FORMAT, level, pipeline, view }), "\n"]);
  if (head.size > HEAD_BYTES) throw new Error("Standard input and the pipeline can be shared up to 4 MB.");
  const plain = new Blob([head, await editor.portable()]);
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  if (asFile) {
    download(`work${EXTENSION}`, packed);
    return undefined;
  }
  if ((packed.size * 4) / 3 > LINK_CHARACTERS) return "large";
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  history.replaceState(null, "", `#v${String(FORMAT)}.${data}`);
  return copy(location.href).then(() => "copied", () => "linked");
}
