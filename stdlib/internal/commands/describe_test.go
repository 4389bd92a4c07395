package commands

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/profile"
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
			date 0101; hostname a; ps auxe; gh pr view --web; gh pr merge; printf -v a b; base64 -o b a; ./ls; env; tee a; tar xf a`,
	} {
		for line := range strings.SplitSeq(lines, ";") {
			var words []Word
			for _, text := range strings.Fields(line) {
				words = append(words, Word{Text: text})
			}
			var effect Effect
			if Describe(words, &profile.Guard.Commands, &effect); effect.ReadOnly != want {
				t.Errorf("%s: read-only is %v", strings.TrimSpace(line), effect.ReadOnly)
			}
		}
	}
}
