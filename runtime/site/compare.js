// What `thinkspec migrate --from --to` says, from the same small requests.

import { keepInAddress } from "./address.js";
import { ROOT, byId, element, findingItem } from "./dom.js";
import { SITE, rules } from "./generated.js";

const IS_A_NAME = /^[a-z][a-z_0-9-]{0,40}$/;

const inWords = (value) =>
  value === true ? "yes" : value === false ? "no" : String(value).replaceAll("_", " ");

/** A number or a prompt in a finding's message would be the probe's, and not the reader's. */
function withoutTheProbe(finding, request) {
  const value = finding.path.split(".").reduce((inner, key) => inner?.[key], request);
  const isPlain =
    finding.rule.startsWith("fact-") || (typeof value === "string" && IS_A_NAME.test(value));
  const [, summary] = SITE.rules.find(([id]) => id === finding.rule) ?? [];
  return {
    ...finding,
    path: finding.path.replace(/(?<=schema)\..*/, "").replace(/\.\d+/g, "[]"),
    message: isPlain ? finding.message : summary,
  };
}

function probed(from, to, platform) {
  const [breaks, gaps] = [new Map(), new Set()];
  const keyOf = ({ rule, path, severity }) => `${rule} ${path} ${severity}`;
  for (const { request, context } of SITE.probes) {
    if ((context.platform ?? platform) !== platform) continue;
    const inBatch = context.endpoint === "batches" ? "In a batch: " : "";
    if (inBatch && SITE.batchless.includes(platform)) continue;
    const [before, after] = [from, to].map((model) =>
      rules.validate(request, { ...context, apiVersion: context.api_version, platform, model }),
    );
    const [old, now] = [before, after].map((each) => each.findings.map(keyOf));
    // The old model must take it, though a probe may lack a field on both.
    if (before.errors.some((each) => !each.rule.startsWith("field-") || !now.includes(keyOf(each))))
      continue;
    for (const found of after.findings.filter(
      (each) => each.path !== "model" && !old.includes(keyOf(each)),
    )) {
      const each = withoutTheProbe(found, request);
      const key = `${each.rule} ${each.path} ${each.fix}`;
      if (each.severity !== "error") {
        if (SITE.doubts.includes(each.rule)) gaps.add(each.message);
      } else if (!breaks.has(key)) breaks.set(key, { ...each, message: inBatch + each.message });
      else if (!breaks.get(key).message.includes(each.message))
        breaks.get(key).message += ` ${each.message}`;
    }
  }
  // The settings of the request itself come first, since most requests have them.
  const isNested = (each) => Number(each.path.includes("[]"));
  return {
    breaks: [...breaks.values()].sort((a, b) => isNested(a) - isNested(b)),
    gaps: [...gaps],
  };
}

export function startCompare(form) {
  const part = (title, items) => [
    element("h2", {}, title),
    element(
      "ul",
      { className: "list findings" },
      items.length > 0 ? items : element("li", {}, "Nothing."),
    ),
  ];
  const warning = (...content) => element("li", { className: "warning" }, ...content);
  const idOf = (name) => rules.known(name)?.id ?? name;
  // A link that names only the old model means a move to its replacement, or to its family's newest.
  const old = rules.known(new URLSearchParams(location.search).get("from") ?? "");
  const heir = rules.listModels().find((each) => each.family === old?.family);
  if (old) form.elements.to.value = old.replacement ?? heir?.id ?? form.elements.to.value;
  keepInAddress(form, show, idOf);

  function show(unknown) {
    if (unknown.length > 0) {
      const text = `“${unknown.join("” and “")}” in this link is not known here. Choose above.`;
      return byId("comparison").replaceChildren(element("p", { className: "partial" }, text));
    }
    const [from, to, platform] = ["from", "to", "platform"].map(
      (name) => form.elements[name].value,
    );
    const [source, target] = [from, to].map((id) => rules.capabilities(id, platform));
    const { breaks, gaps } = probed(from, to, platform);
    const { findings } = rules.validate({}, { platform, model: to });
    const gone = findings.filter(
      ({ rule }) => from !== to && ["model-retired", "model-not-on-platform"].includes(rule),
    );
    breaks.unshift(...gone.map((each) => ({ ...each, severity: "error" })));
    if (target.context_window && target.context_window < source.context_window) {
      const [old, now] = [source, target].map((each) => each.context_window.toLocaleString("en"));
      const message = `The context window shrinks from ${old} to ${now} tokens.`;
      breaks.push({ severity: "error", message, fix: "Keep each prompt below that." });
    }
    if (!(platform in target.ids) && !target.unlisted_platforms.includes(platform))
      gaps.unshift(`Whether this platform offers ${target.name}.`);
    // The page has no ledger, so it asks the facts.
    if (target.prefix_check && source.prefix_check === false) {
      const message = `After an edit to system, tools or earlier messages, ${target.name} refuses the thinking that follows it.`;
      breaks.push({
        rule: "prefix-system-changed",
        severity: "error",
        path: "",
        message,
        fix: "Only append to a conversation, or remove the thinking after the edit.",
      });
    }
    const changes = SITE.silent
      .filter(
        ([fact]) => source[fact] !== null && target[fact] !== null && source[fact] !== target[fact],
      )
      .map(([fact, label, help]) =>
        warning(
          element("b", {}, `${label}: `),
          `${inWords(source[fact])} → ${inWords(target[fact])}`,
          element("small", {}, help),
        ),
      );
    const reads = rules.canRead(to, from, platform);
    const losses = reads
      ? []
      : [
          warning(
            `${target.name} ${reads === null ? "is not documented to read" : "drops"} the thinking of ${source.name}.`,
          ),
        ];
    const [first, second] = [source, target].map(({ id, name }) =>
      element("a", { href: `${ROOT}models/${id}.html` }, name),
    );
    byId("comparison").replaceChildren(
      element("p", { className: "lead" }, "From ", first, " to ", second, "."),
      ...(platform in target.ids
        ? [element("p", {}, "Send the id ", element("code", {}, rules.modelId(to, platform)), ".")]
        : []),
      ...part(
        "What breaks",
        breaks.map((each) => findingItem(each)),
      ),
      ...part("What changes without an error", changes),
      ...part("What a conversation under way loses", losses),
      ...part(
        "What is not documented, or is disputed",
        gaps.map((text) => element("li", {}, text)),
      ),
    );
  }
}
