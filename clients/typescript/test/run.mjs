// @ts-check
// Builds permc, installs this package from its packed tarball in a temporary directory, and there
// type-checks and runs the tests. So they see only what a user would get.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL("..", import.meta.url));
const work = mkdtempSync(join(tmpdir(), "permc-client-"));

/** @type {(dir: string, program: string, ...args: string[]) => void} */
const run = (dir, program, ...args) => {
  execFileSync(program, args, { cwd: dir, stdio: "inherit", env: { ...process.env, PERMC: join(work, "permc") } });
};

try {
  run(join(here, "../.."), "go", "build", "-o", join(work, "permc"), "./cmd/permc");
  run(here, "npm", "pack", "--silent", "--pack-destination", work);
  const tarballs = readdirSync(work).filter((name) => name.endsWith(".tgz"));
  writeFileSync(join(work, "package.json"), '{"private": true, "type": "module"}');
  run(work, "npm", "install", "--silent", "--offline", "--no-audit", ...tarballs.map((name) => `./${name}`));
  for (const scope of ["@anthropic-ai", "@types"]) {
    symlinkSync(join(here, "node_modules", scope), join(work, "node_modules", scope));
  }
  cpSync(join(here, "test"), join(work, "src"), { recursive: true });
  cpSync(join(here, "tsconfig.json"), join(work, "tsconfig.json"));
  run(work, join(here, "node_modules/.bin/tsc"));
  run(work, "node", "--test", "--test-timeout=120000", "dist/session.test.js", "dist/claude.test.js");
} finally {
  rmSync(work, { recursive: true, force: true });
}
