package commands

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRowParses(t *testing.T) {
	for _, table := range tables() {
		for _, r := range table {
			if g := r.parse(); len(g.operands) != len(strings.Fields(r.operands)) {
				t.Errorf("%s: operands are misread", r.names)
			}
		}
	}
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

func described(line string) *Effect {
	var words []Word
	for text := range strings.FieldsSeq(line) {
		words = append(words, Word{Text: text})
	}
	var effect Effect
	Describe(words, &effect)
	return &effect
}

func TestDescribeDoesNotAllocate(t *testing.T) {
	for _, line := range []string{
		"git status -v a", "git grep a -- *.go", "rg -t ts -g *.{go,py} a", "awk {print$1/2} a", "jq .a b", "yq e .a b",
		"uv run --index a b", "pnpm --filter a exec b", "tar -tf a", "grep -r --include=*.go a",
		"rg --iglob *.{x,y} a", "xxd -l64 a", "jq {env:.a} b", "git restore a", "gzip a", "gcp -r a b",
	} {
		effect := described(line)
		words := effect.call.words
		if n := testing.AllocsPerRun(10, func() { Describe(words, effect) }); n > 0 {
			t.Errorf("%s: %v allocations", line, n)
		}
	}
}
