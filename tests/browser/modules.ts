// Small and large inputs for the browser tests.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const pasted = (name: string) => readFileSync(new URL(`../pastes/${name}.txt`, import.meta.url), "utf8");

export const program = (name: string) => readFileSync(new URL(`../debug/${name}.mlir`, import.meta.url), "utf8");

export const weights = (ending: "cuf" | "mlir") => readFileSync(new URL(`weights.${ending}`, import.meta.url), "utf8");

export const TWICE = `func.func @twice(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
`;

export function record(components: number) {
  const fields = Array.from({ length: components }, (_, i) => `component${i}:!fir.box<!fir.heap<f32>>`);
  return `!fir.type<_QMshapesTpolygon{${fields.join(",")}}>`;
}

/** As in real modules, nearly all of the bytes are one record type, on lines of 50 KB. */
export function large(functions: number) {
  const type = `!fir.ref<${record(1300)}>`;
  const each = (i: number) => `func.func @f${i}(%p: ${type}) {\n  %dead = arith.constant ${i} : i32\n  return\n}\n`;
  return Array.from({ length: functions }, (_, i) => each(i)).join("");
}

/** The fragment of a link to a text, made as docs/links.md says. */
export const linkOf = (text: string) => `#v1.${gzipSync(`{"format":1,"level":"-O0","pipeline":""}\n${text}`).toString("base64url")}`;
