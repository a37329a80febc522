// The one search box: models by any spelling, features, platforms, and rules by id, words or error text.

import { keepInAddress } from "./address.js";
import { ROOT, byId, element } from "./dom.js";
import { SITE, rules } from "./generated.js";

const MOST_RULES_FOUND = 12;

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
function holding(entries, query, textOf) {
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

/** Reads several names, as in "opus 4.6 vs sonnet 5" or "opus 4.6 sonnet 5". */
export function modelsNamed(query) {
  const whole = /,/.test(query) ? [] : modelsLike(query);
  const names =
    whole.length > 0
      ? [query]
      : query
          .split(/,|\s(?:vs\.?|and|or|&)\s|(?<=\d)\s+(?=[a-z])/i)
          .map((each) => each.trim())
          .filter(Boolean);
  const found = names.map(modelsLike);
  return {
    models: [...new Set(found.flat())],
    unknown: names.filter((_, at) => found[at].length === 0),
    isSeveral: names.length > 1,
  };
}

function modelsLike(query) {
  const exact = rules.known(query);
  if (exact) return SITE.models.filter(([id]) => id === exact.id);
  return holding(SITE.models, query, ([, name]) => name);
}

/** The model whose id shares the most pairs of letters with a name. */
export function nearestModel(name) {
  const pairs = (text) => new Set([...text].slice(1).map((letter, at) => text[at] + letter));
  const given = pairs(name.toLowerCase().slice(0, 80));
  const score = (id) =>
    (2 * [...pairs(id)].filter((each) => given.has(each)).length) / (given.size + pairs(id).size);
  const [best] = SITE.models.map(([id]) => id).sort((a, b) => score(b) - score(a));
  return best && score(best) > 0.6 ? best : null;
}

function rulesLike(query) {
  const bare = query.toLowerCase().replace(/^[\s["'`]+|[\s\]"'`]+$/g, "");
  const words = bare.split(/\s+/);
  const named = SITE.rules.filter(([id]) => id === bare || query.includes(`[${id}]`));
  const explained = rules.explain(query).flatMap((id) => SITE.rules.filter(([own]) => own === id));
  const worded = SITE.rules.filter(
    (texts) => bare && words.every((word) => texts.join(" ").toLowerCase().includes(word)),
  );
  return [...new Set([...named, ...explained, ...worded])];
}

export function startSearch() {
  const [form, input, panel] = ["search", "query", "matches"].map(byId);
  const link = (href, title, detail) =>
    element("a", { href: ROOT + href }, element("b", {}, title), element("small", {}, detail));
  form.hidden = false;
  keepInAddress(form, () => {
    const query = input.value.trim();
    panel.hidden = !query;
    if (!query) return;
    // A last word may name a platform, as in "opus 4.6 on bedrock".
    const [, lead, last] = /^(.*\d) (?:on )?([a-z ]+)$/i.exec(query) ?? [];
    const platformsLike = (text) => holding(SITE.platforms, text, (each) => each.join(" "));
    const isOnAPlatform = lead && platformsLike(last).length > 0 && modelsLike(query).length === 0;
    const named = modelsNamed(isOnAPlatform ? lead : query);
    const isLikeAModel =
      /^\W*[a-z -]+[\d. -]+$/i.test(query) && modelsLike(query.replace(/[\d.]/g, " ")).length > 0;
    const models = named.unknown.length === 0 ? named.models : [];
    const features =
      models.length > 0 ? [] : holding(SITE.features, query, (each) => each.slice(1).join(" "));
    const cause = models.length > 0 ? null : rules.causeOf(query);
    const found = models.length > 0 || isLikeAModel ? [] : rulesLike(query);
    const links = [
      ...models.map(([id, name]) => link(`models/${id}.html`, name, id)),
      ...platformsLike(isOnAPlatform ? last : query).map(([id, name]) =>
        link(`platforms/${id}.html`, name, "Platform"),
      ),
      ...features.map(([slug, label]) =>
        link(`features/${slug}.html`, label, "Which models have it"),
      ),
      ...found
        .slice(0, MOST_RULES_FOUND)
        .map(([id, summary]) => link(`rules.html#rule-${id}`, id, summary)),
    ];
    if (named.isSeveral && models.length > 1)
      links.unshift(
        link(
          `side.html?models=${models.map(([id]) => id)}`,
          "Side by side",
          models.map(([, name]) => name).join(", "),
        ),
      );
    const near = links.length === 0 && nearestModel(query);
    const more = found.length - MOST_RULES_FOUND;
    const note =
      cause ??
      (links.length === 0 ? "No match." : more > 0 ? `${more} more rules match; add a word.` : "");
    const guess =
      near &&
      element(
        "p",
        {},
        "Did you mean ",
        element("a", { href: `${ROOT}models/${near}.html` }, near),
        "?",
      );
    panel.replaceChildren(...[...links, note && element("p", {}, note), guess].filter(Boolean));
  });
  // Enter opens a match, and never a guess.
  form.addEventListener("submit", () => panel.querySelector(":scope > a")?.click());
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...panel.querySelectorAll("a")];
    panel.hidden = !input.value.trim();
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  });
  input.addEventListener("focus", () => (panel.hidden = !input.value.trim()));
  addEventListener("click", ({ target }) => (panel.hidden ||= target !== input));
  addEventListener("keydown", ({ key }) => (panel.hidden ||= key === "Escape"));
}
