package lint

import (
	"slices"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
)

func checkSecrets(p *pass) {
	for _, r := range slices.Concat(p.rules, p.clauses) {
		if _, found := display.Mask(r.Text); found {
			f := p.reportSecret(r, "this rule", "the rule")
			if !r.restricts() && !r.isClause {
				p.remove(f, false)
			}
		}
		if _, found := display.Mask(r.Message); found {
			p.reportSecret(r, "a because line of this rule", "it")
		}
		for _, example := range r.Examples {
			if _, found := display.Mask(example.Text); found {
				at := r.rewritten(example.Text)
				at.File, at.Line, at.Column = r.File, example.Line, example.Column
				p.reportSecret(at, "this example", "it")
			}
		}
	}
}

func (p *pass) reportSecret(r *rule, holder, removed string) *Finding {
	f := p.reportRule(r, holder+" holds what looks like a credential",
		"remove "+removed+", and replace the credential if the file was ever shared")
	if r.Source == program.LocalSettings {
		f.Severity = Warning // the file is kept out of git
	}
	return f
}
