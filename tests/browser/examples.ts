// The gallery's index, as far as the tests read it.

import { readFileSync } from "node:fs";

export interface Example {
  file: string;
  title: string;
}

export const EXAMPLES = JSON.parse(readFileSync(new URL("../../static/examples/index.json", import.meta.url), "utf8")) as Example[];
