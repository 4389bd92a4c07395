package lint

import "slices"

// Check is one kind of fault.
type Check struct {
	Name string
	// Severity is that of a typical finding.
	Severity Severity
	Summary  string
	run      func(*pass)
}

// Checks run in this order. Of those that can say why a rule is of no use, the first one speaks.
var Checks = []Check{
	{"invalid-json", Error, "The file is not strict JSON, so Claude Code does not load it.", checkJSON},
	{"invalid-setting", Error, "A key has a bad value, is given twice, or is misspelt or misplaced.", checkSettings},
	{"invalid-rules", Error, "A rules file has a fault, so nothing loads.", checkRulesFiles},
	{"invalid-spec", Error, "A spec of a program has a fault, so nothing loads.", checkSpecs},
	{"failing-example", Error, "A matches or misses line does not hold.", checkExamples},
	{"malformed-rule", Error, "A rule does not parse, and is skipped.", checkMalformed},
	{"pasted-character", Warning, "A character only looks like the plain one, or is invisible.",
		eachString(checkPasted)},
	{"unknown-tool", Warning, "A rule names no tool.", eachString(checkTool)},
	{"path-anchor", Warning, "A path does not start where it seems to.", eachString(checkAnchor)},
	{"ignored-rule", Warning, "A rule loads and never matches.", eachRule(checkIgnored)},
	{"shell-debris", Warning, "A piece of a shell script was saved as a rule.", eachRule(checkDebris)},
	{"suspicious-wildcard", Warning, "A wildcard does not mean what it seems to.", eachString(checkWildcard)},
	{"ineffective-negation", Warning, "A negation of a path takes nothing back.", checkNegations},
	{"unknown-word", Warning, "A run pattern has an option or a subcommand that its program's spec lacks.",
		eachPattern(checkWords)},
	{"ineffective-clause", Warning, "A when or an except never applies, or leaves nothing of its rule.",
		checkClauses},
	{"shadowed", Warning, "A deny or ask rule always beats this rule.", eachRule(checkShadowed)},
	{"duplicate", Warning, "An earlier rule means the same.", eachRule(checkCovered)},
	{"redundant", Note, "Other rules of the same behavior cover this rule.", eachRule(checkCovered)},
	{"incomplete-analysis", Warning, "Comparing a rule with the others took too much work, and was cut short.",
		checkIncomplete},
	{"weak-deny", Warning, "A deny or ask rule stops one spelling of a command only.", eachRule(checkWeak)},
	{"risky-allow", Warning, "An allow rule lets anything run, or lets in a guarded effect that its words lack.",
		eachRule(checkRisky)},
	{"secret", Error, "A rule holds a credential.", checkSecrets},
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
