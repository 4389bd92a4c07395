package vm_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/unit"
	"github.com/permc/permc/vm"
)

// soundProgram has rules of each behavior for commands and for paths.
func soundProgram(t *testing.T, p *profile.Profile) *code.Program {
	t.Helper()
	input := &unit.Input{Profile: p, SkipAnalysis: true}
	for behavior, texts := range [][]string{
		policy.Deny:  {"Bash(rm *)", "Read(.env)", "WebSearch"},
		policy.Ask:   {"Bash(git push *)", "Edit(go.mod)"},
		policy.Allow: {"Bash(git *)", "Edit(src/**)"},
	} {
		for _, text := range texts {
			input.Rules = append(input.Rules, policy.Rule{Text: text, Behavior: policy.Behavior(behavior), Source: policy.CLIArg})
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
	program := soundProgram(t, profile.Named("guard"))
	program.Rules[0].Entries[0] = policy.Entry{Space: policy.Runs, Glob: pattern.Glob{"a | b"}}
	if err := vm.Verify(program); err == nil || !strings.Contains(err.Error(), "malformed") {
		t.Errorf("got %v", err)
	}
}

// inBash returns the first instruction with an opcode, from the start of the Bash block on.
func inBash(p *code.Program, op code.Op) *code.Instruction {
	block := p.Code[p.Blocks[fact.BashFamily]:]
	return &block[slices.IndexFunc(block, func(in code.Instruction) bool { return in.Op == op })]
}

func TestVerifyRefusesTampering(t *testing.T) {
	const unchecked = "without passing the stricter rules"
	last := func(p *code.Program) uint16 { return uint16(len(p.Code) - 1) } // it allows
	for _, tt := range []struct {
		name, want string
		tamper     func(p *code.Program)
	}{
		{"no profile", "no profile", func(p *code.Program) { p.Profile = nil }},
		{"huge", "too much code", func(p *code.Program) { p.Code = make([]code.Instruction, 5000) }},
		{"no code", "pass the end", func(p *code.Program) { p.Code = nil }},
		{"allow ranked first", "out of order", func(p *code.Program) { slices.Reverse(p.Rules) }},
		{"unknown behavior", "malformed", func(p *code.Program) { p.Rules[len(p.Rules)-1].Behavior = policy.Behaviors }},
		{"unknown source", "malformed", func(p *code.Program) { p.Rules[0].Source = "x" }},
		{"suspendable deny", "malformed", func(p *code.Program) { p.Rules[0].Dangerous = true }},
		{"empty glob", "malformed", func(p *code.Program) { p.Rules[0].Entries[0].Glob = nil }},
		{"stars that touch", "malformed", func(p *code.Program) { p.Rules[0].Entries[0].Glob = pattern.Glob{"a", "", "b"} }},
		{"no path", "malformed", func(p *code.Program) { p.Rules[1].Entries[0].Path = nil }},
		{"unknown anchor", "malformed", func(p *code.Program) { p.Rules[1].Entries[0].Path.Anchor = pattern.Anchors }},
		{"unknown space", "malformed", func(p *code.Program) { p.Rules[1].Entries[0].Space = policy.Spaces }},
		{"unknown opcode", "unknown opcode", func(p *code.Program) { p.Code[0].Op = code.Ops }},
		{"loop", "does not jump forward", func(p *code.Program) { inBash(p, code.JumpFound).Target = 0 }},
		{"jump out", "does not jump forward", func(p *code.Program) { inBash(p, code.JumpFound).Target = last(p) + 1 }},
		{"unknown table", "without rules", func(p *code.Program) { inBash(p, code.Find).Table = code.Tables }},
		{"empty table", "without rules", func(p *code.Program) { inBash(p, code.Find).Table = code.TableOf(0, policy.Skills) }},
		{"deny that approves", "wrong behavior", func(p *code.Program) { inBash(p, code.Find).Op = code.Cover }},
		{"unknown verdict", "unknown verdict", func(p *code.Program) { p.Code[last(p)].Outcome.Verdict = policy.Behaviors }},
		{"no final return", "pass the end", func(p *code.Program) { p.Code[last(p)].Modes = policy.Default }},
		{"block past the end", "pass the end", func(p *code.Program) { p.Blocks[fact.BashFamily] = 60_000 }},
		{"block that allows at once", unchecked, func(p *code.Program) { p.Blocks[fact.BashFamily] = last(p) }},
		{"another family's block", unchecked, func(p *code.Program) { p.Blocks[fact.BashFamily] = p.Blocks[fact.OtherFamily] }},
		{"deny jumps to allow", unchecked, func(p *code.Program) { inBash(p, code.JumpFound).Target = last(p) }},
		{"flag jumps past the asks", unchecked, func(p *code.Program) { inBash(p, code.JumpFlag).Target = last(p) }},
		{"deny skipped in bypass", unchecked, func(p *code.Program) { inBash(p, code.Find).Modes &^= policy.Bypass }},
		{"find ignored in auto", unchecked, func(p *code.Program) { inBash(p, code.JumpFound).Modes &^= policy.Auto }},
		{"deny sees no atoms", unchecked, func(p *code.Program) { inBash(p, code.Find).Kinds = 0 }},
		{"deny exempts read-only", unchecked, func(p *code.Program) { inBash(p, code.Find).Flags = fact.ReadOnly }},
		{"deny exempts the approved", unchecked, func(p *code.Program) { inBash(p, code.Find).Uncovered = true }},
		{"deny only guesses", unchecked, func(p *code.Program) { inBash(p, code.Find).Op = code.Maybe }},
		{"deny returns an ask", unchecked, func(p *code.Program) { p.Code[inBash(p, code.JumpFound).Target].Outcome.Verdict = policy.Ask }},
	} {
		for _, p := range profile.All {
			program := soundProgram(t, p)
			tt.tamper(program)
			if _, err := vm.New(program, &code.Binding{}); err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("%s, in %s: got %v, want %q", tt.name, p.Name, err, tt.want)
			}
		}
	}
}

func TestVerifyNeedsEveryRestrictingLookup(t *testing.T) {
	for _, p := range profile.All {
		program := soundProgram(t, p)
		for pc, in := range program.Code {
			if in.Op != code.Find {
				continue
			}
			program.Code[pc].Modes = 0
			if vm.Verify(program) == nil {
				t.Errorf("%s passes without instruction %d, which looks in %s", p.Name, pc, in.Table)
			}
			program.Code[pc] = in
		}
	}
}
