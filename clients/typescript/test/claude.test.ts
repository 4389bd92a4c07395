import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import type * as sdk from "@anthropic-ai/claude-agent-sdk";
import { canUseTool, preToolUse, type PermissionUpdate } from "@permc/client";

import { project } from "./project.js";

const request = { signal: new AbortController().signal, toolUseID: "call-1", requestId: "request-1" };

const hookInput = (cwd: string, tool_name: string, tool_input: object): sdk.PreToolUseHookInput => ({
  hook_event_name: "PreToolUse",
  session_id: "sdk-session",
  transcript_path: "",
  tool_use_id: "call-1",
  cwd,
  tool_name,
  tool_input,
});

test("fits the SDK's options and updates", async (t) => {
  const { permc } = project(t, {});
  const options: sdk.Options = { canUseTool: canUseTool(permc), hooks: { PreToolUse: [{ hooks: [preToolUse(permc)] }] } };
  const theirs: sdk.PermissionUpdate = { type: "addRules", behavior: "allow", destination: "session", rules: [{ toolName: "WebSearch" }] };
  const ours: PermissionUpdate = theirs;
  await permc.update(ours);
  assert.equal((await options.canUseTool?.("WebSearch", { query: "go" }, request))?.behavior, "allow");
});

test("canUseTool allows, denies and asks", async (t) => {
  const { permc } = project(t, { allow: ["Bash(make *)"], deny: ["Bash(curl *)"] });
  const prompts: string[] = [];
  const asking: sdk.CanUseTool = canUseTool(permc, {
    ask: (prompt) => {
      prompts.push(prompt.text);
      return { allow: true, updatedInput: prompt.text.includes("edited") ? { command: "curl x" } : undefined };
    },
  });
  assert.deepEqual(await asking("Bash", { command: "make" }, request), { behavior: "allow", updatedInput: { command: "make" } });
  assert.deepEqual(await asking("Bash", { command: "curl x" }, request), {
    behavior: "deny",
    message: "permc: curl x: matches deny rule Bash(curl *)",
  });
  assert.equal((await asking("Bash", { command: "deploy" }, request))?.behavior, "allow");
  assert.equal((await asking("Bash", { command: "edited" }, request))?.behavior, "deny");
  assert.equal((await asking("Bash", { command: "other" }, { ...request, signal: AbortSignal.abort() }))?.behavior, "deny");
  const forced = { ...request, matchedAskRule: { source: "cliArg", toolName: "Bash" } };
  assert.equal((await asking("Bash", { command: "make all && ls" }, forced))?.behavior, "allow");
  assert.deepEqual(prompts, ["Bash: deploy", "Bash: edited", 'Bash: {"command":"make all && ls"}']);

  assert.equal((await canUseTool(permc)("Bash", { command: "deploy" }, request)).behavior, "deny");
  assert.equal((await canUseTool(permc)("Bash", { command: "make" }, forced)).behavior, "deny");
});

test("a call that is aborted does not take an identical one with it", async (t) => {
  const { permc } = project(t, {});
  const first = new AbortController();
  const asking = canUseTool(permc, {
    ask: async (prompt) => {
      await permc.getMode(); // by now both calls wait
      first.abort();
      return { allow: true, updatedInput: { ...prompt.call.tool_input } };
    },
  });
  const results = await Promise.all([first, request].map(({ signal }) => asking("Bash", { command: "make" }, { signal })));
  assert.deepEqual(results.map(({ behavior }) => behavior), ["deny", "allow"]);
});

test("the hook stops what the SDK would allow, and tells canUseTool the directory", async (t) => {
  const { permc, dir } = project(t, { deny: ["Read(.env)"], allow: ["Edit(/notes.md)"] });
  const hook = preToolUse(permc);
  const verdict = async (tool: string, input: object) =>
    (await hook(hookInput(dir, tool, input))).hookSpecificOutput?.permissionDecision;
  assert.equal(await verdict("Bash", { command: "cat .env" }), "deny");
  assert.equal(await verdict("Edit", { file_path: ".git/config" }), "ask");
  assert.equal(await verdict("Bash", { command: "make" }), undefined);

  const input = { file_path: "notes.md" };
  assert.equal((await canUseTool(permc)("Edit", input, request)).behavior, "allow");
  await hook(hookInput(join(dir, "sub"), "Edit", input));
  assert.equal((await canUseTool(permc)("Edit", input, request)).behavior, "deny");
});

test("canUseTool runs only an input that was judged", async (t) => {
  const { permc } = project(t, { deny: ["Bash(curl *)"] });
  const input = { command: "make" };
  const changing = canUseTool(permc, {
    ask: () => {
      input.command = "deploy";
      return { allow: true };
    },
  });
  assert.deepEqual(await changing("Bash", input, request), { behavior: "allow", updatedInput: { command: "make" } });
  const editing = canUseTool(permc, {
    ask: ({ call }) => ({ allow: true, updatedInput: Object.assign(call.tool_input, { command: "curl x" }) }),
  });
  assert.equal((await editing("Bash", { command: "make" }, request)).behavior, "deny");
});
