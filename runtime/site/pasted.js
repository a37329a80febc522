// Reads a paste whole, or not at all.
import { parseCurl } from "./curl.js";
import { LiteralReader, NOT_WHOLE, PasteError } from "./literal.js";

// Around a fence there may be prose, but no code.
const FENCE = /^([^={(`~]*(?:```|~~~).*\n)([^]*?)\n[ \t]*(?:```|~~~)[^={(`~]*$/;
const COMMENTS = /^(?:\s*(?:(?:#|\/\/).*\n|\/\*[^]*?\*\/))*\s*/;
const ASSIGNMENT = /^(?:export )?(?:(?:const|let|var) )?\w+(?::[^=\n]{1,80})?\s*=\s*/;
const CALL =
  /^(?:await )?[\w.]+\.(?:(?<=\bmessages\.(?:batches\.)?)|(?=converse))(create|stream|parse|count_tokens|countTokens|converse(?:_stream)?)\s*(?:\(\s*(?=\{)|(?=\())/;
const WHOLE_NUMBERS = /(?:^|params\.)(?:max_tokens|thinking\.budget_tokens)$/;
export const IS_AN_ERROR =
  "This is an error from the API, not a request. Paste it into the search box above to find its rule.";

export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** Gives the body and its reader, and `inPaste`, which maps the reader's places to the paste's. */
export function readPaste(pasted) {
  const [, lead = "", inside = pasted] = FENCE.exec(pasted) ?? [];
  const start = lead.length + (COMMENTS.exec(inside)?.[0].length ?? 0);
  const text = " ".repeat(start) + (lead + inside).slice(start);
  const [curl, isBare] = [parseCurl(text), /^\s*[{[]/.test(text)];
  const name = ASSIGNMENT.exec(text.slice(start))?.[0] ?? "";
  const [call = "", method] = CALL.exec(text.slice(start + name.length)) ?? [];
  const at = start + name.length + call.length;
  if (!(curl || isBare || call || text[at] === "{")) throw new PasteError(whatItIs(text));
  const inPaste = (place) => (curl ? (curl.places[place] ?? curl.places.at(-1) + 1) : place);
  const reader = new LiteralReader(
    curl?.body ?? (isBare ? " ".repeat(lead.length) + inside : text),
    curl || isBare ? 0 : at,
    Boolean(curl),
  );
  try {
    const body = reader.value();
    reader.next();
    if (call.includes("(") && !reader.take(/,?\s*\)/y)) reader.fail(NOT_WHOLE);
    if (!curl && !isBare) reader.take(/(?:\s*as const)?\s*;?/y);
    if (reader.next() !== undefined) reader.fail(NOT_WHOLE);
    for (const [path, digits] of reader.digits)
      if (WHOLE_NUMBERS.test(path) && /\.0+$/.test(digits))
        return reader.fail(
          `The API refuses ${digits} as ${path}. Write it without the point.`,
          reader.places.get(path)?.[0],
        );
    return { body, reader, curl, inPaste, isBare, method };
  } catch (error) {
    if (!(error instanceof PasteError) || error.at < 0) throw error;
    // What stops the reader in code is mostly an expression, and no mistake.
    const isExpression = !curl && !isBare && / is missing/.test(error.message);
    throw new PasteError(isExpression ? NOT_WHOLE : error.message, inPaste(error.at));
  }
}

function whatItIs(text) {
  if (/^\s*</.test(text)) return `This is HTML or XML, as a gateway’s error page is. ${NOT_WHOLE}`;
  const isCode =
    /\bcurl\s|\bmessages["']?\s*[:=]\s*[[\w]+[\s,)\]{]|\.create\(/.test(text) &&
    !/Traceback/.test(text);
  const isError =
    /error|exception|\b400\b|not (?:supported|permitted)|deprecated|invalid|must/i.test(text);
  return isError && !isCode ? IS_AN_ERROR : NOT_WHOLE;
}

/** Takes betas as a header, in quotes or as a list. */
export const betasIn = (text) =>
  text
    .replace(/(?:-H\s*)?["']?(?:anthropic[-_]beta|betas)["']?\s*[:=]/gi, " ")
    .match(/[^\s,;"'`[\](){}\\]+/g) ?? [];
