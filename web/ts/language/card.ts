// Draws explanations. All of their text goes in as text.

import { element } from "../dom";
import type { Explanation } from "./queries";

/** Code stands between backticks. */
function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

export function card(explanations: Explanation[]): HTMLElement {
  const entries = explanations.map(({ title, kind, summary, facts }) => {
    const head = element("p", "hint-head", element("code", "", title), " ", element("span", "muted", kind));
    const lines = facts.map(({ label, text }) => element("p", "", element("b", "", `${label}: `), ...prose(text)));
    return element("div", "", head, " ", element("p", "", ...prose(summary)), ...lines);
  });
  const made = element("div", "hint", ...entries);
  made.role = "tooltip";
  return made;
}

/** The same for a screen reader. */
export function spoken(explanations: Explanation[]): string {
  const parts = explanations.flatMap(({ title, kind, summary, facts }) => [
    `${title}, ${kind}. ${summary}`,
    ...facts.map(({ label, text }) => `${label}: ${text}`),
  ]);
  return parts.join(" ").replaceAll("`", "");
}
