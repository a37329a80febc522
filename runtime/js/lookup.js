// Finds a model by any spelling, and its facts on a platform.

import {
  DECORATIONS,
  DEFAULT_FACTS,
  DIFFERENCES,
  INFERENCE_PROFILE,
  MODEL_FACTS,
  PLATFORMS,
  SPELLABLE,
  SPELLING_KEYS,
} from "./generated/facts.js";
import { frozen, has, show } from "./values.js";

export const PLATFORM_IDS = [...PLATFORMS.keys()];
const record = (facts) => frozen({ ...Object.fromEntries(DEFAULT_FACTS), ...facts });
const MODELS = new Map([...MODEL_FACTS].map(([id, facts]) => [id, record(facts)]));
export const UNKNOWN = record({ id: "", name: "The model" });
const NOT_FOUND = { model: UNKNOWN, validOn: [] };

/** Each id and alias, with the platforms that take it; null stands for all of them. */
export const EXACT = new Map();
for (const model of MODELS.values()) {
  // Where a platform's ids are not documented, any of the model's ids may be right.
  const silent = PLATFORM_IDS.filter((platform) => !has(model.ids, platform));
  EXACT.set(model.id, { model, validOn: silent });
  for (const [platform, ids] of Object.entries(model.ids)) {
    for (const id of ids) {
      EXACT.set(id, { model, validOn: [...(EXACT.get(id)?.validOn ?? silent), platform] });
    }
  }
  for (const alias of model.aliases) EXACT.set(alias, { model, validOn: null });
}

const SPACE = " \t\r\n";
const DECORATION_PATTERNS = DECORATIONS.map((pattern) => new RegExp(pattern));

function trimmed(name) {
  let [start, end] = [0, name.length];
  while (start < end && SPACE.includes(name[start])) start++;
  while (start < end && SPACE.includes(name[end - 1])) end--;
  return name.slice(start, end);
}

/** Strips what platforms and gateways put around an id. What can be no id gives "". */
export function undecorated(name) {
  let text = new RegExp(SPELLABLE).test(trimmed(name)) ? trimmed(name).toLowerCase() : "";
  for (const pattern of DECORATION_PATTERNS) text = text.replace(pattern, "");
  return text;
}

export function find(name) {
  if (EXACT.has(name)) return EXACT.get(name);
  const text = undecorated(name);
  const key = [...(text.match(/[a-z]+/g) ?? []), ...(text.match(/[0-9]+/g) ?? [])].join("-");
  if (!SPELLING_KEYS.has(key)) return NOT_FOUND;
  const model = MODELS.get(SPELLING_KEYS.get(key));
  const bare = name.replace(new RegExp(INFERENCE_PROFILE), "");
  const validOn = PLATFORM_IDS.filter(
    (platform) =>
      !has(model.ids, platform) ||
      (PLATFORMS.get(platform).inference_profiles && model.ids[platform].includes(bare)),
  );
  return { model, validOn };
}

/** Also takes a name without its "Claude", as people type it. */
export function findLoosely(name) {
  const { model } = find(name);
  return model === UNKNOWN ? find(`claude-${name}`).model : model;
}

export function expectOneOf(name, value, values) {
  if (!values.includes(value)) {
    throw new RangeError(`unknown ${name} ${show(value)}; expected one of ${values.join(", ")}`);
  }
}

const RESOLVED = new Map();

/** Gives a model's record with each fact as it holds on a platform. */
export function onPlatform(model, platform) {
  if (model === UNKNOWN) return model;
  if (!RESOLVED.has(platform)) RESOLVED.set(platform, new Map());
  const records = RESOLVED.get(platform);
  if (!records.has(model)) {
    const own = DIFFERENCES.get(platform).filter(([, , models]) => models.includes(model.id));
    records.set(model, record({ ...model, ...Object.fromEntries(own), on_platform: platform }));
  }
  return records.get(model);
}
