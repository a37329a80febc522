// Puts the validator in front of a `fetch`.

import { adapt, everyFinding, knownRules } from "./adapt.js";
import { digest, scopeOf, withChanges } from "./exchange.js";
import { explain } from "./explain.js";
import { WARNS_OF } from "./generated/tables.js";
import { routeOf } from "./http.js";
import { PLATFORM_IDS, expectOneOf } from "./lookup.js";
import { without } from "./precedence.js";
import { apiWords, errorText, withOurWords } from "./refusals.js";
import { Retrier } from "./retrying.js";
import { checked, checkedBatch } from "./validate.js";
import { isObject, isString, show } from "./values.js";

const MOST_LOGGED_KINDS = 2000;
const MOST_ERRORS_TOLD = 20;
const MOST_RETRIES = 3;
const MOST_UNFINISHED = 4096;
const TOO_COMMON = /^(\d+|type|messages|content|model|name|text)$/;
// The API refuses a whole batch for these. For any other, it fails the one item.
const OF_A_BATCH = /^batch(-custom-id-|-too-many-requests|es-not-on-platform)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** @param {typeof fetch} inner @param {any} options @returns {typeof fetch} */
export function guardFetch(inner = globalThis.fetch, options = {}) {
  const gate = new FetchGate(options);
  return async (input, init) => {
    const passage = await gate.safely("check a request", () => gate.check(input, init));
    if (passage === undefined) gate.tell({ action: "unchecked", model: null, rules: [] });
    if (!passage) return inner(input, init);
    /** @type {number | null} */
    let status = null;
    try {
      if (passage.errors.length > 0) return refusal(passage);
      for (;;) {
        status = null;
        const response = await inner(input, initFor(passage, init));
        status = response.status;
        const text =
          status === 400
            ? await gate.safely("read a response", () => response.clone().text())
            : null;
        if (
          text &&
          (await gate.safely("repair a request", () => gate.repair(passage, errorText(text))))
        )
          continue;
        const explained =
          text && (await gate.safely("word a refusal", () => gate.explained(passage, text)));
        return withChanges(response, passage.changes, explained);
      }
    } finally {
      gate.finish(passage, status);
    }
  };
}

class FetchGate {
  counts = new Map();
  /** The calls that ended in an answer after which clients try again. */
  unfinished = new Map();

  /** @param {any} options */
  constructor({ onError = "warn", platform, ignore = [], log = console.warn, onEvent }) {
    expectOneOf("onError", onError, ["raise", "warn", "adapt", "retry"]);
    if (platform !== undefined) expectOneOf("platform", platform, PLATFORM_IDS);
    this.onError = onError;
    this.platform = platform;
    this.log = (text) => {
      try {
        log(text);
      } catch {
        // There is nowhere left to say so, and the call must go on.
      }
    };
    this.onEvent = onEvent;
    this.ignored = [
      ...knownRules(ignore),
      ...[...WARNS_OF.keys()].filter((rule) => WARNS_OF.get(rule) === "client"),
    ];
    this.retrier = new Retrier(this.ignored);
  }

  /** Logs the 1st, 100th and 10,000th time that something happens. */
  throttled(kind, text) {
    if (this.counts.size >= MOST_LOGGED_KINDS) this.counts.clear();
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    if ([1, 100, 10_000].includes(count))
      this.log(`thinkspec: ${text}${count > 1 ? ` (seen ${count} times)` : ""}`);
  }

  /** Keeps a fault from the caller. Its text is left out: it may quote a prompt. */
  async safely(task, work) {
    try {
      return await work();
    } catch (error) {
      const name = error instanceof Error ? error.name : "Error";
      this.throttled(task + name, `could not ${task} (${name}); the call goes on`);
      return undefined;
    }
  }

  tell(event) {
    if (event && this.onEvent) this.safely("run onEvent", () => this.onEvent(event));
  }

  /** Takes the last answer's status; null if there was none. */
  finish(passage, status) {
    if (status === 200 && passage.lessons.length > 0)
      this.retrier.learn(passage.scope, passage.lessons);
    const event = passage.isTold ? null : eventOf(passage);
    this.tell(event);
    const [isTold, { refusals }] = [passage.isTold || Boolean(event), passage];
    const isPassing = status === null || [408, 409, 429].includes(status) || status >= 500;
    if (!passage.mayRetry || !isPassing || !(isTold || refusals.length > 0)) return;
    this.unfinished.set(digest(passage.scope + passage.text), { isTold, refusals });
    if (this.unfinished.size > MOST_UNFINISHED)
      this.unfinished.delete(this.unfinished.keys().next().value);
  }

  /** Gives what is decided of a call; null for one to any other API. */
  async check(input, init) {
    const request = input instanceof Request ? input : null;
    const headers = new Headers(init?.headers ?? request?.headers);
    const isPost = (init?.method ?? request?.method ?? "GET").toUpperCase() === "POST";
    const url = request?.url ?? String(input);
    const route = isPost ? routeOf(url, headers) : null;
    const text = route && !route.wrapped ? await textOf(init?.body, request) : null;
    const body = text === null ? null : JSON.parse(text);
    if (!route || !isObject(body)) return null;
    const isSigned =
      /^AWS4-/.test(headers.get("authorization") ?? "") || /x-amz-signature=/i.test(url);
    const context = { ...route.context, platform: this.platform ?? route.context.platform };
    const isBatch = context.endpoint === "batches";
    const mayRetry = this.onError === "retry" && !isSigned && !isBatch;
    /** @type {any} */
    const passage = {
      text,
      headers,
      body,
      context,
      mayRetry,
      changes: [],
      errors: [],
      notes: [],
      lessons: [],
      refusals: [],
      streams: route.streams,
      assumed: route.isAssumed && !this.platform && route.hostname,
      scope: mayRetry ? scopeOf(url, headers, body, context) : null,
    };
    const isRetry = (headers.get("x-stainless-retry-count") ?? "0") !== "0";
    passage.isTold = isRetry && !mayRetry;
    if (mayRetry) {
      ({ request: passage.body, changes: passage.changes } = this.retrier.asLearned(
        body,
        context,
        passage.scope,
      ));
      this.logChanges("adapted", passage.changes);
      // The client is trying again, with the body that the API has already refused.
      const earlier = isRetry ? this.unfinished.get(digest(passage.scope + text)) : null;
      passage.isTold = Boolean(earlier?.isTold);
      for (const said of earlier?.refusals ?? []) this.repair(passage, said);
    }
    if (this.onError === "adapt" && !isSigned) this.adapt(passage, isBatch);
    for (const { name, call } of callsOf(passage)) this.judge(passage, name, call);
    if (passage.errors.length === 0 && !mayRetry) this.logChanges("adapted", passage.changes);
    return passage;
  }

  /** Gives the API's error with our report behind its own words; null if the cause is not known. */
  explained(passage, text) {
    const said = errorText(text);
    const [named, words] = [explain(said), said.match(/\w+/g) ?? []];
    const found = callsOf(passage).flatMap(({ name, call }) =>
      without(call.findings, this.ignored).map((finding) => ({ name, finding })),
    );
    const errors = found.filter(({ finding }) => finding.severity === "error");
    let causes = found.filter(({ finding }) =>
      everyFinding([finding]).some((each) => named.includes(each.rule)),
    );
    // A gateway has words of its own, but mostly names the field.
    const isNamed = errors.some(({ finding }) =>
      finding.path
        .split(".")
        .slice(-2)
        .some((word) => !TOO_COMMON.test(word) && words.includes(word)),
    );
    if (causes.length === 0 && !isNamed)
      causes = this.retrier
        .onAStandIn(passage.body, passage.context, said)
        .map((finding) => ({ name: "", finding }));
    if (causes.length === 0 && !isNamed) return null;
    const others = causes.filter(({ finding }) =>
      errors.every((each) => each.finding.path !== finding.path),
    );
    return withOurWords(
      text,
      told([...others.slice(0, 1), ...errors].map(({ name, finding }) => ourWords(name, finding))),
    );
  }

  adapt(passage, isBatch) {
    const adapted = (request) => {
      const result = adapt(request, { ...passage.context, ignore: this.ignored });
      if (!result.report.model) return request;
      for (const change of result.changes) passage.changes.push(change);
      return result.request;
    };
    const { body } = passage;
    passage.body = isBatch
      ? {
          ...body,
          requests: body.requests.map((item) => ({ ...item, params: adapted(item.params) })),
        }
      : adapted(body);
  }

  judge(passage, item, call) {
    passage.model = call.model.id || call.modelName;
    for (const finding of without(call.findings, this.ignored)) {
      const { rule, severity, path, message, fix } = finding;
      const text = [item, path, message].filter(Boolean).join(": ");
      // Behind a name that the spec lacks there may be anything, even another vendor.
      const mayStop = call.knownModel && ["raise", "adapt"].includes(this.onError);
      const stops =
        mayStop && severity === "error" && (call.endpoint !== "batches" || OF_A_BATCH.test(rule));
      if (stops)
        passage.errors.push({
          rule,
          theirs: apiWords(finding, call),
          ours: ourWords(item, finding),
        });
      else passage.notes.push({ rule });
      this.throttled(
        `${stops} ${rule} ${call.model.id}`,
        `${stops ? "refused a request: " : ""}${text} ${fix} [${rule}]`,
      );
    }
  }

  /** Mends a request that the API refused, and says whether to send it again. */
  repair(passage, said) {
    if (!passage.mayRetry || passage.refusals.length >= MOST_RETRIES) return false;
    const result = this.retrier.repair(passage.body, passage.context, said);
    if (!result) return false;
    passage.body = result.request;
    passage.changes.push(...result.changes);
    passage.lessons.push(result.lesson);
    passage.refusals.push(said);
    this.logChanges("the API refused a request; retried with", result.changes);
    return true;
  }

  logChanges(lead, changes) {
    for (const change of changes) {
      const meaning = change.changes_meaning ? "; this changes the request's meaning" : "";
      this.log(
        `thinkspec: ${lead} ${change.path}: ${show(change.old)} -> ${show(change.new)}${meaning} [${change.rule}]`,
      );
    }
  }
}

function callsOf({ body, context, streams }) {
  if (context.endpoint === "batches") return checkedBatch(body, context);
  return [{ name: "", call: checked(streams ? { ...body, stream: true } : body, context) }];
}

const ourWords = (item, { path, message, rule, fix }) =>
  `${[item, path, message].filter(Boolean).join(": ")} [${rule}]\n  Fix: ${fix}`;

function told(lines) {
  const more =
    lines.length > MOST_ERRORS_TOLD ? [`and ${lines.length - MOST_ERRORS_TOLD} more`] : [];
  return [...lines.slice(0, MOST_ERRORS_TOLD), ...more].join("\n");
}

function initFor(passage, init) {
  const { changes, body, text } = passage;
  if (changes.length === 0) return init;
  const headers = new Headers(passage.headers);
  headers.delete("content-length");
  // A changed body is not the call that the key names.
  for (const [name, key] of passage.headers)
    if (name.endsWith("idempotency-key")) headers.set(name, digest(key + JSON.stringify(changes)));
  return { ...init, headers, body: withExactNumbers(JSON.stringify(body), text) };
}

/** Gives the most that was done about a call. */
function eventOf({ model = null, errors, lessons, changes, notes }) {
  const actions = [
    ["refused", errors],
    [lessons.length > 0 ? "retried" : "adapted", changes],
    ["warned", notes],
  ];
  const [action, causes] = actions.find(([, each]) => each.length > 0) ?? [];
  return action && { action, model, rules: [...new Set(causes.map((each) => each.rule))] };
}

/** A body that is a stream is not read, since that would use it up. */
async function textOf(body, request) {
  if (body == null && request) return request.clone().text();
  if (isString(body)) return body;
  return ArrayBuffer.isView(body) || body instanceof ArrayBuffer || body instanceof Blob
    ? new Response(/** @type {any} */ (body)).text()
    : null;
}

/** Puts back the digits that JSON.parse rounded away. */
function withExactNumbers(json, original) {
  if (!/\d{16}/.test(original)) return json;
  const written = new Map();
  for (const [token] of original.matchAll(STRING_OR_NUMBER)) {
    if (token[0] === '"' || token.length < 16) continue;
    if (!written.has(Number(token))) written.set(Number(token), []);
    written.get(Number(token)).push(token);
  }
  return json.replace(STRING_OR_NUMBER, (token) => written.get(Number(token))?.shift() ?? token);
}

function refusal({ errors, assumed, context }) {
  const theirs = errors.slice(0, MOST_ERRORS_TOLD).find((each) => each.theirs)?.theirs;
  const assumption =
    assumed &&
    `thinkspec does not know ${assumed}, and assumed the platform ${context.platform}. Behind a gateway to another, name it with the option platform.`;
  const message = [theirs, told(errors.map((each) => each.ours)), assumption]
    .filter(Boolean)
    .join("\n");
  const headers = {
    "content-type": "application/json",
    "x-should-retry": "false",
    "x-amzn-errortype": "ValidationException",
  };
  return new Response(
    JSON.stringify({ type: "error", error: { type: "invalid_request_error", message }, message }),
    { status: 400, headers },
  );
}
