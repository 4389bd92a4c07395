package program

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
)

// Tier is a behavior, or Suspendable.
type Tier uint8

// Suspendable is the tier of the allow rules that auto mode suspends.
const Suspendable = Tier(Behaviors)

// Table names the entries of one tier in one space.
type Table uint8

// Tables is how many tables there are.
const Tables = Table(Suspendable+1) * Table(Spaces)

// TableOf returns the table of a tier and a space.
func TableOf(tier Tier, space Space) Table {
	return Table(tier)*Table(Spaces) + Table(space)
}

// TableFor returns the table that holds an entry of the rule.
func TableFor(rule *Rule, entry *Entry) Table {
	if rule.Dangerous {
		return TableOf(Suspendable, entry.Space)
	}
	return TableOf(Tier(rule.Behavior), entry.Space)
}

// Tier returns the table's tier.
func (t Table) Tier() Tier { return Tier(t / Table(Spaces)) }

// Space returns the table's space.
func (t Table) Space() Space { return Space(t % Table(Spaces)) }

// Behavior returns the behavior of the table's rules.
func (t Table) Behavior() Behavior { return min(Behavior(t.Tier()), Allow) }

// Use returns the spellings that Find or Cover shows to the table.
func (t Table) Use() fact.Use {
	switch {
	case t.Space() == Verbatim:
		return fact.Verbatim
	case t.Space() == Runs:
		return fact.Run
	case t.Behavior() == Allow:
		return fact.Grant
	}
	return fact.Restrict
}

func (t Table) String() string {
	tier := t.Behavior().String()
	if t.Tier() == Suspendable {
		tier = "risky"
	}
	return tier + "." + t.Space().String()
}

// Filled reports, for each table, whether a rule has an entry in it.
func Filled(rules []Rule) (filled [Tables]bool) {
	for i := range rules {
		for j := range rules[i].Entries {
			filled[TableFor(&rules[i], &rules[i].Entries[j])] = true
		}
	}
	return filled
}

// Lookup says which atoms the rules of a space apply to.
type Lookup struct {
	Space Space
	Kinds fact.Kind
}

// Lookups lists where the rules of a behavior apply to the calls of a family. The compiler
// emits these lookups, and the verifier insists on those for deny and ask.
func Lookups(family fact.Family, behavior Behavior, traits *profile.Pipeline) []Lookup {
	const most = 7
	lookups := append(make([]Lookup, 0, most), Lookup{ToolNames, fact.Tool})
	if behavior != Allow {
		lookups = append(lookups, Lookup{Params, fact.Param})
	}
	const shell = fact.Line | fact.Command
	switch family {
	case fact.BashFamily:
		second := Runs
		if behavior == Allow {
			second = Verbatim
		}
		lookups = append(lookups, Lookup{Commands, shell}, Lookup{second, shell}, Lookup{Meanings, fact.Command})
	case fact.PowerShellFamily:
		lookups = append(lookups, Lookup{PowerShell, shell})
		if behavior != Allow { // PowerShell splits and quotes words in its own way, so a spec is no proof there
			lookups = append(lookups, Lookup{Meanings, fact.Command})
		}
	case fact.FetchFamily:
		return append(lookups, Lookup{Domains, fact.Host})
	case fact.AgentFamily:
		return append(lookups, Lookup{Agents, fact.Name})
	case fact.SkillFamily:
		return append(lookups, Lookup{Skills, fact.Name})
	case fact.OtherFamily:
		return lookups
	}
	return withPathLookups(lookups, family, behavior, traits)
}

// Touches returns the kinds of path that the calls of a family can have.
func Touches(family fact.Family) fact.Kind {
	switch family {
	case fact.BashFamily, fact.PowerShellFamily:
		return fact.Read | fact.Write
	case fact.ReadFamily:
		return fact.Read
	case fact.EditFamily, fact.NotebookFamily:
		return fact.Write
	}
	return 0
}

func withPathLookups(lookups []Lookup, family fact.Family, behavior Behavior, traits *profile.Pipeline) []Lookup {
	reads, edits := fact.Read, fact.Write
	switch {
	case behavior == Allow && (traits.EditAllowReachesShellReads || family == fact.ReadFamily):
		edits |= fact.Read
	case behavior == Deny && (traits.ReadDenyStopsAllWrites || family == fact.EditFamily):
		reads |= fact.Write
	case behavior == Ask && !traits.ReadAskReachesShell && family != fact.ReadFamily:
		reads = 0
	}
	for _, lookup := range []Lookup{{Reads, reads}, {Edits, edits}} {
		lookup.Kinds &= Touches(family)
		if lookup.Kinds != 0 {
			lookups = append(lookups, lookup)
		}
	}
	return lookups
}
