// The entry "thinkspec-rules/facts", which leaves out the validator.

export { canRead, capabilities, listModels, modelId, thinkingFields, version } from "./asking.js";
