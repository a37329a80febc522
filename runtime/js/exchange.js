// What guardFetch reads from a call's headers, and adds to those of its answer.

import { checked } from "./validate.js";

const [MOST_PATHS, LONGEST_PATH] = [30, 100];
// A gateway has headers of its own for the key, the tenant and the upstream.
const OF_THE_ACCOUNT =
  /(?<!idempotency-)key|auth|token|workspace|tenant|organi[sz]ation|project|account|provider/;

/** Gives 128 bits of a text, by FNV-1a from four starts. It tells texts apart, and is no secret. */
export function digest(text) {
  const sums = [0x811c9dc5, 0x01000193, 0x9e3779b9, 0x85ebca6b];
  for (let at = 0; at < text.length; at++)
    for (let lane = 0; lane < sums.length; lane++)
      sums[lane] = Math.imul(sums[lane] ^ text.charCodeAt(at), 0x01000193 + 2 * lane);
  return sums.map((each) => (each >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Gives all that a lesson depends on: host, account, model, platform, version and betas. */
export function scopeOf(url, headers, body, context) {
  const { modelName, platform, apiVersion, betas } = checked({ ...body, messages: [] }, context);
  const credentials = [...headers].filter(([name]) => OF_THE_ACCOUNT.test(name));
  return JSON.stringify([
    url.split("?")[0],
    credentials,
    modelName,
    platform,
    apiVersion,
    [...new Set(betas)].sort(),
  ]);
}

/** Gives the answer with the paths that were changed in a header, and with a new body if any. */
export function withChanges(response, changes, body) {
  if (changes.length === 0 && !body) return response;
  const headers = new Headers(response.headers);
  const paths = [
    ...new Set(changes.map((each) => each.path.slice(0, LONGEST_PATH).replace(/[^\w.-]/g, "_"))),
  ];
  const more = paths.length > MOST_PATHS ? [`and ${paths.length - MOST_PATHS} more`] : [];
  if (paths.length > 0)
    headers.set("thinkspec-changes", [...paths.slice(0, MOST_PATHS), ...more].join(", "));
  for (const name of body ? ["content-length", "content-encoding"] : []) headers.delete(name);
  const { status, statusText, url } = response;
  const answer = new Response(body || response.body, { status, statusText, headers });
  return Object.defineProperty(answer, "url", { value: url });
}
