// Asks the rules about the request that an error's path describes. It follows _sent.py.

import { ERRORS } from "./generated/tables.js";
import { checked } from "./validate.js";
import { get, has, isObject } from "./values.js";

const ROLES = ["user", "assistant", "system"];
const QUESTION = { role: "user", content: "Hi" };
const [MOST_KEYS, MOST_BETAS] = [20, 20];
const BETA_IN_A_TEXT = /\b[a-z][a-z0-9-]{1,60}-20\d\d-\d\d-\d\d\b/g;
const MODEL_IN_A_TEXT = /[\w./]{0,40}claude-[\w.:@[-]{0,60}[\w\]]/;

/** Gives the rules that fire there, likeliest first, each with whether it always does. */
export function rulesAtThePath(text, given) {
  for (const [phrase, entry] of Object.entries(ERRORS.sent)) {
    const found = new RegExp(`(?:${ERRORS.place})?(?:${phrase})`).exec(text);
    if (!found) continue;
    const values = found[2] ? [{ type: found[2] }] : entry.values;
    const answers = (found[1] ? readingsOf(found[1]) : entry.places)
      .map((path) => rulesAt(path, values, entry.rules, given))
      .filter((each) => each.size > 0);
    // The reading that the spec knows is the likelier.
    const known = answers.find((each) => ![...each.keys()][0].includes("unknown"));
    return known ?? answers[0] ?? new Map();
  }
  return new Map();
}

/** Gives those of some rules that fire on the model's id or the betas that a text names. */
export function rulesOnWhatItNames(text, rules, given) {
  const [model] = MODEL_IN_A_TEXT.exec(text) ?? [];
  const betas = text.match(BETA_IN_A_TEXT)?.slice(0, MOST_BETAS);
  const fired = [
    ...(model ? firedAt({}, "model", { model }) : []),
    ...(betas
      ? contextsWith(given).flatMap((each) => firedAt({}, "betas", { ...each, betas }))
      : []),
  ];
  return [...new Set(rules)].filter((rule) => fired.includes(rule));
}

/** A path that starts with a block's type may have lost its start. */
function readingsOf(path) {
  const [first, ...rest] = path.split(".");
  const isABlocks = rest.join(".") && ERRORS.blocks.includes(first);
  return isABlocks ? [path, `messages.0.content.0.${path}`] : [path];
}

function rulesAt(path, values, kinds, given) {
  const requests = requestsWith(path.split(".").slice(0, MOST_KEYS), values);
  const fired = contextsWith(given).map((context) =>
    requests.flatMap(([request, own]) => firedAt(request, own, context)),
  );
  const rules = kinds.flatMap((kind) =>
    [...new Set(fired.flat())].filter((rule) => new RegExp(kind).test(rule)),
  );
  return new Map(rules.map((rule) => [rule, fired.every((each) => each.includes(rule))]));
}

function contextsWith(given) {
  const known = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  return ERRORS.contexts.map((each) => ({ ...each, ...known }));
}

/** A rule may point at the field, at its type, or at the object that it makes invalid. */
function firedAt(request, path, context) {
  const parent = path.split(".").slice(0, -1).join(".");
  return checked(request, context)
    .findings.filter(
      (each) =>
        [path, `${path}.type`].includes(each.path) ||
        (each.path === parent && each.rule.includes("invalid")),
    )
    .map((each) => each.rule);
}

/** Lists each request that fits, with the path of its fault. */
function requestsWith(keys, listed) {
  const usual = get(ERRORS.usual, keys.at(-1)) ?? [true];
  const isInAMessage = keys[0] === "messages" && keys.length > 1;
  return listed
    .flatMap((each) => (each === "usual" ? usual : [each]))
    .flatMap((value) =>
      ROLES.slice(0, isInAMessage ? ROLES.length : 1).map((role) => {
        const path = [];
        const request = holding(keys, value, "", path);
        if (isInAMessage && Array.isArray(request.messages)) {
          const [own] = request.messages;
          request.messages = [QUESTION, isObject(own) ? { ...QUESTION, role, ...own } : own];
          path[1] = "1";
        }
        const base = { max_tokens: 4096, messages: [QUESTION] };
        delete base[keys[0]];
        return [{ ...base, ...request }, path.join(".")];
      }),
    );
}

/** Builds the value of `field` around the fault. In the API's paths, a type is a key too. */
function holding(keys, value, field, path) {
  if (keys.length === 0) return value;
  if (/^(?:[0-9]+|[nmx])$/.test(keys[0]) && field) {
    path.push("0");
    return [holding(keys.slice(1), value, field, path)];
  }
  const node = {};
  if (has(ERRORS.tags, field)) {
    const [usual, fields] = ERRORS.tags[field];
    node.type = usual;
    if (keys.length > 1 && !fields.includes(keys[0])) [node.type, ...keys] = keys;
  }
  path.push(keys[0]);
  const inner = holding(keys.slice(1), value, keys[0], path);
  delete node[keys[0]];
  return inner === "absent" ? node : { ...node, [keys[0]]: inner };
}
