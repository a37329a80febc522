// Turns an error text into weighted words. It follows _words.py.

import { ERRORS } from "./generated/tables.js";

/** Puts a text in lower case, and a cloud's way of saying a thing into the API's. */
export const reworded = (text) =>
  Object.entries(ERRORS.rewordings).reduce(
    (said, [pattern, replacement]) =>
      said.replace(new RegExp(pattern, "g"), (...groups) =>
        replacement.replace(/\\(\d)/g, (_, index) => groups[index] ?? ""),
      ),
    text.toLowerCase(),
  );

/** Drops what differs from one occurrence to the next, and what wraps the message. */
export const withoutNoise = (text) =>
  text.toLowerCase().replace(new RegExp(ERRORS.noise, "g"), " ");

export const wordsInOrder = (text) => text.match(/[a-z][a-z0-9_]*/g) ?? [];
export const wordsOf = (text) => new Set(wordsInOrder(text));

export function stemsOf(text) {
  const parts = [...wordsOf(text)].flatMap((word) => [word, ...word.split("_")]).filter(Boolean);
  return new Set(parts.map((part) => part.replace(/(?<=..)(?:ing|ed|es|s|e)$/, "")));
}

/** Gives the entries that stand under those patterns of a table that the text fits. */
export const listedFor = (text, table) =>
  Object.keys(table)
    .filter((pattern) => new RegExp(pattern).test(text))
    .map((pattern) => table[pattern]);

/** Weighs each word, the more the fewer groups use it. */
export function weightsOf(groups) {
  const users = new Map();
  for (const words of groups) for (const word of words) users.set(word, (users.get(word) ?? 0) + 1);
  return new Map([...users].map(([word, count]) => [word, Math.log(1 + groups.length / count)]));
}
