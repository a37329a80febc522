// Values

const EMPTY = Object.freeze({});
const LONGEST_SHOWN = 140;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isString = (value) => typeof value === "string";
const isInteger = (value) => typeof value === "number" && Math.floor(value) === value;
const asObject = (value) => (isObject(value) ? value : EMPTY);
const asList = (value) => (Array.isArray(value) ? value : []);

/** Whether an object has a field of its own; `undefined` counts as absent, as in JSON. */
const has = (object, key) => isObject(object) && Object.hasOwn(object, key) && object[key] !== undefined;

/** A field of anything, with null where there is none. */
const get = (object, key) => (has(object, key) ? object[key] : null);

const isName = (value, longest) =>
  isString(value) && value.length <= longest && /^[a-zA-Z0-9_-]+$/.test(value);

/** Writes a value for a message. Objects are only named, as they may hold a prompt. */
function show(value) {
  if (isString(value)) {
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}...` : value);
  }
  if (value === null) return "(none)";
  if (typeof value === "number") return Math.abs(value) > 1e20 ? "a huge number" : String(value);
  if (typeof value === "boolean") return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

function showAll(values) {
  if (values === null) return show(null);
  const shown = values.map(show);
  const last = shown.pop() ?? "nothing";
  return shown.length > 0 ? `${shown.join(", ")} or ${last}` : last;
}

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
