package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// Saved lists the files that were changed. If there are none, text says so in the words given.
func (p *Printer) Saved(changed []string, unchanged string) {
	switch {
	case p.IsJSON():
		p.JSON(object{"changed": list(changed)})
	case len(changed) == 0:
		p.rawf("%s", unchanged)
	default:
		for _, path := range changed {
			p.Linef("updated %s", ShortPath(path))
		}
	}
}

// Patch writes a unified diff. It is fit for patch unless a line had to be masked or escaped.
func (p *Printer) Patch(path string, before, after []byte) {
	name := filepath.ToSlash(display.Escape(RelativePath(path)))
	_, patch, _ := strings.Cut(string(diff.Diff(name, before, name, after)), "\n")
	for line := range strings.Lines(patch) {
		text := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		lineEnd := line[len(text):]
		namesFile := strings.HasPrefix(text, "--- ") || strings.HasPrefix(text, "+++ ")
		if !namesFile {
			text, _ = display.MaskJSON(text)
		}
		betweenTabs := each(strings.Split(text, "\t"), display.Escape) // the tabs must stay as they are
		fmt.Fprint(p, withoutLogCommands(strings.Join(betweenTabs, "\t")), lineEnd)
	}
}

// WarnOfOtherRules tells where other rules of the policy take the effect out of a saved update.
func (p *Printer) WarnOfOtherRules(update permc.Update, policy *permc.Policy) {
	isNamed := func(rule permc.Rule) bool {
		return rule.Behavior == update.Behavior && slices.Contains(update.Rules, rule.Text)
	}
	for _, found := range policy.Unreachable() {
		state := "already covered"
		if found.Kind == permc.ShadowedByDeny || found.Kind == permc.ShadowedByAsk {
			state = "shadowed"
		}
		if isNamed(found.Rule) && found.Rule.Source == update.Destination {
			by := strings.Join(each(found.By, describeRule), " and ")
			p.Warn("%s is %s by %s: %s", describeRule(found.Rule), state, by, found.Fix)
		}
	}
	for _, rule := range policy.Rules() {
		if update.Kind == permc.RemoveRules && isNamed(rule) {
			p.Warn("%s is still in force", describeRule(rule))
		}
	}
}

func describeRule(rule permc.Rule) string {
	return fmt.Sprintf("%s rule %s", rule.Behavior, ruleText(rule))
}

// passedOn are the lint checks which say that a rule matches less or more than it seems to, or was not checked.
var passedOn = []string{
	"pasted-character", "unknown-tool", "path-anchor", "ignored-rule", "suspicious-wildcard",
	"ineffective-negation", "incomplete-analysis", "weak-deny", "risky-allow",
}

// WarnOfFindings passes on what lint has found in some new rules.
func (p *Printer) WarnOfFindings(rules []string, diagnostics []permc.Diagnostic) {
	added := map[string]bool{}
	for _, rule := range rules {
		masked, _ := display.Mask(rule) // as it is in a diagnostic
		added[masked] = true
	}
	for _, d := range diagnostics {
		if added[d.Rule] && slices.Contains(passedOn, d.Check) {
			p.Warn("%s", strings.ReplaceAll(standalone(d), "\n", "; "))
		}
	}
}
