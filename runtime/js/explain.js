// Finds the rules behind an error text of the API.

import { ERRORS } from "./generated.js";
import { isString } from "./values.js";

const LONGEST_ERROR = 8000;
const MOST_RULES = 5;
// How much of a wording a text must hold, by the weight of its words.
const LEAST_SHARE = 0.6;
const LEAST_WEIGHT = 4;
// A wording this heavy leaves no doubt. Below it, rules on the same topic are named too.
const SURE_SCORE = 20_000;
const [LEAST_TOPIC_SHARE, LEAST_TOPIC_WEIGHT] = [0.35, 5];

/** @type {{wordings: [string, string[]][], weights: Map<string, number>} | undefined} */
let errorIndex;

/** Drops what differs from one occurrence to the next, and what wraps the message. */
const withoutNoise = (text) => text.toLowerCase().replace(new RegExp(ERRORS.noise, "g"), " ");
const wordsOf = (text) => new Set(withoutNoise(text).match(/[a-z][a-z0-9_]*/g));
const stemsOf = (words) => new Set([...words].flatMap((word) => [word, ...word.split("_")]).filter(Boolean).map((part) => part.replace(/(?:ing|ed|es|s|e)$/, "")));

/** @type {[string, Set<string>][] | undefined} */
let topicIndex;

/** Gives the rules whose own words, and wordings, hold most of a text's. */
function onTheTopic(words) {
  const topics = (topicIndex ??= Object.entries(ERRORS.topics).map(([rule, text]) => [rule, stemsOf(wordsOf([text, ...(Object.hasOwn(ERRORS.wordings, rule) ? ERRORS.wordings[rule] : [])].join(" ")))]));
  const stems = [...stemsOf(words)].map((stem) => ({ stem, weight: Math.log(1 + topics.length / (topics.filter(([, topic]) => topic.has(stem)).length || 1)) }));
  const total = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
  const least = Math.max(LEAST_TOPIC_SHARE * total(stems), LEAST_TOPIC_WEIGHT);
  return topics
    .map(([rule, topic]) => ({ rule, size: topic.size, held: total(stems.filter(({ stem }) => topic.has(stem))) }))
    .filter(({ held }) => held >= least)
    .map(({ rule, size, held }) => ({ rule, score: Math.round((1000 * held) / size ** 0.15) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .map(({ rule }) => rule);
}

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
  if (ranked[0] === "") return [];
  const close = ranked.filter((rule) => rule && scores.get(rule) * 4 >= scores.get(ranked[0]));
  const isOpen = !(scores.get(close[0]) >= SURE_SCORE) && new RegExp(ERRORS.signs).test(withoutNoise(text.slice(0, LONGEST_ERROR)));
  return [...new Set(isOpen ? [...close.slice(0, 2), ...onTheTopic(words), ...close] : close)].slice(0, MOST_RULES);
}
