// A request with its context, read once for all the rules.

import { Converse } from "./converse.js";
import { PLATFORMS } from "./generated/facts.js";
import {
  BETAS,
  CONVERSE_MARKERS,
  EFFORTS_ABOVE,
  ENDPOINTS,
  MOST_DEPTH,
  MOST_NESTED_NODES,
  RULES,
  THINKING_ALIASES,
  Tallies,
} from "./generated/tables.js";
import { EXACT, PLATFORM_IDS, UNKNOWN, expectOneOf, find, onPlatform } from "./lookup.js";
import { EMPTY, asList, asObject, get, has, isObject, isString, joined, pathOf } from "./values.js";

const OPTIONS = ["platform", "endpoint", "betas", "apiVersion", "model"];

const splitBetas = (values) =>
  (isString(values) ? [values] : asList(values))
    .filter(isString)
    .flatMap((value) => value.replace(/[ \t]/g, "").split(","))
    .filter(Boolean);

/** Holds what rules ask about, and collects their findings. */
export class Call extends Tallies {
  /** @type {any[]} */ findings = [];
  /** @type {any[]} */ faults = [];
  /** @type {any[]} */ places = [];
  /** @type {string[]} */ betas = [];
  /** @type {Converse | null} */ converse = null;
  /** @type {Map<object, Map<string, string>> | null} */ refFaults = null;
  /** @type {string | null} */ thinkingAlias = null;
  /** @type {string | null} */ apiVersion = null;
  /** @type {Map<string, string> | null} */ standIns = null;
  platform = "claude_api";
  endpoint = "messages";
  betasRecorded = true;
  isComplete = true;
  nodesLeft = MOST_NESTED_NODES;

  constructor(request, options) {
    super();
    const model = options ? this.readOptions(options) : null;
    this.body = isObject(request) ? this.unpack(request) : EMPTY;
    this.host = PLATFORMS.get(this.platform);
    if (this.betas.length > 0) this.fault("betas", null, null, null);

    this.modelName = model ?? (isString(this.body.model) ? this.body.model : null);
    const found =
      this.modelName === null ? { model: UNKNOWN, validOn: null } : find(this.modelName);
    this.overall = found.model;
    this.model = onPlatform(found.model, this.platform);
    this.knownModel = found.model !== UNKNOWN;
    // The option only says which model it is, so any of its ids will do.
    this.spelledRight =
      found.validOn === null || found.validOn.includes(this.platform) || EXACT.has(model);

    const { thinking, output_config: config } = this.body;
    this.mode =
      thinking == null
        ? this.model.default_thinking
        : isString(thinking.type)
          ? thinking.type
          : null;
    if (THINKING_ALIASES.has(this.mode)) {
      this.thinkingAlias = this.mode;
      this.mode = THINKING_ALIASES.get(this.mode);
      this.body = { ...this.body, thinking: { ...thinking, type: this.mode } };
    }
    this.effort = isString(config?.effort) ? config.effort : this.model.default_effort;
    this.effortCap = get(this.model.effort_caps, this.mode);
    this.effortsAboveCap = EFFORTS_ABOVE.get(this.effortCap) ?? [];
  }

  /** The id to recommend, with a region prefix where the model needs one. */
  get platformId() {
    const { model, host } = this;
    const name = get(model.ids, this.platform)?.[0] ?? model.id;
    if (!host.usual_profile || !model.needs_bedrock_profile) return name;
    return `${model.bedrock_profiles?.[0] ?? host.usual_profile}.${name}`;
  }

  readOptions(options) {
    for (const name of Object.keys(options)) expectOneOf("option", name, OPTIONS);
    const { platform = "claude_api", endpoint = "messages", betas = [] } = options;
    const { apiVersion = null, model = null } = options;
    expectOneOf("platform", platform, PLATFORM_IDS);
    expectOneOf("endpoint", endpoint, ENDPOINTS);
    const given = betas === null || isString(betas) ? betas : [...betas];
    if (Array.isArray(given) && !given.every(isString)) {
      throw new TypeError("betas must be strings, or null if they were not recorded");
    }
    if (![apiVersion, model].every((value) => value === null || isString(value))) {
      throw new TypeError("apiVersion and model must each be a string or null");
    }
    Object.assign(this, {
      platform,
      endpoint,
      apiVersion,
      betas: splitBetas(given),
      betasRecorded: given !== null,
    });
    return model;
  }

  unpack(request) {
    let body = request;
    if (body.extra_body !== undefined) {
      const { extra_body: extra, ...rest } = body;
      body = { ...rest, ...asObject(extra) };
    }
    if (
      this.endpoint === "converse" ||
      (this.endpoint !== "batches" && CONVERSE_MARKERS.some((key) => body[key] !== undefined))
    ) {
      this.converse = new Converse(body);
      this.platform = this.converse.platform;
      if (this.endpoint === "messages") this.endpoint = "converse";
      body = this.converse.view;
    }
    if ((body.betas ?? body.anthropic_beta ?? body.extra_headers ?? body.anthropic_version) == null)
      return body;
    const headers = new Map(
      Object.entries(asObject(body.extra_headers)).map(([name, value]) => [
        name.toLowerCase(),
        value,
      ]),
    );
    this.betas = [
      ...this.betas,
      ...[body.betas, body.anthropic_beta, headers.get("anthropic-beta")].flatMap(splitBetas),
    ];
    this.apiVersion =
      [body.anthropic_version, headers.get("anthropic-version")].find(isString) ?? this.apiVersion;
    return body;
  }

  /** Adds a finding at a path inside a node. Unless `refused`, it only warns. */
  report(rule, inside, message, fix, at = null, refused = true) {
    const [usually, inTokenCounting, source] = RULES.get(rule);
    const severity = !refused
      ? "warning"
      : this.endpoint === "count_tokens"
        ? inTokenCounting
        : usually;
    const node = pathOf(at);
    const path = joined(node, inside);
    this.findings.push({
      rule,
      severity,
      path,
      message,
      fix,
      source,
      node,
      messagesPath: path,
      covered: [],
    });
  }

  get knowsBetas() {
    return this.betas.every((name) => BETAS.has(name.toLowerCase()));
  }

  hasBeta(prefix) {
    return this.betas.some((name) => name.startsWith(prefix));
  }

  fault(kind, at, value, expected) {
    this.faults.push([kind, at, value, expected]);
  }

  /** Notes a required field that is absent or mistyped, and gives 1 if it is absent. */
  lacks(item, at, key, expected) {
    this.fault(has(item, key) ? "mistyped" : "missing", [at, key], get(item, key), expected);
    return Object.hasOwn(item, key) ? 0 : 1;
  }

  visit(kind, at, item) {
    this.places.push([kind, at, item]);
  }

  runPlaces(checks) {
    for (const [kind, at, item] of this.places.splice(0)) checks.get(kind)?.(this, item, at);
  }

  /** Bounds the walk where shapes hold themselves, in depth and in nodes. */
  mayEnter(at, count) {
    let depth = 0;
    for (let above = at; above; above = above[0]) depth++;
    this.nodesLeft -= count;
    if (depth <= MOST_DEPTH && this.nodesLeft >= 0) return true;
    if (this.isComplete) this.visit("unchecked_part", at, EMPTY);
    this.isComplete = false;
    return false;
  }
}
