// What the repairs are made of.

import { EFFORT_BUDGETS } from "./generated.js";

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
  LEVELS.filter((level) => EFFORT_BUDGETS.get(level) <= budget).at(-1) ?? LEVELS[0];
export const budgetFor = (level) => EFFORT_BUDGETS.get(level);
