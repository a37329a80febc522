// The functions that a condition can call on a JSON Schema.

import { MOST_NESTED_NODES } from "./generated/tables.js";
import { asList, asObject, get, has, isObject, isString } from "./values.js";

const LONGEST_PATTERN = 10_000;
const HOLD_SCHEMAS = ["items", "additionalProperties", "anyOf", "allOf", "oneOf", "prefixItems"];

export function optionalCount(properties, required) {
  if (!isObject(properties)) return NaN;
  const names = new Set(asList(required));
  return Object.keys(properties).filter((name) => !names.has(name)).length;
}

export function lacksRequired(examples, required) {
  if (!Array.isArray(examples) || !Array.isArray(required)) return null;
  const names = [...new Set(required.filter(isString))];
  return examples.some((each) => isObject(each) && !names.every((name) => has(each, name)));
}

/** Whether no value can have the type of each of some schemas. */
export function typesConflict(schemas) {
  if (!Array.isArray(schemas)) return null;
  const names = schemas.map((each) => get(each, "type")).filter(isString);
  return new Set(names.map((name) => name.replaceAll("integer", "number"))).size > 1;
}

/** Names the first part of a pattern that no grammar can express, if there is one. */
export function regexFault(pattern) {
  if (!isString(pattern) || pattern.length > LONGEST_PATTERN) return null;
  let [groups, inClass] = [0, false];
  for (let at = 0; at < pattern.length && groups >= 0; at++) {
    const [letter, after] = [pattern[at], pattern.slice(at + 1, at + 4)];
    if (letter === "\\") {
      if (!after) return "a backslash at its end";
      if (!inClass && /^[bB]/.test(after)) return "a word boundary";
      if (!inClass && /^([1-9]|k<)/.test(after)) return "a backreference";
      at++;
    } else if (inClass || letter === "[") {
      inClass = letter !== "]";
    } else if (letter === "(") {
      if (/^\?<?[=!]/.test(after)) return "a lookahead or lookbehind";
      groups++;
    } else if (letter === ")") {
      groups--;
    }
  }
  return groups || inClass ? "an unmatched bracket" : null;
}

/** Says "circular" or "missing" of a `$ref` in the first root that is an object. */
export function refFault(call, ref, ...roots) {
  const root = roots.find(isObject);
  if (!root || !isString(ref)) return null;
  call.refFaults ??= new Map();
  if (!call.refFaults.has(root)) call.refFaults.set(root, refFaultsOf(call, root));
  return call.refFaults.get(root).get(ref) ?? null;
}

/** Searches depth first through what the root can reach. One reference closes a cycle. */
function refFaultsOf(call, root) {
  const [faults, isOpen] = [new Map(), new Map([[root, true]])];
  const stack = [[root, "", reachedFrom(root, root, faults)]];
  while (stack.length > 0 && isOpen.size < MOST_NESTED_NODES && call.nodesLeft >= 0) {
    const [node, lastRef, children] = stack[stack.length - 1];
    const [child, ref] = children.next().value ?? [];
    if (!child) {
      isOpen.set(node, false);
      stack.pop();
    } else if (!isOpen.has(child)) {
      isOpen.set(child, true);
      stack.push([child, ref || lastRef, reachedFrom(child, root, faults)]);
    } else if (isOpen.get(child) && (ref || lastRef)) {
      faults.set(ref || lastRef, "circular");
    }
  }
  return faults;
}

function* reachedFrom(node, root, faults) {
  const ref = get(node, "$ref");
  if (isString(ref) && (ref === "#" || ref.startsWith("#/")) && !ref.includes("%")) {
    const target = ref.split("/").slice(1).reduce(stepInto, root);
    if (target === null) faults.set(ref, "missing");
    else if (isObject(target)) yield [target, ref];
  }
  const inner = [
    ...Object.values(asObject(get(node, "properties"))),
    ...HOLD_SCHEMAS.flatMap((keyword) => get(node, keyword)),
  ];
  for (const each of inner.filter(isObject)) yield [each, ""];
}

function stepInto(node, step) {
  const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
  return Array.isArray(node) && /^[0-9]{1,8}$/.test(key)
    ? (node[Number(key)] ?? null)
    : get(node, key);
}
