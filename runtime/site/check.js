// The checker. The request stays in the page, and out of its address.

import { keepInAddress } from "./address.js";
import { byId, copyButton, counted, element, findingItem } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { betasIn, lineAt, parseCurl, parseLoosely } from "./pasted.js";
import { nearestModel } from "./search.js";

const PAUSE_MS = 150;
const MOST_ALIKE = 3;
const MOST_SHOWN_CHARACTERS = 20_000;
const UNCHECKED =
  "Not checked: the prompt’s length, PDF page counts, whether a signature is genuine, and edits since an earlier response.";

function contextOf(form, body, curl) {
  const chosen = (name) => form.elements[name].value.trim();
  const route =
    curl?.url && URL.canParse(curl.url) ? rules.routeOf(curl.url, curl.headers)?.context : null;
  const named = route?.model ?? body.model ?? body.modelId;
  const isKnown = typeof named === "string" && rules.known(named);
  return {
    platform:
      route && route.platform !== SITE.platforms[0][0] ? route.platform : chosen("platform"),
    endpoint: route?.endpoint ?? chosen("endpoint"),
    apiVersion: curl?.headers.get("anthropic-version") ?? chosen("version"),
    betas: betasIn(`${chosen("betas")},${curl?.headers.get("anthropic-beta") ?? ""}`),
    model: (!isKnown && chosen("model")) || route?.model,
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

function placeOf(path, { places, text }, isInBox) {
  while (path && !places.has(path)) path = path.slice(0, Math.max(path.lastIndexOf("."), 0));
  if (!path) return null;
  const [start, end] = places.get(path);
  const excerpt =
    text.slice(start, Math.min(end, start + 120)).replace(/\s+/g, " ") +
    (end > start + 120 ? "…" : "");
  const button = element(
    "button",
    { type: "button", className: "place", disabled: !isInBox },
    isInBox && `Line ${lineAt(text, start)} `,
    element("mark", {}, excerpt),
  );
  button.onclick = () => {
    const box = byId("request");
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, end);
  };
  return button;
}

function repaired(body, context, isBatch) {
  const changes = [];
  const adapted = (request, more) => {
    const result = rules.adapt(request, { ...context, ...more });
    changes.push(...result.changes.slice(0, 20));
    return result.request;
  };
  const request = isBatch
    ? {
        ...body,
        requests: body.requests.map((item) => ({
          ...item,
          params: adapted(item?.params, { endpoint: "batches" }),
        })),
      }
    : adapted(body);
  if (changes.length === 0) return [];
  const text = JSON.stringify(request, null, 2);
  const paths = [
    ...new Set(
      changes.map(
        (each) => each.path + (each.changes_meaning ? " (this changes its meaning)" : ""),
      ),
    ),
  ];
  const shown =
    text.length > MOST_SHOWN_CHARACTERS
      ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}\n… Copy gives all of it.`
      : text;
  return [
    element("h2", {}, "Repaired ", copyButton(text, "the repaired request")),
    element("p", { className: "note" }, `Changed: ${paths.slice(0, 20).join(", ")}.`),
    element("pre", { id: "repaired" }, shown),
  ];
}

function outcome(form) {
  const pasted = byId("request").value;
  const curl = parseCurl(pasted);
  const parsed = parseLoosely(curl?.body ?? pasted);
  const { body } = parsed;
  if (body === null || typeof body !== "object" || Array.isArray(body))
    throw new SyntaxError("A request is a JSON object.");
  if (body.role || body.type === "error" || body.stopReason)
    throw new SyntaxError("This seems to be a response or one message, not a request.");
  const context = contextOf(form, body, curl);
  const isBatch = Array.isArray(body.requests) && body.requests.length > 0 && !body.messages;
  const calls = isBatch
    ? rules.checkedBatch(body, context).map((each) => each.call)
    : [rules.checked(body, context)];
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
  const [tone, word] =
    errors > 0
      ? ["bad", "Rejected"]
      : calls.every((call) => call.knownModel)
        ? ["good", "Accepted"]
        : ["partial", "Unknown model"];
  const [{ platform, apiVersion, betas }] = calls;
  const models = [
    ...new Set(calls.map((call) => (call.knownModel ? call.model.name : "an unknown model"))),
  ].join(", ");
  const version =
    apiVersion === context.apiVersion ? apiVersion : `${apiVersion ?? "unknown"} (from the body)`;
  const used = `For ${models} on ${new Map(SITE.platforms).get(platform)}, with API version ${version} and ${betas.length > 0 ? `the betas ${betas.join(", ")}` : "no betas"}.`;
  const items = [...groups.values()]
    .sort((a, b) => a[0].severity.localeCompare(b[0].severity))
    .flatMap((group) => [
      ...group
        .slice(0, MOST_ALIKE)
        .map((each) => findingItem(each, placeOf(each.path, parsed, !curl))),
      group.length > MOST_ALIKE &&
        element(
          "li",
          {},
          `And ${counted(group.length - MOST_ALIKE, "more finding")} of this kind.`,
        ),
    ]);
  return {
    tone,
    verdict: `${word}: ${counted(errors, "error")}, ${counted(all.length - errors, "warning")}`,
    parts: [
      element("p", { className: "note" }, `${used} ${parsed.slip}`),
      element("ul", { className: "list findings" }, items),
      ...(errors > 0 ? repaired(body, context, isBatch) : []),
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
      shown = {
        tone: "partial",
        verdict: `Not read. ${error instanceof Error ? error.message : error}`,
        parts: [],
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
  keepInAddress(form, show);
}
