package lint

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

func (r *rule) isShell() bool {
	return r.content != "" && (r.parsed.Tool == agent.Bash || r.parsed.Tool == agent.PowerShell)
}

func (r *rule) exact() bool {
	return !slices.ContainsFunc(r.parsed.Content, func(token lang.Token) bool { return token.Kind == lang.Star })
}

// sample returns a command that a shell rule describes.
func (r *rule) sample() string {
	var text strings.Builder
	for _, token := range r.parsed.Content {
		if token.Kind == lang.Star {
			token.Text = "x"
		}
		text.WriteString(token.Text)
	}
	if strings.HasSuffix(r.content, ":*") {
		return strings.TrimSuffix(text.String(), ":x")
	}
	return text.String()
}

// parseLine returns nil for text that is no whole shell line.
func parseLine(text string) *syntax.File {
	line, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return nil
	}
	return line
}

func isCompound(line *syntax.File) bool {
	_, binary := line.Stmts[0].Cmd.(*syntax.BinaryCmd)
	return binary || len(line.Stmts) > 1
}

func hasHeredoc(line *syntax.File) bool {
	if line == nil {
		return false
	}
	for node := range syntax.Preorder(line) {
		redirect, ok := node.(*syntax.Redirect)
		if ok && (redirect.Op == syntax.Hdoc || redirect.Op == syntax.DashHdoc) {
			return true
		}
	}
	return false
}

// hostSays returns the behavior of the rule that stops a command in Claude Code, or Allow if none does.
func (p *pass) hostSays(command string) program.Behavior { return ruleFor(p.host, command) }

func decide(e *engine.Engine, command string) (decision engine.Decision) {
	e.Decide(&fact.Call{Tool: agent.Bash, Argument: command, Mode: program.Default.String()}, &decision)
	return decision
}

func ruleFor(e *engine.Engine, command string) program.Behavior {
	decision := decide(e, command)
	if decision.Reason.Rule == nil {
		return program.Allow
	}
	return decision.Reason.Rule.Behavior
}
