//go:build unix

package fuzz

import (
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// These lines are really run. They are made only of the templates below, which name no path
// and no program but bash and the stubs, and whose loops all end. The fuzzer's bytes pick
// templates and never reach the shell.

// spellings are ways to run the stub "hit" with "go" as its first argument, or nearly to.
var spellings = []string{
	"hit go", "ok", "ok a", `h\it go`, `"hit" 'go'`, `h''it g""o`, `$'\x68it' go`, `$'\150it' $"go"`, "hi\\\nt go", "{hit,go}", "hit {go,a}", "hit g{o..p}",
	"$v go", "${v} go", "hit $w", `hit "$w"`, "$u hit go", "hit $u go", "${u:-hit} go", "hit ${u:-go}", "$(echo hit) go", "hit `echo go`", "$c", `"$@"`,
	"hit ${w%x}", "hit $1", "A=1 hit go", "2>&1 hit go", "hit <<<a go", "hit g?", "hit *", "f", "hit $_", "hit $REPLY", "hit ${l[0]}", `"${l[@]}"`,
	"v=hit", "v=ok", "w=go", "w=a", "w=g; w+=o", "c='hit go'", "c=ok", "IFS=x; c=hitxgo", "unset w", "export w=go", "declare v=hit", "read w <<<go", "read <<<go",
	"printf -v w go", ": ${w:=go}", ": go", "set -- hit go", "set -- go", "l=(go)", "l=(hit go)", "w[0]=go", "declare -n w=r; r=go", "mapfile -t w <<<go",
}

// templates hold inner lines: @ as it is, and % in single quotes.
var templates = []string{
	"@; @", "@; @; @", "@\n@", "@ && @", "@ || @", "@ | @", "@ |& @", "@ & wait", "( @\n)", "{ @\n}", "! { @\n}", "time { @\n}",
	"w=a; @; hit $w", "v=ok; @; $v go", "w=a; for i in 1 2; do hit $w; @\ndone", "w=go; @; hit $w", "w=go; false && w=a; @", "w=go; (w=a); @", "w=go; w=a ok; @",
	"if @\nthen @\nelse @\nfi", "for w in a go; do @\ndone", "for v in ok hit; do :; done; @", "while @\ndo break; done", "until @\ndo break; done",
	"case a in b) ok;; a) @\n;; esac", "case $( @\n) in *) ;; esac", "f() { unset -f f; @\n}; @", "function f { unset -f f; @\n}; f go",
	"ok $( @\n)", "ok \"$( @\n)\"", "ok ${u:-$( @\n)}", "x=$( @\n)", "x=($( @\n))", "ok <( @\n); wait $!", "[[ -n $( @\n) ]]", "ok $(( $( @\n) + 1 ))", "ok <<<$( @\n)",
	"ok <<E\n$( @\n)\nE\n:", "ok <<'E'\n$( @\n)\nE\n:", "ok <<-E\n\tE\n@", "ok # c \\\n@", "ok a#; @", "ok a\r#; @", "ok \"$\\\n( @\n)\"", "ok \\; @",
	"eval %", "bash -c %", "bash -ec % a go", "bash <<<%", "echo % | bash", "source <(echo %)", "trap % EXIT", "trap -- % EXIT", "builtin eval %", "command eval %",
	"command @", "command -- @", "exec @", "time -p @", "time -- @", "coproc @\nwait", "mapfile -c 1 -C % <<<a",
	"x=$( @\n) export y", "x=$( @\n) declare y=1", "x=$( @\n) let 1", "export y=$( @\n)", "export y <<<$( @\n)", "w=a; w=go export v=$w; @",
	"compgen -C % a", "compgen -W '$('%')' a", "jobs -x @", "time time @", "time ! @", "! time -p -- @", "declare -a 'x=($('%'))'",
	"bash -o pipefail -c -- %", "bash -s a <<<%", "exec -a z @", "builtin command @",
	"let 'a[$('%')]'", "test -v 'a[$('%')]'", "printf -v 'a[$('%')]' a", "ok \"${u:-'$( @\n)'}\"",
}

// storingTemplates put the inner line where bash later finds and runs it. A line holds at most one,
// since a second could run the first one's text again without end: with a pipe, a fork bomb.
// Any inner shell would do that with BASH_ENV, and any call with f, so those two unset themselves.
var storingTemplates = []string{
	"x='a[$('%')]'; ok $((x))", "x='$('%')'; ok ${x@P}", "declare -i x; x='a[$('%')]'", "PS4='$('%')'; set -x; :", "PS4='$('%')' bash -xc :",
	"BASH_ENV='$(unset BASH_ENV; '%')' bash -c :", "shopt -s expand_aliases; alias z=%\nz", historyTemplate,
}

// historyTemplate names its entry, since in a pipe a bare fc picks its own line.
const historyTemplate = "set -o history\nhistory -s 'ok h; '%\nfc -s 'ok h'"

var allTemplates = slices.Concat(templates, storingTemplates)

func (c *choices) shellLine(depth int) string {
	available := allTemplates
	var line func(depth int) string
	line = func(depth int) string {
		if depth == 0 || c.below(4) == 0 {
			return pick(c, spellings...)
		}
		template := pick(c, available...)
		if slices.Contains(storingTemplates, template) {
			available = templates
		}
		return fill(template, func() string { return line(depth - 1) })
	}
	return line(depth)
}

func fill(template string, inner func() string) string {
	var line strings.Builder
	for i, char := range template {
		switch {
		case char == '@' && !strings.HasPrefix(template[i:], "@P"):
			line.WriteString(inner())
		case char == '%':
			line.WriteString(shellQuoted(inner()))
		default:
			line.WriteRune(char)
		}
	}
	return line.String()
}

// denyHolds returns a check that guard saw whatever bash runs, or called it uncertain:
// a deny rule for it holds even in bypassPermissions.
func denyHolds(f testing.TB) func(*testing.T, string) {
	shell := newStubbedShell(f)
	policy, err := permc.Compile(permc.Options{Project: shell.dir, Home: shell.dir, DisallowedTools: []string{"Bash(hit go *)"}})
	if err != nil {
		f.Fatal(err)
	}
	if !shell.runsHit(f, "hit go") {
		f.Fatal("the stubs do not log")
	}
	return func(t *testing.T, line string) {
		if policy.Decide(bash(line, permc.ModeBypass)).Verdict == permc.Allow && shell.runsHit(t, line) {
			t.Errorf("allowed, but bash runs `hit go`: %q", line)
		}
	}
}

func FuzzBash(f *testing.F) {
	check := denyHolds(f)
	fuzzChoices(f, 200, func(t *testing.T, c *choices) {
		for range 4 {
			check(t, c.shellLine(1+c.below(3)))
		}
	})
}

func TestBashTemplates(t *testing.T) {
	check := denyHolds(t)
	for _, template := range allTemplates {
		for _, inner := range []string{"hit go", "hit go | ok", "ok && hit go", "A=1 hit go", "2>&1 hit go", "{ hit go; }"} {
			check(t, fill(template, func() string { return inner }))
		}
	}
}

func TestHistoryTemplateRunsItsLineOnceInAPipe(t *testing.T) {
	line := fill(historyTemplate, func() string { return "hit go" }) + " | ok"
	if log := newStubbedShell(t).log(line); log != "hit\n" {
		t.Errorf("%q logged %.40q, want one hit", line, log)
	}
}

// Shells inherit variables, so a template that starts one could reach itself through another.
func TestNestedShellsEnd(t *testing.T) {
	shell := newStubbedShell(t)
	for _, outer := range allTemplates {
		for _, inner := range templates {
			if strings.Contains(outer, "bash") && strings.Contains(inner, "bash") {
				line := fill(inner, func() string { return "ok" })
				shell.runsHit(t, fill(outer, func() string { return line }))
			}
		}
	}
}

// Each of these can change a variable whose value the analysis had been following.
func TestBashVariables(t *testing.T) {
	check := denyHolds(t)
	for _, change := range []string{
		"w=go", "w=g w+=o", "w=(go)", "w[0]=go", "export w=go", "typeset w=go", "declare -g w=go", "declare -l w; w=GO", "declare -l w=GO", "readonly w=go",
		"declare w+=o", `declare "w"=go`, "n=w; declare $n=go", "n=w=go; export $n", "declare -n r=w; r=go", "read w <<<go", "read -r x w <<<'a go'", "read -a w <<<go",
		"read -raw <<<go", "readarray -t w <<<go", "printf -v w go", "printf -vw go", "n=-vw; printf $n go", "command read w <<<go", "builtin printf -v w go",
		"w=; : ${w:=go}", "unset w; : ${w=go}", "w=; [[ ${w:=go} ]]", "w=; : <<<${w:=go}", "w=; case ${w:=go} in *) ;; esac", "w=; x=${w:=go}", "w=; x=(${w:=go})",
		"w=; for x in ${w:=go}; do :; done", "w=; : <<E\n${w:=go}\nE\n:", "w=; n=w; : ${!n:=go}", "for w in go; do :; done", "select w in go; do break; done <<<1",
		"set -- go; for w; do :; done", "eval w=go", "source <(echo w=go)", "f() { w=go; }; f", "f() { w=$1; }; f go", "trap w=go DEBUG", "trap w=go ERR; false",
		"set -o posix; w=go :", "set -o posix; w=go export x", "set -o posix; w=go eval :", "w=go; export w=a <missing", "w=go; if ok; then w=a; fi <&7",
		"POSIXLY_CORRECT=1; w=go :", "shopt -s lastpipe; echo go | read w", "shopt -s lastpipe; ok | w=go", "time w=go", "! w=go", "w=go >&2", "w=go $u",
		"w=go $(:)", "{ w=go; } >&2", "ok || w=a && w=go", "if w=go; false; then w=a; fi", "while w=go; false; do w=a; done", "for i in 1; do w=go; break; w=a; done",
		"for i in 1; do for j in 1; do w=go; continue 2; done; w=a; done", "f() { w=go; return; w=a; }; f", "w=go; f() { local w=a; }; f", "w=go; f() { declare w=a; }; f",
		"w=go; f() (w=a); f", "w=go; w=a & wait", "w=go; w=a | ok", "w=go; ok | w=a", "w=go; : $(w=a)", "w=go; for w in $u; do :; done", "w=go; { w=a; } <missing",
		"w=go; local w=a", "w=go; declare -p w=a", "w=go; export -f w=a", "w=go; declare -f w=a", "w=go; w[1]=a", "w=go; unset -f w", "w=go; bash -c w=a", "w=go; w=a eval :",
		"case a in a) w=go;& b) ;; esac", "case a in a) x=go;;& *) w=$x;; esac", "w=go; case a in b) w=a;; esac", "w='g*'", "w=go,a; IFS=,", "w='go a'", "w=$'go\\na'", "HOME=go; w=~",
		"w=go; f() { w=a; }; command f", "w=go; f() { w=a; }; unset -f f; f", "w=go; false && f() { w=a; }; f", "w=go; (f() { w=a; }); f", "w=go; exit() { :; }; exit",
	} {
		for _, use := range []string{"w=a; @; hit $w", `w=a; for i in 1 2; do hit "$w"; @; done`, "w=a; g() { hit $w; }; @; g", "w=a; trap 'hit $w' EXIT; @", "export w=a; @; bash -c 'hit $w'"} {
			check(t, fill(use, func() string { return change }))
		}
	}
}
