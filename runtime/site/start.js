// Adds to a page what needs script. Its tables are there without.

import { startCheck } from "./check.js";
import { startCompare } from "./compare.js";
import { byId, copyButton } from "./dom.js";
import { startSearch } from "./search.js";

function followAnchor() {
  const target = byId(location.hash.slice(1));
  if (target?.parentElement.id === "moved") location.replace(target.querySelector("a").href);
  else if (target?.tagName === "DETAILS") target.open = true;
}

function markWideTables() {
  for (const box of document.querySelectorAll(".wide"))
    box.previousElementSibling?.classList.toggle("shown", box.scrollWidth > box.clientWidth);
}

followAnchor();
addEventListener("hashchange", followAnchor);
markWideTables();
addEventListener("resize", markWideTables);
for (const id of document.querySelectorAll("code.id"))
  id.after(copyButton(id.textContent, id.textContent));
startSearch();
if (byId("comparison")) startCompare(byId("compare"));
if (byId("checker")) startCheck(byId("checker"));
