// Turns a request into the nearest one that a model accepts, and lists each change.

import { sendableId } from "./asking.js";
import { REPAIRS } from "./generated/checks.js";
import { RULES, SAFEGUARDS, UNTOUCHABLE } from "./generated/tables.js";
import { expectOneOf, find } from "./lookup.js";
import { without } from "./precedence.js";
import { checked, reportOf } from "./validate.js";
import { asObject, has, isObject, isString } from "./values.js";

// Two house rules could otherwise undo each other's repairs for ever.
const MOST_REPAIRS_TRIED = 200;

export function knownRules(ids) {
  const rules = isString(ids) ? [ids] : [...ids];
  const unknown = rules.find((rule) => !RULES.has(rule));
  if (unknown !== undefined) expectOneOf("rule", unknown, [...RULES.keys()]);
  return rules;
}

/** @param {any} request @param {any} options */
export function adapt(request, { to = null, ignore = [], ...context } = {}) {
  if (to !== null && !isString(to)) throw new TypeError("to must be a string or null");
  const ignored = knownRules(ignore);
  if (context.betas && !isString(context.betas)) context.betas = [...context.betas];
  let start = request;
  if (to !== null && isObject(request)) {
    const { converse, platform, body, modelName } = checked(request, context);
    to = sendableId(to, platform, isString(body.model) ? body.model : modelName);
    start = edited(request, [[[converse ? "modelId" : "model"], to]]);
    // The option still says which model an opaque `to` stands for.
    if (find(to).model.id) delete context.model;
  }
  const isFault = (each) => each.severity === "error" && !ignored.includes(each.rule);
  const [first, last] = searched(start, (body) => checked(body, context), isFault);
  return {
    request: last.body,
    changes: changesOf(first, last),
    report: reportOf(without(last.call.findings, ignored), last.call.model.id),
  };
}

/** Repairs the chosen findings, and touches no safeguard. `callOf` runs the rules. */
export function repaired(request, isFault, callOf) {
  const [first, last] = searched(request, callOf, isFault, true);
  return { request: last.body, changes: changesOf(first, last) };
}

/** Gives the state before the repairs, and after them. */
function searched(start, callOf, isFault, keepsSafeguards = false) {
  let triesLeft = MOST_REPAIRS_TRIED;
  const stateOf = (body, steps) => {
    const call = callOf(body);
    return { body, call, steps, errors: everyFinding(call.findings).filter(isFault) };
  };
  /** Takes the first repair of each error after which no new kind of error is left. */
  function solved(state) {
    const kinds = new Set(state.errors.map((each) => each.rule));
    for (const rule of kinds) {
      for (const step of stepsFor(state, rule, keepsSafeguards)) {
        if (triesLeft-- <= 0) return state;
        const result = solved(stateOf(edited(state.body, step.edits), [...state.steps, step]));
        if (
          result.errors.length < state.errors.length &&
          result.errors.every((each) => kinds.has(each.rule))
        )
          return result;
      }
    }
    return state;
  }

  const first = stateOf(start, []);
  return [first, isObject(start) ? solved(first) : first];
}

/** Also gives those that another finding covers. */
export const everyFinding = (findings) =>
  findings.flatMap((each) => [each, ...everyFinding(each.covered)]);

const ownBody = (call) => call.converse?.body ?? call.body;

/** Yields each way to mend a rule's first error. A removal takes all of the rule's errors at once. */
function* stepsFor({ call, errors }, rule, keepsSafeguards) {
  const repairs = REPAIRS.get(rule);
  if (!repairs) return;
  const options = errors
    .filter((each) => each.rule === rule)
    .map((finding) =>
      [...repairs(call, finding.messagesPath)]
        .filter(
          (repair) =>
            !raisesMaxTokens(call, repair) && !(keepsSafeguards && touchesASafeguard(call, repair)),
        )
        .map((repair) => ({ ...repair, edits: editsOf(call, repair) }))
        .filter((each) => each.edits.length > 0),
    )
    .filter((each) => each.length > 0);
  const onlyRemoves = (repair) => repair.values.length === 0;
  for (const repair of options[0] ?? []) {
    const all = [
      repair,
      ...(onlyRemoves(repair)
        ? options
            .slice(1)
            .map((each) => each[0])
            .filter(onlyRemoves)
        : []),
    ];
    yield {
      rule,
      edits: all.flatMap((each) => each.edits),
      changesMeaning: all.some((each) => each.changesMeaning),
    };
  }
}

/** No repair may, not even that of a house rule. */
const raisesMaxTokens = ({ body }, { values }) =>
  values.some(
    ([path, value]) =>
      path === "max_tokens" && typeof body.max_tokens === "number" && value > body.max_tokens,
  );

const fieldsIn = (value) =>
  isObject(value) ? Object.entries(value).flatMap((each) => [each, ...fieldsIn(each[1])]) : [];

/** A count of tokens spends nothing and answers nothing, so it has none. */
function touchesASafeguard({ body, endpoint }, { values, removals }) {
  const fields = [...values.map(([path]) => path), ...removals].flatMap((path) => {
    const keys = locate(body, path);
    const above = keys.map((key, at) => [key, valueUnder(body, keys.slice(0, at + 1))]);
    return [...above, ...fieldsIn(above.at(-1)?.[1])];
  });
  return (
    endpoint !== "count_tokens" &&
    fields.some(
      ([name, value]) => value !== null && SAFEGUARDS.get(name)?.includes(value) === false,
    )
  );
}

function editsOf(call, { values, removals }) {
  if (
    [...values.map(([path]) => path), ...removals].some((path) =>
      UNTOUCHABLE.includes(path.split(".")[0]),
    )
  )
    return [];
  const written = values
    .map((edit) => call.converse?.ownEdit(...edit) ?? edit)
    .map(([path, value]) => [path.split("."), value]);
  const located = removals.map((path) =>
    locate(ownBody(call), call.converse?.ownPath(path) ?? path),
  );
  return [
    ...written,
    ...located.filter((keys) => keys.length > 0).map((keys) => [keys, undefined]),
  ];
}

/** Gives the keys of an existing path, or none. A key may itself hold a dot. */
function locate(value, path) {
  if (has(value, path)) return [path];
  const [first, ...rest] = path.split(".");
  const key = Array.isArray(value) && /^[0-9]+$/.test(first) ? Number(first) : first;
  const inner = valueUnder(value, [key]);
  if (inner === undefined || rest.length === 0) return inner === undefined ? [] : [key];
  const found = locate(inner, rest.join("."));
  return found.length > 0 ? [key, ...found] : [];
}

const valueUnder = (value, keys) =>
  keys.reduce(
    (inner, key) =>
      (typeof key === "number" ? Array.isArray(inner) : has(inner, key)) ? inner[key] : undefined,
    value,
  );

/** Copies each object on the way to a change, once. What a removal empties goes too. */
function edited(request, edits) {
  const sizes = new Map();
  const write = (original, [key, ...rest], value) => {
    let holder = original;
    if (!sizes.has(holder)) {
      holder = typeof key === "number" ? [...original] : { ...asObject(original) };
      sizes.set(holder, Object.keys(holder).length);
    }
    const old = valueUnder(holder, [key]);
    if (rest.length > 0 && (old !== undefined || value !== undefined))
      value = write(old, /** @type {any} */ (rest), value);
    const stays = value !== undefined && sizes.get(value) !== 0;
    if (stays) holder[key] = value;
    else if (typeof key === "number") holder.splice(key, 1);
    else delete holder[key];
    sizes.set(holder, sizes.get(holder) + Number(stays) - Number(old !== undefined));
    return holder;
  };
  // Removals go first and from the end, so that no index moves.
  const ordered = [
    ...edits.filter(([, value]) => value === undefined).reverse(),
    ...edits.filter(([, value]) => value !== undefined),
  ];
  return ordered.reduce((body, [keys, value]) => {
    if (!has(body.extra_body, keys[0])) return write(body, keys, value);
    const result = write(body, ["extra_body", ...keys], value);
    return has(result.extra_body, keys[0]) ? result : write(result, [keys[0]], undefined);
  }, request);
}

function changesOf(first, last) {
  const touched = new Map();
  for (const { rule, edits, changesMeaning } of last.steps) {
    for (const [all] of edits) {
      // Items move up when one is removed, so the change is to the whole list.
      const listed = all.findIndex((key) => typeof key === "number");
      const keys = listed < 0 ? all : all.slice(0, listed);
      const earlier = touched.get(JSON.stringify(keys));
      touched.set(JSON.stringify(keys), {
        keys,
        rule: earlier?.rule ?? rule,
        meaning: earlier?.meaning || changesMeaning,
      });
    }
  }
  return [...touched.values()].flatMap(({ keys, rule, meaning }) => {
    const [old, now] = [first, last].map(({ call }) => valueUnder(ownBody(call), keys));
    const withinAnother = keys.some((_, length) =>
      touched.has(JSON.stringify(keys.slice(0, length))),
    );
    if (withinAnother || old === now) return [];
    return [
      { rule, path: keys.join("."), old: old ?? null, new: now ?? null, changes_meaning: meaning },
    ];
  });
}
