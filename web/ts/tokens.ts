// Splits a line of IR into tokens, for the editor and for the listings alike. No token spans
// lines, so only the lines on screen are ever read.

/** The earlier kind wins. Each has a class `tok-KIND` in `static/code.css`. */
const KINDS = {
  comment: /\/\/.*/,
  string: /"(?:[^"\\]|\\.)*"?/,
  record: /(?<=!fir\.type<)[\w.$]+(?=>)/,
  value: /%[\w.$-]+(?:#\d+)?/,
  block: /\^[\w.$-]+/,
  symbol: /@[\w.$-]+/,
  attribute: /#[\w.$-]+/,
  type: /![\w.$-]+|\b(?:[su]?i\d+|b?f\d+|index|none|complex|tuple|vector)\b|(?<![\w.])(?:(?:\d+|\?|\*)x)+(?:[if]\d+|complex)?/,
  number: /-?\b(?:0x[\da-fA-F]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)\b/,
  op: /\b[a-z_]+(?:\.\w+)+(?![\w.]| = )|\b(?:module|return)\b/,
  word: /[A-Za-z_][\w.$]*/,
};
type Kind = keyof typeof KINDS;

/** The same for LLVM IR, whose opcode is a line's first word after its result. */
const LLVM_KINDS = {
  comment: /;.*/,
  string: /c?"[^"]*"?/,
  block: /^[\w.]+:|(?<=label )%[\w.]+/,
  value: /%[\w.$-]+/,
  symbol: /[@$][\w.$-]+/,
  attribute: /[#!][\w.]+/,
  type: /\b(?:i\d+|ptr|void|half|bfloat|float|double|x86_fp80|fp128|label)\b/,
  number: /-?\b(?:0x[\dA-Z]+|\d+(?:\.\d*)?(?:e[-+]?\d+)?)\b|\b(?:true|false|null|undef|poison|zeroinitializer)\b/,
  op: /(?<=^ *|^ *[%@$]\S+ = )[a-z_]+\b/,
  word: /[A-Za-z_][\w.$]*/,
};

/** Any word may be a name in Fortran, so a statement's keyword is only known where it starts one. */
const FORTRAN_KINDS = {
  attribute: /^\s*(?:![$@]\w+|#).*/,
  comment: /!.*/,
  string: /"[^"]*"?|'[^']*'?/,
  type: /\b(?:integer|real|complex|logical|character|double precision|type|class)\b/,
  op: /(?<=^[\s\d]*(?:end *|else *)?|\) *)(?:end *)?(?:program|(?:sub)?module|subroutine|function|interface|use|implicit|contains|attributes|call|if|then|else|do|select|case|where|forall|block|associate|(?:de)?allocate|print|read|write|open|close|return|stop|exit|cycle|continue|end)\b(?! *=)/,
  number: /\b\d+(?:\.\d*)?(?:[de][-+]?\d+)?/,
  word: /[a-z_]\w*/,
};

function language(kinds: Partial<Record<Kind, RegExp>>, flags = "g") {
  const pattern = new RegExp(Object.values(kinds).map(({ source }) => `(${source})`).join("|"), flags);
  return { names: Object.keys(kinds) as Kind[], pattern };
}
const [MLIR, LLVM_IR] = [language(KINDS), language(LLVM_KINDS)];
const FREE_FORM = language(FORTRAN_KINDS, "gi");
const FIXED_FORM = language({ ...FORTRAN_KINDS, comment: /^[c*].*|!.*/ }, "gi");

/** The language of the Fortran file with this name. Without one, that is MLIR. */
export const languageOf = (fortran?: string) => (fortran ? (fortran.endsWith(".f") ? FIXED_FORM : FREE_FORM) : MLIR);

export interface Token {
  kind: Kind;
  from: number;
  to: number;
}

export function* tokens(line: string, { names, pattern } = MLIR): Generator<Token> {
  for (const match of line.matchAll(pattern)) {
    const kind = names[match.indexOf(match[0], 1) - 1];
    if (kind && kind !== "word") yield { kind, from: match.index, to: match.index + match[0].length };
  }
}

/** What stands for a folded record: `_QMshapesTpoint` gives `point{…}`. */
export function foldedName(mangled: string): string {
  return `${/^_Q.*T([^A-Z]+)/.exec(mangled)?.[1] ?? mangled}{…}`;
}

/** A line of a listing, where records are only names, as kind, text, kind, text, …. Plain text has an empty kind. */
export function pieces(line: string, isLlvmIr: boolean): string[] {
  const result: string[] = [];
  let done = 0;
  for (const { kind, from, to } of tokens(line, isLlvmIr ? LLVM_IR : MLIR)) {
    const text = line.slice(from, to);
    if (from > done) result.push("", line.slice(done, from));
    result.push(kind, kind === "record" ? foldedName(text) : text);
    done = to;
  }
  result.push("", line.slice(done));
  return result;
}

const RECORDS = new RegExp(KINDS.record, "g");

/** The text of a line's pieces, without the work of telling them apart. */
export const plain = (line: string) => line.replace(RECORDS, foldedName);
