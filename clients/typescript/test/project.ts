import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";

import { start, type Call, type Options } from "@permc/client";

export const bash = (command: string): Call => ({ tool_name: "Bash", tool_input: { command } });

/** Starts a client in a new project and home. permc runs through a script that tells its process id. */
export function project(t: TestContext, permissions: object, options: Options = {}) {
  const home = mkdtempSync(join(tmpdir(), "permc-home-"));
  const dir = join(home, "project");
  mkdirSync(join(dir, ".claude"), { recursive: true });
  const save = (text: string) => writeFileSync(join(dir, ".claude/settings.json"), text);
  save(JSON.stringify({ permissions }));
  const command = join(home, "permc");
  writeFileSync(command, `#!/bin/sh\necho $$ > "$HOME/pid"\nexec "${process.env.PERMC}" "$@"\n`, { mode: 0o755 });
  const onWarning = () => {}; // the default would write to the tests' output
  const permc = start({ command, project: dir, trusted: true, env: { HOME: home }, onWarning, ...options });
  t.after(async () => {
    await permc.close();
    rmSync(home, { recursive: true });
  });
  const signal = (name: string) => process.kill(Number(readFileSync(join(home, "pid"), "utf8")), name);
  return { permc, dir, save, signal };
}
