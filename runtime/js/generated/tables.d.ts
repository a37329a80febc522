// What the hand-written modules expect of this generated one.

export const BETAS: Map<string, string[]>;
export const CONVERSE: any;
export const CONVERSE_MARKERS: string[];
export const COVERS: Map<string, [string, boolean][]>;
export const EFFORTS_ABOVE: Map<string | null, string[]>;
export const ENDPOINTS: string[];
export const ERRORS: Record<
  "breaks" | "noise" | "other_vendors" | "outside" | "path" | "place" | "signs",
  string
> &
  Record<"phrases" | "synonyms" | "telling" | "topics" | "wordings", Record<string, string[]>> & {
    unrelated: string[];
    subjects: string[];
    blocks: string[];
    causes: Record<string, string>;
    rewordings: Record<string, string>;
    shown: Record<string, Record<string, string>>;
    contexts: object[];
    sent: Record<string, { values: unknown[]; rules: string[]; places: string[] }>;
    tags: Record<string, [string, string[]]>;
    usual: Record<string, unknown[]>;
    refusals: Record<string, { says: string; when: Record<string, string> }[]>;
  };
export const FOREIGN_FIELDS: Map<string, object>;
export const GENERAL: string[];
export const HIDDEN_PROMPT_TOKENS: number;
export const LONGEST_MEASURED_PREFIX: number;
export const MAX_BATCH_REQUESTS: number;
export const MAX_CUSTOM_ID_LENGTH: number;
export const MOOT_WHEN_COMPACTED: string[];
export const MOST_DEPTH: number;
export const MOST_NESTED_NODES: number;
export const ORDER: Map<string, number>;
export const ROUTES: {
  path: string;
  endpoint: string;
  platform: string | null;
  streams: boolean;
  wrapped: boolean;
}[];
export const RULES: Map<string, any>;
export const SAFEGUARDS: any;
export const SHAPES: Map<string, any>;
export const THINKING_ALIASES: Map<string | null, string>;
export class Tallies {}
export const UNTOUCHABLE: string[];
export const WARNS_OF: Map<string, string>;
