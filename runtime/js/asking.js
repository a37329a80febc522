// What a framework asks before it has a request. It follows _asking.py.
import {
  ASSUMED,
  EFFORT_BUDGETS,
  MIN_BUDGET,
  NEEDS,
  NEW_CLAUDE,
  NEWEST_FIRST,
  PINNED,
  PLATFORMS,
  PUBLIC_FACTS,
  READS,
  THINKING_BUDGETED,
  THINKING_OFF,
  THINKING_ON,
  TOOL_NAMES,
  VERSION,
} from "./generated/facts.js";
import {
  PLATFORM_IDS,
  UNKNOWN,
  expectOneOf,
  findLoosely,
  onPlatform,
  undecorated,
} from "./lookup.js";
import { nearest } from "./repairing.js";
import { frozen, get, has, isObject, show } from "./values.js";

export const version = VERSION;

/** @param {any} [platform] @param {any} [options] */
export function capabilities(model, platform, options) {
  if (isObject(platform)) [options, platform] = [platform, platform.platform];
  const found = findLoosely(model);
  const where = platformMeant(platform, model, found);
  const facts = { ...(where ? onPlatform(found, where) : found), on_platform: where };
  if (found === UNKNOWN) {
    const name = undecorated(model);
    const words = name.replace(/^claude/, "").match(/[a-z]+|[0-9]+/g) ?? [""];
    if (!(options?.assume && new RegExp(NEW_CLAUDE).test(name))) {
      const shared = (id) => id.split("-").filter((word) => words.includes(word)).length;
      const near = [...NEWEST_FIRST].sort((a, b) => shared(b) - shared(a)).slice(0, 5);
      throw new RangeError(`unknown model ${show(model)}; the nearest are ${near.join(", ")}`);
    }
    const family = words.find((word) => /[a-z]/.test(word)) ?? "";
    Object.assign(facts, { id: ["claude", ...words].join("-"), name: model, family });
  }
  const changes = (options?.assume && ASSUMED.get(found.id)) || {};
  return publicRecord({ ...facts, ...changes[""], ...changes[where] });
}

/** The methods are not enumerable, so a record is still plain data to JSON. */
function publicRecord(facts) {
  const supports = (name) => {
    expectOneOf("name", name, NEEDS);
    return facts.needs_met.includes(name) || (facts.needs_unmet.includes(name) ? false : null);
  };
  const toolVersion = (name) => {
    expectOneOf("tool", name, TOOL_NAMES);
    return facts.tool_versions[name] ?? null;
  };
  const record = Object.fromEntries(PUBLIC_FACTS.map((name) => [name, facts[name]]));
  const methods = { supports: { value: supports }, toolVersion: { value: toolVersion } };
  return frozen(Object.defineProperties(record, methods));
}

/** Gives the platform given, or else the one that a cloud's id implies. */
function platformMeant(given, spelling, model) {
  if (given != null) expectOneOf("platform", given, PLATFORM_IDS);
  const name = spelling.toLowerCase();
  const alike = PLATFORM_IDS.filter((each) =>
    PLATFORMS.get(each).id_marks.some((mark) => name.includes(mark)),
  );
  // Of platforms whose ids look alike, prefer one that takes the id as it stands.
  const takesIt = (each) =>
    get(model.ids, each)?.includes(name) &&
    !(PLATFORMS.get(each).usual_profile && model.needs_bedrock_profile);
  return given ?? alike.find(takesIt) ?? alike[0] ?? null;
}

export function canRead(reader, writer, platform) {
  const [reading, writing] = [findLoosely(reader), findLoosely(writer)];
  const where = platformMeant(platform, reader, reading) ?? "claude_api";
  if (reading === UNKNOWN || writing === UNKNOWN) return null;
  const row = READS.get(reading.id);
  const answer = has(row, writing.id) ? get(row, writing.id) : false;
  return isObject(answer) ? answer[where] : answer;
}

export const listModels = (platform, includeRetired = false) =>
  NEWEST_FIRST.map((id) => capabilities(id, platform)).filter(
    (each) =>
      (platform == null || has(each.ids, platform)) &&
      (includeRetired || (each.lifecycle ?? capabilities(each.id).lifecycle) !== "retired"),
  );

/** @param {string | null} [region] */
export function modelId(model, platform = "claude_api", region = null) {
  const [facts, given] = [capabilities(model, platform), model.trim()];
  const [usual, profiles] = [PLATFORMS.get(platform).usual_profile, facts.bedrock_profiles];
  if (usual && !region && /^arn:/i.test(given)) return given;
  if (!has(facts.ids, platform))
    throw new RangeError(`no id of ${facts.name} on ${platform} is documented`);
  const name = pinnedId(given, facts, platform);
  if (region && !usual) throw new RangeError(`an id on ${platform} has no region prefix`);
  // An id that has a prefix keeps it, since that says where the data may go.
  region ||= usual && /([a-z-]+)\.anthropic\./.exec(model)?.[1];
  const known = profiles?.length
    ? profiles
    : listModels().flatMap((each) => each.bedrock_profiles ?? []);
  if (region) expectOneOf("region", region, [...new Set(known)]);
  // A bare id stays in its region, so it is changed only if it is known not to work.
  const hasPrefix = usual && (region || (facts.needs_bedrock_profile ?? given !== name));
  return hasPrefix ? `${region || profiles?.[0] || usual}.${name}` : name;
}

/** Gives the platform's id for the snapshot that a name's date and revision stand for. */
function pinnedId(given, facts, platform) {
  const found = given.toLowerCase().split("/").at(-1).match(new RegExp(PINNED, "g")) ?? [];
  const pins = found.map((each) => each.replaceAll("-", ""));
  const holds = (wanted) => (name) => wanted.every((each) => name.includes(each));
  if (!Object.values(facts.ids).flat().some(holds(pins)))
    throw new RangeError(`${given} names a snapshot of ${facts.name} that is not documented`);
  const dates = pins.filter((each) => /^\d+$/.test(each));
  return facts.ids[platform].find(holds(dates)) ?? facts.ids[platform][0];
}

/** @param {any} options */
export function thinkingFields(model, level, options = {}) {
  const { maxTokens } = options;
  expectOneOf("level", level, ["none", ...EFFORT_BUDGETS.keys()]);
  if (!Number.isInteger(maxTokens) || maxTokens < 0)
    throw new RangeError("maxTokens must be a whole number of 0 or more");
  const platform = capabilities(model, options.platform, options).on_platform ?? "claude_api";
  const facts = capabilities(model, platform, options);
  const ranks = [...EFFORT_BUDGETS.keys()];
  const [on, off] = [THINKING_ON, THINKING_OFF].map((names) =>
    names.filter((each) => facts.thinking_types?.includes(each)),
  );
  const free = on.find((each) => !THINKING_BUDGETED.includes(each));
  let [type, wanted] = [free ?? (maxTokens > MIN_BUDGET ? on[0] : undefined), level];
  if (level === "none") {
    type = off[0] ?? (facts.thinks_by_default === false ? undefined : free);
    // A model that cannot stop thinking gets its lowest effort.
    wanted = type && !off[0] ? ranks[0] : null;
  }
  /** @type {any} */
  const fields = type ? { thinking: { type } } : {};
  let levels = facts.effort_levels ?? [];
  const cap = type && get(facts.effort_caps, type);
  if (cap) {
    levels = levels.filter((each) => ranks.indexOf(each) <= ranks.indexOf(cap));
    wanted ??= levels.includes(facts.default_effort) ? null : cap;
  }
  if (type && THINKING_BUDGETED.includes(type)) {
    // Half of max_tokens at most, so that the answer has room.
    const budget = Math.min(EFFORT_BUDGETS.get(level), Math.floor(maxTokens / 2));
    fields.thinking.budget_tokens = Math.max(MIN_BUDGET, budget);
  }
  if (wanted && levels.length > 0) fields.output_config = { effort: nearest(wanted, levels) };
  return fields;
}

/** Turns a short name into the platform's id, in the region of the id that it replaces. */
export function sendableId(name, platform, replaced) {
  const id = NEWEST_FIRST.find((each) => [each, each.replace(/^claude-/, "")].includes(name));
  if (platform === "claude_api" && name === id) return name;
  const ids = id && capabilities(id).ids;
  if (!ids || !has(ids, platform) || ids[platform].includes(name)) return name;
  if (!PLATFORMS.get(platform).usual_profile) return modelId(id, platform);
  const region = /([a-z-]+)\.anthropic\./.exec(replaced ?? "")?.[1];
  if (!region && /^arn:/i.test(replaced ?? ""))
    throw new RangeError(`${replaced} is tied to a region; give the whole id to move to`);
  return modelId(id, platform, region);
}
