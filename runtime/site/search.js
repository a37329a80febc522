// The one search box: models by any spelling, features, platforms, and rules by id, words or error text.

import { keepInAddress } from "./address.js";
import { cellOf } from "./cells.js";
import { ROOT, byId, element } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { holding, nearestModel, readNames } from "./names.js";

const MOST_RULES_FOUND = 12;
const MOST_WORDS_OF_A_QUESTION = 8;

const link = (href, title, detail) =>
  element("a", { href: ROOT + href }, element("b", {}, title), element("small", {}, detail));

/** Gives the rules that a query names, explains or describes, and how many fit it equally. */
function rulesLike(query) {
  const bare = query.toLowerCase().replace(/^[\s["'`]+|[\s\]"'`]+$/g, "");
  const words = bare.split(/\s+/);
  const named = SITE.rules.filter(([id]) => id === bare || query.includes(`[${id}]`));
  const { rules: ids, tied } = rules.explanation(query);
  const explained = ids.flatMap((id) => SITE.rules.filter(([own]) => own === id));
  const worded = SITE.rules.filter(
    (texts) => bare && words.every((word) => texts.join(" ").toLowerCase().includes(word)),
  );
  return {
    found: [...new Set([...named, ...explained, ...worded])],
    tied: named.length > 0 ? 0 : tied,
  };
}

/** Answers a few words that name models, a platform and a feature, or some of those. */
function answersTo(query) {
  const { models, rest, isSeveral } = readNames(query);
  const platformsLike = (text) => holding(SITE.platforms, text, (each) => each.join(" "));
  const featuresLike = (words) =>
    holding(SITE.features, words.join(" "), (each) => each.slice(1).join(" "));
  // With a feature, the last word may name a platform, as in "opus 4.6 fast mode bedrock".
  let [platforms, features] = [platformsLike(rest.join(" ")), featuresLike(rest)];
  if (platforms.length + features.length === 0 && rest.length > 1)
    [platforms, features] = [platformsLike(rest.at(-1)), featuresLike(rest.slice(0, -1))];
  else if (models.length > 0 && platforms.length > 0) features = [];
  if (rest.length > 0 && features.length === 0 && platformsLike(rest.join(" ")).length === 0)
    return { links: [], models: [] };
  const platform = platforms[0]?.[0] ?? "";
  const answer = (slug) =>
    models.map(([id, name]) => `${name}: ${cellOf(slug, id, platform)[0]}`).join("; ");
  const sides = `side.html?models=${models.map(([id]) => id)}&platform=${platform}`;
  const ofFeatures = features.map(([slug, label]) =>
    link(`features/${slug}.html`, label, answer(slug) || "Which models have it"),
  );
  const links = [
    ...(models.length > 0 ? ofFeatures : []),
    ...(isSeveral && models.length > 1
      ? [link(sides, "Side by side", models.map(([, name]) => name).join(", "))]
      : []),
    ...models.map(([id, name]) => link(`models/${id}.html`, name, id)),
    ...platforms.map(([id, name]) => link(`platforms/${id}.html`, name, "Platform")),
    ...(models.length > 0 ? [] : ofFeatures),
  ];
  return { links, models };
}

function matchesOf(query) {
  const isShort = query.split(/\s+/).length <= MOST_WORDS_OF_A_QUESTION;
  const { links, models } = isShort ? answersTo(query) : { links: [], models: [] };
  if (models.length > 0) return links;
  const isLikeAModel =
    /^\W*[a-z -]+[\d. -]+\W*$/i.test(query) &&
    readNames(query.replace(/[\d.-]/g, " ")).models.length > 0;
  const { found, tied } = isLikeAModel ? { found: [], tied: 0 } : rulesLike(query);
  const cause = tied > 0 ? null : rules.causeOf(query);
  const ofRules = found.slice(0, cause && /^\d+$/.test(query) ? 0 : MOST_RULES_FOUND);
  links.push(...ofRules.map(([id, summary]) => link(`rules.html#rule-${id}`, id, summary)));
  const near = links.length === 0 && !cause && nearestModel(query);
  const more = found.length - MOST_RULES_FOUND;
  const say = (...words) => element("p", {}, ...words);
  return [
    cause && say(cause),
    tied > 1 &&
      say(
        `The first ${tied} rules fit this text equally. It is the one that is true of your request.`,
      ),
    ...links,
    more > 0 && say(`${more} more rules match; add a word.`),
    links.length === 0 && !cause && say("No match."),
    near && say("Did you mean ", element("a", { href: `${ROOT}models/${near}.html` }, near), "?"),
  ].filter(Boolean);
}

export function startSearch() {
  const [form, input, panel] = ["search", "query", "matches"].map(byId);
  form.hidden = false;
  keepInAddress(form, () => {
    const query = input.value.trim();
    panel.hidden = !query;
    panel.replaceChildren(...(query ? matchesOf(query) : []));
  });
  /** The query leaves the address too, or Back and a reload would bring the results back. */
  function dismiss() {
    const url = new URL(location.href);
    url.searchParams.delete(input.name);
    if (url.href !== location.href) history.replaceState(history.state, "", url);
    panel.hidden = true;
  }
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
  addEventListener("click", ({ target }) => target !== input && dismiss());
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
}
