// What the repairs are made of.

import { EFFORT_BUDGETS } from "./generated/facts.js";

const LEVELS = [...EFFORT_BUDGETS.keys()];

/** Gives the closest of some effort levels; the lower one of two as close. */
export function nearest(level, levels) {
  const distance = (each) => Math.abs(LEVELS.indexOf(each) - LEVELS.indexOf(level));
  return (
    LEVELS.filter((each) => levels.includes(each)).sort((a, b) => distance(a) - distance(b))[0] ??
    level
  );
}

export const effortFor = (budget) =>
  LEVELS.reduce((best, level) =>
    budgetFor(best) < budgetFor(level) && budgetFor(level) <= budget ? level : best,
  );
export const budgetFor = (level) => EFFORT_BUDGETS.get(level);
export const numberIn = (text) => Number(text);
