// Turns each departure from the shapes into a place for the rules to judge.

import { BETAS, FOREIGN_FIELDS, SHAPES } from "./generated/tables.js";
import { byCodePoint, get, has, isString, pathOf, showAll } from "./values.js";

// Finding a near match is slow, and nobody reads hundreds.
const MOST_NEAR_MATCHES = 50;
const LONGEST_COMPARED = 64;

export function visitFaults(call) {
  for (const [kind, at, value, expected] of call.faults.splice(0)) {
    if (kind === "betas") visitBetas(call);
    else if (kind === "fields") visitFields(call, at, value, SHAPES.get(expected));
    else if (kind === "variant") visitVariant(call, at, value, SHAPES.get(expected));
    else visitField(call, `${kind}_field`, at, value ?? null, { expected });
  }
}

function kindOf(value) {
  if (value === null) return "null";
  if (typeof value === "object") return Array.isArray(value) ? "an array" : "an object";
  return `a ${typeof value}`;
}

function visitField(call, place, at, value, more) {
  call.visit(place, at, { name: at[1], value, found: kindOf(value), ...more });
}

function visitBetas(call) {
  for (const name of new Set(call.betas)) {
    const refusedOn = BETAS.get(name.toLowerCase());
    if (!refusedOn)
      call.visit("unknown_beta", [null, "betas"], {
        name,
        near: nearMatch(call, name, BETAS.keys()),
      });
    else if (refusedOn.includes(call.platform))
      call.visit("refused_beta", [null, "betas"], { name });
  }
}

function visitFields(call, at, item, { fields, foreign, closed, ignored }) {
  const root = pathOf(at).split(".")[0];
  const names = Object.keys(item).filter((name) => !fields.includes(name) && has(item, name));
  for (const name of names.sort(byCodePoint)) {
    const hint = get(FOREIGN_FIELDS.get(foreign), name);
    // The hint names the field that was meant.
    for (const meant of hint?.split(/[ .,]/) ?? []) {
      if (fields.includes(meant) && get(item, meant) === null)
        (call.standIns ??= new Map()).set(pathOf([at, meant]), pathOf([at, name]));
    }
    const more = { hint, closed, ignored, root, near: nearMatch(call, name, fields) };
    visitField(
      call,
      hint === null ? "unknown_field" : "foreign_field",
      [at, name],
      item[name],
      more,
    );
  }
}

function visitVariant(call, node, item, shape) {
  const [tag, at] = [get(item, shape.tag), [node, shape.tag]];
  if (!has(item, shape.tag)) visitField(call, "missing_field", at, null, { expected: "a string" });
  else if (!isString(tag)) visitField(call, "mistyped_field", at, tag, { expected: "a string" });
  else if (has(shape.foreign, tag))
    visitField(call, "foreign_variant", at, tag, { hint: shape.foreign[tag] });
  else if (shape.closed)
    visitField(call, "unlisted_field", at, tag, { expected: showAll(shape.variants) });
  else visitField(call, "unknown_variant", at, tag, { near: nearMatch(call, tag, shape.variants) });
}

/** Gives the first of the names that are fewest edits away, if that is few. */
function nearMatch(call, name, names) {
  if (
    name.length > LONGEST_COMPARED ||
    call.places.length > MOST_NEAR_MATCHES ||
    /[^\0-\x7f]/.test(name)
  )
    return null;
  let [best, fewest] = [null, Math.floor(name.length / 4) + 2];
  for (const each of names) {
    if (Math.abs(each.length - name.length) >= fewest) continue;
    const edits = editCount(name.toLowerCase(), each.toLowerCase());
    if (edits < fewest) [best, fewest] = [each, edits];
  }
  return best;
}

export function editCount(first, second) {
  let row = Array.from({ length: second.length + 1 }, (_, at) => at);
  [...first].forEach((letter, index) => {
    const above = row;
    row = [index + 1];
    [...second].forEach((other, at) =>
      row.push(Math.min(above[at] + Number(letter !== other), above[at + 1] + 1, row[at] + 1)),
    );
  });
  return row[second.length];
}
