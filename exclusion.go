package permc

import (
	"encoding/json"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Exclusion tells which results of a search must be left out.
//
// JSON carries only its rules. So one that was decoded can list them, but covers every path:
// to filter results, decide the call again.
type Exclusion struct {
	// These are pointers so that the type stays comparable.
	policy  *Policy // nil if it was decoded
	start   *fact.Start
	decoded *exclusionJSON
}

// Covers reports whether a result must be left out. A relative path starts at the call's directory.
func (e *Exclusion) Covers(path string) bool {
	if e == nil {
		return false
	}
	if e.policy == nil {
		return true
	}
	world := e.policy.world
	for _, alias := range world.Aliases(world.Join(e.start.Dir, path)) {
		if e.policy.restrictions.Restricts(fact.Read, e.start, alias) {
			return true
		}
	}
	return false
}

// Rules returns the Read rules that results are held against, negations included.
func (e *Exclusion) Rules() []Rule {
	if e == nil || *e == (Exclusion{}) {
		return nil
	}
	if e.decoded != nil {
		return slices.Clone(e.decoded.Rules)
	}
	var rules []Rule
	prog := e.policy.program()
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		applies := rule.Behavior == program.Deny || rule.Behavior == program.Ask && prog.Profile.Pipeline.ReadAskReachesShell
		if applies && len(rule.Entries) > 0 && rule.Entries[0].Space == program.Reads {
			rules = append(rules, publicRule(rule))
		}
	}
	return rules
}

type exclusionJSON struct{ Rules []Rule }

// MarshalJSON writes {"Rules":[…]}.
func (e *Exclusion) MarshalJSON() ([]byte, error) { return json.Marshal(exclusionJSON{e.Rules()}) }

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Exclusion) UnmarshalJSON(data []byte) error {
	*e = Exclusion{decoded: &exclusionJSON{}}
	return json.Unmarshal(data, e.decoded)
}
