package reach

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/builtin"
)

func TestRunsAnything(t *testing.T) {
	always := []string{
		"*", "* --version", "python *", "python*", "py*", "/usr/bin/python3.12 *", "Python.EXE *", ".venv/bin/python *", "python -m *",
		"python -c *", "python -W ignore *", "node -e *", "bash -lc *", "npx *", "npx -y *", "npm *", "npm run *", "npm run*", "npm exec -- *",
		"bun *", "bun run *", "deno *", "uv run *", "uv run python *", "uv run --with rich *", "pnpm --filter web *", "pnpm --filter web exec *",
		"ssh *", "ssh host *", "ssh -i key host *", "ssh host sudo *", "sudo *", "sudo -u root *", "env A=1 *", "A=1 *", "A=1 node *",
		"xargs -I {} *", "timeout 30 *", "timeout -s KILL 1.5 *", "nice -n 10 *", "docker exec web *", "docker exec -it web sh *",
		"docker compose -f dev.yml run *", "/bin/*", "./*", "python -*", "npm -s*", "xargs -0*",
	}
	extendedOnly := []string{"git *", "gh *", "gh api *", "curl *", "curl -s *", "wget *", "aws *"}
	never := []string{
		"python", "python build.py *", "python -m pytest *", "python --version *", "npm --version *", "npm run test *", "npm run test:*",
		"npm test *", "npx tsc *", "npx tsc -p *", "uv run pytest *", "pnpm --filter web test *", "ssh host uptime *", "command -v *",
		"timeout 30 make *", "ls *", "ls*", "git status *", "gh pr view *", "go test *", "shellcheck *", "./script/*", "docker ps *",
		"x -a*", "tim -v*",
	}
	for _, group := range []struct {
		rules           []string
		plain, extended bool
	}{{always, true, true}, {extendedOnly, false, true}, {never, false, false}} {
		for _, rule := range group.rules {
			glob := match.Glob(strings.Split(rule, "*"))
			if plain, extended := RunsAnything(builtin.Table, glob, false), RunsAnything(builtin.Table, glob, true); plain != group.plain || extended != group.extended {
				t.Errorf("runsAnything(%q) = %v, and extended %v; want %v, %v", rule, plain, extended, group.plain, group.extended)
			}
		}
	}
}
