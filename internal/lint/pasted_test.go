package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/testkit"
)

// unsafelyFixed returns the rules as --fix-unsafe leaves them, and checks that a second run has nothing to do.
func unsafelyFixed(t *testing.T, rules testkit.Rules) testkit.Rules {
	t.Helper()
	settings := rules.Settings()
	for run := range 2 {
		changed, err := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: true}, settings)
		if err != nil {
			t.Fatal(err)
		}
		if changed != nil && run > 0 {
			t.Errorf("a second fix gives %s", changed[0].Data)
		}
		if changed != nil {
			settings = changed[0]
		}
	}
	policy, err := permc.Compile(testkit.EmptyMachine(), settings)
	if err != nil {
		t.Fatal(err)
	}
	var fixed testkit.Rules
	for _, rule := range policy.Rules() {
		fixed = append(fixed, fmt.Sprint(rule.Behavior, " ", rule.Text))
	}
	return fixed
}

func TestLintFindsPastedCharacters(t *testing.T) {
	for _, c := range []struct{ name, rule, plain string }{
		{"no-break space", "Bash(git\u00a0push *)", "Bash(git push *)"},
		{"thin space before the star", "Bash(curl\u2009*)", "Bash(curl *)"},
		{"space before a foreign word", "Bash(cat\u3000秘密 *)", "Bash(cat 秘密 *)"},
		{"zero-width space", "Bash(cu\u200brl *)", "Bash(curl *)"},
		{"bidirectional marks", "Bash(\u202acurl *\u202c)", "Bash(curl *)"},
		{"ligature in a command", "Bash(\ufb01nd *)", "Bash(find *)"},
		{"ligature in a path", "Read(con\ufb01g/**)", "Read(config/**)"},
		{"soft hyphen", "Bash(terra\u00adform *)", "Bash(terraform *)"},
		{"en dash for one", "Bash(rm \u2013rf *)", "Bash(rm -rf *)"},
		{"en dash for two", "Bash(git push \u2013force *)", "Bash(git push --force *)"},
		{"en dash for half of two", "Bash(git push \u2013-force *)", "Bash(git push --force *)"},
		{"en dashes around a word", "Bash(git commit \u2013no\u2013verify *)", "Bash(git commit --no-verify *)"},
		{"en dash in find", "Bash(find * \u2013delete)", "Bash(find * -delete)"},
		{"en dash in PowerShell", "PowerShell(Remove-Item \u2013recurse *)", "PowerShell(Remove-Item -recurse *)"},
		{"em dash", "Bash(git reset \u2014hard *)", "Bash(git reset --hard *)"},
		{"lone dash", "Bash(git checkout \u2013 *)", "Bash(git checkout -- *)"},
		{"minus sign", "Bash(kill \u22129 *)", "Bash(kill -9 *)"},
		{"non-breaking hyphen", "Bash(apt\u2011get *)", "Bash(apt-get *)"},
		{"dash in a quoted command", "Bash(ssh * \"rm \u2013rf *)", "Bash(ssh * \"rm -rf *)"},
		{"curly quotes", "Bash(psql -c \u201cDROP *\u201d)", `Bash(psql -c "DROP *")`},
		{"curly closing quote", "Bash(psql -c 'DROP *\u2019)", "Bash(psql -c 'DROP *')"},
		{"ellipsis for the rest", "Bash(curl \u2026)", "Bash(curl *)"},
		{"ellipsis for three dots", "Bash(go generate ./\u2026 *)", "Bash(go generate ./... *)"},
		{"full-width colon and star", "Bash(curl\uff1a\uff0a)", "Bash(curl:*)"},
		{"full-width parentheses", "Bash\uff08curl *\uff09", "Bash(curl *)"},
		{"space after a path", "Read(.env\u00a0)", "Read(.env)"},
		{"space in a path", "Read(My\u00a0Keys/**)", "Read(My Keys/**)"},
		{"dash in a path", "Edit(package\u2013lock.json)", "Edit(package-lock.json)"},
		{"quotes around a path", "Read(\u201c.env\u201d)", "Read(.env)"},
		{"full-width tilde", "Read(\uff5e/.ssh/**)", "Read(~/.ssh/**)"},
		{"invisible in a foreign path", "Read(秘密\u200b/**)", "Read(秘密/**)"},
		{"dash in a domain", "WebFetch(domain:my\u2013site.test)", "WebFetch(domain:my-site.test)"},
		{"space in a domain", "WebFetch(domain:\u00a0a.test)", "WebFetch(domain:a.test)"},
		{"colon of a domain", "WebFetch(domain\uff1aa.test)", "WebFetch(domain:a.test)"},
		{"mark before a tool", "\ufeffWebSearch", "WebSearch"},
		{"dash in an MCP tool", "mcp__my\u2011server__*", "mcp__my-server__*"},
		{"dash in an agent", "Agent(code\u2013reviewer)", "Agent(code-reviewer)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := testkit.Rules{"deny " + c.rule}
			if diff := cmp.Diff("error pasted-character unsafe", lintSummary(t, rules.Settings())); diff != "" {
				t.Error(diff)
			}
			if diff := cmp.Diff(testkit.Rules{"deny " + c.plain}, unsafelyFixed(t, rules)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLintOfOtherNonASCIIText(t *testing.T) {
	for _, c := range []struct{ name, rules, want string }{
		{"an allow is a warning", "allow Bash(make\u00a0*)", "warning pasted-character unsafe"},
		{"an ask is an error", "ask Bash(make\u00a0*)", "error pasted-character unsafe"},
		{"the plain rule is there", "deny Bash(t\u00a0*); deny Bash(t *)", "warning pasted-character unsafe"},
		{"a repeat", "ask Read(a\u00a0); ask Read(a\u00a0)", "error pasted-character unsafe, warning duplicate safe"},
		{"after the parenthesis", "deny Bash(curl *)\u200b", "error malformed-rule unsafe"},
		{"one full-width parenthesis", "deny Bash(curl *\uff09", "error malformed-rule unsafe"},
		{"quotes around the rule", "deny \u201cBash(curl *)\u201d", "error malformed-rule unsafe"},

		{"a heading", "deny # \u2014 Git \u2014", "note unknown-tool"},
		{"accents", "deny Read(café/**)", ""},
		{"CJK punctuation", "deny Read(資料（最新）\u3000一覧。txt)", ""},
		{"joiner in Persian", "deny Read(می\u200cخواهم/**)", ""},
		{"emoji", "deny Read(👩\u200d💻 \u2764\ufe0f/**)", ""},
		{"name of a document", "deny Read(Bob\u2019s plan \u2013 2020\u20132021.docx)", ""},
		{"name of a screenshot", "allow Read(~/Desktop/Screenshot at 9.41.00\u202fAM.png)", ""},
		{"commit message", "allow Bash(git commit -m \"a \u2014 b\u2026 \u201cc\u201d, it\u2019s\u00a0d\")", ""},
		{"commit message in a deny", "deny Bash(git commit -m \"a \u2014 b\" *)", "note weak-deny"},
		{"commit message under a star", "allow Bash(git commit -m 'a \u2014 *)", ""},
		{"unquoted prose", "allow Bash(echo done \u2014 next\u2026); allow Bash(say 你好，世界)", ""},
		{"a host that is normalised", "deny WebFetch(domain:a\u3002te\u00adst)", ""},
		{"a rule against the character", "deny Bash(*\u202e*); deny Read(**/*\u200b*)", ""},
		{"both spellings in PowerShell", "deny PowerShell(rm \u2013r *); deny PowerShell(rm -r *)", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := testkit.Rules(strings.Split(c.rules, "; "))
			if diff := cmp.Diff(c.want, lintSummary(t, rules.Settings())); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLintTrustsANameThatExists(t *testing.T) {
	options := lintOptions()
	options.FS = paths.NewMemFS(map[string]string{options.Project + "/north\u2013south/": ""})
	found, err := permc.Lint(options, testkit.Rules{"deny Read(north\u2013south/**)"}.Settings())
	if err != nil || len(found) > 0 {
		t.Errorf("got %v, %v, want nothing", found, err)
	}
}
