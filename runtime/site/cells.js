// A model's answer on a feature, as the site's tables give it.

import { element } from "./dom.js";
import { SITE, rules } from "./generated.js";

/** @returns {[string, string]} Its words and its tone. The platform "" stands for any. */
export function cellOf(slug, model, platform) {
  const [sheet, at] = [SITE.sheets[model], SITE.features.findIndex(([each]) => each === slug)];
  if (sheet[platform]) return sheet[platform][at] ?? sheet[""][at];
  const isUnlisted = rules.capabilities(model).unlisted_platforms.includes(platform);
  return [isUnlisted ? "not offered" : "not documented", "silent"];
}

export const chip = ([words, tone]) => element("span", { className: tone }, words);
