package lint

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

func checkDebris(p *pass, r *rule) {
	if r.parsed.Tool != agent.Bash || r.content == "" {
		return
	}
	what := debris(r)
	if what == "" && !r.restricts() {
		what = p.savedFragment(r)
	}
	if what != "" {
		p.remove(p.reportUseless(r, "this is "+what+", not a command", "remove it"), false)
	}
}

func firstWord(text string) string {
	end := strings.IndexAny(text, " \t\n;")
	if end < 0 {
		return text
	}
	return text[:end]
}

// debris says what piece of a script a rule is, or returns "".
func debris(r *rule) string {
	text := strings.TrimSpace(r.sample())
	first := firstWord(text)
	switch first {
	case "do", "done", "then", "else", "elif", "fi", "esac", "}":
		return "a piece of a loop or a condition"
	case "for", "while", "until", "if", "case", "select":
		if parseLine(text) == nil {
			return "the head of a loop or a condition"
		}
	case "EOF", "EOT", "EOL", "END", "PYEOF", "HEREDOC", "Co-Authored-By:":
		return "a line of a here-document"
	}
	switch {
	case strings.HasPrefix(first, "__NEW_LINE_"):
		return "a marker for a line break"
	case strings.HasPrefix(first, "#") && (!strings.Contains(text, "\n") || !r.exact()):
		return "a comment"
	case r.restricts() || !r.exact() || !strings.ContainsAny(text, "<\"'`(){}|&"):
	case parseLine(text) == nil && parseLine(strings.NewReplacer(`\(`, "(", `\)`, ")").Replace(text)) == nil:
		return "a piece of a longer line"
	case hasHeredoc(parseLine(text)):
		return "one use of a here-document"
	}
	return ""
}

// savedFragment says what an allow rule is that Claude Code cut from a longer line, at an
// operator, a line break or a colon. It returns "" for a rule that could be of use.
func (p *pass) savedFragment(r *rule) string {
	sample := r.sample()
	text := strings.TrimSpace(sample)
	first := firstWord(text)
	switch {
	case p.isAssignment(r, text):
		return "an assignment from a script"
	case !r.exact() && endsInsideExpansion(r, text):
		return "a line that is cut off inside an expansion"
	case first == "{}" || strings.IndexAny(text, "-|&;)") == 0 || match.MadeOf(first, match.Digits):
		return "the end of a longer line"
	case !r.exact():
		return ""
	case isKey(first) || strings.HasSuffix(text, " {"):
		return "a line of a here-document"
	case isOperand(sample):
		return "an argument from a longer line"
	}
	return ""
}

// isAssignment reports whether a rule only sets variables, and needs no approval to do so.
func (p *pass) isAssignment(r *rule, text string) bool {
	runsCommand := strings.Contains(text, "$(") || strings.Contains(text, "`")
	if !strings.Contains(firstWord(text), "=") || runsCommand || r.letsCommandFollow() {
		return false
	}
	if !onlyAssigns(parseLine(text)) {
		// A colon and a star in a quoted value look like the end of a prefix rule.
		text += `"`
		if !strings.HasSuffix(r.content, ":*") || !onlyAssigns(parseLine(text)) {
			return false
		}
	}
	set := p.lower(agent.Bash, text)
	return set != nil && !slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool { return atom.NeedsApproval() })
}

// letsCommandFollow reports whether a rule is assignments and then a star, which any command can stand for.
// That is no debris, but a risky allow.
func (r *rule) letsCommandFollow() bool {
	head, isPrefix := strings.CutSuffix(r.content, ":*")
	if !isPrefix {
		head, isPrefix = strings.CutSuffix(r.content, "*")
	}
	return isPrefix && strings.Contains(firstWord(head), "=") && onlyAssigns(parseLine(head))
}

func onlyAssigns(line *syntax.File) bool {
	if line == nil || len(line.Stmts) != 1 {
		return false
	}
	call, isCall := line.Stmts[0].Cmd.(*syntax.CallExpr)
	return isCall && len(call.Args) == 0
}

// endsInsideExpansion reports whether a prefix rule stops in an open ${ or $(. No rule with
// a star is matched against the text of those.
func endsInsideExpansion(r *rule, text string) bool {
	if !strings.HasSuffix(r.content, ":*") || !strings.Contains(text, "$") || parseLine(text) != nil {
		return false
	}
	closes := func(ending string) bool { return parseLine(text+ending) != nil }
	return slices.ContainsFunc([]string{"}", `}"`, ")", `)"`}, closes)
}

// isKey reports whether a word is the `name:` of a YAML line or a header. A drive letter is none.
func isKey(word string) bool { return len(word) > 2 && strings.HasSuffix(word, ":") }

// dataExtensions end the names of files that are never run.
const dataExtensions match.List = ".md,.txt,.json,.jsonl,.yaml,.yml,.toml,.xml,.csv,.sql,.log,.html,.css,.tsx,.jsx"

// isOperand reports whether an exact rule is what a command was given on a line of its own, after a backslash.
func isOperand(sample string) bool {
	words := strings.Fields(sample)
	if len(words) != 1 {
		return false
	}
	word := strings.Trim(words[0], `"'`)
	if strings.ContainsAny(word, "=<>|&;$") {
		return false
	}
	isData := dataExtensions.Has(path.Ext(word))
	host, _, hasColon := strings.Cut(word, ":")
	isRemote := hasColon && strings.Contains(host, "@")
	// The blank is what stood before the backslash.
	wentOn := strings.HasSuffix(sample, " ") && strings.Contains(strings.TrimPrefix(word, "./"), "/")
	return isData || isRemote || wentOn || strings.HasSuffix(word, "/")
}
