// Finds the rules behind an error text of the API. It follows _explain.py step by step.

import { ERRORS } from "./generated/tables.js";
import { rulesAtThePath, rulesOnTheModel } from "./sent.js";
import { isString } from "./values.js";

const LONGEST_ERROR = 50_000;
const MOST_RULES = 5;
const [SAME_WORDING, NEARLY_THE_SAME, LIKE_WORDING] = [1000, 800, 600];
const TELLING_WEIGHT = 9;
const UNKNOWN_WORD_WEIGHT = 2;
const FEATURE_WEIGHTS = [3, 4.2, 1, 1, 4.7];
const [LEAST_SCORE, MARGIN, FULL_WEIGHT] = [6800, 1500, 30];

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

/** The fields that a text speaks of. Its path only says where they are. */
function subjectsOf(text) {
  const words = text.replace(new RegExp(ERRORS.path, "g"), " ").match(/[a-z][a-z0-9_]*/g) ?? [];
  return words.filter((word) => ERRORS.subjects.includes(word));
}

/** The rule "" stands for other causes. */
function indexed() {
  const texts = new Map([...Object.entries(ERRORS.wordings), ["", ERRORS.unrelated]]);
  const topics = Object.entries(ERRORS.topics).map(([rule, [path, fields, text]]) => ({
    rule,
    name: stemsOf(rule),
    place: stemsOf(`${path} ${fields}`),
    fields: fields.split(" "),
    whole: stemsOf([rule, path, fields, text, ...(texts.get(rule) ?? [])].join(" ")),
  }));
  return {
    wordings: [...texts].flatMap(([rule, listed]) =>
      listed.map((text) => ({
        rule,
        words: [...wordsOf(text)],
        subjects: subjectsOf(withoutNoise(text)),
      })),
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
  for (const { rule, words, subjects } of wordings) {
    if (!subjects.every((word) => own.has(word))) continue;
    const held = weigh(words.filter((word) => own.has(word)));
    const share = held / weigh(words);
    const score = Math.round(1000 * share * (held / total) ** 0.5);
    if (score >= LIKE_WORDING || (share === 1 && held >= TELLING_WEIGHT))
      scores.set(rule, Math.max(score, scores.get(rule) ?? 0));
  }
  return scores;
}

/** Scores the rules by their words, their names, and the place where they point. */
function onTheTopic(text, { topics, ofStems }) {
  const weigh = (some, among = some) =>
    [...some].reduce(
      (sum, stem) => sum + (among.has(stem) ? (ofStems.get(stem) ?? UNKNOWN_WORD_WEIGHT) : 0),
      0,
    );
  const [words, own] = [wordsOf(text), stemsOf(text)];
  const ours = stemsOf(listedFor(text, ERRORS.synonyms).flat().join(" "));
  const paths = (text.match(new RegExp(ERRORS.path, "g")) ?? []).join(" ");
  const [path, either] = [stemsOf(paths), new Set([...own, ...ours])];
  const scores = new Map();
  for (const { rule, name, place, fields, whole } of topics) {
    const held = weigh(own, whole);
    const features = [
      held / Math.max(weigh(own), 1),
      weigh(name, either) / weigh(name),
      weigh(place, path) / Math.max(weigh(place), weigh(path), 1),
      Number(fields.some((each) => words.has(each))),
      Math.min(held / FULL_WEIGHT, 1),
    ];
    const score = features.reduce((sum, each, at) => sum + FEATURE_WEIGHTS[at] * each, 0);
    scores.set(rule, Math.round(1000 * score));
  }
  return scores;
}

/** Names a rule for a new wording, but only where the signs agree on one. */
function guess(text, index, nearestRules, likeness) {
  if (nearestRules.length === 0 && !new RegExp(ERRORS.signs).test(text)) return [];
  const scores = onTheTopic(text, index);
  const ranked = bestFirst(scores);
  const [best = 0, second = 0] = ranked.map((rule) => scores.get(rule));
  const isNear = nearestRules.includes(ranked[0]);
  if (best - second >= MARGIN && (best >= LEAST_SCORE || isNear)) return ranked.slice(0, 1);
  return likeness >= NEARLY_THE_SAME && isNear ? nearestRules : [];
}

/** Lists the rules that fire at the text's path, and that the API may word so. */
function atThePath(said, text, general, given) {
  const platform = given.platform ?? listedFor(said, ERRORS.platforms)[0];
  const fired = rulesAtThePath(said, { ...given, platform });
  const phrase = Object.keys(ERRORS.phrases)
    .map((each) => new RegExp(each))
    .find((each) => each.test(text));
  const others = Object.values(ERRORS.phrases).flat();
  const possible = [...fired.keys()].filter(
    (rule) => general.includes(rule) || !others.includes(rule),
  );
  const isWordedSo = (texts) =>
    !texts?.length || texts.some((each) => phrase?.test(withoutNoise(each)));
  const wordedSo = possible.filter(
    (rule) => !general.includes(rule) && isWordedSo(ERRORS.wordings[rule]),
  );
  const rules = firstOf(wordedSo, possible);
  return firstOf(
    rules.filter((rule) => fired.get(rule)),
    rules,
  );
}

const isFoundByPath = (rule) =>
  ERRORS.wordings[rule].some((each) => rulesAtThePath(each.toLowerCase(), {}).has(rule));

const firstOf = (...lists) => lists.find((each) => each.length > 0) ?? [];

/** Says in one line what is behind a common error that no rule causes. */
export const causeOf = (said) =>
  listedFor(withoutNoise(said.slice(0, LONGEST_ERROR)), ERRORS.causes)[0] ?? null;

/** A client may wrap a known wording in words of its own, such as "connection". */
function holdsAWording(text, { wordings }) {
  const own = wordsOf(text);
  return wordings.some(
    ({ rule, words }) => rule && words.length > 3 && words.every((word) => own.has(word)),
  );
}

/** @type {ReturnType<typeof indexed> | undefined} */
let errorIndex;

/** Gives the rules, best first, and how many of the first fit equally well. */
export function explanation(given, context = {}) {
  if (!isString(given)) throw new TypeError("text must be a string");
  const said = given.slice(0, LONGEST_ERROR).toLowerCase();
  const text = withoutNoise(said);
  const likeness = likenessTo(text, (errorIndex ??= indexed()));
  const [nearestRule] = bestFirst(likeness);
  const best = likeness.get(nearestRule) ?? 0;
  const isForeign = new RegExp(ERRORS.other_vendors).test(said) && !said.includes("claude");
  const isOutside = isForeign || new RegExp(ERRORS.outside).test(text) || causeOf(said);
  if (nearestRule === "" || (isOutside && best < SAME_WORDING && !holdsAWording(text, errorIndex)))
    return { rules: [], tied: 0 };
  const like = bestFirst(likeness).filter(Boolean);
  const same = like.filter((rule) => likeness.get(rule) === best);
  let exact = best >= SAME_WORDING ? same : [];
  const [telling = []] = listedFor(said.replace(/[`'"\\]/g, ""), ERRORS.telling);
  const [general = []] = listedFor(text, ERRORS.phrases);
  const byPath = general.length > 0 ? atThePath(said, text, general, context) : [];
  const own = byPath.filter((rule) => !general.includes(rule));
  // Such a rule would have fired at this path, if it were the cause.
  if (general.length > 0 && own.length === 0)
    exact = exact.filter((rule) => general.includes(rule) || !isFoundByPath(rule));
  let first = firstOf(own, exact, telling, byPath, general.slice(0, 1));
  let rest = [...exact, ...general];
  if (first.length === 0) [first, rest] = [guess(text, errorIndex, same, best), like];
  const ofTheModel = first.length > 1 ? rulesOnTheModel(said, [...first, ...telling]) : [];
  if (ofTheModel.length > 0) [first, rest] = [ofTheModel, [...first, ...rest]];
  const rules = first.length > 0 ? [...new Set([...first, ...rest])].slice(0, MOST_RULES) : [];
  return { rules, tied: Math.min(first.length, MOST_RULES) };
}

export const explain = (text, context = {}) => explanation(text, context).rules;
