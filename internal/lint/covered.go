package lint

import (
	"fmt"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// checkCovered reports a duplicate or redundant rule: one that neither profile would miss.
// The two checks bear the names of those kinds.
func checkCovered(p *pass, r *rule) {
	if r.guard.dead == nil || r.host.dead == nil || r.guard.is(program.Swallowed) || r.cutShort() {
		return
	}
	covered := &r.host
	if r.guard.is(program.Redundant) {
		covered = &r.guard
	}
	if !covered.is(program.FindingKind(p.check.Name)) {
		return
	}
	by, all := covered.by(), append(r.guard.by(), r.host.by()...)
	if covered.is(program.Redundant) && slices.ContainsFunc(all, p.isRisky) {
		all = p.soundCovers()[r]
		if all == nil {
			// Whoever heeds the warning on the cover will need this rule, so it is still checked.
			const fix = "keep it, and remove or narrow the risky rule"
			p.reportRule(r, "this rule adds nothing, but only because a risky rule covers it", fix).relate(by...)
			return
		}
		by = all
	}
	message := "other %s rules cover every call that this one matches"
	if covered.is(program.Duplicate) {
		message = "an earlier %s rule means the same"
	} else if len(by) == 1 {
		message = "another %s rule covers every call that this one matches"
	}
	r.explained = true
	f := p.reportRule(r, fmt.Sprintf(message, r.Behavior), "remove it")
	f.relate(by...)
	// Another file may be absent, untrusted or changed where this one is used.
	elsewhere := func(cover *rule) bool { return cover.File != r.File }
	p.remove(f, !slices.ContainsFunc(all, elsewhere))
}

// findSoundCovers gives the rules that both profiles would not miss even without the risky ones, and what covers each.
func (p *pass) findSoundCovers() map[*rule][]*rule {
	covers, inHost := p.soundCoversIn(p.guard), p.soundCoversIn(p.host)
	for r := range covers {
		if inHost[r] == nil && !r.InRulesFile {
			delete(covers, r)
			continue
		}
		for _, cover := range inHost[r] {
			if !slices.Contains(covers[r], cover) {
				covers[r] = append(covers[r], cover)
			}
		}
	}
	return covers
}

func (p *pass) soundCoversIn(policy *engine.Engine) map[*rule][]*rule {
	ruleFor := func(compiled *program.Rule) *rule { return p.byKey()[compiled.Key()] }
	sound := *policy.Program
	isRisky := func(compiled program.Rule) bool { return p.isRisky(ruleFor(&compiled)) }
	sound.Rules = slices.DeleteFunc(slices.Clone(sound.Rules), isRisky)
	covers := map[*rule][]*rule{}
	for _, finding := range shadow.Unreachable(&sound, stdlib.TextOnlyWith(sound.Profile, policy.Vocabulary)) {
		if finding.Kind != program.Redundant && finding.Kind != program.Duplicate {
			continue
		}
		covered := ruleFor(&sound.Rules[finding.Rule])
		for _, rank := range finding.By {
			covers[covered] = append(covers[covered], ruleFor(&sound.Rules[rank]))
		}
	}
	return covers
}
