// Finds the models that a text names, and the entries that hold its words.

import { SITE, rules } from "./generated.js";

const FILLERS = /^(?:claude|vs|versus|and|or|on|of|for|the|&)$/i;
const IS_A_VERSION = /^\d(?:[.-]\d{1,2})?$/;

const tokensOf = (text) =>
  text
    .toLowerCase()
    .replace(/(\d)[-_](?=\d(?!\d))/g, "$1.")
    .match(/[a-z]+|\d+(?:\.\d+)?/g) ?? [];

/** Whether two words differ by one letter, or by two that are swapped. */
function isTypoOf(own, word) {
  if (
    Math.min(own.length, word.length) < 3 ||
    Math.max(own.length, word.length) < 4 ||
    /\d/.test(own)
  )
    return false;
  const at = [...own, ""].findIndex((letter, index) => letter !== word[index]);
  const [a, b] = [own.slice(at), word.slice(at)];
  return (
    a.slice(1) === b.slice(1) ||
    a.slice(1) === b ||
    a === b.slice(1) ||
    a === b[1] + b[0] + b.slice(2)
  );
}

/** Finds the entries that hold every word: whole, else as a start, else with a typo. */
export function holding(entries, query, textOf) {
  const wanted = tokensOf(query);
  const starts = (own, word) => own.startsWith(word) || word === `${own}s`;
  for (const fits of [
    (own, word) => own === word,
    starts,
    (own, word) => starts(own, word) || isTypoOf(own, word),
  ]) {
    const found = entries.filter((entry) =>
      wanted.every((word) => tokensOf(textOf(entry)).some((own) => fits(own, word))),
    );
    if (wanted.length > 0 && found.length > 0) return found;
  }
  return [];
}

const modelsLike = (words) => holding(SITE.models, words, ([, name]) => name);

/** Gives the models in a text such as "opus 4.6 vs haiku", and the words that name none. */
export function readNames(text) {
  const words = text
    .split(/[\s,;"'`“”‘’]+/)
    .filter((each) => each && !FILLERS.test(each.replace(/\.$/, "")));
  const [models, rest] = [new Set(), /** @type {string[]} */ ([])];
  let names = 0;
  for (let at = 0; at < words.length; at++) {
    let name = words[at];
    const exact = rules.known(name) ?? rules.known(`claude-${name}`);
    const isFamily = (word) => /^[a-z]{3,}$/i.test(word ?? "") && modelsLike(word).length > 0;
    // A version may stand after its family, or before it.
    const next = words[at + 1] ?? "";
    const isPair = isFamily(name)
      ? IS_A_VERSION.test(next) || isOneName(name, next)
      : IS_A_VERSION.test(name) && isFamily(next);
    if (!exact && isPair) name += ` ${words[++at]}`;
    const found = exact
      ? SITE.models.filter(([id]) => id === exact.id)
      : /[a-z]{3}/i.test(name) || words.length === 1
        ? modelsLike(name)
        : [];
    for (const each of found) models.add(each);
    if (found.length > 0) names++;
    else rest.push(name);
  }
  return { models: [...models], rest, isSeveral: names > 1 };
}

const isOneName = (first, second) => second !== "" && modelsLike(`${first} ${second}`).length === 1;

/** The model whose id shares the most pairs of letters with a name. */
export function nearestModel(name) {
  const pairs = (text) => new Set([...text].slice(1).map((letter, at) => text[at] + letter));
  const given = pairs(name.toLowerCase().slice(0, 80));
  const score = (id) =>
    (2 * [...pairs(id)].filter((each) => given.has(each)).length) / (given.size + pairs(id).size);
  const [best] = SITE.models.map(([id]) => id).sort((a, b) => score(b) - score(a));
  return best && score(best) > 0.6 ? best : null;
}
