// Finds the rules behind an error text of the API. It follows _explain.py step by step.

import { ERRORS } from "./generated/tables.js";
import { rulesAtThePath, rulesOnWhatItNames } from "./sent.js";
import { chancesOf, closerSibling } from "./topics.js";
import { isString } from "./values.js";
import { wordingsIn } from "./wordings.js";
import { listedFor, reworded, withoutNoise } from "./words.js";

const LONGEST_ERROR = 50_000;
const MOST_RULES = 5;
const LEAST_CHANCE = 800;

const firstOf = (...lists) => lists.find((each) => each.length > 0) ?? [];
const isGeneral = (rule) => Object.values(ERRORS.phrases).some((each) => each.includes(rule));

/** Lists the rules that share the first of some wordings. */
function sharingTheFirst(found) {
  const best = found.filter((each) => each.rule && each.score === found[0].score);
  return [...new Set(best.map((each) => each.rule))];
}

/** Names the rule for a new wording, but only where it is far likelier than any other. */
function guess(text, found) {
  if (!new RegExp(ERRORS.signs).test(text)) return [];
  const nearness = new Map([...found].reverse().map((each) => [each.rule, each.score]));
  const chances = chancesOf(text, nearness);
  // Rules that share a wording share the chance.
  const sharing = sharingTheFirst(found);
  const [[likeliest] = [""]] = [...chances].sort((a, b) => b[1] - a[1]);
  const rules = sharing.includes(likeliest) ? sharing : [likeliest];
  const chance = rules.reduce((sum, each) => sum + (chances.get(each) ?? 0), 0);
  return chance >= LEAST_CHANCE ? rules : [];
}

/** Lists the rules that fire at the text's path, and that the API may word so. */
function atThePath(said, text, general, given) {
  const [platform, endpoint] = ["platform", "endpoint"].map(
    (name) => given[name] ?? listedFor(said, ERRORS.shown[name])[0],
  );
  let fired = rulesAtThePath(said, { ...given, platform, endpoint });
  // A cloud may refuse what the rules expect it to take.
  if (fired.size === 0 && platform)
    fired = rulesAtThePath(said, { ...given, endpoint: endpoint ?? "messages" });
  if (endpoint && endpoint !== "messages") {
    // What only this endpoint refuses is the surer cause.
    const usual = rulesAtThePath(said, { ...given, endpoint: "messages" });
    fired = new Map(
      firstOf(
        [...fired].filter(([rule]) => !usual.has(rule)),
        [...fired],
      ),
    );
  }
  const phrase = Object.keys(ERRORS.phrases)
    .map((each) => new RegExp(each))
    .find((each) => each.test(text));
  const possible = [...fired.keys()].filter((rule) => general.includes(rule) || !isGeneral(rule));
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

const causeIn = (text) => listedFor(text, ERRORS.causes)[0] ?? null;

/** Says in one line what is behind a common error that no rule causes. */
export const causeOf = (said) => causeIn(withoutNoise(said.slice(0, LONGEST_ERROR)));

/** Says whether a text is another vendor's, or has its cause outside the request. */
function hasAnotherCause(said, text, quoted) {
  if (quoted[0]?.rule === "") return true;
  // A client may wrap a known wording in words of its own, such as "connection".
  if (quoted.some((each) => each.rule && each.isWhole)) return false;
  const isForeign = new RegExp(ERRORS.other_vendors).test(said) && !said.includes("claude");
  return isForeign || new RegExp(ERRORS.outside).test(text) || causeIn(text) !== null;
}

/** Gives the rules, best first, and how many of the first fit equally well. */
export function explanation(given, context = {}) {
  if (!isString(given)) throw new TypeError("text must be a string");
  const said = reworded(given.slice(0, LONGEST_ERROR));
  const text = withoutNoise(said);
  const found = wordingsIn(text);
  const quoted = found.filter((each) => each.isQuoted);
  if (hasAnotherCause(said, text, quoted)) return { rules: [], tied: 0 };
  let exact = sharingTheFirst(quoted.filter((each) => each.isSame));
  const [telling = []] = listedFor(said.replace(/[`'"\\]/g, ""), ERRORS.telling);
  const [general = []] = listedFor(text, ERRORS.phrases);
  const byPath = general.length > 0 ? atThePath(said, text, general, context) : [];
  const own = byPath.filter((rule) => !general.includes(rule));
  // Such a rule would have fired at this path, if it were the cause.
  if (general.length > 0 && own.length === 0)
    exact = exact.filter((rule) => general.includes(rule) || !isFoundByPath(rule));
  let first = firstOf(own, exact, telling, byPath, general.slice(0, 1), sharingTheFirst(quoted));
  if (first.length === 0) first = guess(text, found);
  // Of the rules that share a wording, a narrow one says more.
  if (general.length === 0)
    first = [...first].sort((a, b) => Number(isGeneral(a)) - Number(isGeneral(b)));
  let rest = general.length > 0 ? [...exact, ...general] : sharingTheFirst(quoted);
  const isOpen = first.length > 0 && exact.length + general.length === 0;
  const sibling = isOpen ? closerSibling(text, first[0]) : undefined;
  if (sibling) [first, rest] = [[sibling], [...first, ...rest]];
  const named = first.length > 1 ? rulesOnWhatItNames(said, [...first, ...telling], context) : [];
  if (named.length > 0) [first, rest] = [named, [...first, ...rest]];
  const rules = first.length > 0 ? [...new Set([...first, ...rest])].slice(0, MOST_RULES) : [];
  return { rules, tied: Math.min(first.length, MOST_RULES) };
}

export const explain = (text, context = {}) => explanation(text, context).rules;
