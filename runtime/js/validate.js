// Runs the rules on one request, or on a batch.

import { Call } from "./call.js";
import { invokesAnotherVendor } from "./converse.js";
import { visitFaults } from "./faults.js";
import { isName } from "./functions.js";
import {
  CHECKS_AT,
  RAISED,
  checkConverseRequest,
  checkRequest,
  checkTotals,
} from "./generated/checks.js";
import { MAX_BATCH_REQUESTS, MAX_CUSTOM_ID_LENGTH, RULES } from "./generated/tables.js";
import { settled, withoutCompacted } from "./precedence.js";
import { Scan } from "./turns.js";
import { EMPTY, asList, get, isString, show } from "./values.js";

/** Gives the call, with the findings on its request. */
export function checked(request, options, statedFacts) {
  const call = new Call(request, options);
  if (statedFacts) call.model = { ...call.model, ...statedFacts };
  const { body, converse } = call;
  if (body === EMPTY) {
    call.visit("non_object_request", null, EMPTY);
  } else {
    if (converse) {
      checkConverseRequest(call, converse.body, null);
      visitFaults(call);
      call.runPlaces(CHECKS_AT);
      converse.ownFindings = call.findings.splice(0);
    }
    checkRequest(call, body, null);
    visitFaults(call);
    checkTotals(call, body, null);
    if (Array.isArray(body.messages)) {
      for (const [kind, path, item] of new Scan(body.messages, body).run())
        call.visit(kind, [null, path], item);
    }
  }
  call.runPlaces(CHECKS_AT);
  call.findings = withoutCompacted(call.findings, asList(body.messages));
  if (!converse && !call.knownModel && invokesAnotherVendor(call))
    call.findings = call.findings.filter((each) => each.rule === "model-unknown");
  call.findings = settled(converse ? converse.allFindings(call) : call.findings, call.standIns);
  return call;
}

export function reportOf(found, model) {
  const findings = found.map(({ rule, severity, path, message, fix, source }) => ({
    rule,
    severity,
    path,
    message,
    fix,
    source,
  }));
  const errors = findings.filter((finding) => finding.severity === "error");
  return {
    verdict: errors.length > 0 ? "rejected" : model ? "accepted" : "unknown",
    model: model || null,
    findings,
    errors,
    warnings: findings.filter((finding) => finding.severity === "warning"),
    transformations: [],
  };
}

export function validate(request, options) {
  const call = checked(request, options);
  return reportOf(call.findings, call.model.id);
}

function raised(rule, path, values) {
  if (!RAISED.has(rule)) return [];
  const [[severity, , source], [message, fix]] = [RULES.get(rule), RAISED.get(rule)(values)];
  return [{ rule, severity, path, message, fix, source, covered: [] }];
}

/** Gives each item's custom_id with its call. */
export function checkedBatch(body, options) {
  const outer = new Call(body, { betas: options?.betas });
  const context = {
    ...options,
    endpoint: "batches",
    betas: outer.betasRecorded ? outer.betas : null,
  };
  const [items, names] = [asList(get(body, "requests")), new Set()];
  return items.map((item, index) => {
    const [id, call] = [get(item, "custom_id"), checked(get(item, "params"), context)];
    if (!isName(id) || id.length > MAX_CUSTOM_ID_LENGTH)
      call.findings.push(...raised("batch-custom-id-invalid", "custom_id", { value: show(id) }));
    else if (names.has(id))
      call.findings.push(...raised("batch-custom-id-repeated", "custom_id", { value: show(id) }));
    names.add(id);
    if (index === MAX_BATCH_REQUESTS)
      call.findings.push(...raised("batch-too-many-requests", "requests", { count: items.length }));
    return { name: isString(id) ? id : `requests.${index}`, call };
  });
}

export const validateBatch = (body, options) =>
  checkedBatch(body, options).map(({ name, call }) => [
    name,
    reportOf(call.findings, call.model.id),
  ]);
