// Light or dark: the system's choice, until the user makes one.

import { get, set } from "idb-keyval";

const root = document.documentElement;

export async function restoreTheme(): Promise<void> {
  const theme = await get<string>("theme");
  if (theme) root.dataset.theme = theme;
}

export async function toggleTheme(): Promise<void> {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  await set("theme", root.dataset.theme);
}
