// Callbacks for the Claude Agent SDK. Their types are written out here, so that the package needs no SDK.

import { isDeepStrictEqual } from "node:util";

import { copyOf, denial, type Session } from "./session.js";
import type { Answer, Call, Decision, Mode, Prompt } from "./types.js";

type Input = Record<string, unknown>;

/** What permc uses of the SDK's third argument. */
interface Request {
  signal: AbortSignal;
  toolUseID?: string;
  matchedAskRule?: unknown;
  autoModeUnchecked?: boolean;
  defaultToNo?: boolean;
  suppressAlwaysAllowRule?: boolean;
}

type Result = { behavior: "allow"; updatedInput: Input } | { behavior: "deny"; message: string };

export interface CanUseToolOptions {
  /**
   * Asks the user. Without it, an ask is a deny. For AskUserQuestion, return the answers in `updatedInput`.
   * The signal tells when the agent no longer waits.
   */
  ask?: (prompt: Prompt, signal: AbortSignal) => Reply | Promise<Reply>;
}

type Reply = Answer & { updatedInput?: Input };

/** What the hook has learnt of each call, since the SDK tells canUseTool neither its directory nor its mode. */
const hookedCalls: WeakMap<Session, Map<string, Call>> = new WeakMap();
const mostHookedCalls = 1000;

/** Returns the SDK's `canUseTool`. The SDK calls that only where it would prompt, so set `preToolUse` too. */
export function canUseTool(
  session: Session,
  options: CanUseToolOptions = {},
): (tool: string, input: Input, request: Request) => Promise<Result> {
  return async (tool, given, request) => {
    const input = structuredClone(given); // what runs is what was judged, whatever becomes of the original
    const hooked = hookedCalls.get(session)?.get(request.toolUseID ?? "");
    const call: Call = { ...hooked, tool_name: tool, tool_input: input, tool_use_id: request.toolUseID };
    let edit: Reply | undefined;
    const ask = async (prompt: Prompt): Promise<Answer> => {
      if (!options.ask) {
        return { allow: false, message: "it needs the user's approval, and there is nobody to ask" };
      }
      request.signal.throwIfAborted();
      const shown = request.suppressAlwaysAllowRule ? { ...prompt, updates: [] } : prompt;
      const reply = await options.ask(shown, request.signal);
      request.signal.throwIfAborted();
      if (!reply.updatedInput || isDeepStrictEqual(reply.updatedInput, input)) {
        return reply;
      }
      edit = reply; // it is no approval of the call as it stands, nor of one that shares the prompt
      return { allow: false, message: "the user replaced the call's input" };
    };

    let decision = await session.authorize(call, ask);
    if (decision.decision === "allow" && !decision.asked && needsPerson(decision, request)) {
      const text = `${tool}: ${JSON.stringify(input)}`.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "\uFFFD");
      const prompt = { call: copyOf(call), text, reason: decision.reason, updates: [] };
      decision = await ask(prompt).then((answer) => session.answer(call, answer), denial);
    }
    const updatedInput = edit?.updatedInput ?? input;
    if (edit) {
      decision = await session.answer({ ...call, tool_input: updatedInput }, edit);
    }
    if (request.signal.aborted) {
      return { behavior: "deny", message: "permc: the call was aborted" };
    }
    if (decision.decision === "allow") {
      return { behavior: "allow", updatedInput };
    }
    return { behavior: "deny", message: describe(decision) };
  };
}

/** The SDK may want a person for a reason of its own. It also cannot leave permc's files out of a search. */
function needsPerson(decision: Decision, request: Request): boolean {
  return Boolean(request.matchedAskRule || request.autoModeUnchecked || request.defaultToNo || decision.exclude);
}

/** What permc uses of a hook's input. */
interface HookInput {
  hook_event_name: string;
  cwd: string;
  permission_mode?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_use_id?: string;
}

interface HookOutput {
  hookSpecificOutput?: {
    hookEventName: "PreToolUse";
    permissionDecision: "deny" | "ask";
    permissionDecisionReason: string;
  };
}

/** Returns a `PreToolUse` hook, which holds the calls that the SDK would allow by itself to permc's denies and asks. */
export function preToolUse(session: Session): (input: HookInput) => Promise<HookOutput> {
  const calls = hookedCalls.get(session) ?? new Map<string, Call>();
  hookedCalls.set(session, calls);
  return async (input) => {
    if (input.hook_event_name !== "PreToolUse") {
      return {};
    }
    const call: Call = {
      tool_name: input.tool_name ?? "",
      tool_input: input.tool_input as Input,
      tool_use_id: input.tool_use_id,
      cwd: input.cwd,
      permission_mode: input.permission_mode as Mode | undefined,
    };
    if (call.tool_use_id) {
      calls.set(call.tool_use_id, { ...call, tool_input: {} });
    }
    if (calls.size > mostHookedCalls) {
      const [oldest = ""] = calls.keys();
      calls.delete(oldest);
    }

    const decision = await session.decide(call);
    // An ordinary ask is left to the SDK, whose own options may allow the call.
    const wasAsk = input.permission_mode === "dontAsk" && decision.reason?.stage === 3;
    if (decision.decision === "allow" || (!decision.forced && (decision.decision === "ask" || wasAsk))) {
      return {};
    }
    return {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: decision.decision,
        permissionDecisionReason: describe(decision),
      },
    };
  };
}

/** Words a decision for the model. */
function describe({ reason, error }: Decision): string {
  if (!reason) {
    return `permc could not judge this call: ${error}`;
  }
  const subject = reason.subject ? `${reason.subject}: ` : "";
  const rule = reason.rule ? ` ${reason.rule}` : "";
  const message = reason.message ? `. ${reason.message}` : "";
  return `permc: ${subject}${reason.detail}${rule}${message}`;
}
