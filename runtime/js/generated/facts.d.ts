// What the hand-written modules expect of this generated one.

export const ASSUMED: Map<string, any>;
export const DECORATIONS: string[];
export const DEFAULT_FACTS: Map<string, any>;
export const DIFFERENCES: Map<string, any>;
export const EFFORT_BUDGETS: Map<string, any>;
export const INFERENCE_PROFILE: string;
export const MIN_BUDGET: number;
export const MODEL_FACTS: Map<string, any>;
export const NEEDS: string[];
export const NEWEST_FIRST: string[];
export const NEW_CLAUDE: string;
export const PINNED: string;
export const PLATFORMS: Map<string, any>;
export const PUBLIC_FACTS: string[];
export const READS: Map<string, object>;
export const SPELLABLE: string;
export const SPELLING_KEYS: Map<string, any>;
export const THINKING_BUDGETED: string[];
export const THINKING_OFF: string[];
export const THINKING_ON: string[];
export const TOOL_NAMES: string[];
export const UNPRINTABLE: string;
export const VERSION: string;
