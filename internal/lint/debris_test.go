package lint_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc/internal/testkit"
)

func TestLintFindsSavedFragments(t *testing.T) {
	const debris = "warning shell-debris unsafe"
	for _, c := range []struct{ name, content, want string }{
		{"expansion without its braces", `name="$x%%:*"`, debris},
		{"expansion", `name=${x%%:*}`, debris},
		{"assignment cut at a colon", `name="$x%%:*`, debris},
		{"expansion cut at a colon", `echo ${x%%:*`, debris},
		{"open substitution", `id=$(tool:*`, debris},
		{"literal assignment", `COUNT=3`, debris},
		{"key and value", `colour: red`, debris},
		{"key alone", `fruit:`, debris},
		{"start of a block", `server {`, debris},
		{"directory", `lib/parts/`, debris},
		{"document", `"notes/plan.md"`, debris},
		{"line before a backslash", `lib/a.c `, debris},
		{"remote path", `me@host.test:/srv/a`, debris},
		{"option", `--verbose:*`, debris},
		{"end of find", `{} +`, debris},
		{"number of a descriptor", `1 tool:*`, debris},

		{"assignment and a command", `COUNT=3 make *`, ""},
		{"assignment that needs a rule", `PATH=/opt/bin`, ""},
		{"assignment of a command's output", `id=$(pwd)`, ""},
		{"assignment before any command", `COUNT=3:*`, "warning risky-allow"},
		{"program in a variable", `$CC -c:*`, ""},
		{"open quote", `git commit -m ' *`, ""},
		{"script", `scripts/build.py`, ""},
		{"program that starts with a digit", `7z x:*`, ""},
		{"builtin that needs a rule", `break`, ""},
		{"the null command", `: done`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := lintSummary(t, testkit.Rules{"allow Bash(" + c.content + ")"}.Settings())
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
