// Bounds the length of the prompt that a cache mark covers, without a tokenizer.
import { HIDDEN_PROMPT_TOKENS, LONGEST_MEASURED_PREFIX } from "./generated/tables.js";
import { asList, definedEntries, get, has, isObject, isString } from "./values.js";

// The API turns any other kind into text of its own.
const AS_WRITTEN = [null, "custom", "text", "tool_use", "tool_result"];
const DEEPEST_MEASURED = 20;

/** A token has at least one byte. NaN for a long prompt, or one of unknown length. */
export function mostTokensToMark({ body }, marksBefore) {
  const settings = [get(body, "output_config"), get(body, "output_format")];
  const hasFormat = settings[1] !== null || get(settings[0], "format") !== null;
  let total = HIDDEN_PROMPT_TOKENS * (asList(body.tools).length || hasFormat ? 10 : 1);
  if (hasFormat) total += sizeOf(settings, 0);
  for (const node of promptOf(body)) {
    if (!AS_WRITTEN.includes(get(node, "type"))) return NaN;
    if (!((total += sizeOf(node, 0)) <= LONGEST_MEASURED_PREFIX)) return NaN;
    if (get(node, "cache_control") !== null && --marksBefore < 0) break;
  }
  return total;
}

function* promptOf(body) {
  yield* asList(body.tools);
  for (const holder of [{ content: body.system }, ...asList(body.messages)])
    yield* [get(holder, "content")].flat();
}

function sizeOf(value, depth) {
  if (isString(value))
    return value.length <= 2 * LONGEST_MEASURED_PREFIX
      ? new TextEncoder().encode(value).length + 4
      : NaN;
  // A file, or a tool that a result refers to, has a length of its own.
  if (["source", "tool_name", "converse"].some((key) => has(value, key))) return NaN;
  if (!isObject(value) && !Array.isArray(value)) return 24;
  let total = 2;
  for (const each of isObject(value) ? definedEntries(value).flat() : value) {
    total += depth < DEEPEST_MEASURED ? sizeOf(each, depth + 1) : NaN;
    if (!(total <= LONGEST_MEASURED_PREFIX)) return NaN;
  }
  return total;
}
