package vm

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/printable"
)

var mnemonics = [code.Ops]string{"FIND", "MAYBE", "JFOUND", "JFLAG", "JMODE", "COVER", "COVERF", "JDONE", "RET"}

var stageTitles = [...]string{1: "rules and safety", 2: "mode and allow", 3: "what becomes of an ask"}

// Disassemble lists a verified program, with the ranked rules under the first lookup of each table.
func Disassemble(program *code.Program) string {
	d := disassembler{program: program, labels: labels(program)}
	for rank := range program.Rules {
		for i := range program.Rules[rank].Entries {
			ranks := &d.ranks[code.TableFor(&program.Rules[rank], &program.Rules[rank].Entries[i])]
			if len(*ranks) == 0 || (*ranks)[len(*ranks)-1] != rank {
				*ranks = append(*ranks, rank)
			}
		}
	}
	fmt.Fprintf(&d.out, "; profile %s, %d rules, %d instructions\n", program.Profile.Name, len(program.Rules), len(program.Code))
	stage := uint8(0)
	for pc := range program.Code {
		if label := d.labels[pc]; label != "" {
			if slices.Contains(program.Blocks[:], uint16(pc)) {
				d.out.WriteByte('\n')
				stage = 0
			}
			fmt.Fprintf(&d.out, "%s:\n", label)
		}
		in := &program.Code[pc]
		if in.Stage > stage && int(in.Stage) < len(stageTitles) {
			stage = in.Stage
			fmt.Fprintf(&d.out, "      ; stage %d: %s\n", stage, stageTitles[stage])
		}
		d.instruction(pc, in)
	}
	return d.out.String()
}

type disassembler struct {
	program *code.Program
	labels  []string
	ranks   [code.Tables][]int // the rules not yet listed
	out     bytes.Buffer
}

func (d *disassembler) instruction(pc int, in *code.Instruction) {
	line := fmt.Sprintf("%4d  %-7s%s", pc, mnemonics[in.Op], operands(in))
	if in.Jumps() {
		line = fmt.Sprintf("%-52s -> %s", line, d.labels[in.Target])
	}
	fmt.Fprintln(&d.out, line)
	if !in.Looks() {
		return
	}
	for _, rank := range d.ranks[in.Table] {
		rule := &d.program.Rules[rank]
		fmt.Fprintf(&d.out, "%15s%-4d %s  ; %s\n", "#", rank, printable.Line(rule.Text), printable.Line(rule.Place()))
	}
	d.ranks[in.Table] = nil
}

func operands(in *code.Instruction) string {
	var words []string
	switch in.Op {
	case code.JumpMode:
		return modeNames(in.Modes)
	case code.Return:
		words = append(words, outcomeName(in.Outcome, " "))
	case code.Find, code.Maybe, code.Cover:
		words = append(words, in.Table.String(), "on", in.Kinds.String())
		if in.Flags != 0 {
			words = append(words, "unless", in.Flags.String())
		}
		if in.Uncovered {
			words = append(words, "unless covered")
		}
	case code.JumpFlag, code.CoverFlag:
		words = append(words, in.Flags.String())
		if in.Kinds != ^fact.Kind(0) {
			words = append(words, "on", in.Kinds.String())
		}
	}
	if in.Modes != policy.AllModes {
		words = append(words, "["+modeNames(in.Modes)+"]")
	}
	return strings.Join(words, " ")
}

func modeNames(modes policy.Mode) string {
	switch others := policy.AllModes &^ modes; {
	case others == 0:
		return "any"
	case others&(others-1) == 0:
		return "not " + others.String()
	}
	return modes.String()
}

func outcomeName(outcome code.Outcome, separator string) string {
	name := outcome.Verdict.String()
	if outcome.Classify {
		name = "classify"
	}
	if outcome.Forced {
		name = "forced" + separator + name
	}
	return name
}

// labels names each block after its family, and each jump target after the outcome that
// it leads to when no further jump is taken.
func labels(program *code.Program) []string {
	names := make([]string, len(program.Code))
	for _, in := range program.Code {
		if !in.Jumps() || names[in.Target] != "" {
			continue
		}
		rest := program.Code[in.Target:]
		end := slices.IndexFunc(rest, func(in code.Instruction) bool { return in.Op == code.Return })
		name := "end"
		switch {
		case end > 0 && rest[0].Modes == policy.Auto && rest[end].Outcome.Forced:
			name = "guarded"
		case end > 0 && rest[0].Modes == policy.Auto:
			name = "ordinary"
		case end == 0 && rest[0].Outcome.Verdict == policy.Deny && rest[0].Stage == 3:
			name = strings.Replace(outcomeName(rest[0].Outcome, "-"), "deny", "unasked", 1)
		case end >= 0:
			name = strings.Replace(outcomeName(rest[end].Outcome, "-"), "forced-deny", "deny", 1)
		}
		if slices.Contains(names, name) {
			name = fmt.Sprint(name, "-", in.Target)
		}
		names[in.Target] = name
	}
	for family, start := range program.Blocks {
		names[start] = fact.Family(family).String()
	}
	return names
}
