// Keeps the user's work in IndexedDB, which unlike localStorage can hold a 40 MB module.
//
// Each tab writes a draft of its own, so two tabs never overwrite each other. A reloaded tab gets
// its draft back, and a new tab starts from a copy of the latest.

import type { Text } from "@codemirror/state";
import { delMany, get, set, update } from "idb-keyval";
import { readText } from "./large";

const VERSION = 2;
const DRAFTS_KEPT = 20;
/** Saving more characters than this takes long enough to be felt, so it waits for a pause. */
const LARGE = 1_000_000;
const PAUSE_MS = 1000;
/** In sessionStorage: the key of this tab's draft. */
const OWN = "firlab-draft";
/** In IndexedDB: the keys of all drafts, the latest first. */
const RECENT = "firlab-drafts";

export interface Draft<Large = Blob> {
  version: number;
  text: string | Large;
  /** `-O0` or `-O2`, or empty if `pipeline` is chosen. */
  level: string;
  pipeline: string;
}

export class Drafts {
  private key = `firlab-draft-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  private changes = 0;
  private saved = 0;
  private timer: number | undefined;

  /** `report` hears whether each attempt to use the storage worked. */
  constructor(private readonly report: (worked: boolean) => void) {
    addEventListener("beforeunload", (event) => {
      if (this.saved < this.changes) event.preventDefault();
    });
  }

  async load(): Promise<Draft<Text> | undefined> {
    try {
      const own = sessionStorage.getItem(OWN);
      const key = own ?? (await get<string[]>(RECENT))?.[0];
      const draft = key === undefined ? undefined : await get<Draft>(key);
      // A draft in another format is left alone for the release that wrote it.
      if (draft?.version !== VERSION) return undefined;
      this.key = own ?? this.key;
      return { ...draft, text: typeof draft.text === "string" ? draft.text : await readText(draft.text) };
    } catch {
      this.report(false);
      return undefined;
    }
  }

  changed(editor: { portable(): Promise<string | Blob>; length(): number }, level: string, pipeline: string): void {
    const change = ++this.changes;
    const save = () => void editor.portable().then((text) => this.save({ version: VERSION, text, level, pipeline }, change));
    clearTimeout(this.timer);
    if (editor.length() > LARGE) this.timer = window.setTimeout(save, PAUSE_MS);
    else save();
  }

  private async save(draft: Draft, change: number): Promise<void> {
    // A large text may have been overtaken while it was encoded.
    if (change < this.changes) return;
    try {
      sessionStorage.setItem(OWN, this.key);
      await set(this.key, draft);
      this.saved = change;
      let oldest: string[] = [];
      await update<string[]>(RECENT, (keys = []) => {
        const recent = [...new Set([this.key, ...keys])];
        oldest = recent.splice(DRAFTS_KEPT);
        return recent;
      });
      await delMany(oldest);
      this.report(true);
    } catch {
      this.report(false);
    }
  }
}
