// Finds the request in what people paste.
import { parseCurl } from "./curl.js";
import { LiteralReader, PasteError } from "./literal.js";

const FENCE = /^[ \t]*(?:```|~~~).*\n([^]*?)^[ \t]*(?:```|~~~)/m;
const CALL = /\.(create|stream|parse|count_tokens|countTokens|converse(?:_stream)?)\s*\(\s*/;
const ASSIGNMENT =
  /^(?:\s*(?:#|\/\/).*\n)*\s*(?:(?:const|let|var) )?\w+(?::[^=\n]{1,80})?\s*=\s*(?=\{)/;
const WHOLE_NUMBERS = /(?:^|params\.)(?:max_tokens|thinking\.budget_tokens)$/;
const WHAT_TO_PASTE =
  "Paste a request as JSON, as a curl command, or as a Python or JavaScript call.";
export const IS_AN_ERROR =
  "This is an error from the API, not a request. Paste it into the search box above to find its rule.";

export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** Gives the body and its reader, and `inPaste`, which maps the reader's places to the paste's. */
export function readPaste(pasted) {
  const fence = /^\s*[{[]/.test(pasted) ? null : FENCE.exec(pasted);
  const start = fence ? fence.index + fence[0].indexOf("\n") + 1 : 0;
  const text = " ".repeat(start) + (fence?.[1] ?? pasted);
  const isBare = /^(?:\s*(?:(?:#|\/\/).*\n|\/\*[^]*?\*\/))*\s*[{[]/.test(text);
  const call = isBare ? null : CALL.exec(text);
  const curl = isBare || call ? null : parseCurl(text);
  const inPaste = (at) => (curl ? (curl.places[at] ?? curl.places.at(-1) + 1) : at);
  const reader = new LiteralReader(
    curl?.body ?? text,
    curl || isBare ? 0 : startOf(text, call),
    Boolean(curl),
  );
  try {
    const body = reader.value();
    const isCode = !(curl || isBare);
    // Only one request is read, so any sign of another is said.
    const end = inPaste(reader.at);
    const rest = `${pasted.slice(0, start)} ${pasted.slice(end)}`;
    const seen = curl
      ? (pasted.match(/\/v1\/messages/g) ?? []).length -
        (curl.body.match(/\/v1\/messages/g) ?? []).length
      : 0;
    if (seen > 1 || /\bmessages["']?\s*[:=]\s*\[/.test(rest))
      throw new PasteError("This holds several requests. Paste one at a time.");
    const whole = [...reader.digits].find(
      ([path, digits]) => WHOLE_NUMBERS.test(path) && /\.0+$/.test(digits),
    );
    if (whole)
      reader.fail(
        `The API refuses ${whole[1]} as ${whole[0]}. Write it without the point.`,
        reader.places.get(whole[0])?.[0],
      );
    // A JavaScript call takes its headers in a second argument.
    const hidesBetas = isCode && /beta/i.test(pasted.slice(end));
    if (!isCode && reader.next() !== undefined) reader.fail("More text follows the request.");
    return { body, reader, curl, inPaste, isBare, hidesBetas, method: call?.[1] };
  } catch (error) {
    if (error instanceof PasteError && error.at >= 0) error.at = inPaste(error.at);
    throw error;
  }
}

function startOf(text, call) {
  const assigned = ASSIGNMENT.exec(text);
  if (assigned) return assigned[0].length;
  if (call)
    return (
      call.index +
      (text[call.index + call[0].length] === "{" ? call[0].length : call[0].indexOf("("))
    );
  if (/^\s*</.test(text))
    throw new PasteError(`This is HTML or XML, as a gateway’s error page is. ${WHAT_TO_PASTE}`);
  const isError =
    /error|exception|\b400\b|not (?:supported|permitted)|deprecated|invalid|must/i.test(text);
  throw new PasteError(isError ? IS_AN_ERROR : `This is not a request. ${WHAT_TO_PASTE}`);
}

/** Takes betas as a header, in quotes or as a list. */
export const betasIn = (text) =>
  text
    .replace(/(?:-H\s*)?["']?(?:anthropic[-_]beta|betas)["']?\s*[:=]/gi, " ")
    .match(/[^\s,;"'`[\](){}\\]+/g) ?? [];
