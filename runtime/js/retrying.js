// Repairs a request by the API's own refusal. It follows thinkspec's retrying.py.
import { everyFinding, repaired } from "./adapt.js";
import { explain } from "./explain.js";
import { MODEL_FACTS } from "./generated/facts.js";
import { ERRORS } from "./generated/tables.js";
import { apiWords, valueAtPath } from "./refusals.js";
import { checked } from "./validate.js";
import { get, isString } from "./values.js";

const [MOST_SCOPES, MOST_LESSONS, MILLISECONDS_REMEMBERED] = [1024, 16, 3_600_000];
const SAME_WORDS = 0.85;

/** A model's id is left out, since the stand-in has another. */
const plainWords = (text) =>
  new Set(
    text
      .toLowerCase()
      .replace(/\S*claude-\S+/g, " ")
      .match(/[a-z][a-z0-9_]*/g),
  );

function nameAt(finding, call) {
  const value = valueAtPath(call.body, finding.messagesPath);
  return isString(value) ? value : null;
}

/** Reads a limit or a list from where a recorded wording has the model's own. */
function* statedFacts(rule, text) {
  for (const { says } of get(ERRORS.refusals, rule) ?? []) {
    const [, lead, fact] = /([^{}]{0,15})\{model\.(\w+)\}/.exec(says) ?? [];
    const number =
      fact &&
      text
        .split(lead)
        .slice(1)
        .map((rest) => /^\d{1,9}\b/.exec(rest))
        .find(Boolean);
    if (number) yield [fact, Number(number[0])];
    const names = fact === "effort_levels" && /^\w+(?:, \w+)*/.exec(text.split(lead)[1] ?? "");
    if (names) yield [fact, names[0].split(", ")];
  }
}

const callFor =
  (context, { standIn, facts }) =>
  (body) =>
    checked(body, standIn ? { ...context, model: standIn } : context, facts);

function applied(lesson, body, context) {
  const callOf = callFor(context, lesson);
  const call = callOf(body);
  const fires = everyFinding(call.findings).some(
    (each) => each.rule === lesson.rule && nameAt(each, call) === lesson.value,
  );
  const field = lesson.path.replace(/\d+$/, "");
  const isFault = (each) => each.rule === lesson.rule && each.path.startsWith(field);
  return fires ? repaired(body, isFault, callOf) : { request: body, changes: [] };
}

/** Leaves out all messages but the last. No repair reads them, and each try would. */
const shortened = (body) =>
  Array.isArray(body.messages) ? { ...body, messages: body.messages.slice(-1) } : body;
const lengthened = (short, { messages }) =>
  messages === undefined ? short : { ...short, messages };

export class Retrier {
  learned = new Map();

  constructor(ignored) {
    this.ignored = ignored;
  }

  /** Mends the fault that the text names, and with it every other that the rules foresee. */
  repair(whole, context, said) {
    const body = shortened(whole);
    const lessons = [...this.lessonsOf(body, context, said.slice(0, 5000))];
    const repairs = lessons
      .map((lesson) => ({ ...applied(lesson, body, context), lesson }))
      .filter((each) => each.changes.length > 0);
    // Of readings that fit as well, the one that changes least is taken; a removal comes last.
    const cost = ({ changes }) =>
      1000 * Number(changes.some((each) => each.new === null && !each.path.includes("."))) +
      2 * changes.length +
      Number(changes.some((each) => each.changes_meaning));
    const [best] = repairs.sort((a, b) => b.lesson.fit - a.lesson.fit || cost(a) - cost(b));
    if (!best) return null;
    const isError = (each) => each.severity === "error" && !this.ignored.includes(each.rule);
    const more = repaired(
      best.request,
      isError,
      callFor(context, { ...best.lesson, standIn: null }),
    );
    return {
      request: lengthened(more.request, whole),
      changes: [...best.changes, ...more.changes],
      lesson: best.lesson,
    };
  }

  /** Gives the finding that a refusal stands for, where the model's own facts give none. */
  onAStandIn(body, context, said) {
    const lessons = [...this.lessonsOf(shortened(body), context, said.slice(0, 5000))];
    const [best] = lessons.filter((each) => each.isCertain).sort((a, b) => b.fit - a.fit);
    const call =
      best && callFor(context, { ...best, facts: { ...best.facts, name: "This model" } })(body);
    return best
      ? everyFinding(call.findings)
          .filter((each) => each.rule === best.rule)
          .slice(0, 1)
      : [];
  }

  asLearned(whole, context, scope) {
    let request = shortened(whole);
    const changes = [];
    for (const lesson of this.learned.get(scope) ?? []) {
      if (Date.now() - lesson.since >= MILLISECONDS_REMEMBERED) continue;
      const result = applied(lesson, request, context);
      request = result.request;
      changes.push(...result.changes);
    }
    return { request: lengthened(request, whole), changes };
  }

  learn(key, lessons) {
    const certain = lessons
      .filter((each) => each.isCertain)
      .map((each) => ({ ...each, since: Date.now() }));
    const held = [...(this.learned.get(key) ?? []), ...certain].slice(-MOST_LESSONS);
    this.learned.delete(key);
    this.learned.set(key, held);
    if (this.learned.size > MOST_SCOPES) this.learned.delete(this.learned.keys().next().value);
  }

  /** Yields each way to read the text, with how well it fits. */
  *lessonsOf(body, context, text) {
    const [named, words] = [
      explain(text).filter((each) => !this.ignored.includes(each)),
      plainWords(text),
    ];
    if (named.length === 0) return;
    const rules = named.slice(0, 3);
    const facts = Object.fromEntries(rules.flatMap((rule) => [...statedFacts(rule, text)]));
    // A draft has too few facts to stand in for another model.
    const standIns = [...MODEL_FACTS.keys()].filter((id) => MODEL_FACTS.get(id).effort_levels);
    for (const standIn of [null, ...standIns]) {
      const call = callFor(context, { standIn, facts })(body);
      for (const finding of everyFinding(call.findings)) {
        const { rule, path, severity } = finding;
        const isPredicted = !standIn && severity === "error";
        const isNamed = isPredicted && words.has(path.split(".").at(-1));
        if (this.ignored.includes(rule) || !(rules.includes(rule) || isNamed)) continue;
        const recorded = [...plainWords(apiWords(finding, call) ?? "")];
        const shared = recorded.filter((word) => words.has(word)).length;
        const isCertain = shared > 0 && shared >= SAME_WORDS * recorded.length;
        const fit = isCertain ? 1 + shared : Number(isPredicted);
        if (isCertain || isPredicted || rule === named[0])
          yield { rule, path, value: nameAt(finding, call), standIn, facts, isCertain, fit };
      }
    }
  }
}
