// Reads requests as JSON, and prints the best seconds of validate and of JSON.stringify for each.

import { readFileSync } from "node:fs";
import { validate } from "../generated/js/index.js";

function seconds(call, count) {
  const start = performance.now();
  for (let done = 0; done < count; done++) call();
  return (performance.now() - start) / 1000 / count;
}

const times = JSON.parse(readFileSync(0, "utf8")).map((request) => {
  const calls = [() => validate(request), () => JSON.stringify(request)];
  const counts = calls.map((call) => Math.ceil(0.02 / seconds(call, 50)));
  const rounds = Array.from({ length: 25 }, () =>
    calls.map((call, side) => seconds(call, counts[side])),
  );
  return calls.map((_, side) => Math.min(...rounds.map((round) => round[side])));
});
console.log(JSON.stringify(times));
