export { adapt } from "./adapt.js";
export { explain } from "./explain.js";
export * from "./facts.js";
export { guardFetch } from "./guard-fetch.js";
export { validate, validateBatch } from "./validate.js";
