package commands

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/spec"
)

func tableOf(t *testing.T, text string) (*spec.Table, *spec.File) {
	t.Helper()
	file, err := spec.Parse("p.spec", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	table, err := spec.NewTable([]*spec.File{file})
	if err != nil {
		t.Fatal(err)
	}
	return table, file
}

// wordsOf splits a line in which ? is computed text.
func wordsOf(line string) []Word {
	return Words(strings.Fields(strings.ReplaceAll(line, "?", fact.Unknown)))
}

func TestTheManualsExampleHolds(t *testing.T) {
	page, err := os.ReadFile("../../../docs/specs.md")
	if err != nil {
		t.Fatal(err)
	}
	table, file := tableOf(t, regexp.MustCompile("(?s)```\r?\n(.*?)```").FindStringSubmatch(string(page))[1])
	for i := range file.Examples {
		if err := CheckExample(table, &file.Examples[i]); err != nil {
			t.Errorf("line %d: %v", file.Examples[i].Line, err)
		}
	}
	wrong := file.Examples[1]
	wrong.Reads = []string{"other.zip"}
	if CheckExample(table, &wrong) == nil {
		t.Error("an example with a path that is not read holds")
	}
}

func TestActions(t *testing.T) {
	table, _ := tableOf(t, `program p
		checked p
		syntax negations
		command show: read-only
			options -o=write --pager=script -q
			options --web: not read-only
			options --help: help
			operands read...=.
		command clean: destroys
			options -n|--dry-run: dry-run, read-only
			options -x=script
			options --help: help
			operands text...
		command api
			options -X=text -d=data
			operands text
			when no -X and no -d: inspects
			when -X=GET|HEAD: inspects
			when -d: publishes
			when operand admin/*: reveals
		command pack
			options -c -f=read
			operands zipped...
			when -c: treats -f as write, operands read-tree...
		command db: inspects
			options -c=sql
		command exec
			options -C=directory
			operands package
		command head: read-only
			bsd syntax stop-at-operand
			options -n=text
			operands read...
		kind data
			form @<read>|*
		kind zipped
			form <read>: also write {}.gz`)
	for _, tt := range []struct{ name, line, want string }{
		{"a default operand", "p show", "read-only, reads ."},
		{"an option that writes", "p show -o b a", "changes, writes b, reads a"},
		{"one that runs", "p show --pager less a", "executes, reads a, runs less"},
		{"one that asks", "p show --web a", "reads a"},
		{"an unknown option", "p show --frob a", "unknown, reads a, reads . (because of --frob)"},
		{"a word that may be a risky option", "p show ?", "reads …"},
		{"one where no option is risky", "p head ?", "read-only, reads …"},
		{"help", "p clean --help", "read-only"},
		{"help among other words", "p clean a --help", "destroys"},
		{"a dry run", "p clean -n a", "read-only"},
		{"one that is taken back", "p clean -n --no-dry-run", "destroys"},
		{"one that an unknown option could take back", "p clean --frob=a -n",
			"destroys, unknown (because of --frob=a)"},
		{"one that a computed word could", "p clean -n ?", "destroys"},
		{"what a dry run does not lift", "p clean -n -x ls", "executes, runs ls"},
		{"one operand too many", "p api a b", "inspects, unknown (because of b)"},
		{"a value", "p api -X HEAD a", "inspects"},
		{"values that differ", "p api -X GET -X PUT a", "nothing"},
		{"a form", "p api -X GET -d @a b", "publishes, reads a"},
		{"the first operand", "p api admin/keys", "inspects, reveals"},
		{"a path that a form adds", "p pack a", "changes, writes a.gz, reads a"},
		{"other kinds", "p pack -f a -c b", "changes, writes a, reads b"},
		{"a write to a service", "p db -c INSERT", "publishes"},
		{"a package", "p exec -C d tool@1.2 -C e", "runs tool -C e"},
		{"a command after an unknown option", "p exec --frob a b", "unknown, runs a b, runs b (because of --frob)"},
		{"BSD's reading too", "p head a -n b", "read-only, reads a, reads -n, reads b"},
		{"a program elsewhere", "./p show a", "reads a"},
		{"no spec", "q a", "unknown"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var effect Effect
			Describe(table, wordsOf(tt.line), Input{}, &effect)
			if diff := cmp.Diff(tt.want, effect.Summary()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func described(line string) *Effect {
	var effect Effect
	Describe(builtin.Table, wordsOf(line), Input{}, &effect)
	return &effect
}

func TestReadOnlyForms(t *testing.T) {
	for want, lines := range map[bool]string{
		true: `sort -rn -k2 a; uniq -c a; sed -n /a/p a; sed s/w/e/g a; awk {print$1} a; jq .env a; git --no-pager log -p; git branch -vv;
			git tag -l v1; git config --get user.name; find . -name a; rg -g *.go a; date +%F; gh pr view 1; command -v a; xxd a; go version`,
		false: `sort -uo b a; sort --out=b a; sort --compress-program=sh a; uniq a b; sed -ni p a; sed s/a/b/e a; sed wb a; xxd a b;
			awk {system("a")} a; awk {print>"b"} a; jq env; git diff --output=b; git grep -Oa b; git -c core.pager=a log; git branch b;
			git tag v1; git config a.b c; git reflog expire; git stash; find . -delete; find . -fprint b; rg --pre=a b; fd -x a; tree -o b;
			date 0101; hostname a; ps auxe; gh pr view --web; gh pr merge; printf -v a b; base64 -o b a; ./ls; env; tee a; tar xf a;
			ps ep1; ps eopid,cmd; unzip -l -- -l a`,
	} {
		for line := range strings.SplitSeq(lines, ";") {
			if effect := described(line); effect.ReadOnly != want {
				t.Errorf("%s: read-only is %v", strings.TrimSpace(line), effect.ReadOnly)
			}
		}
	}
}

func TestOperandsAreSeen(t *testing.T) {
	for line, want := range map[string]string{
		"head -5c a": "a", "tail -5c a": "a", "strings -sn a": "a", "fmt -pw a": "a", "column -Ec a": "a",
		"grep -r --context 3 a": ".", "grep -rX grep a": ".", "find -D tree /a": "/a",
		"git log -W a": "a", "git log --binary a": "a", "git show HEAD@{10:00}:a": "a",
	} {
		if effect := described(line); !slices.ContainsFunc(effect.Operands, func(o Operand) bool { return o.Path == want }) {
			t.Errorf("%s: %q is not among %v", line, want, effect.Operands)
		}
	}
}

func TestFiltersThatMayNotHold(t *testing.T) {
	for _, line := range []string{"grep -r --exclude-from=a --include=*.go b", "rg -g !a --iglob a/ b", "rg --iglob a/ -g !a b", "rg -g #a b"} {
		if f := described(line).Filter; len(f.Include)+len(f.Exclude)+len(f.ExcludeDirs) > 0 {
			t.Errorf("%s: the search is narrowed by %v", line, f)
		}
	}
}

func TestDescribeDoesNotAllocate(t *testing.T) {
	for _, line := range []string{
		"git status -v a", "git grep a -- *.go", "rg -t ts -g *.{go,py} a", "awk {print$1/2} a", "jq .a b", "head -5 a",
		"uv run --index a b", "pnpm --filter a exec b", "tar -tf a", "grep -rn --include=*.go a", "sed -n 1,5p a",
		"git -C a push -uf origin HEAD:main", "gh pr view 1 --json a", "cp -r a b", "kubectl -n a get pods,ns",
	} {
		effect := described(line)
		words := effect.call.Words
		if n := testing.AllocsPerRun(10, func() { Describe(builtin.Table, words, Input{}, effect) }); n > 0 {
			t.Errorf("%s: %v allocations", line, n)
		}
	}
}
