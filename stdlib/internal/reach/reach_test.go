package reach

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/builtin"
)

func globOf(rule string) match.Glob { return strings.Split(rule, "*") }

func TestRunsAnything(t *testing.T) {
	for _, tt := range []struct {
		name            string
		plain, extended bool
		rules           string
	}{
		{"no program", true, true, "*; * --version; A=1 *; /bin/*; ./*"},
		{"an interpreter", true, true, `python *; python*; py*; /usr/bin/python3.12 *; Python.EXE *; .venv/bin/python *;
			python -m *; python -c *; python -W ignore *; python -*; python - *; node -e *; bash -lc *; A=1 node *; iex *`},
		{"a package runner", true, true, `npx *; npx -y *; npm *; npm run *; npm run*; npm exec -- *; npm -s*; bun *;
			bun run *; deno *; uv run *; uv run python *; uv run --with rich *; pnpm --filter web *; mise exec *`},
		{"a wrapper", true, true, `sudo *; sudo -u root *; sudo python*; env A=1 *; xargs -I {} *; xargs -0*; timeout 30 *;
			timeout -s KILL 1.5 *; nice -n 10 *; taskset *; caffeinate *; valgrind *; trap *; su *; strace --new a *`},
		{"a command elsewhere", true, true, `ssh *; ssh host *; ssh -i key host *; ssh host sudo *; docker *;
			docker exec web *; docker exec -it web sh *; docker compose -f dev.yml run *`},
		{"an option that is waiting for code", true, true, "git rebase -x *"},
		{"a program with the user's credentials", false, true, "git *; gh *; gh api *; curl *; curl -s *; wget *; aws *"},
		{"code that the rule names", false, false, `python; python build.py *; python -m pytest *; npm run test *;
			npm run test:*; npx tsc *; npx tsc -p *; uv run pytest *; pnpm --filter web test *; ssh host uptime *;
			timeout 30 make *; ./script/*; yarn dev*`},
		{"no code", false, false, `python --version *; npm --version *; npm test *; command -v *; ls *; ls*; git status *;
			gh pr view *; go test *; make *; cargo *; find *; sed *; shellcheck *; docker ps *; x -a*; tim -v*`},
	} {
		t.Run(tt.name, func(t *testing.T) {
			for rule := range strings.SplitSeq(tt.rules, ";") {
				glob := globOf(strings.TrimSpace(rule))
				got := [2]bool{RunsAnything(builtin.Table, glob, false), RunsAnything(builtin.Table, glob, true)}
				if diff := cmp.Diff([2]bool{tt.plain, tt.extended}, got); diff != "" {
					t.Errorf("%s, plain and extended: %s", rule, diff)
				}
			}
		})
	}
}

func TestRisks(t *testing.T) {
	for _, tt := range []struct{ name, rule, starts, effect string }{
		{"a subcommand", "git *", "git rebase -x", "executes"},
		{"an operand", "kubectl get *", "kubectl get secrets", "reveals"},
		{"an option", "git branch *", "git branch -D", "destroys"},
		{"a program in a small language", "jq *", "jq -n env", "reveals"},
		{"a recursive removal", "rm *", "rm --recursive", "destroys"},
		{"behind a runner", "npx prisma *", "npx prisma migrate reset", "destroys"},
		{"a star in the middle", "git * main", "git rebase -x", "executes"},
		{"an effect that the words have", "git reset --hard *", "", ""},
		{"code where the project's runs anyway", "go test *", "", ""},
		{"a form that only an exact rule allows", "find *", "", ""},
		{"no guarded effect", "git status *", "", ""},
		{"a request for help", "git --version *", "", ""},
		{"no star", "git push", "", ""},
		{"no spec", "tool *", "", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			worst := append(Risks(builtin.Table, globOf(tt.rule), nil), fact.Risk{})[0]
			line := strings.Join(worst.Call, " ")
			if !strings.HasPrefix(line, tt.starts) || worst.Effect.String() != tt.effect {
				t.Errorf("got %q, which %s; want %q, which %s", line, worst.Effect, tt.starts, tt.effect)
			}
		})
	}
}

func TestRespellings(t *testing.T) {
	for _, tt := range []struct{ name, rule, want string }{
		{"another spelling", "git push --force", "git push -f"},
		{"a cluster", "rm -rf", "rm -fr"},
		{"an option of the program", "git push", "git -C . push"},
		{"no spec", "tool --force", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := ""
			if others := Respellings(builtin.Table, strings.Fields(tt.rule), false); len(others) > 0 {
				got = strings.Join(others[0], " ")
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
