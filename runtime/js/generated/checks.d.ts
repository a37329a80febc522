// What the hand-written modules expect of this generated one.

type Check = (call: any, item: any, at: any) => void;

export const CHECKS_AT: Map<string, Check>;
export const RAISED: Map<string, any>;
export const REPAIRS: Map<string, (call: any, path: string) => Iterable<any>>;
export const checkConverseRequest: Check;
export const checkRequest: Check;
export const checkTotals: Check;
