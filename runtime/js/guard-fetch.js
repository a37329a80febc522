// Puts the validator in front of a `fetch`.

import { adapt, knownRules } from "./adapt.js";
import { WARNS_OF } from "./generated.js";
import { routeOf } from "./http.js";
import { PLATFORM_IDS, expectOneOf } from "./lookup.js";
import { without } from "./precedence.js";
import { apiWords, errorText } from "./refusals.js";
import { Retrier } from "./retrying.js";
import { checked, checkedBatch } from "./validate.js";
import { isObject, isString, show } from "./values.js";

const MOST_LOGGED_KINDS = 2000;
const MOST_ERRORS_TOLD = 20;
const MOST_RETRIES = 3;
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
    try {
      if (passage.errors.length > 0) return refusal(passage.errors);
      for (;;) {
        const response = await inner(input, initFor(passage, init));
        if (response.ok) gate.retrier.learn(passage.body, passage.context, passage.lessons);
        if (!(await gate.safely("repair a request", () => gate.repair(passage, response))))
          return response;
      }
    } finally {
      gate.tell(eventOf(passage));
    }
  };
}

class FetchGate {
  counts = new Map();

  /** @param {any} options */
  constructor({ onError = "raise", platform, ignore = [], log = console.warn, onEvent }) {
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
    };
    if (mayRetry)
      ({ request: passage.body, changes: passage.changes } = this.retrier.asLearned(body, context));
    if (this.onError === "adapt" && !isSigned) this.adapt(passage, isBatch);
    const calls = isBatch
      ? checkedBatch(passage.body, context)
      : [
          {
            name: "",
            call: checked(
              route.streams ? { ...passage.body, stream: true } : passage.body,
              context,
            ),
          },
        ];
    for (const { name, call } of calls) this.judge(passage, name, call);
    if (passage.errors.length === 0) this.logChanges("adapted", passage.changes);
    return passage;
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
          ours: `${text} [${rule}]\n  Fix: ${fix}`,
        });
      else passage.notes.push({ rule });
      this.throttled(
        `${stops} ${rule} ${call.model.id}`,
        `${stops ? "refused a request: " : ""}${text} ${fix} [${rule}]`,
      );
    }
  }

  /** Mends a request that the API refused, and says whether to send it again. */
  async repair(passage, response) {
    if (response.status !== 400 || !passage.mayRetry || passage.lessons.length >= MOST_RETRIES)
      return false;
    const result = this.retrier.repair(
      passage.body,
      passage.context,
      errorText(await response.clone().text()),
    );
    if (!result) return false;
    passage.body = result.request;
    passage.changes.push(...result.changes);
    passage.lessons.push(result.lesson);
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

function initFor({ changes, headers, body, text }, init) {
  if (changes.length === 0) return init;
  headers.delete("content-length");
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

function refusal(errors) {
  const more =
    errors.length > MOST_ERRORS_TOLD ? [`and ${errors.length - MOST_ERRORS_TOLD} more`] : [];
  const told = errors.slice(0, MOST_ERRORS_TOLD);
  const theirs = told
    .map((each) => each.theirs)
    .filter(Boolean)
    .slice(0, 1);
  const message = [...theirs, ...told.map((each) => each.ours), ...more].join("\n");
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
