// Puts the validator in front of a `fetch`.

import { adapt, knownRules } from "./adapt.js";
import { routeOf } from "./http.js";
import { PLATFORM_IDS, expectOneOf } from "./lookup.js";
import { without } from "./precedence.js";
import { checked, checkedBatch } from "./validate.js";
import { isObject, isString, show } from "./values.js";

const MOST_LOGGED_KINDS = 2000;
const MOST_ERRORS_TOLD = 20;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** @param {typeof fetch} inner @param {any} options @returns {typeof fetch} */
export function guardFetch(
  inner = globalThis.fetch,
  { onError = "raise", platform, ignore = [], log = console.warn } = {},
) {
  expectOneOf("onError", onError, ["raise", "warn", "adapt"]);
  if (platform !== undefined) expectOneOf("platform", platform, PLATFORM_IDS);
  const ignored = knownRules(ignore);
  const counts = new Map();

  /** Logs the 1st, 100th and 10,000th time that something happens. */
  function throttled(kind, text) {
    if (counts.size >= MOST_LOGGED_KINDS) counts.clear();
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    if ([1, 100, 10_000].includes(count))
      log(`thinkspec: ${text}${count > 1 ? ` (seen ${count} times)` : ""}`);
  }

  function decide(given, { context, streams }, isSigned) {
    const isBatch = context.endpoint === "batches";
    const changes = [];
    const adapted = (request) => {
      const result = adapt(request, { ...context, ignore: ignored });
      if (!result.report.model) return request;
      for (const change of result.changes) changes.push(change);
      return result.request;
    };
    let body = given;
    if (onError === "adapt" && !isSigned) {
      body = isBatch
        ? {
            ...given,
            requests: given.requests.map((item) => ({ ...item, params: adapted(item.params) })),
          }
        : adapted(given);
    }
    const calls = isBatch
      ? checkedBatch(body, context)
      : [{ name: "", call: checked(streams ? { ...body, stream: true } : body, context) }];
    const errors = [];
    for (const { name, call } of calls) {
      for (const { rule, severity, path, message, fix } of without(call.findings, ignored)) {
        const text = [name, path, message].filter(Boolean).join(": ");
        // Behind a name that the spec lacks there may be anything, even another vendor.
        if (severity === "error" && onError !== "warn" && call.knownModel)
          errors.push(`${text} [${rule}]\n  Fix: ${fix}`);
        else throttled(`${rule} ${call.model.id}`, `${text} ${fix} [${rule}]`);
      }
    }
    for (const change of errors.length > 0 ? [] : changes) {
      const meaning = change.changes_meaning ? "; this changes the request's meaning" : "";
      log(
        `thinkspec: adapted ${change.path}: ${show(change.old)} -> ${show(change.new)}${meaning} [${change.rule}]`,
      );
    }
    return { errors, body: changes.length > 0 ? JSON.stringify(body) : null };
  }

  return async (input, init) => {
    try {
      const request = input instanceof Request ? input : null;
      const headers = new Headers(init?.headers ?? request?.headers);
      const isPost = (init?.method ?? request?.method ?? "GET").toUpperCase() === "POST";
      const url = request?.url ?? String(input);
      const route = isPost ? routeOf(url, headers) : null;
      const text = route && !route.wrapped ? await textOf(init?.body, request) : null;
      const body = text === null ? null : JSON.parse(text);
      if (route && isObject(body)) {
        route.context.platform = platform ?? route.context.platform;
        const isSigned =
          /^AWS4-/.test(headers.get("authorization") ?? "") || /x-amz-signature=/i.test(url);
        const decision = decide(body, route, isSigned);
        if (decision.errors.length > 0) return refusal(decision.errors);
        if (decision.body !== null) {
          headers.delete("content-length");
          init = { ...init, headers, body: withExactNumbers(decision.body, text) };
        }
      }
    } catch (error) {
      // Its text is left out: it may quote a prompt.
      const name = error instanceof Error ? error.name : "Error";
      throttled(name, `could not check a request (${name}); the call goes on`);
    }
    return inner(input, init);
  };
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
  const message = [...errors.slice(0, MOST_ERRORS_TOLD), ...more].join("\n");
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
