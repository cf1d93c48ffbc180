// What the Yew app calls in TypeScript. `web/src/bridge.rs` declares the other side.

export { Drafts } from "./drafts";
export { Editor } from "./editor";
export { copy, download, onFileDrop } from "./files";
export * from "./gallery";
export { Hints } from "./language/hints";
export * from "./runner";
export { restoreTheme, toggleTheme } from "./theme";
export { pieces, plain } from "./tokens";
export { readFile, share } from "./work";
