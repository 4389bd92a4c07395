package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/stdlib"
)

// checkWeak reports an exact deny or ask rule, if the same command with one more word gets past all the rules.
func checkWeak(p *pass, r *rule) {
	isOneCommand := r.parsed.Tool == agent.Bash && r.content != "" && !strings.ContainsAny(r.content, ":;|&\n")
	if !r.restricts() || !isOneCommand || !r.exact() {
		return
	}
	command := r.sample()
	message, severity, past := "this rule stops only the bare word", Warning, command+" x"
	if strings.Contains(command, " ") {
		message, severity, past = "this rule stops only that very command", Note, command+" -v"
	}
	if r.cutShort() || p.hostSays(past) <= r.Behavior {
		return
	}
	f := p.reportRule(r, message+": `"+past+"` gets past it", "end it with a *, or name fewer words")
	f.Severity = severity
	if severity == Warning {
		p.replace(f, r.with(r.content+" *"))
	}
}

func checkRisky(p *pass, r *rule) {
	if r.restricts() {
		return
	}
	const narrow = "allow the commands or scripts that you need by name"
	switch {
	case slices.ContainsFunc(r.guard.entries, isWholeShell):
		p.reportRule(r, "this rule allows every command", narrow)
	case slices.ContainsFunc(r.guard.entries, p.runsAnything):
		p.reportRule(r, "this rule lets any code run without a prompt", narrow)
	case r.isShell() && strings.HasPrefix(r.content, "git * "):
		p.reportRule(r, "a * before git's subcommand also matches -c, which can run any program", "name the subcommand")
	}
}

func isWholeShell(entry program.Entry) bool {
	return entry.Space == program.ToolNames && slices.ContainsFunc(agent.Shells, entry.Glob.Match)
}

func (p *pass) runsAnything(entry program.Entry) bool {
	if entry.Space != program.Commands && entry.Space != program.PowerShell || entry.Glob.Exact() {
		return false
	}
	// A star inside a quoted word is most often a character of a script that was approved once.
	if strings.Contains(entry.Glob[0], fact.InnerSpace) && entry.Glob[len(entry.Glob)-1] != "" {
		return false
	}
	joined := slices.Clone(entry.Glob)
	joined[0] = strings.ReplaceAll(joined[0], fact.InnerSpace, " ")
	return stdlib.Vocabulary().RunsAnything(joined, p.Input.ExtendDangerous)
}

func checkSecrets(p *pass) {
	for _, r := range p.rules {
		if _, found := display.Mask(r.Text); !found {
			continue
		}
		f := p.reportRule(r, "this rule holds what looks like a credential",
			"remove the rule, and replace the credential if the file was ever shared")
		if r.Source == program.LocalSettings {
			f.Severity = Warning // the file is kept out of git
		}
		if !r.restricts() {
			remove(f, false)
		}
	}
}
