// Keeps the user's work in IndexedDB, which unlike localStorage can hold a 40 MB module.
//
// Each tab writes a draft of its own, so two tabs never overwrite each other. A reloaded tab gets
// its draft back, and a new tab starts from a copy of the latest. Work that came by a link is a
// guest: its edits are kept apart from the drafts, under a key that takes the link's place.

import { delMany, get, set, update } from "idb-keyval";
import { readText } from "./large";
import { linkedWork, type Work } from "./work";

const VERSION = 2;
const DRAFTS_KEPT = 20;
/** Saving more characters than this takes long enough to be felt, so it waits for a pause. */
const LARGE = 1_000_000;
const PAUSE_MS = 1000;
/** In sessionStorage: the key of this tab's draft. */
const OWN = "firlab-draft";
/** In IndexedDB: the keys of all drafts, the latest first. */
const RECENT = "firlab-drafts";
/** The same for guests. */
const GUESTS = "firlab-guests";
const GUEST_FRAGMENT = /^#firlab-draft-[\d-]+$/;

interface Draft {
  version: number;
  text: string | Blob;
  /** `-O0` or `-O2`, or empty if `pipeline` is chosen. */
  level: string;
  pipeline: string;
}

/** What the page starts with. */
interface Start {
  work?: Work;
  isGuest: boolean;
  /** Why the address was not followed. */
  failure?: string;
}

const newKey = () => `firlab-draft-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

async function stored(key?: string): Promise<Work | undefined> {
  const draft = key === undefined ? undefined : await get<Draft>(key);
  // A draft in another format is left alone for the release that wrote it.
  if (draft?.version !== VERSION) return undefined;
  return { ...draft, text: await readText(new Blob([draft.text])) };
}

export class Drafts {
  private key = newKey();
  private isGuest = false;
  private changes = 0;
  private saved = 0;
  private timer: number | undefined;

  /** `report` hears whether each attempt to use the storage worked. */
  constructor(private readonly report: (worked: boolean) => void) {
    addEventListener("beforeunload", (event) => {
      if (this.saved < this.changes) event.preventDefault();
    });
    addEventListener("hashchange", () => {
      location.reload();
    });
  }

  async load(): Promise<Start> {
    const own = await this.ownDraft();
    try {
      const key = GUEST_FRAGMENT.test(location.hash) ? location.hash.slice(1) : undefined;
      const work = key ? await stored(key) : await linkedWork();
      if (key && !work) throw new Error("This address is not a link: it names changes that are kept in one browser only. Share makes a link.");
      // That is so when the page is reloaded after Share.
      const isOwn = !key && own && work?.text.eq(own.text) && work.level === own.level && work.pipeline === own.pipeline;
      this.isGuest = work !== undefined && !isOwn;
      if (this.isGuest) this.key = key ?? newKey();
      return { work: work ?? own, isGuest: this.isGuest };
    } catch (error) {
      return { work: own, isGuest: false, failure: (error as Error).message };
    }
  }

  private async ownDraft(): Promise<Work | undefined> {
    try {
      const own = sessionStorage.getItem(OWN);
      const draft = await stored(own ?? (await get<string[]>(RECENT))?.[0]);
      if (draft && own) this.key = own;
      return draft;
    } catch {
      this.report(false);
      return undefined;
    }
  }

  changed(editor: { portable(): Promise<string | Blob>; length(): number }, level: string, pipeline: string): void {
    const change = ++this.changes;
    // A link in the address would bring back the text as it was.
    const fragment = this.isGuest ? `#${this.key}` : "";
    if (location.hash !== fragment) history.replaceState(null, "", location.pathname + location.search + fragment);
    const save = () => void editor.portable().then((text) => this.save({ version: VERSION, text, level, pipeline }, change));
    clearTimeout(this.timer);
    if (editor.length() > LARGE) this.timer = window.setTimeout(save, PAUSE_MS);
    else save();
  }

  private async save(draft: Draft, change: number): Promise<void> {
    // A large text may have been overtaken while it was encoded.
    if (change < this.changes) return;
    try {
      if (!this.isGuest) sessionStorage.setItem(OWN, this.key);
      await set(this.key, draft);
      this.saved = change;
      let oldest: string[] = [];
      await update<string[]>(this.isGuest ? GUESTS : RECENT, (keys = []) => {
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
