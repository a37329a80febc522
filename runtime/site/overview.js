// Finds the models that meet some needs, and puts chosen ones side by side.
import { keepInAddress } from "./address.js";
import { ROOT, byId, counted, element } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { modelsNamed } from "./search.js";

/** @returns {[string, string]} */
function cellOf(slug, model, platform) {
  const [sheet, at] = [SITE.sheets[model], SITE.features.findIndex(([each]) => each === slug)];
  if (sheet[platform]) return SITE.cells[sheet[platform][at] ?? sheet[""][at]];
  return [
    rules.capabilities(model).unlisted_platforms.includes(platform)
      ? "not offered"
      : "not documented",
    "silent",
  ];
}

const chip = ([words, tone]) => element("span", { className: tone }, words);
const meets = ([words, tone]) =>
  tone === "good" || (tone === "partial" && /^(yes|accepted|deprecated)/.test(words));

export function startOverview(form) {
  const table = byId("overview").querySelector("table");
  const slugs = [...table.querySelectorAll("[data-feature]")].map((each) => each.dataset.feature);
  const rows = [...table.tBodies[0].rows];
  const chosen = new Set();
  for (const row of rows) {
    const box = element("input", {
      type: "checkbox",
      ariaLabel: `Choose ${row.cells[0].textContent}`,
    });
    box.onchange = () => (chosen[box.checked ? "add" : "delete"](row.dataset.model), show());
    row.cells[0].prepend(box);
  }
  function show(unknown = []) {
    const given = new FormData(form);
    const platform = String(given.get("platform"));
    for (const row of rows) {
      const { model } = row.dataset;
      row.hidden =
        !SITE.sheets[model][platform] ||
        (row.matches(".retired") && !given.has("retired")) ||
        (rules.capabilities(model).context_window ?? 0) < Number(given.get("window")) ||
        !given.getAll("need").every((slug) => meets(cellOf(slug, model, platform)));
      slugs.forEach((slug, at) =>
        row.cells[at + 1].firstChild.replaceWith(chip(cellOf(slug, model, platform))),
      );
    }
    table.classList.toggle("on-a-platform", Boolean(platform));
    const shown = rows.filter((row) => !row.hidden).map((row) => row.dataset.model);
    const query = new URLSearchParams({
      models: (chosen.size > 0 ? [...chosen] : shown).join(","),
      platform,
    });
    byId("count").replaceChildren(
      ...unknown.map((each) => `“${each}” is not known here. `),
      shown.length > 0
        ? `${counted(shown.length, "model")}. `
        : "No model is known to meet all of these. ",
      element(
        "a",
        { href: `side.html?${query}` },
        chosen.size > 0
          ? `Put the ${chosen.size} chosen side by side`
          : shown.length > 1 && "Put them side by side",
      ),
    );
  }
  form.hidden = false;
  keepInAddress(form, show);
}

export function startSideBySide(form) {
  keepInAddress(form, () => {
    const platform = form.elements.platform.value;
    const { models, unknown } = modelsNamed(form.elements.models.value);
    const heading = (scope, href, text) =>
      element("th", { scope }, element("a", { href: ROOT + href }, text));
    const rows = SITE.features.map(([slug, label]) => {
      const cells = models.map(([id]) => cellOf(slug, id, platform));
      const className = new Set(cells.map(([words]) => words)).size > 1 ? "unlike" : "";
      return element(
        "tr",
        { className },
        heading("row", `features/${slug}.html`, label),
        cells.map((each) => element("td", {}, chip(each))),
      );
    });
    const head = element(
      "tr",
      {},
      element("th", {}, "Feature"),
      models.map(([id, name]) => heading("col", `models/${id}.html`, name)),
    );
    const table = element("table", {}, element("thead", {}, head), element("tbody", {}, rows));
    const note =
      unknown.length > 0
        ? `No model is called ${unknown.join(" or ")}.`
        : models.length > 1
          ? "Rows that differ are in bold."
          : "Name two models or more.";
    byId("sides").replaceChildren(
      element("p", { className: "note" }, note),
      element("div", { className: "wide", hidden: models.length === 0 }, table),
    );
    dispatchEvent(new Event("resize"));
  });
}
