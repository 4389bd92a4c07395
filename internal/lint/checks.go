package lint

import "slices"

// Check is one kind of fault.
type Check struct {
	Name string
	// Severity is that of a typical finding.
	Severity      Severity
	Summary, Help string
	run           func(*pass)
}

// Checks run in this order. Of those that can say why a rule is of no use, the first one speaks.
var Checks = []Check{
	{
		Name: "invalid-json", Severity: Error, run: checkJSON,
		Summary: "The file is not strict JSON, so Claude Code does not load it.",
		Help: "Claude Code drops the whole file without a word, deny rules included. Remove the comments and " +
			"trailing commas, or correct the syntax.",
	},
	{
		Name: "invalid-setting", Severity: Error, run: checkSettings,
		Summary: "A key has a bad value, is given twice, or is misspelt or misplaced.",
		Help: "A bad value costs the whole file, and a misspelt or misplaced key is ignored. Correct the key or " +
			"its value.",
	},
	{
		Name: "invalid-rules", Severity: Error, run: checkRulesFiles,
		Summary: "A rules file has an error, so nothing loads.",
		Help:    "A policy is never half loaded. Correct the line that the message names.",
	},
	{
		Name: "invalid-spec", Severity: Error, run: checkSpecs,
		Summary: "A spec of a program has an error, so nothing loads.",
		Help:    "A policy is never half loaded. Correct the spec, or the example in it that fails.",
	},
	{
		Name: "failing-example", Severity: Error, run: checkExamples,
		Summary: "A matches or misses line does not hold.",
		Help:    "The rule does not do what its author expected. Correct the rule, or else the example.",
	},
	{
		Name: "malformed-rule", Severity: Error, run: checkMalformed,
		Summary: "A rule does not parse, and is skipped.",
		Help:    "A rule is a string of the form Tool or Tool(content). Look for a missing parenthesis.",
	},
	{
		Name: "pasted-character", Severity: Warning, run: eachString(checkPasted),
		Summary: "A character only looks like the plain one, or is invisible.",
		Help:    "The rule matches nothing that an agent would write. Type the plain character.",
	},
	{
		Name: "unknown-tool", Severity: Warning, run: eachString(checkTool),
		Summary: "A rule names no tool.",
		Help:    "A rule starts with the name of a tool, in its exact case. A command goes inside Bash(...).",
	},
	{
		Name: "path-anchor", Severity: Warning, run: eachString(checkAnchor),
		Summary: "A path does not start where it seems to.",
		Help: "One slash starts at the project, or in user settings at ~/.claude. Write // for the root, and ~/ " +
			"for home.",
	},
	{
		Name: "ignored-rule", Severity: Warning, run: eachRule(checkIgnored),
		Summary: "A rule loads and never matches.",
		Help:    "It neither stops nor allows anything. Write the rule that was meant, or remove it.",
	},
	{
		Name: "shell-debris", Severity: Warning, run: eachRule(checkDebris),
		Summary: "A piece of a shell script was saved as a rule.",
		Help:    "Approving a script can leave its keywords and assignments behind as rules. Remove them.",
	},
	{
		Name: "suspicious-wildcard", Severity: Warning, run: eachString(checkWildcard),
		Summary: "A wildcard does not mean what it seems to.",
		Help: "Rules know neither braces nor the shell's extended globs, and :* is special only at the end of a " +
			"command. Use a plain *, or a rule for each case.",
	},
	{
		Name: "ineffective-negation", Severity: Warning, run: checkNegations,
		Summary: "A negation of a path takes nothing back.",
		Help: "A negation narrows only the relative rules before it in its own list. Move it after the rule that " +
			"it is meant for.",
	},
	{
		Name: "unknown-word", Severity: Warning, run: eachPattern(checkWords),
		Summary: "A run pattern has an option or a subcommand that its program's spec lacks.",
		Help: "The word restricts only as it is spelt, and grants nothing. Correct it, or add it to the program " +
			"in a spec of your own.",
	},
	{
		Name: "ineffective-clause", Severity: Warning, run: checkClauses,
		Summary: "A when or an except never applies, or leaves nothing of its rule.",
		Help: "All of a rule's patterns are held against one and the same command or path. Change the clause, or " +
			"remove it.",
	},
	{
		Name: "shadowed", Severity: Warning, run: eachRule(checkShadowed),
		Summary: "A deny or ask rule always beats this rule.",
		Help: "Deny beats ask and ask beats allow, whatever their order and file. Narrow the stricter rule, or " +
			"remove this one.",
	},
	{
		Name: "duplicate", Severity: Warning, run: eachRule(checkCovered),
		Summary: "An earlier rule means the same.",
		Help:    "Whoever removes one of the two will expect that to change something. Keep one.",
	},
	{
		Name: "redundant", Severity: Note, run: eachRule(checkCovered),
		Summary: "Other rules of the same behavior cover this rule.",
		Help: "Removing it changes no decision. If the rule that covers it is risky, remove or narrow that one " +
			"instead.",
	},
	{
		Name: "incomplete-analysis", Severity: Warning, run: checkIncomplete,
		Summary: "Comparing a rule with the others took too much work, and was cut short.",
		Help: "The rule may be shadowed or redundant without lint saying so. Use fewer negations, or fewer " +
			"wildcard rules that overlap.",
	},
	{
		Name: "ask-denies", Severity: Note, run: checkUnasked,
		Summary: "An ask rule denies, since nobody is asked in dontAsk mode.",
		Help: "In dontAsk mode every ask becomes a deny. Choose another default mode if you want the prompts, or " +
			"write deny where that is meant.",
	},
	{
		Name: "weak-deny", Severity: Warning, run: eachRule(checkWeak),
		Summary: "A deny or ask rule stops one spelling of a command only.",
		Help: "The message gives a command that gets past it. End the rule with a *, or install the hook, which " +
			"matches any spelling.",
	},
	{
		Name: "risky-allow", Severity: Warning, run: eachRule(checkRisky),
		Summary: "An allow rule lets anything run, or lets in a guarded effect that its words lack.",
		Help: "The agent can do that without a prompt. Name the subcommands or scripts that you need, or add an " +
			"ask rule for the form.",
	},
	{
		Name: "secret", Severity: Error, run: checkSecrets,
		Summary: "A rule holds a credential.",
		Help:    "Anyone who can read the file or its history has it. Revoke the credential, and remove the rule.",
	},
}

// eachRule applies a check to the rules that no earlier check has found useless.
func eachRule(check func(*pass, *rule)) func(*pass) {
	return func(p *pass) {
		for _, r := range p.rules {
			if !r.explained {
				check(p, r)
			}
		}
	}
}

// eachPattern is eachRule that takes each clause for a rule too.
func eachPattern(check func(*pass, *rule)) func(*pass) {
	return func(p *pass) {
		for _, r := range slices.Concat(p.rules, p.clauses) {
			if !r.explained {
				check(p, r)
			}
		}
	}
}

// eachString is eachPattern for the patterns that are rule strings.
func eachString(check func(*pass, *rule)) func(*pass) {
	return eachPattern(func(p *pass, r *rule) {
		if r.Test() == nil {
			check(p, r)
		}
	})
}
