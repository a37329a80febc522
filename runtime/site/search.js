// The one search box: models by any spelling, platforms, and rules by id, words or error text.

import { keepInAddress } from "./address.js";
import { ROOT, byId, element } from "./dom.js";
import { SITE, rules } from "./generated.js";

const MOST_RULES_FOUND = 12;

const tokensOf = (text) =>
  text
    .toLowerCase()
    .replace(/(\d)[-_](?=\d(?!\d))/g, "$1.")
    .match(/[a-z]+|\d+(?:\.\d+)?/g) ?? [];

export function modelsLike(query) {
  const exact = rules.known(query);
  if (exact) return SITE.models.filter(([id]) => id === exact.id);
  const wanted = tokensOf(query);
  const holding = (fits) =>
    SITE.models.filter(
      ([, name]) =>
        wanted.length > 0 && wanted.every((word) => tokensOf(name).some((own) => fits(own, word))),
    );
  const whole = holding((own, word) => own === word);
  return whole.length > 0 ? whole : holding((own, word) => own.startsWith(word));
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
    const models = modelsLike(query);
    const found = models.length > 0 ? [] : rulesLike(query);
    const links = [
      ...models.map(([id, name]) => link(`models/${id}.html`, name, id)),
      ...SITE.platforms
        .filter((each) => each.join(" ").toLowerCase().includes(query.toLowerCase()))
        .map(([id, name]) => link(`platforms/${id}.html`, name, "Platform")),
      ...found
        .slice(0, MOST_RULES_FOUND)
        .map(([id, summary]) => link(`rules.html#rule-${id}`, id, summary)),
    ];
    const near = links.length === 0 && nearestModel(query);
    const note =
      links.length === 0
        ? "No match."
        : found.length > MOST_RULES_FOUND
          ? `${found.length - MOST_RULES_FOUND} more rules match; add a word.`
          : "";
    panel.replaceChildren(
      ...links,
      ...(note ? [element("p", {}, note)] : []),
      ...(near ? [link(`models/${near}.html`, near, "The nearest model")] : []),
    );
  });
  form.addEventListener("submit", () => panel.querySelector("a")?.click());
  input.addEventListener("focus", () => (panel.hidden = !input.value.trim()));
  addEventListener("click", ({ target }) => (panel.hidden ||= target !== input));
  addEventListener("keydown", ({ key }) => (panel.hidden ||= key === "Escape"));
}
