// Reads one pasted curl command. tests/logs/pasted.json holds it to the command line's reader.
import { NOT_WHOLE, PasteError, unescaped } from "./literal.js";

const CURL = /^\s*(?:\$ )?(?:echo '(?<echoed>[^']*)'\s*\|\s*)?curl(?:\.exe)?(?=\s)/d;
// What only shows the answer may follow.
const AFTER_CURL = /^\s*(?:\|\s*jq\b[^\n;&]*|;)?\s*$/;
const SHELL_PIECE =
  /(?<space>[ \t]+|\\\r?\n|(?<=\s)`\r?\n)|(?<fed><<<)|<<-?[ \t]*(?<quote>['"]?)(?<marker>\w+)['"]?|(?<end>[\n;|&)`])|'(?<single>[^']*)'|\$'(?<escaped>(?:[^'\\]|\\[^])*)'|"(?<double>(?:[^"\\]|\\[^])*)"|\\(?<character>[^])|(?<bare>[^\s'"\\$<;|&)`]+|[$<\r])/dy;
const BODY_FLAG = /^(?:-[a-zA-Z]*d|--data(?:-raw|-binary|-ascii)?|--json)$/;

/** A text with, for each of its characters, the place in the paste that it came from. */
class Word {
  text = "";
  places = [];
  variable = "";

  add(source, start, end, escapes = /(?!)/g, meaning = (each) => each) {
    let at = start;
    const put = (text, from, step) => {
      this.text += text;
      for (let index = 0; index < text.length; index++)
        this.places.push(source.places[from + index * step]);
    };
    for (const found of source.text.slice(start, end).matchAll(escapes)) {
      put(source.text.slice(at, start + found.index), at, 1);
      put(meaning(found[0]), start + found.index, 0);
      at = start + found.index + found[0].length;
    }
    put(source.text.slice(at, end), at, 1);
    return this;
  }

  addExpandable(source, start, end, escapes) {
    const text = source.text.slice(start, end).replace(/\\[^]/g, "");
    if (!source.isCmd) this.variable ||= /\$[{(]?[A-Za-z_]\w*|`/.exec(text)?.[0] ?? "";
    return this.add(source, start, end, escapes, (each) => each.slice(1).replace("\n", ""));
  }

  from(start) {
    return Object.assign(new Word(), this, {
      text: this.text.slice(start),
      places: this.places.slice(start),
    });
  }
}

function wordsOf(source, at) {
  const [words, { text }] = [[new Word()], source];
  /** @type {any} */
  let here = null;
  for (SHELL_PIECE.lastIndex = at; at < text.length; at = SHELL_PIECE.lastIndex) {
    const found = SHELL_PIECE.exec(text);
    if (!found?.groups) throw new PasteError("A quote is never closed.", source.places[at]);
    const [kind] = Object.entries(found.groups).findLast(([, each]) => each !== undefined) ?? [""];
    const [[start, end], word] = [found.indices?.groups?.[kind] ?? [0, 0], words[words.length - 1]];
    if (kind === "end") break;
    if (kind === "marker") here = found.groups;
    else if (kind === "space") words.push(new Word());
    else if (kind === "fed") words.push(new Word().add(source, start, end), new Word());
    else if (kind === "escaped")
      word.add(source, start, end, /\\(?:u\w{4}|U\w{8}|x\w\w|[0-7]{1,3}|[^])/g, unescaped);
    else if (kind === "double") word.addExpandable(source, start, end, /\\[$`"\\\n]/g);
    else if (found[0] !== "\r")
      word.add(source, start, end).variable ||= found[0] === "$" ? "$" : "";
  }
  if (here) {
    const start = text.indexOf("\n", at) + 1;
    const length = text.slice(start).search(new RegExp(`^\\s*${here.marker}\\s*$`, "m"));
    const [fed, end] = [new Word(), length < 0 ? text.length : start + length];
    at = length < 0 ? end : text.indexOf(here.marker, end) + here.marker.length;
    words.push(
      Object.assign(new Word(), { text: "<<<" }),
      here.quote
        ? fed.add(source, start, end)
        : fed.addExpandable(source, start, end, /\\[$`\\\n]/g),
    );
  }
  if (!AFTER_CURL.test(text.slice(at)) || words.some((each) => each.text === "--next"))
    throw new PasteError(NOT_WHOLE, source.places[at]);
  // A flag and its value may be one word.
  return words.flatMap((word) => {
    const [joined, flag] = /^(--[a-z-]+(?==)|-[sSLkivNf]*[dHK](?=.))=?/.exec(word.text) ?? [];
    return joined
      ? [Object.assign(new Word(), { text: flag }), word.from(joined.length)]
      : word.text
        ? [word]
        : [];
  });
}

/** Gives the URL, the headers that matter and the body; null if this is no curl command. */
export function parseCurl(pasted) {
  if (!CURL.test(pasted)) return null;
  let source = { text: pasted, places: Array.from({ length: pasted.length }, (_, at) => at) };
  // For Windows, browsers put a caret before each special character.
  if (/curl(?:\.exe)? (?:--url )?\^"/.test(pasted))
    source = Object.assign(
      new Word().add(source, 0, pasted.length, /\^(?:[ \t\r]*\n|[^])/g, (each) =>
        each.slice(1).replace(/\s*\n/, " "),
      ),
      { isCmd: true },
    );
  const first = CURL.exec(source.text);
  const words = wordsOf(source, first?.[0].length ?? 0);
  const echoed = first?.indices?.groups?.echoed;
  if (echoed)
    words.push(Object.assign(new Word(), { text: "<<<" }), new Word().add(source, ...echoed));
  const after = (flag) => words.filter((_, index) => flag.test(words[index - 1]?.text ?? ""));
  if (after(/^(?:-X|--request)$/).some((each) => each.text.toUpperCase() !== "POST"))
    throw new PasteError("The API takes a request only by POST.");
  const parts = after(BODY_FLAG).map((each) =>
    each.text === "@-" ? (after(/^<<<$/)[0] ?? each) : each,
  );
  if (parts.length === 0 || parts.some((each) => each.text.startsWith("@")))
    throw new PasteError("The curl command has no body written in it. Paste the body itself.");
  const filled = parts.find((each) => each.variable);
  if (filled)
    throw new PasteError(
      `The body depends on the shell’s ${filled.variable}. Write its value out.`,
      filled.places[0],
    );
  if (parts.length > 1 && after(/^--json$/).length < parts.length)
    throw new PasteError("curl joins several -d with &, which gives no JSON.", parts[1].places[0]);
  const lines = after(/^(?:-[a-zA-Z]*H|--header)$/);
  const header = (name) =>
    lines
      .filter((each) => !each.variable && each.text.toLowerCase().startsWith(`${name}:`))
      .map((each) => each.text.slice(name.length + 1).trim());
  const hidesOne = ({ text, variable }) =>
    text.startsWith("@") || (variable && /^anthropic-(?:beta|version)|^[^:]*$/i.test(text));
  return {
    url: words.find((each) => /^https?:\/\//.test(each.text))?.text,
    headers: new Map(
      ["anthropic-beta", "anthropic-version"].map((name) => [name, header(name).join(",") || null]),
    ),
    hasAllHeaders:
      !words.some(({ text }) => text.includes("[@]")) &&
      !lines.some(hidesOne) &&
      after(/^(?:-[a-zA-Z]*K|--config)$/).length === 0,
    body: parts.map((each) => each.text).join(""),
    places: parts.flatMap((each) => each.places),
  };
}
