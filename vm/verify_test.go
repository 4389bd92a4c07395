package vm_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/vm"
)

// soundProgram has rules of each behavior for commands and for paths.
func soundProgram(t *testing.T, p *profile.Profile) *program.Program {
	t.Helper()
	input := &compiler.Input{Profile: p, SkipAnalysis: true}
	for behavior, texts := range [][]string{
		program.Deny:  {"Bash(rm *)", "Read(.env)", "WebSearch"},
		program.Ask:   {"Bash(git push *)", "Edit(go.mod)"},
		program.Allow: {"Bash(git *)", "Edit(src/**)"},
	} {
		for _, text := range texts {
			input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Behavior(behavior), Source: program.CLIArg})
		}
	}
	output, err := compiler.Compile(input)
	if err != nil {
		t.Fatal(err)
	}
	if err := vm.Verify(output.Program); err != nil {
		t.Fatal(err)
	}
	return output.Program
}

func TestVerifyWantsStarsAroundARun(t *testing.T) {
	prog := soundProgram(t, profile.Named("guard"))
	prog.Rules[0].Entries[0] = program.Entry{Space: program.Runs, Glob: match.Glob{"a | b"}}
	if err := vm.Verify(prog); err == nil || !strings.Contains(err.Error(), "malformed") {
		t.Errorf("got %v", err)
	}
}

// inBash returns the first instruction with an opcode, from the start of the Bash block on.
func inBash(p *program.Program, op program.Op) *program.Instruction {
	block := p.Code[p.Blocks[fact.BashFamily]:]
	return &block[slices.IndexFunc(block, func(in program.Instruction) bool { return in.Op == op })]
}

func TestVerifyRefusesTampering(t *testing.T) {
	const unchecked = "without passing the stricter rules"
	last := func(p *program.Program) uint16 { return uint16(len(p.Code) - 1) } // it allows
	for _, tt := range []struct {
		name, want string
		tamper     func(p *program.Program)
	}{
		{"no profile", "no profile", func(p *program.Program) { p.Profile = nil }},
		{"huge", "too much code", func(p *program.Program) { p.Code = make([]program.Instruction, 5000) }},
		{"no code", "pass the end", func(p *program.Program) { p.Code = nil }},
		{"allow ranked first", "out of order", func(p *program.Program) { slices.Reverse(p.Rules) }},
		{"unknown behavior", "malformed", func(p *program.Program) { p.Rules[len(p.Rules)-1].Behavior = program.Behaviors }},
		{"unknown source", "malformed", func(p *program.Program) { p.Rules[0].Source = "x" }},
		{"suspendable deny", "malformed", func(p *program.Program) { p.Rules[0].Dangerous = true }},
		{"empty glob", "malformed", func(p *program.Program) { p.Rules[0].Entries[0].Glob = nil }},
		{"stars that touch", "malformed", func(p *program.Program) { p.Rules[0].Entries[0].Glob = match.Glob{"a", "", "b"} }},
		{"no path", "malformed", func(p *program.Program) { p.Rules[1].Entries[0].Path = nil }},
		{"unknown anchor", "malformed", func(p *program.Program) { p.Rules[1].Entries[0].Path.Anchor = match.Anchors }},
		{"unknown space", "malformed", func(p *program.Program) { p.Rules[1].Entries[0].Space = program.Spaces }},
		{"unknown opcode", "unknown opcode", func(p *program.Program) { p.Code[0].Op = program.Ops }},
		{"loop", "does not jump forward", func(p *program.Program) { inBash(p, program.JumpFound).Target = 0 }},
		{"jump out", "does not jump forward", func(p *program.Program) { inBash(p, program.JumpFound).Target = last(p) + 1 }},
		{"unknown table", "without rules", func(p *program.Program) { inBash(p, program.Find).Table = program.Tables }},
		{"empty table", "without rules", func(p *program.Program) {
			inBash(p, program.Find).Table = program.TableOf(program.Tier(program.Deny), program.Skills)
		}},
		{"deny that approves", "wrong behavior", func(p *program.Program) { inBash(p, program.Find).Op = program.Cover }},
		{"unknown verdict", "unknown verdict", func(p *program.Program) { p.Code[last(p)].Outcome.Verdict = program.Behaviors }},
		{"no final return", "pass the end", func(p *program.Program) { p.Code[last(p)].Modes = program.Default }},
		{"block past the end", "pass the end", func(p *program.Program) { p.Blocks[fact.BashFamily] = 60_000 }},
		{"block that allows at once", unchecked, func(p *program.Program) { p.Blocks[fact.BashFamily] = last(p) }},
		{"another family's block", unchecked, func(p *program.Program) { p.Blocks[fact.BashFamily] = p.Blocks[fact.OtherFamily] }},
		{"deny jumps to allow", unchecked, func(p *program.Program) { inBash(p, program.JumpFound).Target = last(p) }},
		{"flag jumps past the asks", unchecked, func(p *program.Program) { inBash(p, program.JumpFlag).Target = last(p) }},
		{"deny skipped in bypass", unchecked, func(p *program.Program) { inBash(p, program.Find).Modes &^= program.Bypass }},
		{"find ignored in auto", unchecked, func(p *program.Program) { inBash(p, program.JumpFound).Modes &^= program.Auto }},
		{"deny sees no atoms", unchecked, func(p *program.Program) { inBash(p, program.Find).Kinds = 0 }},
		{"deny exempts read-only", unchecked, func(p *program.Program) { inBash(p, program.Find).Flags = fact.ReadOnly }},
		{"deny exempts the approved", unchecked, func(p *program.Program) { inBash(p, program.Find).Uncovered = true }},
		{"deny only guesses", unchecked, func(p *program.Program) { inBash(p, program.Find).Op = program.Maybe }},
		{"deny returns an ask", unchecked, func(p *program.Program) { p.Code[inBash(p, program.JumpFound).Target].Outcome.Verdict = program.Ask }},
	} {
		for _, p := range profile.All {
			prog := soundProgram(t, p)
			tt.tamper(prog)
			if _, err := vm.New(prog, &program.Binding{}); err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("%s, in %s: got %v, want %q", tt.name, p.Name, err, tt.want)
			}
		}
	}
}

func TestVerifyNeedsEveryRestrictingLookup(t *testing.T) {
	for _, p := range profile.All {
		prog := soundProgram(t, p)
		for pc, in := range prog.Code {
			if in.Op != program.Find {
				continue
			}
			prog.Code[pc].Modes = 0
			if vm.Verify(prog) == nil {
				t.Errorf("%s passes without instruction %d, which looks in %s", p.Name, pc, in.Table)
			}
			prog.Code[pc] = in
		}
	}
}
