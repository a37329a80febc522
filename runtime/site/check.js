// The checker. The request stays in the page, and out of its address.

import { keepInAddress } from "./address.js";
import { byId, copyButton, counted, element, findingItem } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { PasteError } from "./literal.js";
import { IS_AN_ERROR, betasIn, lineAt, readPaste } from "./pasted.js";
import { nearestModel } from "./search.js";

const PAUSE_MS = 150;
const MOST_ALIKE = 3;
const MOST_SHOWN_CHARACTERS = 20_000;
const UNCHECKED =
  "Not checked: the prompt’s length, PDF page counts, whether a signature is genuine, and edits since an earlier response.";

// Arguments of the SDK's methods that are no part of the body.
const OF_THE_CLIENT = ["betas", "extra_body", "extra_headers", "extra_query", "timeout"];

/** Gives the request, its context, and the controls that the paste overrode. */
function requestOf(form, { body, curl, method, hidesBetas }) {
  const chosen = (name) => form.elements[name].value.trim();
  const route =
    curl?.url && URL.canParse(curl.url) ? rules.routeOf(curl.url, curl.headers)?.context : null;
  const headers = curl?.headers ?? new Map(Object.entries((method && body.extra_headers) || {}));
  const betas = betasIn(
    `${chosen("betas")},${headers.get("anthropic-beta") ?? ""},${(method && body.betas) || ""}`,
  );
  if (method) {
    const own = Object.entries(body).filter(([key]) => !OF_THE_CLIENT.includes(key));
    body = { ...Object.fromEntries(own), ...body.extra_body };
  }
  const named = route?.model ?? body.model ?? body.modelId;
  const isKnown = typeof named === "string" && rules.known(named);
  const pasted = {
    platform:
      route?.platform === SITE.platforms[0][0] && !curl.url.includes("anthropic.com")
        ? null
        : route?.platform,
    endpoint: /^count/.test(method ?? "") ? "count_tokens" : route?.endpoint,
    version: headers.get("anthropic-version"),
  };
  const overridden = Object.keys(pasted).filter(
    (name) => pasted[name] && pasted[name] !== chosen(name),
  );
  if (isKnown && chosen("model")) overridden.push("model");
  const context = {
    platform: pasted.platform ?? chosen("platform"),
    endpoint: pasted.endpoint ?? chosen("endpoint"),
    apiVersion: pasted.version ?? (chosen("version") || null),
    betas: curl?.hasAllBetas === false || hidesBetas ? null : betas,
    model: (!isKnown && chosen("model")) || route?.model,
  };
  return {
    body,
    context,
    overridden,
    sent: method === "stream" ? { ...body, stream: true } : body,
  };
}

/** Two fixes speak to a programmer, of arguments and overlays. */
function forThePage(finding, call) {
  if (finding.rule === "fact-not-documented")
    return { ...finding, fix: "Try it before you rely on it." };
  if (finding.rule !== "model-unknown") return finding;
  const near = nearestModel(call.modelName ?? "");
  return {
    ...finding,
    fix: `${near ? `Did you mean ${near}? ` : ""}For an ARN or a deployment’s name, put the real id in the Model box.`,
  };
}

function placeOf(path, { reader, inPaste }) {
  while (path && !reader.places.has(path)) path = path.slice(0, Math.max(path.lastIndexOf("."), 0));
  if (!path) return null;
  const [start, end] = reader.places.get(path);
  return jumpTo(inPaste(start), inPaste(end - 1) + 1);
}

function jumpTo(start, end) {
  const box = byId("request");
  const excerpt =
    box.value.slice(start, Math.min(end, start + 120)).replace(/\s+/g, " ") +
    (end > start + 120 ? "…" : "");
  const button = element(
    "button",
    { type: "button", className: "place" },
    `Line ${lineAt(box.value, start)} `,
    element("mark", {}, excerpt),
  );
  button.onclick = () => {
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, end);
  };
  return button;
}

function repaired(body, context, isBatch, reader) {
  const changes = [];
  let left = 0;
  const adapted = (request, more, lead = "") => {
    const result = rules.adapt(request, { ...context, ...more });
    for (const each of result.changes) changes.push({ ...each, path: lead + each.path });
    left += result.report.errors.length;
    return result.request;
  };
  const itemOf = (item, at) => ({
    ...item,
    params: adapted(item?.params, { endpoint: "batches" }, `requests.${at}.params.`),
  });
  const request = isBatch ? { ...body, requests: body.requests.map(itemOf) } : adapted(body);
  if (isBatch)
    left = rules.validateBatch(request, context).flatMap(([, report]) => report.errors).length;
  if (changes.length === 0) return [];
  if (left > 0)
    return [
      element(
        "p",
        { className: "note" },
        `No repair is offered: ${counted(left, "error")} would remain. Mend what is listed above.`,
      ),
    ];
  const text = reader.written(request);
  const shown =
    text.length > MOST_SHOWN_CHARACTERS
      ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}\n… Copy gives all of it.`
      : text;
  const asText = (value) => (value === null ? "absent" : JSON.stringify(value).slice(0, 200));
  const items = changes.map((each) =>
    element(
      "li",
      {},
      element("code", {}, each.path),
      `: ${asText(each.old)} → ${asText(each.new)}`,
      each.changes_meaning && " (this changes its meaning)",
    ),
  );
  return [
    element("h2", {}, "Repaired ", copyButton(text, "the repaired request")),
    element("ul", { className: "note links" }, items),
    element("pre", { id: "repaired" }, shown),
  ];
}

function outcome(form) {
  const paste = readPaste(byId("request").value);
  const given = paste.body;
  if (given === null || typeof given !== "object" || Array.isArray(given))
    throw new PasteError("A request is a JSON object.");
  if (given.type === "error" || (given.error && !given.messages)) throw new PasteError(IS_AN_ERROR);
  if (given.role || given.stopReason)
    throw new PasteError("This seems to be a response or one message, not a request.");
  const { body, sent, context, overridden } = requestOf(form, paste);
  const isBatch = Array.isArray(body.requests) && body.requests.length > 0 && !body.messages;
  const calls = isBatch
    ? rules.checkedBatch(body, context).map((each) => each.call)
    : [rules.checked(sent, context)];
  const groups = new Map();
  calls.forEach((call, index) => {
    for (const each of call.findings) {
      const inside = isBatch
        ? `requests.${index}.${each.path === "custom_id" ? "" : "params."}`
        : "";
      const group = groups.get(each.rule) ?? groups.set(each.rule, []).get(each.rule);
      group.push({ ...forThePage(each, call), path: (inside + each.path).replace(/\.$/, "") });
    }
  });
  const all = [...groups.values()].flat();
  const errors = all.filter((each) => each.severity === "error").length;
  const isDoubted = ({ path, rule }) =>
    /(^|params\.)model(Id)?$/.test(path) && rule !== "model-deprecated";
  const slip = paste.isBare && paste.reader.slip;
  const [, tone, word] =
    [
      [errors > 0, "bad", "Rejected"],
      [!calls.every((call) => call.knownModel), "partial", "Unknown model"],
      [all.some(isDoubted), "partial", "The model’s id may get a 404"],
      [slip, "partial", "Accepted once it is sent as JSON"],
      [true, "good", "Accepted"],
    ].find(([holds]) => holds) ?? [];
  const [{ platform, endpoint, apiVersion, betas }] = calls;
  const models = [
    ...new Set(calls.map((call) => (call.knownModel ? call.model.name : "an unknown model"))),
  ].join(", ");
  const version =
    apiVersion === context.apiVersion ? (apiVersion ?? "unknown") : `${apiVersion} (from the body)`;
  const where = SITE.platforms.find(([id]) => id === platform)?.[1];
  const withBetas =
    context.betas === null
      ? "betas that the paste does not show"
      : betas.length > 0
        ? `the betas ${betas.join(", ")}`
        : "no betas";
  const notes = [
    `For ${models} on ${where}, with API version ${version} and ${withBetas}.`,
    overridden.length > 0 && `The paste overrode the choice of ${overridden.join(" and ")}.`,
    slip && `It was read as code, since it has ${slip}, which JSON does not allow.`,
  ];
  const items = [...groups.values()]
    .sort((a, b) => a[0].severity.localeCompare(b[0].severity))
    .flatMap((group) => [
      ...group.slice(0, MOST_ALIKE).map((each) => findingItem(each, placeOf(each.path, paste))),
      group.length > MOST_ALIKE &&
        element(
          "li",
          {},
          `And ${counted(group.length - MOST_ALIKE, "more finding")} of this kind.`,
        ),
    ]);
  return {
    tone,
    verdict: `${word}: ${counted(errors, "error")}, ${counted(all.length - errors, "warning")}, at the ${endpoint.replace("_", " ")} endpoint`,
    parts: [
      element("p", { className: "note" }, notes.filter(Boolean).join(" ")),
      element("ul", { className: "list findings" }, items),
      ...(errors > 0 ? repaired(body, context, isBatch, paste.reader) : []),
      element("p", { className: "note" }, UNCHECKED),
    ],
  };
}

export function startCheck(form) {
  function show() {
    let shown;
    try {
      shown = byId("request").value.trim()
        ? outcome(form)
        : { tone: "silent", verdict: "Paste a request.", parts: [] };
    } catch (error) {
      const [{ value }, at] = [byId("request"), error instanceof PasteError ? error.at : -1];
      const start = Math.max(value.lastIndexOf("\n", at - 1) + 1, at - 40);
      const end = Math.min((value + "\n").indexOf("\n", at), at + 60);
      shown = {
        tone: "partial",
        verdict: `Not read. ${at >= 0 ? `Line ${lineAt(value, at)}: ` : ""}${error instanceof Error ? error.message : error}`,
        parts: at >= 0 ? [jumpTo(start, Math.max(end, start))] : [],
      };
    }
    Object.assign(byId("verdict"), { className: shown.tone, textContent: shown.verdict });
    byId("result").replaceChildren(...shown.parts);
  }
  let timer;
  byId("request").addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS);
  });
  // The history's own state brings the paste back after Back, and is sent nowhere.
  const keep = () => history.replaceState({ paste: byId("request").value }, "");
  addEventListener("click", keep, true);
  addEventListener("submit", keep, true);
  byId("request").value = history.state?.paste ?? byId("request").value;
  keepInAddress(form, show);
}
