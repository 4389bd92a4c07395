package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// checkPasted reports a rule in which a look-alike of an ASCII character changes what it matches.
func checkPasted(p *pass, r *rule) {
	plain, culprit := plainRule(r.Text, r.restricts())
	if culprit == 0 || slices.Contains(p.tools, r.parsed.Tool) {
		return
	}
	meant := r.rewritten(plain)
	if meant.read() != nil || !p.looksLikeTool(meant.parsed.Tool) {
		return
	}
	// A host name, for one, is normalised before it is compared.
	meansTheSame := meant.host.sameAs(&r.host) && meant.guard.sameAs(&r.guard)
	if meansTheSame || p.namesRealFile(r, culprit) {
		return
	}
	if r.guard.is(program.Duplicate) && r.host.is(program.Duplicate) {
		return // the first copy is reported, and a plain fix removes this one
	}
	hasTwin := p.twin(r, plain) != nil
	if hasTwin && r.parsed.Tool == agent.PowerShell {
		return // PowerShell accepts dashes and curly quotes, so both spellings are worth a rule
	}
	message := "this rule holds " + describe(culprit) + ", so it does not match what it seems to"
	if culprit == enDash && r.isShell() {
		message += "; check whether - or -- is meant"
	}
	f := p.reportUseless(r, message, "type it again, in plain characters")
	p.replace(f, plain)
	if hasTwin {
		f.Severity = Warning // the twin does its job
	}
}

// looksLikeTool tells the name of a tool from a heading or a comment that was put in the list.
func (p *pass) looksLikeTool(name string) bool {
	_, builtIn := agent.Lookup(name)
	isGlob := isToolGlob(name) && isASCIILetter(rune(name[0]))
	return builtIn || isGlob || agent.IsMCP(name) || slices.Contains(p.tools, name)
}

// namesRealFile reports whether the project has an entry whose name is spelled with the character, as in the rule.
func (p *pass) namesRealFile(r *rule, c rune) bool {
	path := r.path()
	if path == nil {
		return false
	}
	literal := *path
	if len(literal.Segments) == 2 && literal.Segments[0] == match.AnyDepth {
		literal.Segments = literal.Segments[1:]
	}
	head, _ := literal.Split()
	return strings.ContainsRune(head, c) && p.exists(p.Places.Project, head)
}

// plainRule returns a rule as it was probably meant, and the first character that had to change, or 0.
func plainRule(text string, restricts bool) (plain string, culprit rune) {
	if !strings.ContainsFunc(text, isLookalike) {
		return text, 0
	}
	var s speller
	if !strings.ContainsAny(text, "("+wideOpen) {
		plain = s.name(text)
		return plain, s.culprit
	}
	name, content, ok := s.split(text)
	if !ok {
		return text, 0
	}
	name = s.name(name)
	switch {
	case restricts && banishesCharacter(content):
	case name == agent.Bash || name == agent.PowerShell:
		content = s.command(content, name == agent.PowerShell, restricts)
	case slices.Contains([]string{agent.Read, agent.Edit, agent.Agent, agent.Skill}, agent.CurrentName(name)):
		content = s.path(content)
	case name == agent.WebFetch:
		content = s.name(content)
	}
	return name + "(" + content + ")", s.culprit
}

// banishesCharacter reports whether a pattern is only look-alikes between stars: a rule against those very characters.
func banishesCharacter(content string) bool {
	inner := strings.Trim(content, "*/")
	isStarred := strings.HasPrefix(content, "*") && strings.HasSuffix(content, "*")
	return isStarred && strings.TrimFunc(inner, isLookalike) == ""
}
