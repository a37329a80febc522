// Reads the context of a request from its URL and headers.

import { PLATFORMS } from "./generated/facts.js";
import { ROUTES } from "./generated/tables.js";

const hostPattern = (glob) => new RegExp(`^${glob.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);

/** Gives the options of `validate` and whether the reply is a stream; null for any other API. */
export function routeOf(url, headers) {
  const { hostname, pathname } = new URL(
    url,
    globalThis.location?.href ?? "http://relative.invalid",
  );
  for (const route of ROUTES) {
    const found = new RegExp(route.path).exec(decodeURIComponent(pathname));
    if (!found) continue;
    const hosted = [...PLATFORMS].find(([, { hosts }]) =>
      hosts.some((glob) => hostPattern(glob).test(hostname)),
    );
    const context = {
      // Any other host is taken for a gateway to the Claude API.
      platform: route.platform ?? hosted?.[0] ?? "claude_api",
      endpoint: route.endpoint,
      betas: headers.get("anthropic-beta") ?? "",
      apiVersion: headers.get("anthropic-version") ?? undefined,
      model: found[1],
    };
    return {
      context,
      hostname,
      isAssumed: !route.platform && !hosted,
      streams: route.streams,
      wrapped: route.wrapped,
    };
  }
  return null;
}
