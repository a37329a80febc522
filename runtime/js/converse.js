// Reads a Converse request as a Messages one, and leads each path back.
// spec/converse.yaml says which field stands for which.

import { CONVERSE } from "./generated/tables.js";
import { asObject, get, isObject, isString, joined, parentOf } from "./values.js";

const AS_IT_IS = {};
const DEEPEST_FORM = 8;
const SPELLED = new RegExp(
  `(?<![\\w."])(${Object.keys(CONVERSE.spellings).join("|").replaceAll(".", "\\.")})(?![\\w"])`,
  "g",
);

export function invokesAnotherVendor({ platform, modelName }) {
  const [name, patterns] = [modelName ?? "", CONVERSE.model_names];
  return (
    platform === CONVERSE.platform &&
    "with_vendor" in patterns &&
    !new RegExp(patterns.claude).test(name.toLowerCase()) &&
    new RegExp(patterns.with_vendor).test(name)
  );
}

const valueAt = (node, path) =>
  path
    .split(".")
    .filter(Boolean)
    .reduce(
      (inner, key) => (isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined),
      node,
    );

function putAt(node, path, value) {
  const keys = path.split(".");
  for (const key of keys.slice(0, -1)) node = node[key] = { ...asObject(node[key]) };
  node[keys[keys.length - 1]] = value;
}

function base64Of(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

const formOf = (node, kind) =>
  (isObject(node) ? CONVERSE.forms[kind] : []).find(
    (form) =>
      valueAt(node, form.when) != null &&
      Object.entries(form.only).every(([path, value]) => valueAt(node, path) === value),
  ) ?? null;

export class Converse {
  platform = CONVERSE.platform;
  /** @type {any[]} */ ownFindings = [];
  /** For each node of the view: its own path, itself, and its form if it has one. */
  origins = new Map();

  constructor(request) {
    this.body = request;
    this.view = this.viewOf(request, "request", "", "", 0);
  }

  /** Gives where a path of the view is, or would be, in the Converse request. */
  ownPath(path) {
    const [start, rest] = this.split(path);
    const [own, node, form] = this.origins.get(start);
    if (form === null) return own;
    if (form === AS_IT_IS) return joined(own, rest);
    const passedOn = joined(CONVERSE.passed_on, rest);
    if (!start && rest && valueAt(node, passedOn) !== undefined) return passedOn;
    for (const [name, field] of Object.entries(form.fields)) {
      if (
        (rest === name || rest.startsWith(`${name}.`)) &&
        (field.usual || valueAt(node, field.path) !== undefined)
      ) {
        return joined(own, field.path, rest.slice(name.length + 1));
      }
    }
    if (!start && rest) return passedOn;
    return !rest || Object.hasOwn(this.origins.get("")[2].fields, start)
      ? own
      : joined(own, form.when);
  }

  /** Converse writes a tag as the one member of a union. */
  ownEdit(path, value) {
    const [start, rest] = this.split(path);
    return start && rest === "type"
      ? [this.origins.get(start)[0], { [value]: {} }]
      : [this.ownPath(path), value];
  }

  /** Adds the findings on the view, in Converse's paths and spellings. */
  allFindings(call) {
    const respelled = (text) => text.replace(SPELLED, (word) => CONVERSE.spellings[word]);
    const judged = call.findings.filter(
      (each) => this.origins.get(this.split(each.path)[0])[2] !== null,
    );
    const findings = this.ownFindings.concat(
      judged.map((each) => ({
        ...each,
        path: this.ownPath(each.path),
        node: this.ownPath(each.node),
        message: respelled(each.message),
        fix: respelled(each.fix),
      })),
    );
    const name = call.modelName ?? "";
    if (call.knownModel || new RegExp(CONVERSE.model_names.claude).test(name)) return findings;
    if (name && !new RegExp(CONVERSE.model_names.opaque).test(name))
      return findings.filter((each) => each.rule === "model-unknown");
    // Behind such a name there may be any vendor's model.
    return findings.map((each) => ({ ...each, severity: "warning" }));
  }

  split(path) {
    let start = path;
    while (!this.origins.has(start)) start = parentOf(start);
    return [start, path.slice(start.length).replace(/^\./, "")];
  }

  /** What has no form is not judged. */
  viewOf(node, kind, path, own, depth) {
    const form = depth < DEEPEST_FORM ? formOf(node, kind) : null;
    this.origins.set(path, [own, node, form]);
    if (form === null) return { type: "converse", converse: node };
    const taken = Object.values(form.fields).map((field) => field.path);
    const passed = Object.entries(asObject(path ? null : get(node, CONVERSE.passed_on)));
    const view = Object.fromEntries(
      passed.filter(([key]) => !taken.includes(`${CONVERSE.passed_on}.${key}`)),
    );
    for (const [name, value] of Object.entries(form.constants)) putAt(view, name, value);
    for (const [name, field] of Object.entries(form.fields)) {
      const given = valueAt(node, field.path);
      const value =
        given == null
          ? undefined
          : this.converted(given, field, joined(path, name), joined(own, field.path), depth + 1);
      const joins = value && field.joins_passed_on && Array.isArray(view[name]);
      if (value !== undefined)
        putAt(view, name, joins ? this.joinedLists(value, view[name], name) : value);
    }
    return view;
  }

  joinedLists(views, passed, name) {
    passed.forEach((each, index) =>
      this.origins.set(`${name}.${views.length + index}`, [
        `${CONVERSE.passed_on}.${name}.${index}`,
        each,
        AS_IT_IS,
      ]),
    );
    return [...views, ...passed];
  }

  converted(value, field, path, own, depth) {
    if (field.each) return this.listOf(value, field.each, path, own, depth);
    if (field.form) return this.viewOf(value, field.form, path, own, depth);
    if (field.values) return (isString(value) ? get(field.values, value) : null) ?? undefined;
    if (value instanceof Uint8Array) return base64Of(value);
    try {
      return field.parse && isString(value) ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  }

  listOf(nodes, kind, path, own, depth) {
    const views = [];
    if (!Array.isArray(nodes)) return this.unjudged(path, own, depth);
    nodes.forEach((node, index) => {
      const marks = formOf(node, kind)?.marks;
      if (!marks)
        views.push(this.viewOf(node, kind, `${path}.${views.length}`, `${own}.${index}`, depth));
      else if (views.length > 0)
        views[views.length - 1][marks] = this.viewOf(
          node,
          kind,
          `${path}.${views.length - 1}.${marks}`,
          `${own}.${index}`,
          depth,
        );
    });
    return views.length > 0 || nodes.length === 0 ? views : this.unjudged(path, own, depth);
  }

  /** A list of marks alone, or what is no list, must not read as an empty one. */
  unjudged(path, own, depth) {
    return [this.viewOf(null, "", `${path}.0`, own, depth)];
  }
}
