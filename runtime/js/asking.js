// What a framework asks before it has a request. It follows _asking.py.
import {
  EFFORT_BUDGETS,
  NEWEST_FIRST,
  PINNED,
  PLATFORMS,
  REPAIRS,
  RULES,
  VERSION,
} from "./generated.js";
import { capabilities, expectOneOf } from "./lookup.js";
import { checked } from "./validate.js";
import { has } from "./values.js";

export const version = VERSION;

const OF_THINKING = /^(thinking|output_config)/;
const MOST_THINKING_REPAIRS = 8;

export const listModels = (platform, includeRetired = false) =>
  NEWEST_FIRST.map((id) => capabilities(id, platform)).filter(
    (each) =>
      (platform == null || has(each.ids, platform)) &&
      (includeRetired || each.lifecycle !== "retired"),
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
  const facts = capabilities(model, options.platform);
  const platform = facts.on_platform ?? "claude_api";
  const rest = {
    model: facts.id,
    max_tokens: maxTokens,
    messages: [{ role: "user", content: "Hi" }],
  };
  const fields =
    level === "none"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "adaptive" }, output_config: { effort: level } };
  for (let round = 0; round < MOST_THINKING_REPAIRS; round++) {
    const call = checked({ ...rest, ...fields }, { platform });
    const faults = call.findings.filter(
      ({ path, rule }) =>
        OF_THINKING.test(path) &&
        (RULES.get(rule)[0] === "error" || rule === "fact-not-documented"),
    );
    if (faults.length === 0) return fields;
    // Thinking comes first, since its repair reads the effort.
    repairFields(
      fields,
      call,
      faults.reduce((a, b) => (b.path > a.path ? b : a)),
    );
  }
  return {};
}

/** Takes the first repair that leaves the rest of the request alone, or else drops the field. */
function repairFields(fields, call, { rule, path }) {
  const editsOf = ({ values, removals }) => [...values, ...removals.map((each) => [each, null])];
  const options = [...(REPAIRS.get(rule)?.(call, path) ?? [])].map(editsOf);
  const edits = options.find((each) => each.every(([at]) => OF_THINKING.test(at)));
  for (const [at, value] of edits ?? [[path.split(".")[0], null]]) {
    const [name, key] = at.split(".");
    const kept = Object.entries(key ? { ...fields[name], [key]: value } : (value ?? {})).filter(
      ([, each]) => each !== null,
    );
    if (kept.length > 0) fields[name] = Object.fromEntries(kept);
    else delete fields[name];
  }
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
