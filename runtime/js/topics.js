// Compares an error text with our own words for each rule. It follows _topics.py.

import { ERRORS } from "./generated/tables.js";
import { get } from "./values.js";
import { listedFor, stemsOf, weightsOf, withoutNoise } from "./words.js";

const FEATURE_WEIGHTS = [8, 3, -1.1, 1.7, 3.7, -2.3];
const NO_RULE = 3.8;
const UNKNOWN_WORD_WEIGHT = 2;
const [FULL_WORDING, LEAST_PLACE, FULL_NAME] = [25_000, 3, 10];
const KINSHIP = 0.5;
const PART_OF_THE_MESSAGE = 0.4;

function indexTopics() {
  const stems = (...texts) => stemsOf(withoutNoise(texts.join(" ")));
  const topics = Object.entries(ERRORS.topics).map(([rule, [path, fields, summary]]) => ({
    rule,
    name: stems(rule),
    place: stems(path, fields),
    whole: stems(rule, ...(get(ERRORS.wordings, rule) ?? []), path, fields, summary),
  }));
  const weights = weightsOf(topics.map(({ whole }) => whole));
  const weigh = (some, among = some) =>
    [...some]
      .filter((stem) => among.has(stem))
      .reduce((sum, stem) => sum + (weights.get(stem) ?? UNKNOWN_WORD_WEIGHT), 0);
  return { topics, weigh };
}

/** @type {ReturnType<typeof indexTopics> | undefined} */
let topicIndex;

const inOurWords = (text) => stemsOf([text, ...listedFor(text, ERRORS.synonyms).flat()].join(" "));

/** Gives each rule's chance of being the cause, in thousandths. */
export function chancesOf(text, nearness) {
  const { topics, weigh } = (topicIndex ??= indexTopics());
  const [own, ours] = [stemsOf(text), inOurWords(text)];
  const weight = Math.max(weigh(own), 1);
  const odds = topics.map(({ rule, name, place, whole }) => {
    const named = weigh(name, ours);
    const features = [
      weigh(own, whole) / weight,
      Math.min((nearness.get(rule) ?? 0) / FULL_WORDING, 1),
      Number(get(ERRORS.wordings, rule)?.length > 0),
      weigh(place, own) / Math.max(weigh(place), LEAST_PLACE),
      Math.min(named / FULL_NAME, 1),
      Math.min((weigh(name) - named) / FULL_NAME, 1),
    ];
    return Math.exp(
      features.reduce((sum, each, at) => sum + FEATURE_WEIGHTS[at] * each, 0) - NO_RULE,
    );
  });
  const total = 1 + odds.reduce((sum, each) => sum + each, 0);
  return new Map(topics.map(({ rule }, at) => [rule, Math.round((1000 * odds[at]) / total)]));
}

/** Finds a rule with a like id that accounts for words of the text which this one cannot. */
export function closerSibling(text, rule) {
  const { topics, weigh } = (topicIndex ??= indexTopics());
  const first = topics.find((each) => each.rule === rule);
  if (!first) return undefined;
  const message = messageIn(text, (piece) => weigh(stemsOf(piece), first.whole));
  const [said, ours, own] = [stemsOf(message), inOurWords(message), rule.split("-")];
  const siblings = topics.flatMap(({ rule: other, name }) => {
    const parts = other.split("-");
    const marks = [...name].filter((stem) => !first.name.has(stem));
    const shared = new Set(own.filter((each) => parts.includes(each)));
    const kinship = (2 * shared.size) / (own.length + parts.length);
    const isNamed =
      marks.every((stem) => ours.has(stem)) &&
      marks.some((stem) => said.has(stem) && !first.whole.has(stem));
    return parts.includes(own.at(-1)) && kinship >= KINSHIP && isNamed ? [{ other, kinship }] : [];
  });
  return siblings.sort((a, b) => b.kinship - a.kinship)[0]?.other;
}

/** Keeps the pieces of a text that are on a topic, since a wrapper has any words. */
function messageIn(text, weightOf) {
  const pieces = text.split(new RegExp(ERRORS.breaks));
  const weights = pieces.map(weightOf);
  const least = weights.reduce((most, each) => Math.max(most, each), 0) * PART_OF_THE_MESSAGE;
  return pieces.filter((_, at) => weights[at] >= least).join(" ");
}
