// Reads the values of a request, whatever they turn out to be.

import { UNPRINTABLE } from "./generated/facts.js";

export const EMPTY = Object.freeze({});
const LONGEST_SHOWN = 140;

export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isString = (value) => typeof value === "string";
export const isInteger = (value) => typeof value === "number" && Math.floor(value) === value;
export const asObject = (value) => (isObject(value) ? value : EMPTY);
export const asList = (value) => (Array.isArray(value) ? value : []);

/** Whether an object has a field of its own; `undefined` counts as absent, as in JSON. */
export const has = (object, key) =>
  isObject(object) && Object.hasOwn(object, key) && object[key] !== undefined;

/** A field of anything, with null where there is none. */
export const get = (object, key) => (has(object, key) ? object[key] : null);

export const definedEntries = (object) =>
  Object.entries(object).filter(([, value]) => value !== undefined);

export const joined = (...parts) => parts.filter((part) => part !== "").join(".");
export const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf("."), 0));

/** A place is its parent's place, then one or two keys. Null is the request. */
export const pathOf = (at) => (at ? joined(pathOf(at[0]), ...at.slice(1)) : "");
export const positionOf = (at) => (typeof at?.at(-1) === "number" ? at.at(-1) : 0);

/** Orders texts by code point, as Python does. */
export function byCodePoint(first, second) {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return (first.codePointAt(at) ?? -1) - (second.codePointAt(at) ?? -1);
}

/** Writes a value for a message. Objects are only named, as they may hold a prompt. */
export function show(value) {
  if (isString(value)) {
    const letters = [...value.slice(0, 2 * LONGEST_SHOWN + 2)];
    const text =
      letters.length > LONGEST_SHOWN ? `${letters.slice(0, LONGEST_SHOWN).join("")}...` : value;
    const quotable = text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
    const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `"${quotable.replace(new RegExp(UNPRINTABLE, "gu"), escaped)}"`;
  }
  if (value === null || value === undefined) return "(none)";
  if (typeof value === "number") {
    if (Math.abs(value) > 2 ** 53) return "a huge number";
    return value !== 0 && Math.abs(value) < 1e-4 ? "a tiny number" : String(value);
  }
  if (typeof value === "boolean") return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

export function showAll(values) {
  if (values === null) return show(null);
  const shown = [...values].map(show);
  const last = shown.pop() ?? "nothing";
  return shown.length > 0 ? `${shown.join(", ")} or ${last}` : last;
}

export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
