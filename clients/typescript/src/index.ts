export { canUseTool, preToolUse } from "./claude.js";
export type { CanUseToolOptions } from "./claude.js";
export { PermcError } from "./connection.js";
export { start } from "./session.js";
export type { Options, Permc, Session } from "./session.js";
export type * from "./types.js";
