package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// checkWeak reports a deny or ask rule that a command gets past with one more word, or in another spelling.
func checkWeak(p *pass, r *rule) {
	if !r.restricts() || r.parsed.Tool != agent.Bash || r.content == "" {
		return
	}
	isOneCommand := !strings.ContainsAny(r.content, ":;|&\n")
	if isOneCommand && r.exact() && checkExact(p, r) {
		return
	}
	words, exact := compiler.LiteralWords(r.guard.entries)
	if len(words) < 2 || r.InRulesFile {
		return // another name for a program is not the accident that such a rule is for
	}
	for _, other := range p.guard.Vocabulary.Respellings(words, exact) {
		command := display.Command(other)
		if !strings.ContainsAny(r.content, `'"\`) {
			command = strings.Join(other, " ") // as the rule is, in which $HOME is meant to expand
		}
		if p.hostSays(command) > r.Behavior {
			f := p.reportRule(r, "Claude Code matches this rule as text, so `"+command+"` gets past it",
				"run 'permc hook install': the hook matches it in any spelling")
			f.Severity = Note
			return
		}
	}
}

// checkExact reports an exact rule, if the same command with one more word gets past all the rules.
func checkExact(p *pass, r *rule) bool {
	command := r.sample()
	message, severity, past := "this rule stops only the bare word", Warning, command+" x"
	if strings.Contains(command, " ") {
		message, severity, past = "this rule stops only that very command", Note, command+" -v"
	}
	judge := p.host
	if r.InRulesFile {
		judge = p.guard
	}
	if r.cutShort() || len(r.Clauses) > 0 || ruleFor(judge, past) <= r.Behavior {
		return false
	}
	f := p.reportRule(r, message+": `"+past+"` gets past it", "end it with a *, or name fewer words")
	f.Severity = severity
	if severity == Warning {
		p.replace(f, r.with(r.content+" *"))
	}
	return true
}

// risk is what is wrong with an allow rule, and what to do. It is zero for a rule that is not risky.
type risk struct{ message, fix string }

func checkRisky(p *pass, r *rule) {
	if p.isRisky(r) {
		p.reportRule(r, r.risk.message, r.risk.fix)
	}
}

func (p *pass) isRisky(r *rule) bool {
	if r == nil || r.restricts() || r.InPack() {
		return false
	}
	if r.risk == nil {
		_ = r.read() // a file's second use has yet to be read, and its first has met any error
		r.risk = new(p.riskOf(r))
	}
	return r.risk.message != ""
}

func (p *pass) riskOf(r *rule) risk {
	const narrow = "allow the commands or scripts that you need by name"
	switch isShell := slices.ContainsFunc(r.guard.entries, isWholeShell); {
	case r.Test() != nil || slices.ContainsFunc(r.Clauses, picksCommands):
		return p.riskOfBroad(r)
	case isShell && len(r.Clauses) > 0:
		return risk{"this rule allows every command that its clauses leave, and so any code", narrow}
	case isShell:
		return risk{"this rule allows every command", narrow}
	case slices.ContainsFunc(r.guard.entries, p.runsAnything):
		return risk{"this rule lets any code run without a prompt", narrow}
	case r.isShell() && strings.HasPrefix(r.content, "git * "):
		return risk{"a * before git's subcommand also matches -c, which can run any program", "name the subcommand"}
	}
	return p.riskOfEffects(r)
}

// picksCommands reports whether a clause is a when that says which commands its rule is for.
func picksCommands(clause program.Clause) bool {
	test := clause.Test()
	return !clause.Except && clause.Parts()&fact.Command != 0 && (test == nil || test.Dirs == nil)
}

// riskOfEffects names the worst calls that an allow rule lets in, and that no deny or ask rule stops.
func (p *pass) riskOfEffects(r *rule) risk {
	for _, entry := range r.guard.entries {
		if entry.Space != program.Commands || hasStarInScript(entry) {
			continue
		}
		isLeftOut := func(words []string) bool {
			return len(r.Clauses) > 0 && !p.isAllowed(words) || p.isStopped(words)
		}
		risks := p.guard.Vocabulary.Risks(entry.Glob, isLeftOut)
		if len(risks) == 0 {
			continue
		}
		var told []string
		for _, worst := range risks[:min(len(risks), 2)] { // the worst is not always the likeliest
			told = append(told, "`"+display.Command(worst.Call)+"`, which "+worst.Effect.Harm())
		}
		const fix = "name more words before the *, or add an ask rule for that form"
		return risk{"this rule also allows " + strings.Join(told, "; and "), fix}
	}
	return risk{}
}

// isStopped reports whether a deny or ask rule stops a command under guard.
func (p *pass) isStopped(words []string) bool {
	return ruleFor(p.guard, display.Command(words)) != program.Allow
}

func (p *pass) isAllowed(words []string) bool {
	return decide(p.guard, display.Command(words)).Verdict == program.Allow
}

func isWholeShell(entry program.Entry) bool {
	return entry.Space == program.ToolNames && slices.ContainsFunc(agent.Shells, entry.Glob.Match)
}

// hasStarInScript reports whether a star lies inside a quoted word. It is then most often a character of a script
// that was approved once.
func hasStarInScript(entry program.Entry) bool {
	return strings.Contains(entry.Glob[0], fact.InnerSpace) && entry.Glob[len(entry.Glob)-1] != ""
}

func (p *pass) runsAnything(entry program.Entry) bool {
	if entry.Space != program.Commands && entry.Space != program.PowerShell || entry.Glob.Exact() {
		return false
	}
	if hasStarInScript(entry) {
		return false
	}
	joined := slices.Clone(entry.Glob)
	joined[0] = strings.ReplaceAll(joined[0], fact.InnerSpace, " ")
	return p.guard.Vocabulary.RunsAnything(joined, p.Input.ExtendDangerous)
}
