package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

func checkIgnored(p *pass, r *rule) {
	if p.managedOnly && r.Source != program.PolicySettings && (r.layer != nil || r.InRulesFile || !r.restricts()) {
		p.reportUseless(r, "this rule is ignored: managed settings have "+managedOnlyKey,
			"ask for it to be added to the managed settings")
		return
	}
	if r.layer != nil && r.layer.Overridden {
		p.reportUseless(r,
			"Claude Code ignores this rule: a server delivers managed settings, which override this file",
			"add it to the server's settings")
		return
	}
	if r.Test() != nil || p.checkBang(r) || p.checkParameter(r) {
		return
	}
	var message string
	switch inGuard, inHost := len(r.guard.entries) > 0, len(r.host.entries) > 0; {
	case agent.IsMCP(r.Text) && strings.HasSuffix(r.Text, ":*"):
		message = "this rule never matches: :* is for commands, and no MCP tool has a colon in its name"
		p.replace(p.reportUseless(r, message, ""), strings.TrimSuffix(r.Text, ":*"))
		return
	case inGuard && inHost:
		p.checkOperators(r)
		return
	case inGuard:
		message = "Claude Code ignores this rule: " + r.host.ignored.Error()
	case inHost:
		message = "the guard profile ignores this rule: " + r.guard.ignored.Error()
	default:
		message = "this rule never matches: " + r.host.ignored.Error()
	}
	f := p.reportUseless(r, message, "correct it or remove it")
	if meant := meantRule(r); meant != "" {
		p.replace(f, meant)
	}
}

// meantRule returns the rule that does what an ignored one seems to say, or "".
func meantRule(r *rule) string {
	if r.parsed.Parens && (r.content == "" || r.content == "*") {
		return r.parsed.Tool
	}
	tool, known := agent.Lookup(r.parsed.Tool)
	if !known {
		return ""
	}
	var meant string
	switch {
	case tool.Family == fact.EditFamily || tool.Family == fact.NotebookFamily:
		meant = agent.Edit + "(" + r.content + ")"
	case tool.Family == fact.ReadFamily:
		meant = agent.Read + "(" + r.content + ")"
	case tool.Family == fact.FetchFamily:
		meant = r.with("domain:" + hostOf(r.content))
	case tool.Name == agent.WebSearch && strings.Trim(r.content, "*:") == "":
		meant = tool.Name
	}
	if meant == r.Text {
		return ""
	}
	return meant
}

// hostOf cuts the host out of a URL that may hold wildcards, which URL parsers refuse.
func hostOf(url string) string {
	url = strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(url, "domain:"), "url:"))
	if _, rest, ok := strings.Cut(url, "://"); ok {
		url = rest
	}
	url, _, _ = strings.Cut(url, "/")
	host, _, _ := strings.Cut(url[strings.LastIndexByte(url, '@')+1:], ":")
	return host
}

// checkParameter reports `Tool(name:value)` where it is not read as a parameter.
func (p *pass) checkParameter(r *rule) bool {
	tool, known := agent.Lookup(r.parsed.Tool)
	name, value, hasColon := strings.Cut(r.content, ":")
	// `Bash(command:*)` and `Bash(timeout:*)` are prefix rules for those programs.
	if !known || !hasColon || name == "" || value == "*" && tool.Argument == "command" {
		return false
	}
	switch isParam := slices.Contains(tool.Params, name); {
	case name == tool.Argument && tool.Family != fact.FetchFamily && (!isParam || !r.restricts()):
		f := p.reportUseless(r, `this rule never matches: "`+name+`:" is read as part of the pattern`, "")
		p.replace(f, r.with(strings.TrimSpace(value)))
	case isParam && !r.restricts():
		p.reportUseless(r, "this rule never matches: only deny and ask rules match a parameter", "remove it")
	default:
		return false
	}
	return true
}

// checkOperators reports Bash rules for text that Claude Code never holds against them.
func (p *pass) checkOperators(r *rule) {
	if r.InRulesFile || r.parsed.Tool != agent.Bash || !strings.ContainsAny(r.content, "&|;>") {
		return
	}
	sample := r.sample()
	line := parseLine(sample)
	switch {
	case line == nil || len(line.Stmts) == 0 || r.cutShort():
	case r.restricts() && len(line.Stmts[0].Redirs) > 0 && !r.exact() && p.hostSays(sample) > r.Behavior:
		p.reportUseless(r, "Claude Code ignores this rule: it does not show redirects to Bash rules",
			"guard the file with an Edit rule")
	case !r.restricts() && !r.exact() && !strings.HasSuffix(r.content, ":*") && isCompound(line):
		p.reportUseless(r,
			"Claude Code ignores this rule: an allow rule with a wildcard is matched against one command at a time",
			"write one rule for each command")
	}
}
