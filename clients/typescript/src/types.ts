// The JSON of `permc serve`. Later releases may add keys, and kinds of reason.

export type Verdict = "allow" | "ask" | "deny";

export type Mode = "default" | "acceptEdits" | "plan" | "dontAsk" | "bypassPermissions" | "auto";

/** One use of a tool, in the shape of Claude Code's hook input. */
export interface Call {
  tool_name: string;
  tool_input: Record<string, unknown>;
  /** The agent's current directory. The default is the project. */
  cwd?: string;
  /** The default is the session's mode. A subagent can only be held tighter by it. */
  permission_mode?: Mode;
  sandboxed?: boolean;
  /** Names the call in the audit trail. */
  tool_use_id?: string;
  /** For a tool of your own: the built-in calls that this one amounts to. */
  declared?: DeclaredCall[];
}

/** A call of a built-in or MCP tool, or a program that is run without a shell. */
export type DeclaredCall =
  | { tool_name: string; tool_input: Record<string, unknown>; cwd?: string }
  | { argv: string[]; cwd?: string };

/** A rule, and where it is written. */
export interface Rule {
  rule?: string;
  source?: string;
  file?: string;
  line?: number;
  clauses?: string[];
}

export interface Reason extends Rule {
  kind: string;
  stage: number;
  subject?: string;
  detail: string;
  /** The rule's own words, to pass on to the model. */
  message?: string;
}

/** Run a call only if `decision` is "allow". */
export interface Decision {
  decision: Verdict;
  /** Absent if the call could not be judged. */
  reason?: Reason;
  /** Why the call could not be judged. It is then denied. */
  error?: string;
  /** Allow rules that together would stop the prompt. */
  suggestions?: string[];
  /** The same rules, to give back in an answer for "always allow". */
  updates?: PermissionUpdate[];
  /** No allow rule and no mode would approve the call. */
  forced?: boolean;
  /** For a search: its results must leave out the files that these rules cover. */
  exclude?: Rule[];
  /** For an ask. The id is the same for identical calls, and the text is safe to print. */
  prompt?: { id: string; text: string };
  /** Why the call was an ask, once that has been answered. */
  asked?: Reason;
  /** Why the updates of an answer were not made. */
  warning?: string;
}

export interface Explanation extends Decision {
  profile?: string;
  mode?: Mode;
  parts?: Part[];
}

/** One command, path or host of a call, judged alone. */
export interface Part {
  kind: string;
  text: string;
  decision: Verdict;
  reason: Reason;
  effects: string[];
  nearest?: Rule;
  reading?: string;
  unknown?: string;
}

/** A question for the user. */
export interface Prompt {
  call: Call;
  /** The tool's name and all that it would do, in one line that is safe to print. */
  text: string;
  reason?: Reason;
  /** What to offer as "always allow". It may be empty. */
  updates: PermissionUpdate[];
}

/** The user's reply. */
export interface Answer {
  allow: boolean;
  updates?: PermissionUpdate[];
  message?: string;
}

export type Destination = "userSettings" | "projectSettings" | "localSettings" | "session" | "cliArg";

export type PermissionUpdate =
  | {
      type: "addRules" | "replaceRules" | "removeRules";
      rules: { toolName: string; ruleContent?: string }[];
      behavior: Verdict;
      destination: Destination;
    }
  | { type: "setMode"; mode: Mode; destination: Destination }
  | { type: "addDirectories" | "removeDirectories"; directories: string[]; destination: Destination };

/** What a subagent may not do. */
export interface Limits {
  /** It never does more than this mode allows. Without one it follows its parent's. */
  mode?: Mode;
  deny?: string[];
  ask?: string[];
  /** Denies each call that these allow rules alone would not let run unasked. It grants nothing. */
  only?: string[];
}
