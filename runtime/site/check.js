// The checker. The request stays in the page, and out of its address.

import { keepInAddress } from "./address.js";
import { byId, counted, element, findingItem } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { NOT_WHOLE, PasteError } from "./literal.js";
import { nearestModel } from "./names.js";
import { IS_AN_ERROR, betasIn, lineAt, readPaste } from "./pasted.js";
import { repairedCopy } from "./repair.js";

const PAUSE_MS = 150;
const MOST_ALIKE = 3;
const KEPT_PASTE = "thinkspec-paste";
const HOW_TO_PRINT = `# Python: run your program with the SDK's log on, and check that.
ANTHROPIC_LOG=debug python app.py 2> log.txt; thinkspec check log.txt
# Or print the arguments just before the call, and paste what is printed.
print(json.dumps(params))

// JavaScript
console.log(JSON.stringify(params));`;
const UNCHECKED =
  "Not checked: the prompt’s length, PDF page counts, whether a signature is genuine, and edits since an earlier response.";

const NO_VERSION = {
  severity: "error",
  rule: "",
  path: "anthropic-version",
  message: "The API refuses a request without this header.",
  fix: 'Add -H "anthropic-version: 2023-06-01".',
};

// Arguments of the SDK's methods that are no part of the body.
const OF_THE_CLIENT = ["betas", "extra_body", "extra_headers", "extra_query", "timeout"];

/** Gives the request, its context, and the controls that the paste overrode. */
function requestOf(form, { body, curl, method }) {
  const chosen = (name) => form.elements[name].value.trim();
  const hasUrl = curl?.url && URL.canParse(curl.url);
  const route = hasUrl ? rules.routeOf(curl.url, curl.headers)?.context : null;
  if (hasUrl && !route) throw new PasteError("The command’s URL is not one of the Messages API.");
  const own = Object.entries((method && body.extra_headers) || {});
  const headers = curl?.headers ?? new Map(own.map(([name, value]) => [name.toLowerCase(), value]));
  const betas = betasIn(
    `${chosen("betas")},${headers.get("anthropic-beta") ?? ""},${(method && body.betas) || ""}`,
  );
  if (method) {
    const fields = Object.entries(body).filter(([key]) => !OF_THE_CLIENT.includes(key));
    body = { ...Object.fromEntries(fields), ...body.extra_body };
  }
  if (String(Object.keys(body).sort()) === "custom_id,params") body = { requests: [body] };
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
    betas: curl?.hasAllHeaders === false ? null : betas,
    model: (!isKnown && chosen("model")) || route?.model,
  };
  const isToAnthropic = Boolean(route) && new URL(curl.url).hostname === "api.anthropic.com";
  // The box says which model an ARN or a deployment stands for. It cannot mend a misspelt id.
  const meant = !isKnown && chosen("model") && typeof named === "string" && nearestModel(named);
  return {
    body,
    context,
    overridden,
    misspelt: meant && {
      severity: "warning",
      path: "model",
      message: `${named} is no known id, and the Model box does not change what is sent.`,
      fix: `Did you mean ${meant}?`,
    },
    lacksVersion: isToAnthropic && curl.hasAllHeaders && !pasted.version,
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

function outcome(form) {
  const paste = readPaste(byId("request").value);
  const given = paste.body;
  if (given === null || typeof given !== "object" || Array.isArray(given))
    throw new PasteError("A request is a JSON object.");
  if (given.type === "error" || (given.error && !given.messages)) throw new PasteError(IS_AN_ERROR);
  if (given.role || given.stopReason)
    throw new PasteError("This seems to be a response or one message, not a request.");
  if (
    !["messages", "model", "modelId", "requests", "params", "max_tokens"].some(
      (key) => key in given,
    )
  )
    throw new PasteError("This is no request, since it has neither messages nor a model.");
  const { body, sent, context, overridden, misspelt, lacksVersion } = requestOf(form, paste);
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
  if (misspelt) groups.set("", [misspelt]);
  const all = [...groups.values()].flat();
  const errors = all.filter((each) => each.severity === "error").length;
  const isDoubted = ({ path, rule }) =>
    /(^|params\.)model(Id)?$/.test(path) && rule !== "model-deprecated";
  const slip = paste.isBare && paste.reader.slip;
  const [, tone, word] =
    [
      [errors > 0, "bad", "Rejected"],
      [lacksVersion, "bad", "Rejected for a missing header"],
      [!calls.every((call) => call.knownModel), "partial", "Unknown model"],
      [all.some(isDoubted), "partial", "The model’s id may get a 404"],
      [slip, "partial", "Accepted once it is sent as JSON"],
      [true, "good", "Accepted"],
    ].find(([holds]) => holds) ?? [];
  const to = form.elements.to.value || null;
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
      element("ul", { className: "list findings" }, lacksVersion && findingItem(NO_VERSION), items),
      ...(errors > 0 || to ? repairedCopy(body, { ...context, to }, isBatch, paste) : []),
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
      if (shown.verdict.includes(NOT_WHOLE) || /\bcode\b/i.test(shown.verdict))
        shown.parts.push(
          element("p", {}, "To check what your code sends, print the body:"),
          element("pre", {}, HOW_TO_PRINT),
        );
    }
    Object.assign(byId("verdict"), { className: shown.tone, textContent: shown.verdict });
    byId("result").replaceChildren(...shown.parts);
  }
  let timer;
  byId("request").addEventListener("input", () => {
    keptPaste(byId("request").value);
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS);
  });
  byId("request").value = keptPaste() ?? byId("request").value;
  keepInAddress(form, show);
}

/** Keeps the paste in this tab for a reload or Back, or gives the one that is kept. */
function keptPaste(text) {
  try {
    if (text === undefined) return sessionStorage.getItem(KEPT_PASTE);
    // If the new one is too large to keep, the old one must not come back.
    sessionStorage.removeItem(KEPT_PASTE);
    sessionStorage.setItem(KEPT_PASTE, text);
  } catch {
    // The browser keeps nothing for this page.
  }
  return null;
}
