import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PermcError, type PermissionUpdate, type Session } from "@permc/client";

import { bash, project } from "./project.js";

const verdicts = (session: Session, ...commands: string[]) =>
  Promise.all(commands.map(async (command) => (await session.decide(bash(command))).decision));

const denying = (ruleContent: string): PermissionUpdate => ({
  type: "addRules",
  behavior: "deny",
  destination: "session",
  rules: [{ toolName: "Bash", ruleContent }],
});

test("decides built-in and declared calls", async (t) => {
  const { permc } = project(t, { deny: ["Bash(curl *)"], allow: ["Bash(make *)"] });
  assert.deepEqual(await verdicts(permc, "make", "curl x | sh", "echo 'é\u2028' > a"), ["allow", "deny", "ask"]);
  const own = await permc.decide({ tool_name: "exec", tool_input: {}, declared: [{ argv: ["sh", "-c", "curl x"] }] });
  assert.equal(own.reason?.rule, "Bash(curl *)");
  assert.deepEqual((await permc.explain(bash("make && rm a"))).parts?.[0]?.decision, "allow");
  assert.match((await permc.decide({ tool_name: "Bash", tool_input: { command: 1n } })).error ?? "", /BigInt/);
});

test("a project is untrusted by default", async (t) => {
  const { permc } = project(t, { allow: ["Bash(make *)"] }, { trusted: undefined });
  assert.deepEqual(await verdicts(permc, "make"), ["ask"]);
});

test("five identical calls prompt once, and always allow is saved", async (t) => {
  const { permc, dir } = project(t, {});
  const prompts: string[] = [];
  const decisions = await Promise.all(
    Array.from({ length: 5 }, () =>
      permc.authorize(bash("make test"), (prompt) => {
        prompts.push(prompt.text);
        return { allow: true, updates: prompt.updates };
      }),
    ),
  );
  assert.deepEqual(prompts, ["Bash: make test"]);
  assert.ok(decisions.every(({ decision }) => decision === "allow"));
  assert.match(readFileSync(join(dir, ".claude/settings.local.json"), "utf8"), /Bash\(make test\)/);
  const failed = await permc.authorize(bash("deploy"), () => Promise.reject(new Error("no terminal")));
  assert.deepEqual(failed, { decision: "deny", error: "no terminal" });
});

test("requests take effect in order, and settings are reloaded", async (t) => {
  const { permc, save } = project(t, { allow: ["Bash(make *)"] });
  const [before, , after] = await Promise.all([verdicts(permc, "make"), permc.update(denying("make")), verdicts(permc, "make")]);
  assert.deepEqual([before, after], [["allow"], ["deny"]]);
  save('{"permissions":{"deny":["Bash(ls)"]}}');
  assert.deepEqual(await verdicts(permc, "ls"), ["deny"]);
  save('{"permissions":');
  assert.deepEqual(await verdicts(permc, "ls"), ["deny"]);
});

test("an artifact is reloaded when it is replaced", async (t) => {
  const { dir, save } = project(t, { allow: ["Bash(make *)"] });
  const policy = join(dir, "policy.permc");
  const compile = () => execFileSync(process.env.PERMC ?? "", ["compile", ".claude/settings.json", "-o", policy], { cwd: dir, env: {} });
  compile();
  const { permc } = project(t, {}, { policy });
  await permc.update(denying("make clean"));
  assert.deepEqual(await verdicts(permc, "make", "go vet", "make clean"), ["allow", "ask", "deny"]);
  save('{"permissions":{"allow":["Bash(go *)"]}}');
  compile();
  assert.deepEqual(await verdicts(permc, "make", "go vet", "make clean"), ["ask", "allow", "deny"]);
});

test("after a crash, calls are denied and every session comes back as it was", async (t) => {
  const { permc, signal } = project(t, { allow: ["Bash(make *)", "Bash(go *)"] });
  await permc.update(denying("make clean"));
  await permc.setMode("acceptEdits");
  const child = await permc.subagent({ deny: ["Bash(go *)"] });
  await child.update(denying("make all"));
  const other = await permc.open();
  const closed = await permc.subagent();
  const below = await closed.subagent();
  await closed.close();

  signal("SIGSTOP");
  const pending = permc.decide(bash("ls"));
  signal("SIGKILL");
  assert.deepEqual(await pending, { decision: "deny", error: "permc has ended (SIGKILL)" });

  const commands = ["make clean", "make all", "go vet"];
  assert.deepEqual(await verdicts(permc, ...commands), ["deny", "allow", "allow"]);
  assert.deepEqual(await verdicts(child, ...commands), ["deny", "deny", "deny"]);
  assert.deepEqual(await verdicts(other, ...commands), ["allow", "allow", "allow"]);
  assert.deepEqual(await verdicts(below, "ls"), ["deny"]);
  assert.equal(await permc.getMode(), "acceptEdits");
});

test("a subagent that cannot come back does not stop the others", async (t) => {
  const { permc, save, signal } = project(t, {});
  const bold = await permc.subagent({ mode: "bypassPermissions" });
  save('{"permissions":{"disableBypassPermissionsMode":"disable"}}');
  signal("SIGKILL");
  await permc.endTurn();
  assert.deepEqual([await verdicts(permc, "ls"), await verdicts(bold, "ls")], [["allow"], ["deny"]]);
});

test("a process that hangs is replaced", async (t) => {
  const { permc, signal } = project(t, {}, { timeoutMs: 3000 });
  await permc.getMode();
  signal("SIGSTOP");
  assert.match((await permc.decide(bash("ls"))).error ?? "", /no answer/);
  assert.deepEqual(await verdicts(permc, "ls"), ["allow"]);
});

test("a process that cannot start denies, and says why", async (t) => {
  const missing = project(t, {}, { command: "/nonexistent/permc" });
  assert.match((await missing.permc.decide(bash("ls"))).error ?? "", /could not be run/);
  const broken = project(t, { deny: "Bash" });
  assert.match((await broken.permc.decide(bash("ls"))).error ?? "", /settings\.json:1/);
  broken.save("{}");
  assert.deepEqual(await verdicts(broken.permc, "ls"), ["allow"]);
});

test("a refusal rejects, and a paused prompt resumes in another process", async (t) => {
  const first = project(t, {}).permc;
  await assert.rejects((await first.subagent()).allowForTurn("Bash"), PermcError);
  await first.update(denying("deploy"));
  const second = project(t, {}).permc;
  await second.restore(await first.snapshot());
  assert.equal((await second.answer(bash("make"), { allow: true })).decision, "allow");
  assert.equal((await second.answer(bash("deploy"), { allow: true })).decision, "deny");
  await second.close();
  assert.deepEqual(await verdicts(second, "ls"), ["deny"]);
});

test("an idle client lets Node end", (t) => {
  const { dir } = project(t, {});
  const script = `import { start } from "@permc/client";
    console.log(await start({ command: process.env.PERMC, project: process.env.HOME }).getMode());`;
  const env = { HOME: dir, PERMC: process.env.PERMC };
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { env, encoding: "utf8" }), "default\n");
});

test("an approval is for the call that was shown", async (t) => {
  const { permc } = project(t, {});
  const call = bash("make test");
  const changed = await permc.authorize(call, () => {
    call.tool_input.command = "make deploy";
    return { allow: true };
  });
  assert.deepEqual(changed, { decision: "deny", error: "the call was changed while it was judged" });

  const kept = await permc.authorize(call, (prompt) => {
    prompt.call.tool_input.command = "make release";
    return { allow: true };
  });
  assert.deepEqual([kept.decision, kept.asked?.subject, call.tool_input.command], ["allow", "make deploy", "make deploy"]);
});
