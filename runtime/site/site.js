"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Builds an element. Strings become text nodes, so nothing is read as HTML. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Filters

const searchable = (text) => ` ${text.toLowerCase().replace(/[\s._-]+/g, " ").trim()}`;

/** Commas separate alternatives. Each must start at a word, so "5" does not find "45". */
function matches(text, query) {
  const alternatives = query.split(",").filter((part) => part.trim() !== "");
  return alternatives.length === 0 || alternatives.some((part) => searchable(text).includes(searchable(part)));
}

function filterModels() {
  const models = [...byId("compare-first").options];
  const query = byId("filter").value;
  const isShown = ({ value, text }) => matches(`${text} ${value}`, query);
  const shown = new Set(models.filter(isShown).map((option) => option.value));
  for (const node of all("[data-model]")) node.hidden = !shown.has(node.dataset.model);
  for (const row of all(".matrix tbody tr:not([hidden])")) {
    all("td", row).forEach((cell, index) => (cell.hidden = !shown.has(models[index].value)));
  }
  byId("filter-count").value = `${shown.size} of ${models.length}`;
}

function filterRules() {
  for (const rule of all(".rule")) rule.hidden = !matches(rule.textContent, byId("rule-filter").value);
}

// Two models side by side

function compare() {
  const chosen = ["compare-first", "compare-second"].map((id) => byId(id).selectedOptions[0]);
  const [first, second] = chosen.map((option) => all("tbody tr", byId(`model-${option.value}`)));
  const cell = (row) => row.cells[1].cloneNode(true);
  const rows = first.flatMap((row, index) => {
    const differs = row.cells[1].textContent !== second[index].cells[1].textContent;
    if (!differs && byId("compare-differences").checked) return [];
    const label = element("th", { scope: "row" }, differs ? "≠ " : "", row.cells[0].textContent);
    return [element("tr", {}, label, cell(row), cell(second[index]))];
  });
  if (rows.length === 0) rows.push(element("tr", {}, element("td", { colSpan: 3 }, "No differences.")));
  const links = chosen.map(({ value, text }) => element("a", { href: `#model-${value}`, title: "Sources" }, text));
  const headings = ["Fact", ...links].map((content) => element("th", { scope: "col" }, content));
  byId("comparison").replaceChildren(element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...rows));
}

// The request checker

const VERDICTS = {
  accepted: ["good", "✓ Accepted: no rule rejects it"],
  rejected: ["bad", "✕ Rejected"],
  unknown: ["partial", "? Unknown model: no rule that holds for all models rejects it"],
};

function findingItem({ severity, path, rule, message, fix }) {
  return element(
    "li",
    {},
    element("span", { className: `badge ${severity}` }, severity),
    " ",
    element("code", {}, path),
    " ",
    message,
    element("p", {}, `Fix: ${fix} `, element("a", { href: `#rule-${rule}` }, rule)),
  );
}

function check() {
  const text = byId("request").value.trim();
  let request;
  try {
    request = JSON.parse(text);
  } catch (error) {
    const problem = text === "" ? "Paste a request above." : `That is not JSON: ${error.message}`;
    byId("result").replaceChildren(element("p", { className: "partial" }, problem));
    return;
  }
  const { verdict, findings } = thinkspec.validate(request, {
    platform: byId("check-platform").value,
    endpoint: byId("check-endpoint").value,
    apiVersion: byId("check-version").value,
    betas: byId("check-betas").value,
    model: byId("check-model").value.trim() || null,
  });
  const [className, heading] = VERDICTS[verdict];
  const list = element("ul", {});
  for (const finding of findings) list.append(findingItem(finding));
  byId("result").replaceChildren(element("h3", { className }, heading), list);
}

// Links

/** Opens the model or rule that the address names, even if a filter hides it. */
function reveal() {
  const details = byId(location.hash.slice(1))?.closest("details");
  if (details) {
    Object.assign(details, { open: true, hidden: false });
    details.scrollIntoView();
  }
}

for (const node of all("[data-needs-script]")) node.hidden = false;
byId("compare-second").selectedIndex = Math.min(1, byId("compare-second").length - 1);
byId("filter").addEventListener("input", filterModels);
byId("rule-filter").addEventListener("input", filterRules);
byId("compare").addEventListener("change", compare);
byId("checker").addEventListener("input", check);
byId("checker").addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
addEventListener("hashchange", reveal);
filterModels();
compare();
check();
reveal();
