// What templates/site/site.js.j2 puts in front of these modules.

export const SITE: {
  models: [string, string][];
  platforms: [string, string, string][];
  features: [string, string, string][];
  sheets: Record<string, any>;
  needs: Record<string, string>;
  doubts: string[];
  batchless: string[];
  rules: [string, string, string][];
  silent: [string, string, string][];
  probes: { request: any; context: any }[];
};
export const rules: any;
