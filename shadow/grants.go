package shadow

import (
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// granted asks whether allow rules approve all that an allow subject does, in every mode.
// A line of several commands counts as approved by rules for its parts only if piecewise is set.
func (s *ruleSet) granted(sub subject, among filter, piecewise bool) answer {
	usable := s.fitting(sub.rule, func(rank int32) bool {
		return among(rank) && (sub.rule.Dangerous || !s.Rules[rank].Dangerous)
	})
	own := table{program.Allow, sub.Space}
	isLine := sub.Path == nil && sub.Glob.Exact() &&
		(sub.Space == program.Commands || sub.Space == program.Verbatim || sub.Space == program.PowerShell)
	if isLine {
		isExact := func(m globMember) bool { return m.glob.Exact() && usable(m.rank) }
		same := s.globs[program.Allow][sub.Space].contains(sub.Glob, isExact, s.steps)
		if same.contained() {
			return same
		}
		return s.grantedLine(sub, usable, piecewise)
	}
	if found := s.wholeTool(sub.Tool(), program.Allow, usable); found.contained() {
		return found
	}
	if sub.Test != nil {
		return s.grantedTest(sub, usable)
	}
	if sub.Path != nil {
		return s.grantedPath(sub, usable)
	}
	return s.globIn(sub.Glob, usable, own)
}

// grantedPath minds a link: plain rules can approve its two ends together, and a rule with clauses must alone.
func (s *ruleSet) grantedPath(sub subject, usable filter) answer {
	found := s.pathIn(sub, usable, table{program.Allow, sub.Space})
	isPlain := func(rank int32) bool { return s.Rules[rank].IsPlain() }
	if !match.All(found.by, isPlain) && (len(found.by) > 1 || sub.rule.IsPlain()) {
		return answer{}
	}
	return found
}

// grantedLine decides an exact rule's own text without it. A star that matches the text is not
// enough: it approves neither `find . -delete` nor the second command of a line.
func (s *ruleSet) grantedLine(sub subject, usable filter, piecewise bool) answer {
	own := table{program.Allow, sub.Space}
	if sub.Space == program.Verbatim {
		own.space = program.Commands
	}
	whole := s.wholeTool(sub.Tool(), program.Allow, usable)
	if !piecewise && !whole.contained() && !s.globIn(sub.Glob, usable, own).contained() {
		return answer{} // most rules end here, without being parsed
	}
	set := s.lower(sub.Tool(), sub.Line(s.Profile.Rules.MatchWords, ""))
	if set == nil {
		return answer{}
	}
	if s.lineBeatsAsk(set) && s.atomIn(set, fact.Command, anyRank, table{program.Ask, own.space}).contained() {
		return answer{} // the exact rule overrides an ask rule, as no other can
	}
	if whole.contained() {
		return whole
	}
	var by []int32
	for i := range set.Atoms {
		atom := &set.Atoms[i]
		if atom.Kind != fact.Command || !atom.NeedsApproval() {
			continue
		}
		found := s.spellingIn(set.Spellings(atom), fact.Grant, usable, own)
		if !found.contained() && piecewise && sub.Space == program.Verbatim {
			found = s.spellingIn(set.Spellings(atom), fact.Verbatim, usable, table{program.Allow, program.Verbatim})
		}
		by = append(by, found.by...)
		if !found.contained() || len(by) > 1 && !piecewise {
			return answer{}
		}
	}
	return answer{by: by}
}

// lineBeatsAsk reports whether a rule for the whole of this line hides its commands from ask rules.
func (s *ruleSet) lineBeatsAsk(set *fact.Set) bool {
	return s.Profile.Pipeline.LineBeatsAsk && set.Kinds&fact.Line != 0
}

// stoppedLine looks for a deny or ask rule that matches a line, or a command of it.
func (s *ruleSet) stoppedLine(line string, behavior program.Behavior, usable filter) answer {
	if len(s.globs[behavior][program.Commands].members) == 0 {
		return answer{}
	}
	plain := !strings.ContainsAny(line, "&|;\n$`(")
	if plain && !s.globIn(match.Glob{line}, usable, table{behavior, program.Commands}).contained() {
		return answer{}
	}
	set := s.lower(agent.Bash, line)
	if set == nil {
		return answer{}
	}
	kinds := fact.Line | fact.Command
	if behavior == program.Ask && s.lineBeatsAsk(set) {
		kinds = fact.Line
	}
	return s.atomIn(set, kinds, usable, table{behavior, program.Commands})
}

func (s *ruleSet) atomIn(set *fact.Set, kinds fact.Kind, usable filter, t table) answer {
	for i := range set.Atoms {
		if atom := &set.Atoms[i]; atom.Kind&kinds != 0 {
			if found := s.spellingIn(set.Spellings(atom), fact.Restrict, usable, t); found.contained() {
				return found
			}
		}
	}
	return answer{}
}

func (s *ruleSet) spellingIn(spellings []fact.Spelling, use fact.Use, usable filter, t table) answer {
	for _, spelling := range spellings {
		if spelling.Use&use == 0 {
			continue
		}
		starless := use != fact.Restrict && spelling.Use&fact.Exact != 0
		found := s.globs[t.behavior][t.space].contains(match.Glob{spelling.Text}, func(m globMember) bool {
			return usable(m.rank) && (!starless || m.glob.Exact())
		}, s.steps)
		if found.contained() {
			return found
		}
	}
	return answer{}
}
