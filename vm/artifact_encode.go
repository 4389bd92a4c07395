package vm

import (
	"encoding/binary"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// encoder writes the body of an artifact. Each method has its twin in decoder.
type encoder struct {
	data  []byte
	items int
}

func (e *encoder) numbers(numbers ...int) {
	for _, n := range numbers {
		e.data = binary.AppendUvarint(e.data, uint64(n))
	}
}

func (e *encoder) count(n int) {
	e.items += n
	e.numbers(n)
}

func (e *encoder) bits(bits []*bool) {
	n := 0
	for i, bit := range bits {
		if *bit {
			n |= 1 << i
		}
	}
	e.numbers(n)
}

func (e *encoder) text(text string) {
	e.numbers(len(text))
	e.data = append(e.data, text...)
}

func (e *encoder) texts(texts []string) {
	e.count(len(texts))
	for _, text := range texts {
		e.text(text)
	}
}

func (e *encoder) program(prog *program.Program) {
	e.text(prog.Profile.Name)
	e.count(len(prog.Origins))
	for _, origin := range prog.Origins {
		e.numbers(origin.Source.Order())
		e.text(origin.Name)
		e.data = append(e.data, origin.Digest[:]...)
	}
	e.settings(&prog.Settings)
	e.rules(prog.Rules)
	e.count(len(prog.Code))
	for i := range prog.Code {
		in := &prog.Code[i]
		e.numbers(int(in.Op), int(in.Modes), int(in.Kinds), int(in.Table), int(in.Flags), int(in.Target),
			int(in.Stage), int(in.Outcome.Verdict))
		e.bits(instructionBits(in))
	}
	for _, start := range prog.Blocks {
		e.numbers(int(start))
	}
}

func (e *encoder) settings(settings *program.Settings) {
	e.numbers(int(settings.DefaultMode))
	e.bits(settingsBits(settings))
	e.count(len(settings.Directories))
	for _, dir := range settings.Directories {
		e.numbers(dir.Source.Order())
		e.text(dir.Path)
	}
	e.count(len(settings.Sandbox.Excluded))
	for _, glob := range settings.Sandbox.Excluded {
		e.texts(glob)
	}
	for _, list := range proseLists(&settings.Auto) {
		e.texts(*list)
	}
}

func (e *encoder) rules(rules []program.Rule) {
	var files []string
	indexes := map[string]int{}
	for i := range rules {
		if _, known := indexes[rules[i].File]; !known {
			indexes[rules[i].File] = len(files)
			files = append(files, rules[i].File)
		}
	}
	e.texts(files)
	e.count(len(rules))
	for i := range rules {
		rule := &rules[i]
		e.text(rule.Text)
		e.numbers(int(rule.Behavior), rule.Source.Order(), indexes[rule.File], rule.Line, rule.Column)
		e.bits([]*bool{&rule.Dangerous})
		e.count(len(rule.Entries))
		for _, entry := range rule.Entries {
			e.entry(entry)
		}
	}
}

func (e *encoder) entry(entry program.Entry) {
	e.numbers(int(entry.Space))
	if !entry.Space.HoldsPaths() {
		e.texts(entry.Glob)
		return
	}
	e.numbers(int(entry.Path.Anchor))
	e.bits(pathBits(entry.Path))
	e.texts(entry.Path.Segments)
}

// These give the order of fields, lowest bit first, to encoder and decoder alike.

func settingsBits(s *program.Settings) []*bool {
	return []*bool{
		&s.BypassDisabled, &s.AutoDisabled, &s.ManagedRulesOnly, &s.BlockReadsOutside, &s.BlockWritesOutside,
		&s.Sandbox.Enabled, &s.Sandbox.AutoAllow, &s.Sandbox.AllowUnsandboxed, &s.Auto.ClassifyAllShell,
	}
}

func pathBits(p *match.Path) []*bool { return []*bool{&p.DirOnly, &p.Closed, &p.Negated} }

func instructionBits(in *program.Instruction) []*bool {
	return []*bool{&in.Uncovered, &in.Outcome.Forced, &in.Outcome.Classify}
}

func proseLists(auto *program.AutoMode) []*[]string {
	return []*[]string{&auto.Environment, &auto.Allow, &auto.SoftDeny, &auto.HardDeny}
}
