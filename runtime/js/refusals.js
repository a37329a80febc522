// Words a refusal as the API would. It follows thinkspec's refusals.py.
import { ERRORS } from "./generated/tables.js";
import { get, isObject, isString, parentOf } from "./values.js";

const REFUSAL_NAME = /\{([a-z][\w.]*)\}/g;
const PATH_STARTS = {
  message: /^messages\.\d+/,
  block: /^messages\.\d+\.content\.\d+/,
  tool: /^tools\.\d+/,
};

export const valueAtPath = (holder, path) =>
  path
    .split(".")
    .reduce(
      (inner, key) => (Array.isArray(inner) ? (inner[Number(key)] ?? null) : get(inner, key)),
      holder,
    );

function namedValue(name, { messagesPath: path = "" }, call) {
  const [owner, inside] = name.split(/\.(.*)/);
  const [parent, field] = [parentOf(path), path.split(".").at(-1)];
  if (name in PATH_STARTS) return PATH_STARTS[name].exec(path)?.[0];
  if (owner === "model") return inside ? call.model[inside]?.toString() : call.modelName;
  if (owner === "request") return valueAtPath(call.body, inside);
  if (owner === "before") return valueAtPath(call.body, `${parent}.${Number(field) - 1}.${inside}`);
  if (owner !== "node")
    return {
      path,
      field,
      value: valueAtPath(call.body, path),
      platform: call.platform,
      endpoint: call.endpoint,
    }[name];
  const own = field === "cache_control" ? null : valueAtPath(call.body, `${path}.${inside}`);
  return own ?? valueAtPath(call.body, `${parent}.${inside}`);
}

/** Of an object only the keys are shown, as it may hold a prompt. */
function asWords(value) {
  if (value == null) return null;
  if (Array.isArray(value)) return "...";
  return (isObject(value) ? Object.keys(value).join(", ") : String(value)).slice(0, 200);
}

export function apiWords(finding, call) {
  const valueOf = (name) => asWords(namedValue(name, finding, call));
  const entry = (get(ERRORS.refusals, finding.rule) ?? []).find(
    ({ says, when }) =>
      [...says.matchAll(REFUSAL_NAME)].every(([, name]) => valueOf(name) !== null) &&
      Object.entries(when).every(
        ([name, pattern]) =>
          valueOf(name) !== null && new RegExp(`^(?:${pattern})$`, "s").test(valueOf(name) ?? ""),
      ),
  );
  return entry?.says.replace(REFUSAL_NAME, (_, name) => valueOf(name)) ?? null;
}

/** Finds the message in an error body of the API, of a cloud or of a gateway. */
function placeOfTheMessage(whole) {
  /** @type {any[]} */
  let [holder, at] = [whole, 0];
  for (const key of [0, "error", "Error", "message", "Message"]) {
    const inner = holder[at];
    if (key === 0 ? Array.isArray(inner) : get(inner, key) != null) [holder, at] = [inner, key];
  }
  return [holder, at];
}

function parsed(text) {
  try {
    return [JSON.parse(text)];
  } catch {
    return null;
  }
}

export function errorText(text) {
  const [holder, at] = placeOfTheMessage(parsed(text) ?? [text]);
  return isString(holder[at]) ? holder[at] : text;
}

/** Adds our report to the message of an error body, and changes nothing else in it. */
export function withOurWords(text, ours) {
  const whole = parsed(text);
  if (!whole) return `${text}\n${ours}`;
  const [holder, at] = placeOfTheMessage(whole);
  const said = holder[at];
  if (!isString(said)) return text;
  holder[at] = `${said}\n${ours}`;
  // Bedrock's clients read it at the top.
  if (get(whole[0], "message") === said) whole[0].message = holder[at];
  return JSON.stringify(whole[0]);
}
