package lint

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

func checkMalformed(p *pass) {
	for _, l := range p.layers {
		for _, problem := range l.Problems {
			if problem.Fault == settings.NotARule {
				p.report(problem.Pos, problem.Message+", so this entry is skipped", "")
			}
		}
	}
	for _, r := range p.rules {
		if r.fault == "" {
			continue
		}
		f := p.reportUseless(r, "this "+r.Behavior.String()+" rule is skipped: "+r.fault,
			"write it as Tool or Tool(content)")
		f.Severity = Error
		fixed, culprit := plainRule(strings.TrimSpace(r.Text), r.restricts())
		if culprit != 0 {
			f.Message += "; it holds " + describe(culprit)
		}
		if strings.Count(fixed, "(") > strings.Count(fixed, ")") {
			fixed += ")"
		}
		if _, err := lang.ParseRule(fixed); err == nil {
			p.replace(f, fixed)
		}
	}
}

func checkTool(p *pass, r *rule) {
	name := r.parsed.Tool
	if p.checkBangInName(r) {
		return
	}
	_, builtIn := agent.Lookup(name)
	isName := !strings.ContainsFunc(name, func(c rune) bool { return unicode.IsSpace(c) || c == '/' })
	if builtIn || slices.Contains(p.tools, name) || isName && (agent.IsMCP(name) || isToolGlob(name)) {
		return
	}
	message := fmt.Sprintf("there is no tool %q, so this rule matches nothing", name)
	meant := nearest(name, append(agent.Names(), p.tools...))
	if trimmed := strings.TrimSpace(name); trimmed != name && agent.IsMCP(trimmed) {
		meant = trimmed
	}
	switch {
	case agent.Successor(name) != "":
		p.reportUseless(r, message, "did you mean "+agent.Successor(name)+"?")
	case meant != "":
		f := p.reportUseless(r, message, "")
		p.replace(f, meant+r.Text[len(name):])
		f.Message += "; did you mean " + masked(meant) + "?"
	case strings.HasPrefix(strings.ToLower(name), "mcp"):
		p.reportUseless(r, message, "an MCP rule reads mcp__server or mcp__server__tool")
	case strings.HasPrefix(name, "#") || strings.HasPrefix(name, "//"):
		p.reportUseless(r, "this is read as a rule for a tool that does not exist",
			"if it is a comment, it does no harm").Severity = Note
	case isName && unicode.IsUpper(rune(name[0])):
		// It may be a tool that is newer than permc.
		p.reportUseless(r, fmt.Sprintf("permc knows no tool %q", name), "check its spelling").Severity = Warning
	case r.InRulesFile:
		p.reportUseless(r, message, "a command goes after run, and a path in Read(…) or Edit(…)")
	default:
		p.reportUseless(r, message, "a command goes in Bash(…), and a path in Read(…) or Edit(…)")
	}
}

// isToolGlob tells `Web*` from `git:*` and `*.env`, which lack their tool.
func isToolGlob(name string) bool {
	return strings.Contains(name, "*") && !strings.ContainsAny(name, ":.")
}
