// Leaves one finding for each fault, and puts the findings in order.

import { COVERS, GENERAL, MOOT_WHEN_COMPACTED, ORDER, RULES } from "./generated/tables.js";
import { asList, get, parentOf } from "./values.js";

const RANKS = new Map(
  [...RULES.keys()].map((rule, index) => [rule, index + (GENERAL.includes(rule) ? RULES.size : 0)]),
);
const isError = (finding) => finding.severity === "error";
const putOnce = (map, key, value) => map.has(key) || map.set(key, value);

/** A finding that gives way stays with the one that covers it. */
export function settled(findings, standIns) {
  if (findings.length < 2) return findings;
  const hidden = new Set();
  const cover = (winner, loser) => {
    if (!winner || hidden.has(winner) || winner === loser) return false;
    winner.covered.push(loser);
    hidden.add(loser);
    return true;
  };

  if (standIns) {
    const errors = new Map(findings.filter(isError).map((each) => [each.path, each]));
    for (const each of findings) cover(errors.get(standIns.get(each.path)), each);
  }

  const coverers = new Map();
  for (const each of findings) {
    for (const [rule, anywhere] of COVERS.get(each.rule) ?? [])
      putOnce(coverers, `${rule} ${anywhere ? "" : each.node}`, each);
  }
  for (const each of coverers.size > 0 ? findings : []) {
    const keys = each.path.split(".");
    for (let length = 0; length <= keys.length; length++) {
      const winner = coverers.get(`${each.rule} ${keys.slice(0, length).join(".")}`);
      if (winner && winner.severity <= each.severity && cover(winner, each)) break;
    }
  }

  const [first, errorInside] = [new Map(), new Map()];
  const rank = (each) => (RANKS.get(each.rule) ?? 0) + (isError(each) ? 0 : 2 * RULES.size);
  for (const each of [...findings].sort((a, b) => rank(a) - rank(b))) {
    if (hidden.has(each)) continue;
    const [here, parent] = [first.get(each.path), parentOf(each.path)];
    if (GENERAL.includes(each.rule)) {
      const around = parent ? first.get(parent) : null;
      const isSpecificError = around && isError(around) && !GENERAL.includes(around.rule);
      if (cover(here ?? errorInside.get(each.path) ?? (isSpecificError ? around : null), each))
        continue;
    } else if (isError(each)) {
      if (cover(here, each)) continue;
      putOnce(errorInside, parent, each);
    } else if (here && isError(here) && RULES.get(each.rule)[0] === "error" && cover(here, each)) {
      // An error that is only possible adds nothing to a certain one in the same place.
      continue;
    }
    putOnce(first, each.path, each);
  }
  const order = (each) => ORDER.get(each.rule) ?? ORDER.size;
  return findings.filter((each) => !hidden.has(each)).sort((a, b) => order(a) - order(b));
}

/** The API reads only the shape of what stands before the last compaction block. */
export function withoutCompacted(findings, messages) {
  const mayBeMoot = (each) =>
    each.node.startsWith("messages.") && MOOT_WHEN_COMPACTED.includes(each.rule);
  if (!findings.some(mayBeMoot)) return findings;
  const compacts = (block) => get(block, "type") === "compaction" && get(block, "content") !== null;
  const ends = messages.map((message) => asList(get(message, "content")).findLastIndex(compacts));
  const last = ends.findLastIndex((position) => position >= 0);
  return findings.filter((each) => {
    const [, index, , position] = each.node.split(".").map(Number);
    return !(mayBeMoot(each) && (index < last || (index === last && position < ends[last])));
  });
}

/** Gives the findings as they would be if some rules did not exist. */
export const without = (findings, ignored) =>
  findings.flatMap((each) =>
    ignored.includes(each.rule) ? without(each.covered, ignored) : [each],
  );
