// The repaired copy of a pasted request, with the list of its changes.

import { copyButton, counted, element } from "./dom.js";
import { rules } from "./generated.js";

const MOST_SHOWN_CHARACTERS = 20_000;

const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

function asCurl(url, { apiVersion, betas }, body) {
  const headers = ["content-type: application/json", `anthropic-beta: ${betas}`];
  if (apiVersion) headers.push(`anthropic-version: ${apiVersion}`);
  const flags = headers.map((each) => `-H ${quoted(each)}`);
  const start = `curl ${url ? quoted(url) : '"$URL"'}`;
  return [start, '-H "x-api-key: $ANTHROPIC_API_KEY"', ...flags, `-d ${quoted(body)}`].join(
    " \\\n  ",
  );
}

/** `context` may have `to`, the model to repair for. */
export function repairedCopy(body, context, isBatch, { reader, curl, method }) {
  const { to, ...sent } = context;
  if (to) delete sent.model;
  const changes = [];
  const remaining = new Set();
  let left = 0;
  const adapted = (request, more, lead = "") => {
    const result = rules.adapt(request, { ...context, ...more });
    for (const each of result.changes) changes.push({ ...each, path: lead + each.path });
    if (to && result.request.model !== request?.model)
      changes.push({ path: `${lead}model`, old: request.model ?? null, new: result.request.model });
    left += result.report.errors.length;
    for (const each of result.report.errors) remaining.add(each.message);
    return result.request;
  };
  const itemOf = (item, at) => ({
    ...item,
    params: adapted(item?.params, { endpoint: "batches" }, `requests.${at}.params.`),
  });
  const request = isBatch ? { ...body, requests: body.requests.map(itemOf) } : adapted(body);
  if (isBatch)
    left = rules.validateBatch(request, sent).flatMap(([, report]) => report.errors).length;
  if (changes.length === 0 && !(to && left > 0)) return [];
  if (left > 0)
    return [
      element(
        "p",
        { className: "note" },
        `No repair is offered: ${counted(left, "error")} would remain${to ? ` on that model: ${[...remaining].slice(0, 3).join(" ")}` : ". Mend what is listed above."}`,
      ),
    ];
  // A call's betas are one of its arguments, and a command's are a header.
  const betas = context.betas ?? [];
  const json = reader.written(betas.length > 0 && method ? { ...request, betas } : request);
  const text = betas.length > 0 && curl ? asCurl(curl.url, context, json) : json;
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
