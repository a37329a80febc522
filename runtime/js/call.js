// A request with its context

const OPTIONS = ["platform", "endpoint", "betas", "apiVersion", "model"];

const splitBetas = (values) =>
  (isString(values) ? [values] : asList(values))
    .filter(isString)
    .flatMap((value) => value.replace(/[ \t]/g, "").split(","));

function checkedOptions(options) {
  for (const name of Object.keys(options)) expectOneOf("option", name, OPTIONS);
  const { platform = "claude_api", endpoint = "messages", betas = [] } = options;
  const { apiVersion = DEFAULT_API_VERSION, model = null } = options;
  expectOneOf("platform", platform, PLATFORM_IDS);
  expectOneOf("endpoint", endpoint, ENDPOINTS);
  const given = betas === null || isString(betas) ? betas : [...betas];
  if (Array.isArray(given) && !given.every(isString)) {
    throw new TypeError("betas must be strings, or null if they were not recorded");
  }
  if (![apiVersion, model].every((value) => value === null || isString(value))) {
    throw new TypeError("apiVersion and model must each be a string or null");
  }
  return { platform, endpoint, betas: given, apiVersion, model };
}

/** Holds what rules ask about, and collects their findings. */
class Call {
  constructor(request, options) {
    const { platform, endpoint, betas, apiVersion, model } = checkedOptions(options);
    const body = has(request, "extra_body") ? { ...request, ...asObject(request.extra_body) } : request;
    const headers = new Map(
      Object.entries(asObject(get(body, "extra_headers"))).map(([name, value]) => [name.toLowerCase(), value]),
    );
    this.body = body;
    this.platform = platform;
    this.endpoint = endpoint;
    this.betasRecorded = betas !== null;
    this.betas = [betas, get(body, "betas"), get(body, "anthropic_beta"), headers.get("anthropic-beta")].flatMap(splitBetas);
    this.apiVersion = [get(body, "anthropic_version"), headers.get("anthropic-version")].find(isString) ?? apiVersion;
    this.findings = [];

    this.modelName = [model, get(body, "model")].find(isString) ?? null;
    const found = this.modelName === null ? { model: UNKNOWN, validOn: null } : find(this.modelName);
    this.model = found.model;
    this.knownModel = found.model !== UNKNOWN;
    // The option only says which model it is, so any of its ids will do.
    this.spelledRight = found.validOn === null || found.validOn.includes(platform) || EXACT.has(model);
    this.platformId = get(this.model.ids, platform)?.[0] ?? this.model.id;

    const thinking = get(body, "thinking");
    const [type, effort] = [get(thinking, "type"), get(get(body, "output_config"), "effort")];
    this.mode = thinking === null ? this.model.default_thinking : isString(type) ? type : null;
    this.effort = isString(effort) ? effort : this.model.default_effort;
    this.effortCap = get(this.model.effort_caps, this.mode);
    this.effortsAboveCap = EFFORTS_ABOVE.get(this.effortCap) ?? [];
  }

  report(rule, path, message, fix) {
    const [usually, inTokenCounting, source] = RULES.get(rule);
    const severity = this.endpoint === "count_tokens" ? inTokenCounting : usually;
    this.findings.push({ rule, severity, path, message, fix, source });
  }
}

function validate(request, options = {}) {
  const call = new Call(request, options);
  if (isObject(request)) checkRequest(call);
  const places = isObject(request) ? scan(call.body, call.mode) : [["non_object_request", "", EMPTY]];
  for (const [kind, path, item] of places) CHECKS_AT.get(kind)?.(call, path, item);
  const { findings } = call;
  const errors = findings.filter((finding) => finding.severity === "error");
  return {
    verdict: errors.length > 0 ? "rejected" : call.knownModel ? "accepted" : "unknown",
    model: call.model.id || null,
    findings,
    errors,
    warnings: findings.filter((finding) => finding.severity === "warning"),
    transformations: [],
  };
}
