package lint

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
	{"malformed-rule", Error, "A rule does not parse, and is skipped.", checkMalformed},
	{"pasted-character", Warning, "A character only looks like the plain one, or is invisible.", eachRule(checkPasted)},
	{"unknown-tool", Warning, "A rule names no tool.", eachRule(checkTool)},
	{"path-anchor", Warning, "A path does not start where it seems to.", eachRule(checkAnchor)},
	{"ignored-rule", Warning, "A rule loads and never matches.", eachRule(checkIgnored)},
	{"shell-debris", Warning, "A piece of a shell script was saved as a rule.", eachRule(checkDebris)},
	{"suspicious-wildcard", Warning, "A wildcard does not mean what it seems to.", eachRule(checkWildcard)},
	{"ineffective-negation", Warning, "A negation of a path takes nothing back.", checkNegations},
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
