// What the hand-written modules expect of the generated part of the package.

type Check = (call: any, item: any, at: any) => void;

export const BETAS: Map<string, string[]>;
export const CHECKS_AT: Map<string, Check>;
export const CONVERSE: any;
export const CONVERSE_MARKERS: string[];
export const COVERS: Map<string, [string, boolean][]>;
export const DECORATIONS: string[];
export const SAFEGUARDS: any;
export const PINNED: string;
export const DEFAULT_FACTS: object;
export const DIFFERENCES: Map<string, any>;
export const EFFORT_BUDGETS: Map<string, any>;
export const EFFORTS_ABOVE: Map<string | null, string[]>;
export const ENDPOINTS: string[];
export const ERRORS: Record<"noise" | "outside" | "path" | "signs", string> &
  Record<"phrases" | "synonyms" | "topics" | "wordings", Record<string, string[]>> & {
    unrelated: string[];
    subjects: string[];
    causes: Record<string, string>;
    refusals: Record<string, { says: string; when: Record<string, string> }[]>;
  };
export const FOREIGN_FIELDS: Map<string, object>;
export const GENERAL: string[];
export const INFERENCE_PROFILE: string;
export const MAX_BATCH_REQUESTS: number;
export const MAX_CUSTOM_ID_LENGTH: number;
export const MODEL_FACTS: any[];
export const HIDDEN_PROMPT_TOKENS: number;
export const LONGEST_MEASURED_PREFIX: number;
export const MOOT_WHEN_COMPACTED: string[];
export const WARNS_OF: Map<string, string>;
export const MOST_DEPTH: number;
export const MOST_NESTED_NODES: number;
export const NEWEST_FIRST: string[];
export const VERSION: string;
export const ORDER: Map<string, number>;
export const PLATFORMS: Map<string, any>;
export const RAISED: Map<string, any>;
export const READS: Map<string, object>;
export const REPAIRS: Map<string, (call: any, path: string) => Iterable<any>>;
export const ROUTES: {
  path: string;
  endpoint: string;
  platform: string | null;
  streams: boolean;
  wrapped: boolean;
}[];
export const RULES: Map<string, any>;
export const SHAPES: Map<string, any>;
export const SPELLABLE: string;
export const SPELLING_KEYS: Map<string, string>;
export const THINKING_ALIASES: Map<string | null, string>;
export const UNPRINTABLE: string;
export const UNTOUCHABLE: string[];
export const checkConverseRequest: Check;
export const checkRequest: Check;
export const checkTotals: Check;
export class Tallies {}
