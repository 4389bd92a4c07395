package compiler

import (
	"cmp"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
)

// label names a place in the tail that all blocks share. It stands in Target until the tail is written.
type label = uint16

const (
	toOrdinary label = iota // an ask that an allow rule could have prevented
	toAsk                   // the same, kept from the classifier
	toGuarded               // a forced ask that the classifier may answer
	toForced
	toClassify
	toClassifyForced
	toUnasked // an ask that becomes a deny
	toUnaskedForced
	toDeny
	toAllow
	labels
)

const anyKind = ^fact.Kind(0)

type emitter struct {
	*profile.Pipeline
	settings *program.Settings
	filled   [program.Tables]bool
	// modes has, for each table, the modes in which one of its rules applies.
	modes [program.Tables]program.Mode
	// picked has, for each table, the kinds of atom that the when clauses of its rules are about.
	picked [program.Tables]fact.Kind
	code   []program.Instruction
	family fact.Family
	stage  uint8
}

// emit writes a block for each tool family, then stage 3, which they share.
func emit(prog *program.Program) {
	e := emitter{Pipeline: &prog.Profile.Pipeline, settings: &prog.Settings, filled: program.Filled(prog.Rules)}
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		for i := range rule.Entries {
			table := program.TableFor(rule, &rule.Entries[i])
			e.modes[table] |= rule.Modes()
			e.picked[table] |= pickedByWhens(rule)
		}
	}
	for family := range fact.Families {
		prog.Blocks[family] = uint16(len(e.code))
		e.family = family
		e.stage = 1
		e.denies()
		e.asks()
		e.possibles()
		e.safety()
		e.stage = 2
		e.allows()
	}
	addresses := e.tail()
	for pc := range e.code {
		if in := &e.code[pc]; in.Jumps() {
			in.Target = addresses[in.Target]
		}
	}
	prog.Code = e.code
}

func pickedByWhens(rule *program.Rule) (kinds fact.Kind) {
	for i := range rule.Clauses {
		if !rule.Clauses[i].Except {
			kinds |= rule.Clauses[i].Parts()
		}
	}
	return kinds
}

// add appends instructions to the current stage. One that names no mode runs in all.
func (e *emitter) add(code ...program.Instruction) {
	for _, in := range code {
		in.Modes = cmp.Or(in.Modes, program.AllModes)
		in.Stage = e.stage
		e.code = append(e.code, in)
	}
}

func (e *emitter) jumpIfFlag(flags fact.Flag, kinds fact.Kind, modes program.Mode, to label) {
	e.add(program.Instruction{Op: program.JumpFlag, Flags: flags, Kinds: kinds, Modes: modes, Target: to})
}

func (e *emitter) coverFlag(flags fact.Flag, kinds fact.Kind, modes program.Mode) {
	e.add(program.Instruction{Op: program.CoverFlag, Flags: flags, Kinds: kinds, Modes: modes})
}

func (e *emitter) jumpInMode(modes program.Mode, to label) {
	e.add(program.Instruction{Op: program.JumpMode, Modes: modes, Target: to})
}

// lookups returns an instruction for each table of a behavior that has rules for this family.
func (e *emitter) lookups(op program.Op, behavior program.Behavior) []program.Instruction {
	var found []program.Instruction
	for _, lookup := range program.Lookups(e.family, behavior, e.Pipeline) {
		in := program.Instruction{Op: op, Kinds: lookup.Kinds}
		in.Table = program.TableOf(program.Tier(behavior), lookup.Space)
		if e.filled[in.Table] {
			found = append(found, in)
		}
		in.Table, in.Modes = program.TableOf(program.Suspendable, lookup.Space), program.AllModes&^program.Auto
		if behavior == program.Allow && e.filled[in.Table] {
			found = append(found, in)
		}
	}
	return found
}

// search emits lookups, and the jump to take if they find a rule.
func (e *emitter) search(lookups []program.Instruction, to label) {
	e.add(lookups...)
	if len(lookups) > 0 {
		e.add(program.Instruction{Op: program.JumpFound, Target: to})
	}
}

func (e *emitter) runsCommands() bool {
	return e.family == fact.BashFamily || e.family == fact.PowerShellFamily
}

func (e *emitter) sandboxes() bool {
	return e.family == fact.BashFamily && e.settings.Sandbox.Enabled && e.settings.Sandbox.AutoAllow
}

func (e *emitter) denies() {
	e.search(e.lookups(program.Find, program.Deny), toDeny)
	e.jumpIfFlag(fact.Refused, anyKind, program.AllModes, toDeny)
	if e.runsCommands() && e.AutoDeniesCritical {
		e.jumpIfFlag(fact.Critical, anyKind, program.Auto, toUnaskedForced)
	}
	var blocked fact.Kind
	if e.settings.BlockReadsOutside {
		blocked |= fact.Read
	}
	if e.settings.BlockWritesOutside {
		blocked |= fact.Write
	}
	blocked &= program.Touches(e.family)
	if blocked != 0 && !e.runsCommands() {
		e.jumpIfFlag(fact.Outside, blocked, program.AllModes, toDeny)
	}
}

func (e *emitter) asks() {
	var lookups []program.Instruction
	for _, in := range e.lookups(program.Find, program.Ask) {
		switch space := in.Table.Space(); {
		case space == program.ToolNames && e.SandboxBeatsBareAsk && e.sandboxes():
			planning := in
			planning.Modes = program.Plan
			lookups = append(lookups, planning)
			in.Modes, in.Flags = program.AllModes&^program.Plan, fact.Sandboxed
		case space == program.Commands && e.LineBeatsAsk:
			in.Uncovered = true
			lookups = append(lookups, e.lineCovers()...)
		}
		lookups = append(lookups, in)
	}
	e.search(lookups, toForced)
}

// lineCovers returns the lookups that can approve a whole line at once.
func (e *emitter) lineCovers() []program.Instruction {
	var covers []program.Instruction
	for _, in := range e.lookups(program.Cover, program.Allow) {
		in.Kinds &= fact.Line
		if in.Kinds != 0 {
			covers = append(covers, in)
		}
	}
	return covers
}

// possibles forces an ask where the call could hide a deny or ask rule.
func (e *emitter) possibles() {
	if !e.UncertaintyForcesAsk || e.family == fact.OtherFamily {
		return
	}
	hidable := append(e.lookups(program.Maybe, program.Deny), e.lookups(program.Maybe, program.Ask)...)
	var parts fact.Kind
	for _, lookup := range program.Lookups(e.family, program.Deny, e.Pipeline) {
		parts |= lookup.Kinds
	}
	// A call cannot hide its tool, but it can hide the part that a when asks for.
	alwaysShown := func(in program.Instruction) bool {
		return in.Kinds&(fact.Tool|fact.Param) != 0 && e.picked[in.Table]&parts == 0
	}
	hidable = slices.DeleteFunc(hidable, alwaysShown)
	var modes program.Mode
	for _, in := range hidable {
		modes |= e.modes[in.Table]
	}
	if modes == 0 {
		return
	}
	onRuns := func(in program.Instruction) bool { return in.Table.Space() == program.Runs }
	e.search(slices.DeleteFunc(hidable, onRuns), toForced)
	e.jumpIfFlag(fact.Uncertain, anyKind, modes, toForced)
}

func (e *emitter) safety() {
	always := fact.Interactive | fact.Oversized
	if e.runsCommands() {
		always |= fact.Critical
	}
	touches, modes := program.Touches(e.family), program.AllModes
	if touches != 0 && !e.BypassSkipsSafety {
		always |= fact.Network
	}
	e.jumpIfFlag(always, anyKind, modes, toForced)
	if e.runsCommands() && e.settings.BlockReadsOutside {
		e.jumpIfFlag(fact.Outside, fact.Read, modes, toForced)
	}
	if e.sandboxes() && e.SandboxSkipsSafety {
		e.jumpIfFlag(fact.Sandboxed, fact.Tool, modes&^program.Plan, toAllow)
	}
	if touches != 0 && e.BypassSkipsSafety {
		modes &^= program.Bypass
		e.jumpIfFlag(fact.Network, anyKind, modes, toForced)
	}
	if touches&fact.Write != 0 {
		e.jumpIfFlag(fact.Protected, anyKind, modes, toGuarded)
	}
}

func (e *emitter) allows() {
	e.jumpInMode(program.Bypass, toAllow)
	e.jumpIfFlag(fact.Mutating, anyKind, program.Plan, toAsk)
	e.add(e.lookups(program.Cover, program.Allow)...)
	e.coverFlag(fact.ReadOnly|fact.Inside, anyKind, program.AllModes)
	if program.Touches(e.family)&fact.Write != 0 {
		e.coverFlag(fact.Editable, anyKind, program.AcceptEdits|program.Auto)
	}
	if e.sandboxes() && !e.SandboxSkipsSafety {
		e.coverFlag(fact.Sandboxed, anyKind, program.AllModes&^program.Plan)
	}
	if e.family == fact.ReadFamily && e.AutoReadsOutside && !e.settings.BlockReadsOutside {
		e.coverFlag(fact.Outside, fact.Read, program.Auto)
	}
	if e.family == fact.AgentFamily {
		e.jumpInMode(program.Auto, toOrdinary) // the classifier judges every launch and message
	}
	e.add(program.Instruction{Op: program.JumpDone, Target: toAllow})
	e.stage = 3
	e.jumpInMode(program.AllModes, toOrdinary)
}

// tail writes what becomes of an ask, then the returns, and gives the address of each label.
func (e *emitter) tail() (addresses [labels]uint16) {
	place := func(l label) { addresses[l] = uint16(len(e.code)) }
	end := func(stage uint8, outcome program.Outcome) {
		in := program.Instruction{Op: program.Return, Modes: program.AllModes, Stage: stage, Outcome: outcome}
		e.code = append(e.code, in)
	}
	e.stage = 3
	for _, route := range []struct {
		start, ask, classify, unasked label
		forced                        bool
	}{
		{toOrdinary, toAsk, toClassify, toUnasked, false},
		{toGuarded, toForced, toClassifyForced, toUnaskedForced, true},
	} {
		place(route.start)
		e.jumpIfFlag(fact.Uncertain, anyKind, program.Auto, route.ask)
		e.jumpInMode(program.Auto, route.classify)
		place(route.ask)
		e.jumpInMode(program.DontAsk, route.unasked)
		end(0, program.Outcome{Verdict: program.Ask, Forced: route.forced})
		place(route.classify)
		end(0, program.Outcome{Verdict: program.Ask, Forced: route.forced, Classify: true})
		place(route.unasked)
		end(3, program.Outcome{Verdict: program.Deny, Forced: route.forced})
	}
	place(toDeny)
	end(0, program.Outcome{Verdict: program.Deny, Forced: true})
	place(toAllow)
	end(0, program.Outcome{Verdict: program.Allow})
	return addresses
}
