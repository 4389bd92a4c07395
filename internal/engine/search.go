package engine

import (
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Exclusion tells which results must be left out, of each search that a call makes.
type Exclusion []search

type search struct {
	engine *Engine
	start  fact.Start
}

// Covers reports whether a result must be left out. A relative path starts at the call's directory.
func (x *Exclusion) Covers(path string) bool {
	return slices.ContainsFunc(*x, func(s search) bool {
		world := s.engine.World
		return slices.ContainsFunc(world.Aliases(world.Join(s.start.Dir, path)), func(alias string) bool {
			return s.engine.restrictions.Restricts(fact.Read, &s.start, alias)
		})
	})
}

// Rules returns the Read rules that results are held against.
func (x *Exclusion) Rules() []program.Rule {
	prog := (*x)[0].engine.Program // the searches of a call have one engine
	return prog.RulesWhere(func(rule *program.Rule) bool {
		asks := rule.Behavior == program.Ask && prog.Profile.Pipeline.ReadAskReachesShell
		return rule.IsOnReads() && (asks || rule.Behavior == program.Deny)
	})
}

// stopUnfiltered stops a search that cannot leave results out, if it could show a file that a rule keeps
// from being read. Its command only finds that file: rules for the shell have no say.
func (e *Engine) stopUnfiltered(call *fact.Call, decision *Decision) {
	command, isUnfiltered := call.Input[agent.SearchField].(string)
	if !isUnfiltered {
		return
	}
	var found fact.Set
	err := e.library.Lower(&fact.Call{Tool: agent.Bash, Argument: command, Cwd: call.Cwd}, &found)
	if err != nil || found.Flags&fact.Uncertain != 0 {
		const detail = "the search is too large to check for files that must not be read: " +
			"name a smaller directory or a pattern of files"
		decision.Outcome = program.Outcome{Verdict: program.Ask, Forced: true}
		decision.Reason = Reason{Kind: "limit", Stage: 1, Detail: detail}
	}
	for _, atom := range found.Atoms {
		if atom.Kind != fact.Read || atom.NeedsApproval() {
			continue
		}
		var read Decision
		e.Decide(&fact.Call{Tool: agent.Read, Argument: atom.Text, Cwd: call.Cwd, Mode: call.Mode}, &read)
		if read.Forced && decision.Verdict != program.Deny {
			decision.Outcome, decision.Reason = read.Outcome, read.Reason
			decision.Reason.Detail = "the search could show this file, so name a directory or a pattern of files " +
				"that leaves it out; it " + read.Reason.Detail
		}
	}
}
