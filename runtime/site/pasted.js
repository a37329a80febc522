// Reads what people paste: JSON, a Python dict or a curl command. Nothing is evaluated.

const MOST_NESTING = 256;
const SPACE = /(?:\s+|(?:#|\/\/).*)*/y;
const SCALAR = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|[A-Za-z_]\w*/y;
const WORDS = new Map(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);
const ESCAPES = new Map(Object.entries({ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" }));
const SHELL_PIECE =
  /(\s+|[\\`^]\r?\n)|<<-?\s*['"]?(\w+)['"]?.*\n([^]*?)\n\s*\2\b|'([^']*)'|\$'((?:[^'\\]+|\\[^])*?)'|"((?:[^"\\]|\\[^])*)"|\\([^])|([^\s'"\\$<]+|[$<])/y;

export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

const unescaped = (text) =>
  text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[^])/g, (_, code) =>
    code.length > 1
      ? String.fromCharCode(parseInt(code.slice(1), 16))
      : (ESCAPES.get(code) ?? code),
  );

/** Gives the value, where each of its paths starts and ends, and whether it is strict JSON. */
export function parseLoosely(text) {
  const places = new Map();
  let [at, slip] = [/^\s*\w+\s*=/.exec(text)?.[0].length ?? 0, ""];
  const fail = (problem) => {
    throw new SyntaxError(`Line ${lineAt(text, at)}: ${problem}.`);
  };
  const take = (pattern) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0] ?? "";
    at += found.length;
    return found;
  };
  const next = () => (take(SPACE), text[at]);

  function string() {
    const [quote, start] = [text[at], at + 1];
    let end = start;
    while (end < text.length && text[end] !== quote && text[end] !== "\n")
      end += text[end] === "\\" ? 2 : 1;
    if (text[end] !== quote) fail("a string is not closed on its line");
    at = end + 1;
    return unescaped(text.slice(start, end));
  }

  function value(path, depth) {
    const first = next();
    if (first === '"' || first === "'") return string();
    if (first !== "{" && first !== "[") {
      const word = take(SCALAR);
      if (WORDS.has(word)) return WORDS.get(word);
      return /^[-\d]/.test(word)
        ? Number(word)
        : fail(word ? `${word} is a name; write its value out` : "a value is missing");
    }
    if (depth > MOST_NESTING) fail(`it nests deeper than ${MOST_NESTING} levels`);
    const close = first === "{" ? "}" : "]";
    /** @type {[string, any][]} */
    const entries = [];
    for (at++; next() !== close;) {
      const start = at;
      let key = String(entries.length);
      if (first === "{") {
        key = text[at] === '"' || text[at] === "'" ? string() : fail("a key in quotes is missing");
        if (next() !== ":") fail("a colon is missing");
        at++;
      }
      const inner = path ? `${path}.${key}` : key;
      entries.push([key, value(inner, depth + 1)]);
      places.set(inner, [start, at]);
      if (next() === close) break;
      if (text[at] !== ",") fail(`a comma or ${close} is missing`);
      const comma = at++;
      if (next() === close)
        slip ||= `Line ${lineAt(text, comma)} has a trailing comma, which Python takes and JSON does not.`;
    }
    at++;
    return first === "{" ? Object.fromEntries(entries) : entries.map(([, each]) => each);
  }

  const body = value("", 0);
  if (next() !== undefined) fail("more text follows the request");
  return { body, places, slip, text };
}

/** Gives the URL, the two headers that matter and the body; null if this is no curl command. */
export function parseCurl(pasted) {
  const start = /^(?:\s*(?:#|```|export ).*\n)*\s*(?:\$ +)?curl(?:\.exe)?\s/.exec(pasted);
  if (!start) return null;
  const words = [""];
  let fed = "";
  for (
    let at = start[0].length;
    at < pasted.length && !pasted.startsWith("```", at);
    at = SHELL_PIECE.lastIndex
  ) {
    SHELL_PIECE.lastIndex = at;
    const found = SHELL_PIECE.exec(pasted);
    if (!found) throw new SyntaxError(`Line ${lineAt(pasted, at)}: a quote is never closed.`);
    const [, space, marker, here, single, escaped, double, character, bare] = found;
    if (marker) fed = here;
    if (space || marker) words.push("");
    else
      words[words.length - 1] +=
        single ?? character ?? bare ?? double?.replace(/\\([$`"\\])/g, "$1") ?? unescaped(escaped);
  }
  const all = words
    .filter(Boolean)
    .flatMap(
      (word) => /^(--[a-z-]+)=([^]*)|^(-[dH])([^]+)/.exec(word)?.slice(1).filter(Boolean) ?? [word],
    );
  const after = (flag) => all.filter((_, index) => flag.test(all[index - 1] ?? ""));
  const given = after(/^(?:-d|--data(?:-raw|-binary)?|--json)$/).at(-1);
  const body = given === "@-" ? fed : given;
  if (!body || body.startsWith("@"))
    throw new SyntaxError("The curl command has no body written in it.");
  const header = (name) =>
    after(/^(?:-H|--header)$/)
      .filter((each) => each.toLowerCase().startsWith(`${name}:`))
      .map((each) => each.slice(name.length + 1).trim());
  const headers = new Map(
    ["anthropic-beta", "anthropic-version"].map((name) => [name, header(name).join(",") || null]),
  );
  return { url: all.find((word) => /^https?:\/\//.test(word)), headers, body };
}

/** Takes betas as a header, in quotes or as a list. */
export const betasIn = (text) =>
  text
    .replace(/(?:-H\s*)?["']?(?:anthropic[-_]beta|betas)["']?\s*[:=]/gi, " ")
    .match(/[^\s,;"'`[\](){}\\]+/g) ?? [];
