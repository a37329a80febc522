// What `thinkspec migrate --from --to` says, from the same small requests.

import { keepInAddress } from "./address.js";
import { ROOT, byId, element, findingItem } from "./dom.js";
import { SITE, rules } from "./generated.js";

const MOST_OF_A_RULE = 4;

const inWords = (value) =>
  value === true ? "yes" : value === false ? "no" : String(value).replaceAll("_", " ");

function probed(from, to, platform) {
  const [breaks, gaps] = [new Map(), new Set()];
  for (const { request, context } of SITE.probes) {
    if ((context.platform ?? platform) !== platform) continue;
    const inBatch = context.endpoint === "batches" ? "In a batch: " : "";
    if (inBatch && SITE.batchless.includes(platform)) continue;
    const [before, after] = [from, to].map((model) =>
      rules.validate(request, { ...context, apiVersion: context.api_version, platform, model }),
    );
    // The old model takes it only if the platform does too.
    const isDoubted = before.warnings.some(
      ({ rule, path }) => rule.endsWith("-on-platform") && path !== "model",
    );
    if (before.errors.length > 0 || isDoubted) continue;
    for (const each of after.errors) {
      const alike = breaks.get(each.rule) ?? new Map();
      if (alike.size < MOST_OF_A_RULE && !alike.has(each.fix))
        breaks.set(each.rule, alike.set(each.fix, { ...each, message: inBatch + each.message }));
    }
    const isNew = (each) =>
      !before.warnings.some(({ rule, path }) => rule === each.rule && path === each.path);
    for (const each of after.warnings)
      if (each.rule === "fact-not-documented" && isNew(each)) gaps.add(each.message);
  }
  return { breaks: [...breaks.values()].flatMap((alike) => [...alike.values()]), gaps: [...gaps] };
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
      ...part(
        "What breaks",
        breaks.map((each) => findingItem(each)),
      ),
      ...part("What changes without an error", changes),
      ...part("What a conversation under way loses", losses),
      ...part(
        "What is not documented",
        gaps.map((text) => element("li", {}, text)),
      ),
    );
  }
}
