package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

var mnemonics = [program.Ops]string{
	program.Find: "FIND", program.Maybe: "MAYBE", program.Cover: "COVER", program.CoverFlag: "COVERF",
	program.JumpFound: "JFOUND", program.JumpFlag: "JFLAG", program.JumpMode: "JMODE", program.JumpDone: "JDONE",
	program.Return: "RET",
}

var stageTitles = [...]string{1: "rules and safety", 2: "mode and allow", 3: "what becomes of an ask"}

// Disassemble lists a verified program, with the ranked rules under the first lookup of each table.
func Disassemble(prog *program.Program) string {
	var out strings.Builder
	fmt.Fprintf(&out, "; profile %s, %d rules, %d instructions\n", prog.Profile.Name, len(prog.Rules), len(prog.Code))
	names, stage := labels(prog), uint8(0)
	var listed [program.Tables]bool
	for pc, in := range prog.Code {
		if slices.Contains(prog.Blocks[:], uint16(pc)) {
			out.WriteByte('\n')
			stage = 0
		}
		if names[pc] != "" {
			fmt.Fprintf(&out, "%s:\n", names[pc])
		}
		if in.Stage > stage && int(in.Stage) < len(stageTitles) {
			stage = in.Stage
			fmt.Fprintf(&out, "      ; stage %d: %s\n", stage, stageTitles[stage])
		}
		line := fmt.Sprintf("%4d  %-7s%s", pc, mnemonics[in.Op], operands(&in))
		if in.Jumps() {
			line = fmt.Sprintf("%-52s -> %s", line, names[in.Target])
		}
		fmt.Fprintln(&out, line)
		if in.Looks() && !listed[in.Table] {
			listed[in.Table] = true
			listRules(&out, prog.Rules, in.Table)
		}
	}
	return out.String()
}

func listRules(out *strings.Builder, rules []program.Rule, name program.Table) {
	for rank, rule := range rules {
		inTable := func(entry program.Entry) bool { return program.TableFor(&rule, &entry) == name }
		if slices.ContainsFunc(rule.Entries, inTable) {
			fmt.Fprintf(out, "%15s%-4d %s  ; %s\n", "#", rank, display.Line(rule.Text), display.Line(rule.Place()))
			for _, clause := range rule.Clauses {
				fmt.Fprintf(out, "%24s%s\n", "", display.Line(clause.String()))
			}
		}
	}
}

func operands(in *program.Instruction) string {
	var words []string
	switch in.Op {
	case program.JumpMode:
		return modeNames(in.Modes)
	case program.Return:
		words = append(words, outcomeName(in.Outcome, " "))
	case program.Find, program.Maybe, program.Cover:
		words = append(words, in.Table.String(), "on", in.Kinds.String())
		if in.Flags != 0 {
			words = append(words, "unless", in.Flags.String())
		}
		if in.Uncovered {
			words = append(words, "unless covered")
		}
	case program.JumpFlag, program.CoverFlag:
		words = append(words, in.Flags.String())
		if in.Kinds != anyKind {
			words = append(words, "on", in.Kinds.String())
		}
	}
	if in.Modes != program.AllModes {
		words = append(words, "["+modeNames(in.Modes)+"]")
	}
	return strings.Join(words, " ")
}

func modeNames(modes program.Mode) string {
	switch others := program.AllModes &^ modes; {
	case others == 0:
		return "any"
	case others&(others-1) == 0:
		return "not " + others.String()
	}
	return modes.String()
}

func outcomeName(outcome program.Outcome, separator string) string {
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
func labels(prog *program.Program) []string {
	names := make([]string, len(prog.Code))
	for _, in := range prog.Code {
		if !in.Jumps() || names[in.Target] != "" {
			continue
		}
		rest := prog.Code[in.Target:]
		end := slices.IndexFunc(rest, func(in program.Instruction) bool { return in.Op == program.Return })
		name := "end"
		switch {
		case end > 0 && rest[0].Modes == program.Auto && rest[end].Outcome.Forced:
			name = "guarded"
		case end > 0 && rest[0].Modes == program.Auto:
			name = "ordinary"
		case end == 0 && rest[0].Outcome.Verdict == program.Deny && rest[0].Stage == 3:
			name = strings.Replace(outcomeName(rest[0].Outcome, "-"), "deny", "unasked", 1)
		case end >= 0:
			name = strings.Replace(outcomeName(rest[end].Outcome, "-"), "forced-deny", "deny", 1)
		}
		if slices.Contains(names, name) {
			name = fmt.Sprint(name, "-", in.Target)
		}
		names[in.Target] = name
	}
	for family, start := range prog.Blocks {
		names[start] = fact.Family(family).String()
	}
	return names
}
