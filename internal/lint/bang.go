package lint

import (
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

const onlyPathsNegate = "! negates only the path of a Read or Edit rule"

// checkBangInName reports `!Bash(rm *)` and `mcp__gh__!delete`.
func (p *pass) checkBangInName(r *rule) bool {
	name := r.parsed.Tool
	if !strings.HasPrefix(name, "!") && !strings.Contains(name, "__!") {
		return false
	}
	without := strings.TrimSpace(strings.Replace(r.Text, "!", "", 1))
	f := p.reportUseless(r, "this rule matches nothing: "+onlyPathsNegate+", not a tool", bangFix(r, without))
	if (name == "!"+agent.Read || name == "!"+agent.Edit) && r.content != "" {
		p.replace(f, name[1:]+"(!"+r.content+")")
	}
	return true
}

// checkBang reports a ! that is meant to negate a command, a domain, a name or a parameter.
func (p *pass) checkBang(r *rule) bool {
	tool, known := agent.Lookup(r.parsed.Tool)
	if known && namesPaths(tool.Family) {
		return false
	}
	content := strings.TrimSpace(r.content)
	rest, isNegated := strings.CutPrefix(content, "!")
	if !isNegated && !r.isShell() {
		name, value, _ := strings.Cut(content, ":")
		value, isNegated = strings.CutPrefix(strings.TrimSpace(value), "!")
		mayBeData := !known || tool.Family == fact.OtherFamily
		isNegated = isNegated && !mayBeData
		rest = name + ":" + value
	}
	// `Bash(!*)` is a rule against the character itself.
	if !isNegated || strings.Trim(rest, "*: ") == "" {
		return false
	}
	without := r.with(strings.TrimSpace(rest))
	switch {
	case !r.isShell() || !isShellNot(r.parsed.Tool, rest):
		p.reportUseless(r, "this rule does not negate anything: "+onlyPathsNegate+", and is plain text here",
			bangFix(r, without))
	case !r.restricts() && r.exact():
		return false // Claude Code matches it against the whole line, and saves such rules itself
	case r.parsed.Tool == agent.PowerShell:
		return false // the expression is matched as it is written
	default:
		p.reportUseless(r, "this rule never matches: ! negates no rule, and the shell's is no part of a command",
			"for that command, with or without the shell's !, write "+without)
	}
	return true
}

func namesPaths(family fact.Family) bool {
	return family == fact.ReadFamily || family == fact.EditFamily || family == fact.NotebookFamily
}

// isShellNot reports whether the ! before this text is the shell's own operator.
func isShellNot(tool, rest string) bool {
	if tool == agent.PowerShell {
		rest = strings.TrimSpace(rest)
		return rest[0] == '(' || rest[0] == '$'
	}
	return rest[0] == ' ' || rest[0] == '\t'
}

// bangFix says how to get what a ! was meant to do. There is no edit: dropping the ! may turn the meaning round.
func bangFix(r *rule, without string) string {
	if r.InRulesFile {
		return "to leave those calls out of a rule, put except " + without + " below it"
	}
	if r.Behavior == program.Allow {
		return "to keep those calls from being allowed, put " + without + " in the deny or ask list"
	}
	return "to stop those calls, write " + without + "; to exempt them, narrow the rules that stop them"
}
