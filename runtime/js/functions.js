// The functions that a condition can call on any value.
// One that has no answer gives null, or NaN in place of a number, and so fires no rule.

import { find } from "./lookup.js";
import { byCodePoint, get, isObject, isString } from "./values.js";

const LONGEST_MATCHED = 4096;
// What Python counts as white space.
const ONLY_SPACE = /^[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+$/;
const PATTERNS = new Map();

export const isSpace = (text) => isString(text) && ONLY_SPACE.test(text);
export const isName = (value) => isString(value) && /^[a-zA-Z0-9_-]+$/.test(value);
export const isEmpty = (value) => (isString(value) ? value === "" : length(value) === 0);

/** Whether a text, or every block of a list, is white space alone. */
export const isBlank = (value) =>
  Array.isArray(value)
    ? value.length > 0 && value.every((block) => isSpace(get(block, "text")))
    : isSpace(value);

export function length(value) {
  if (isString(value)) return value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
  return Array.isArray(value) ? value.length : isObject(value) ? Object.keys(value).length : NaN;
}

export function matches(value, pattern) {
  if (!isString(value) || (value.length > LONGEST_MATCHED && length(value) > LONGEST_MATCHED))
    return null;
  if (!PATTERNS.has(pattern)) PATTERNS.set(pattern, new RegExp(`^(?:${pattern})$`, "su"));
  return PATTERNS.get(pattern).test(value);
}

export const anyMatches = (values, pattern) =>
  Array.isArray(values) ? values.some((each) => matches(each, pattern)) : null;

/** Gives the least key of an object that the pattern does not match. */
export function unfitKey(value, pattern) {
  if (!isObject(value)) return null;
  return (
    Object.keys(value)
      .filter((key) => matches(key, pattern) === false)
      .sort(byCodePoint)[0] ?? null
  );
}

export const hasKey = (value, pattern) =>
  isObject(value) ? anyMatches(Object.keys(value), pattern) : null;

/** Whether a text holds half of a surrogate pair, as a cut emoji leaves. */
export const hasHalfCharacter = (text) => isString(text) && /\p{Surrogate}/u.test(text);

export function hasDuplicates(values) {
  if (!Array.isArray(values)) return null;
  const texts = values.filter(isString);
  return new Set(texts).size < texts.length;
}

export const hasContainers = (values) =>
  Array.isArray(values) ? values.some((each) => typeof each === "object" && each !== null) : null;

export const hasBoolean = (value) =>
  isObject(value) ? Object.values(value).some((each) => typeof each === "boolean") : null;

/** Follows a path, by the last item of each list on the way, to a string. */
export function lastValue(value, path) {
  const found = path
    .split(".")
    .reduce((inner, key) => get(Array.isArray(inner) ? inner.at(-1) : inner, key), value);
  return isString(found) ? found : null;
}

/** Counts the objects of a list that have this type, or a field of this name. */
export const countOf = (values, name) =>
  Array.isArray(values)
    ? values.filter((each) => get(each, "type") === name || get(each, name) !== null).length
    : NaN;

/** Counts the objects, in a list or an object, in which a field is true, or false. */
export const countWhere = (value, name, flag) =>
  isObject(value) || Array.isArray(value)
    ? Object.values(value).filter((each) => get(each, name) === flag).length
    : NaN;

export const countGiven = (value) =>
  isObject(value) ? Object.values(value).filter((each) => each != null).length : NaN;

export const orZero = (number) => number || 0;

export const modelOf = (name) => (isString(name) ? find(name).model.id || null : null);
export const outputLimitOf = (name) =>
  isString(name) ? find(name).model.max_output_tokens || NaN : NaN;

/** Gives the other usable name that starts alike and ends in the latest date. */
export function newestVersion(name, taken, refused) {
  if (!isString(name)) return null;
  const stem = name.replace(/[\d_]{1,40}$/, "");
  const alike = (taken ?? []).filter(
    (each) =>
      each.startsWith(stem) && /\d{8}$/.test(each) && each !== name && !refused?.includes(each),
  );
  return (
    alike
      .map((each) => each.slice(-8) + each)
      .sort()
      .at(-1)
      ?.slice(8) ?? null
  );
}

/** Gives the region prefix of a Bedrock id; "" for an id without one. */
export function regionOf(name) {
  const id = isString(name) ? name.slice(name.lastIndexOf("/") + 1) : "";
  return id.includes("anthropic.")
    ? id.slice(0, id.indexOf("anthropic.")).replace(/\.$/, "")
    : null;
}
