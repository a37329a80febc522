// Finds the rules behind an error text of the API. It follows _explain.py step by step.

import { ERRORS } from "./generated.js";
import { isString } from "./values.js";

const LONGEST_ERROR = 50_000;
const MOST_RULES = 5;
const [SAME_WORDING, LIKE_WORDING] = [1000, 550];
const TELLING_WEIGHT = 9;
const UNKNOWN_WORD_WEIGHT = 2;
const LEAST_TOPIC_SHARE = 0.3;

/** Drops what differs from one occurrence to the next, and what wraps the message. */
const withoutNoise = (text) => text.toLowerCase().replace(new RegExp(ERRORS.noise, "g"), " ");
const wordsOf = (text) => new Set(withoutNoise(text).match(/[a-z][a-z0-9_]*/g));
const listedFor = (text, table) =>
  Object.keys(table)
    .filter((pattern) => new RegExp(pattern).test(text))
    .map((pattern) => table[pattern]);
const bestFirst = (scores) => [...scores.keys()].sort((a, b) => scores.get(b) - scores.get(a));

function stemsOf(text) {
  const parts = [...wordsOf(text)].flatMap((word) => [word, ...word.split("_")]);
  return new Set(
    parts.filter((part) => part.length > 1).map((part) => part.replace(/(?:ing|ed|es|s|e)$/, "")),
  );
}

/** A word weighs more the fewer rules use it. */
function wordWeights(groups) {
  const users = new Map();
  for (const words of groups) for (const word of words) users.set(word, (users.get(word) ?? 0) + 1);
  return new Map([...users].map(([word, count]) => [word, Math.log(1 + groups.length / count)]));
}

/** The rule "" stands for other causes. */
function indexed() {
  const texts = new Map([...Object.entries(ERRORS.wordings), ["", ERRORS.unrelated]]);
  const topics = Object.entries(ERRORS.topics).map(([rule, [path, text]]) => ({
    rule,
    name: stemsOf(`${rule} ${path}`),
    place: stemsOf(path),
    whole: stemsOf([rule, path, text, ...(texts.get(rule) ?? [])].join(" ")),
  }));
  return {
    wordings: [...texts].flatMap(([rule, listed]) =>
      listed.map((text) => ({ rule, words: [...wordsOf(text)] })),
    ),
    ofWords: wordWeights([...texts.values()].map((listed) => wordsOf(listed.join(" ")))),
    topics,
    ofStems: wordWeights(topics.map(({ whole }) => whole)),
  };
}

/** Scores each rule by how much its nearest wording and the text hold of each other. */
function likenessTo(text, { wordings, ofWords }) {
  const weigh = (some) =>
    some.reduce((sum, word) => sum + (ofWords.get(word) ?? UNKNOWN_WORD_WEIGHT), 0);
  const own = wordsOf(text);
  const total = weigh([...own]);
  const scores = new Map();
  for (const { rule, words } of wordings) {
    const held = weigh(words.filter((word) => own.has(word)));
    const share = held / weigh(words);
    const score = Math.round(1000 * share * (held / total) ** 0.5);
    if (score >= LIKE_WORDING || (share === 1 && held >= TELLING_WEIGHT))
      scores.set(rule, Math.max(score, scores.get(rule) ?? 0));
  }
  return scores;
}

/** Ranks the rules by their words, their names, and the place where they point. */
function onTheTopic(text, { topics, ofStems }, atItsPath) {
  const weigh = (some, among = some) =>
    [...some].reduce(
      (sum, stem) => sum + (among.has(stem) ? (ofStems.get(stem) ?? UNKNOWN_WORD_WEIGHT) : 0),
      0,
    );
  const stems = stemsOf([text, ...listedFor(text, ERRORS.synonyms).flat()].join(" "));
  const path = stemsOf((text.match(new RegExp(ERRORS.path, "g")) ?? []).join(" "));
  const total = weigh(stems);
  const scores = new Map();
  for (const { rule, name, place, whole } of topics) {
    const held = weigh(stems, whole);
    if (!held || held < LEAST_TOPIC_SHARE * total) continue;
    const named = weigh(name, stems) / weigh(name);
    const placed = weigh(place, path) / Math.max(weigh(place), weigh(path), 1);
    if (placed || !atItsPath)
      scores.set(rule, Math.round(1000 * (held / total + 0.7 * named + 0.5 * placed)));
  }
  return bestFirst(scores);
}

/** @type {ReturnType<typeof indexed> | undefined} */
let errorIndex;

export function explain(said) {
  if (!isString(said)) throw new TypeError("text must be a string");
  const text = withoutNoise(said.slice(0, LONGEST_ERROR));
  const likeness = likenessTo(text, (errorIndex ??= indexed()));
  const [nearest] = bestFirst(likeness);
  const best = likeness.get(nearest) ?? 0;
  if (nearest === "" || (nearest === undefined && new RegExp(ERRORS.outside).test(text))) return [];
  const like = bestFirst(likeness).filter(Boolean);
  const same = like.filter((rule) => likeness.get(rule) === best);
  const [general = []] = listedFor(text, ERRORS.phrases);
  if (best >= SAME_WORDING && !general.length) return same.slice(0, MOST_RULES);
  const onTopic =
    like.length || general.length || new RegExp(ERRORS.signs).test(text)
      ? onTheTopic(text, errorIndex, general.length > 0)
      : [];
  const first =
    best >= SAME_WORDING ? same.slice(0, 2) : (general.length ? general : same).slice(0, 1);
  return [
    ...new Set([
      ...first,
      ...general.slice(0, 1),
      ...onTopic.slice(0, 2),
      ...general,
      ...like,
      ...onTopic.slice(2, 3),
    ]),
  ].slice(0, MOST_RULES);
}
