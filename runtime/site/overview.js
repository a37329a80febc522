// Finds the models that meet some needs, and puts chosen ones side by side.
import { keepInAddress } from "./address.js";
import { cellOf, chip } from "./cells.js";
import { ROOT, byId, counted, element } from "./dom.js";
import { SITE, rules } from "./generated.js";
import { readNames } from "./names.js";

/** Says "yes", "no", or why it is not known whether a model meets all the needs. */
function answerFor(model, platform, needs) {
  const facts = rules.capabilities(model, platform || SITE.platforms[0][0]);
  const open = needs.filter((slug) => !facts.supports(SITE.needs[slug]));
  if (open.some((slug) => facts.supports(SITE.needs[slug]) === false)) return "no";
  if (open.length === 0) return "yes";
  return open.every((slug) => cellOf(slug, model, platform)[1] === "partial") ? "disputed" : "open";
}

export function startOverview(form) {
  const table = byId("overview").querySelector("table");
  const slugs = [...table.querySelectorAll("[data-feature]")].map((each) => each.dataset.feature);
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) {
    const ariaLabel = `Choose ${row.cells[0].textContent}`;
    const box = element("input", {
      type: "checkbox",
      name: "pick",
      value: row.dataset.model,
      ariaLabel,
    });
    box.setAttribute("form", form.id);
    row.cells[0].prepend(box);
  }
  function show(unknown) {
    const given = new FormData(form);
    const [platform, chosen] = [String(given.get("platform")), given.getAll("pick")];
    const offered = rules.listModels(platform || null, given.has("retired"));
    const answers = new Map(
      offered
        .filter((each) => (each.context_window ?? 0) >= Number(given.get("window")))
        .map((each) => [each.id, answerFor(each.id, platform, given.getAll("need"))]),
    );
    for (const row of rows) {
      const { model } = row.dataset;
      row.hidden = answers.get(model) !== "yes";
      slugs.forEach((slug, at) =>
        row.cells[at + 1].firstChild.replaceWith(chip(cellOf(slug, model, platform))),
      );
      const status = row.cells[0].querySelector("small");
      status.textContent = /deprecated|retired/.exec(
        rules.capabilities(model, platform || null).lifecycle,
      );
    }
    table.classList.toggle("on-a-platform", Boolean(platform));
    const having = (answer) => SITE.models.filter(([id]) => answers.get(id) === answer);
    const shown = having("yes").map(([id]) => id);
    const query = new URLSearchParams({
      models: (chosen.length > 0 ? chosen : shown).join(","),
      platform,
    });
    const unsure = Object.entries({ disputed: "Sources disagree on", open: "Not documented for" })
      .filter(([answer]) => having(answer).length > 0)
      .map(([answer, lead]) =>
        element(
          "div",
          { className: "note" },
          `${lead} ${having(answer)
            .map(([, name]) => name)
            .join(", ")}.`,
        ),
      );
    byId("count").replaceChildren(
      ...unknown.map((each) => `“${each}” is not known here. `),
      shown.length > 0
        ? `${counted(shown.length, "model")}. `
        : "No model is known to meet all of these. ",
      element(
        "a",
        { href: `side.html?${query}` },
        chosen.length > 0
          ? `Put the ${chosen.length} chosen side by side`
          : shown.length > 1 && "Put them side by side",
      ),
      ...unsure,
    );
  }
  form.hidden = false;
  keepInAddress(form, show);
}

export function startSideBySide(form) {
  keepInAddress(form, () => {
    const platform = form.elements.platform.value;
    const { models, rest: unknown } = readNames(form.elements.models.value);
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
