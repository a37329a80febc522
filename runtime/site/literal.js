// Reads a request written as JSON, or as a Python or JavaScript literal. Nothing is evaluated.

const MOST_NESTING = 256;
const SPACE = /(?:\s+|(?:#|\/\/).*|\/\*[^]*?\*\/)*/y;
const NUMBER = /-?(?:\d[\d_]*\.?[\d_]*|\.\d+)(?:[eE][+-]?\d+)?/y;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const NAME = /[A-Za-z_$][\w$]*/y;
const QUOTE = /([rRfFuU]?)("{3}|'{3}|["'`])/y;
const WORDS = new Map(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);
const ESCAPES = new Map(
  Object.entries({
    n: "\n",
    r: "\r",
    t: "\t",
    b: "\b",
    f: "\f",
    v: "\v",
    "\n": "",
    "\\": "\\",
    "'": "'",
    '"': '"',
    "`": "`",
  }),
);

export const NOT_WHOLE =
  "This page judges a paste whole, and reads only one request: JSON, one curl command, or one literal or call of literals.";

/** An error with the place in the paste that it is about. */
export class PasteError extends SyntaxError {
  constructor(message, at = -1) {
    super(message);
    this.at = at;
  }
}

/** As in Python and the shell, an escape that means nothing keeps its backslash. */
export const unescaped = (text) =>
  text.replace(
    /\\(u[\da-fA-F]{4}|U000[\da-fA-F]{5}|x[\da-fA-F]{2}|[0-7]{1,3}|[^])/g,
    (whole, code) => {
      if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8));
      return code.length > 1
        ? String.fromCodePoint(parseInt(code.slice(1), 16))
        : (ESCAPES.get(code) ?? whole);
    },
  );

export class LiteralReader {
  /** For each path: where it starts and ends, a number's own digits, and an object's keys in order. */
  places = new Map();
  digits = new Map();
  keys = new Map();
  /** The first thing that JSON does not allow. */
  slip = "";

  /** `isSent` says that these very bytes go to the API, so that they must be JSON. */
  constructor(text, at, isSent) {
    this.text = text;
    this.at = at;
    this.isSent = isSent;
  }

  /** @returns {never} */
  fail(problem, at = this.at) {
    throw new PasteError(problem, at);
  }

  notJson(what, at = this.at) {
    if (this.isSent) this.fail(`The body has ${what}, so the API would refuse it as not JSON.`, at);
    this.slip ||= what;
  }

  take(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  next() {
    const start = this.at;
    const space = this.take(SPACE)[0];
    if (/[^ \t\r\n]/.test(space))
      this.notJson(
        space.trim() ? "a comment" : "an unusual space",
        start + space.search(/[^ \t\r\n]/),
      );
    return this.text[this.at];
  }

  string() {
    const [start, found] = [this.at, this.take(QUOTE)];
    if (!found) return null;
    const [, prefix, quote] = found;
    let end = this.at;
    const ends = () =>
      this.text.startsWith(quote, end) || (this.text[end] === "\n" && /^["']$/.test(quote));
    while (end < this.text.length && !ends()) end += this.text[end] === "\\" ? 2 : 1;
    if (!this.text.startsWith(quote, end)) this.fail("A string is not closed.", start);
    const raw = this.text.slice(this.at, end);
    this.at = end + quote.length;
    if (/f/i.test(prefix) || (quote === "`" && raw.includes("${")))
      this.fail("This string is filled in by code. Paste the text that it gives.", start);
    try {
      return JSON.parse(this.text.slice(start, this.at));
    } catch {
      this.notJson(
        found[0] === '"'
          ? "a string with a bad escape or control character"
          : "a string in other than double quotes",
        start,
      );
      return /r/i.test(prefix) ? raw : unescaped(raw);
    }
  }

  scalar(path) {
    let text = this.string();
    // Python joins strings that stand side by side.
    for (
      let more;
      text !== null &&
      !this.isSent &&
      /["']/.test(this.next() ?? "") &&
      this.slip &&
      (more = this.string()) !== null;
    )
      text += more;
    if (text !== null) return text;
    const [start, number] = [this.at, this.take(NUMBER)?.[0]];
    if (number) {
      const plain = number.replaceAll("_", "");
      if (/^-?0\d/.test(plain))
        this.fail(`${number} starts with a zero, which JSON does not allow.`, start);
      if (!JSON_NUMBER.test(number)) this.notJson(`the number ${number}`, start);
      if (JSON_NUMBER.test(plain)) this.digits.set(path, plain);
      return Number(plain);
    }
    const word = this.take(NAME)?.[0] ?? this.fail("A value is missing.");
    if (!WORDS.has(word)) this.fail(`Code is not run here, so ${word} has no value.`, start);
    if (word !== word.toLowerCase()) this.notJson(`the word ${word}`, start);
    return WORDS.get(word);
  }

  key(separator) {
    let key = this.string();
    if (key === null) {
      this.notJson("a key without quotes");
      key = this.take(NAME)?.[0] ?? this.fail("A key is missing.");
    }
    if (this.next() !== separator) this.fail(`${separator} is missing after ${key}.`);
    this.at++;
    return key;
  }

  /** Reads a value. Keyword arguments in parentheses are an object. */
  value(path = "", depth = 0) {
    const first = this.next();
    const close = { "{": "}", "[": "]", "(": depth === 0 && ")" }[first];
    if (!close) return this.scalar(path);
    if (depth > MOST_NESTING) this.fail(`It nests deeper than ${MOST_NESTING} levels.`);
    /** @type {[string, any][]} */
    const entries = [];
    for (this.at++; this.next() !== close;) {
      const start = this.at;
      const key = first === "[" ? String(entries.length) : this.key(first === "{" ? ":" : "=");
      const inner = path ? `${path}.${key}` : key;
      entries.push([key, this.value(inner, depth + 1)]);
      this.places.set(inner, [start, this.at]);
      if (this.next() === close) break;
      if (this.text[this.at] !== ",") this.fail(`A comma or ${close} is missing.`);
      const comma = this.at++;
      if (this.next() === close) this.notJson("a trailing comma", comma);
    }
    this.at++;
    if (first === "[") return entries.map(([, each]) => each);
    this.keys.set(
      path,
      entries.map(([key]) => key),
    );
    return Object.fromEntries(entries);
  }

  /** Writes JSON in which every number and key that has not changed is as it was read. */
  written(value, path = "", indent = "") {
    const digits = this.digits.get(path);
    if (value === null || typeof value !== "object")
      return digits && Number(digits) === value ? digits : JSON.stringify(value);
    const isList = Array.isArray(value);
    const keys = [...new Set([...(this.keys.get(path) ?? []), ...Object.keys(value)])].filter(
      (key) => Object.hasOwn(value, key),
    );
    const lines = keys.map(
      (key) =>
        `\n${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${this.written(value[key], path ? `${path}.${key}` : key, `${indent}  `)}`,
    );
    const inside = lines.length > 0 ? `${lines.join(",")}\n${indent}` : "";
    return isList ? `[${inside}]` : `{${inside}}`;
  }
}
