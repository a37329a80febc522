// Asks the rules about the request that an error's path describes. It follows _sent.py.

import { ERRORS } from "./generated/tables.js";
import { checked } from "./validate.js";
import { get, has, isObject } from "./values.js";

const ROLES = ["user", "assistant", "system"];
const QUESTION = { role: "user", content: "Hi" };
const MOST_KEYS = 20;
const MODEL_IN_A_TEXT = /[\w./]{0,40}claude-[\w.:@[-]{0,60}[\w\]]/;

/** Gives the rules that fire there, likeliest first, each with whether it always does. */
export function rulesAtThePath(text, given) {
  const known = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  for (const [phrase, entry] of Object.entries(ERRORS.sent)) {
    const found = new RegExp(`${ERRORS.place}(?:${phrase})`).exec(text);
    if (!found) continue;
    const keys = found[1].split(".").slice(0, MOST_KEYS);
    const requests = requestsWith(keys, found[2] ? [{ type: found[2] }] : entry.values);
    const fired = ERRORS.contexts.map((context) =>
      requests.flatMap(([request, path]) =>
        checked(request, { ...context, ...known })
          .findings.filter((each) => pointsAt(each, path))
          .map((each) => each.rule),
      ),
    );
    const rules = entry.rules.flatMap((kind) =>
      [...new Set(fired.flat())].filter((rule) => new RegExp(kind).test(rule)),
    );
    return new Map(rules.map((rule) => [rule, fired.every((each) => each.includes(rule))]));
  }
  return new Map();
}

/** A rule may point at the field, at its type, or at the object that it makes invalid. */
const pointsAt = (finding, path) =>
  [path, `${path}.type`].includes(finding.path) ||
  (finding.path === path.split(".").slice(0, -1).join(".") && finding.rule.includes("invalid"));

/** Gives those of some rules that fire on the model's id, if the text names one. */
export function rulesOnTheModel(text, rules) {
  const [model] = MODEL_IN_A_TEXT.exec(text) ?? [];
  const found = model ? checked({}, { model }).findings : [];
  return [...new Set(rules)].filter((rule) =>
    found.some((each) => each.rule === rule && each.path === "model"),
  );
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
