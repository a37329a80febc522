// Finds the rules behind an error text of the API.

import { ERRORS } from "./generated.js";
import { isString } from "./values.js";

const LONGEST_ERROR = 8000;
const MOST_RULES = 5;
// How much of a wording a text must hold, by the weight of its words.
const LEAST_SHARE = 0.6;
const LEAST_WEIGHT = 4;

/** @type {{wordings: [string, string[]][], weights: Map<string, number>} | undefined} */
let errorIndex;

/** Drops what differs from one occurrence to the next, and what wraps the message. */
const wordsOf = (text) => new Set(text.toLowerCase().replace(new RegExp(ERRORS.noise, "g"), " ").match(/[a-z][a-z0-9_]*/g));

/** A word weighs more the fewer rules use it. The rule "" stands for other causes. */
function indexed() {
  const texts = [...Object.entries(ERRORS.wordings), ["", ERRORS.unrelated]];
  const wordings = texts.flatMap(([rule, all]) => all.map((text) => [rule, [...wordsOf(text)]]));
  const users = new Map();
  for (const [rule, words] of wordings) for (const word of words) users.set(word, (users.get(word) ?? new Set()).add(rule));
  const weights = new Map([...users].map(([word, rules]) => [word, Math.log(1 + texts.length / rules.size)]));
  return { wordings: wordings.filter(([, words]) => words.length > 0), weights };
}

export function explain(text) {
  if (!isString(text)) throw new TypeError("text must be a string");
  const words = wordsOf(text.slice(0, LONGEST_ERROR));
  const { wordings, weights } = (errorIndex ??= indexed());
  const weigh = (some) => some.reduce((sum, word) => sum + weights.get(word), 0);
  const scores = new Map();
  for (const [rule, wording] of wordings) {
    const [whole, held] = [weigh(wording), weigh(wording.filter((word) => words.has(word)))];
    if (held >= LEAST_SHARE * whole && (held === whole || held >= LEAST_WEIGHT)) {
      scores.set(rule, Math.max(Math.round(held * (held / whole) ** 2 * 1000), scores.get(rule) ?? 0));
    }
  }
  const ranked = [...scores.keys()].sort((a, b) => scores.get(b) - scores.get(a));
  if (!ranked[0]) return [];
  return ranked.filter((rule) => rule && scores.get(rule) * 4 >= scores.get(ranked[0])).slice(0, MOST_RULES);
}
