// Adds to a page what needs script. Its tables are there without.

import { startCheck } from "./check.js";
import { startCompare } from "./compare.js";
import { byId, copyButton } from "./dom.js";
import { startOverview, startSideBySide } from "./overview.js";
import { startSearch } from "./search.js";

function followAnchor() {
  const target = byId(location.hash.slice(1).replace("%2B", "+"));
  if (target?.tagName === "DETAILS") target.open = true;
}

/** A table that fits is no box of its own, so that its headings stay below the top bar. */
function markWideTables() {
  for (const box of document.querySelectorAll(".wide")) {
    box.classList.remove("fits");
    const fits = box.scrollWidth <= box.clientWidth;
    box.classList.toggle("fits", fits);
    box.previousElementSibling?.classList.toggle("shown", !fits);
  }
}

/** Holds the headings of a box that scrolls by itself below the top bar, as the page scrolls too. */
function lowerHeadings() {
  const bar = document.querySelector("header")?.offsetHeight ?? 0;
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".wide")))
    box.style.setProperty("--under-bar", `${Math.max(bar - box.getBoundingClientRect().top, 0)}px`);
}

// On a phone, a model's page starts with its sections closed.
if (matchMedia("(max-width: 57rem)").matches)
  for (const each of document.querySelectorAll(".folds:not([id^=rules-])"))
    each.removeAttribute("open");
// The page knows only the date of its facts.
for (const each of document.querySelectorAll(".soonest")) {
  const date = /^\d{4}-\d\d-\d\d$/.exec(each.textContent ?? "")?.[0];
  if (date && new Date(date) < new Date()) each.append(", which has passed");
}
followAnchor();
addEventListener("hashchange", followAnchor);
addEventListener("resize", markWideTables);
addEventListener("scroll", lowerHeadings);
for (const id of document.querySelectorAll("code.id"))
  id.after(copyButton(id.textContent, id.textContent));
startSearch();
if (byId("needs")) startOverview(byId("needs"));
if (byId("sides")) startSideBySide(byId("side"));
if (byId("comparison")) startCompare(byId("compare"));
if (byId("checker")) startCheck(byId("checker"));
markWideTables();
