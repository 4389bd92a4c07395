import { randomUUID } from "node:crypto";
import { resolve } from "node:path";

import { inSession, Server, type Recipe } from "./server.js";
import type { Answer, Call, Decision, Explanation, Limits, Mode, PermissionUpdate, Prompt } from "./types.js";

export interface Options {
  /** The permc program. The default is "permc", on the PATH. */
  command?: string;
  /** The project's directory. The default is the current one. */
  project?: string;
  /** Lets the project's own settings grant access. Its deny and ask rules always apply. */
  trusted?: boolean;
  /** An artifact from `permc compile`, in place of all settings files. */
  policy?: string;
  /** Further flags for `permc serve`. */
  args?: string[];
  env?: Record<string, string | undefined>;
  /** How long permc has for one request, before it is taken for dead. The default is a minute. */
  timeoutMs?: number;
  /** Gets each line that permc writes to standard error. The default writes it to this process's. */
  onWarning?: (line: string) => void;
}

/**
 * The calls of one agent. The methods that return a decision never reject: a fault gives a deny with an `error`.
 * The others reject, with a PermcError if permc has refused.
 */
export interface Session {
  /** Judges a call. For an ask, get the user's reply and give it to `answer`. */
  decide(call: Call): Promise<Decision>;
  /** Settles an ask, at any later time. The call is judged anew, so a deny still holds. */
  answer(call: Call, answer: Answer): Promise<Decision>;
  /**
   * Is `decide`, `ask` and `answer` in one, and never returns an ask. Identical calls share a prompt.
   * A call that is changed meanwhile is denied, since nobody has approved what it now says.
   */
  authorize(call: Call, ask: (prompt: Prompt) => Answer | Promise<Answer>): Promise<Decision>;
  explain(call: Call): Promise<Explanation>;

  /** Makes all of the updates, or none if one is refused. */
  update(...updates: PermissionUpdate[]): Promise<void>;
  /** Adds allow rules until `endTurn`. */
  allowForTurn(...rules: string[]): Promise<void>;
  endTurn(): Promise<void>;

  getMode(): Promise<Mode>;
  setMode(mode: Mode): Promise<Mode>;
  cycleMode(): Promise<Mode>;
  leavePlan(): Promise<Mode>;

  /** Starts a session for a subagent, which may do less than this one and never more. The id is for the audit trail. */
  subagent(limits?: Limits, id?: string): Promise<Session>;
  /** Returns the session's mode and own rules, as text for `restore`. */
  snapshot(): Promise<string>;
  restore(snapshot: string): Promise<void>;
  /** Ends the session and its children. For the default session, it ends the process. */
  close(): Promise<void>;
}

/** The default session, which can open others. */
export interface Permc extends Session {
  /** Starts a session that shares only the settings files with the others. */
  open(id?: string): Promise<Session>;
}

/** Returns a client. It starts `permc serve` at the first request, and again after each failure. */
export function start(options: Options = {}): Permc {
  const args = ["serve", `--project=${resolve(options.project ?? ".")}`];
  if (options.policy !== undefined) {
    args.push(`--policy=${resolve(options.policy)}`); // its trust was settled when it was compiled
  } else if (!options.trusted) {
    args.push("--untrusted");
  }
  const launch = {
    command: options.command ?? "permc",
    args: [...args, ...(options.args ?? [])],
    env: options.env,
    timeoutMs: options.timeoutMs ?? 60_000,
    onWarning: options.onWarning ?? ((line: string): void => console.error(line)),
  };
  const first: Recipe = {};
  return new DefaultSession(new Server(launch, first), first);
}

export function denial(cause: unknown): Decision {
  return { decision: "deny", error: cause instanceof Error ? cause.message : String(cause) };
}

/** Returns a value as permc gets it, which no later change to the original reaches. */
export function copyOf<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

class ServedSession implements Session {
  readonly #prompts: Map<string, Promise<Answer>> = new Map();

  constructor(
    protected readonly server: Server,
    private readonly recipe: Recipe,
  ) {}

  decide(call: Call): Promise<Decision> {
    return this.server.query<Decision>(this.recipe, "decide", call).catch(denial);
  }

  answer(call: Call, answer: Answer): Promise<Decision> {
    const params = { ...call, allow: answer.allow, updates: answer.updates, message: answer.message };
    return this.server.change<Decision>(this.recipe, "answer", params).catch(denial);
  }

  async authorize(call: Call, ask: (prompt: Prompt) => Answer | Promise<Answer>): Promise<Decision> {
    try {
      const judged = copyOf(call);
      const decision = await this.#settle(judged, ask);
      const isChanged = JSON.stringify(call) !== JSON.stringify(judged);
      return isChanged && decision.decision === "allow" ? denial("the call was changed while it was judged") : decision;
    } catch (cause) {
      return denial(cause);
    }
  }

  async #settle(call: Call, ask: (prompt: Prompt) => Answer | Promise<Answer>): Promise<Decision> {
    const decision = await this.decide(call);
    if (!decision.prompt) {
      return decision;
    }
    const { id, text } = decision.prompt;
    let reply = this.#prompts.get(id);
    const isShared = reply !== undefined;
    if (!reply) {
      const prompt = { call: copyOf(call), text, reason: decision.reason, updates: decision.updates ?? [] };
      reply = (async (): Promise<Answer> => ask(prompt))();
      this.#prompts.set(id, reply);
    }
    try {
      return await this.answer(call, await reply);
    } catch (cause) {
      if (!isShared) {
        return denial(cause);
      }
    } finally {
      // Only now, so that an identical call whose decision was on its way meanwhile finds the reply.
      if (this.#prompts.get(id) === reply) {
        this.#prompts.delete(id);
      }
    }
    return this.#settle(call, ask); // the call that asked has given up, so this one asks for itself
  }

  explain(call: Call): Promise<Explanation> {
    return this.server.query<Explanation>(this.recipe, "explain", call).catch(denial);
  }

  async update(...updates: PermissionUpdate[]): Promise<void> {
    await this.#change("update", { updates });
  }

  async allowForTurn(...rules: string[]): Promise<void> {
    await this.#change("allowForTurn", { rules });
  }

  async endTurn(): Promise<void> {
    const end = (): Promise<Mode> => this.#change("endTurn", {});
    await end().catch(end); // a restart would bring the turn's grants back
  }

  async getMode(): Promise<Mode> {
    const result = await this.server.query<{ mode: Mode }>(this.recipe, "getMode", {});
    return result.mode;
  }

  setMode(mode: Mode): Promise<Mode> {
    return this.#change("setMode", { mode });
  }

  cycleMode(): Promise<Mode> {
    return this.#change("cycleMode", {});
  }

  leavePlan(): Promise<Mode> {
    return this.#change("leavePlan", {});
  }

  async subagent(limits: Limits = {}, id: string = randomUUID()): Promise<Session> {
    const opening = inSession(this.recipe, "subagent", { ...structuredClone(limits), id });
    const recipe = { id, opening, parent: this.recipe };
    await this.server.open(recipe);
    return new ServedSession(this.server, recipe);
  }

  async snapshot(): Promise<string> {
    const result = await this.server.query<{ snapshot: string }>(this.recipe, "snapshot", {});
    return result.snapshot;
  }

  async restore(snapshot: string): Promise<void> {
    await this.#change("restore", { snapshot });
  }

  close(): Promise<void> {
    return this.server.closeSession(this.recipe);
  }

  async #change(method: string, params: object): Promise<Mode> {
    const result = await this.server.change<{ mode: Mode }>(this.recipe, method, params);
    return result.mode;
  }
}

class DefaultSession extends ServedSession implements Permc {
  async open(id: string = randomUUID()): Promise<Session> {
    const recipe = { id, opening: { method: "open", params: { id } } };
    await this.server.open(recipe);
    return new ServedSession(this.server, recipe);
  }

  override close(): Promise<void> {
    return this.server.close();
  }
}
