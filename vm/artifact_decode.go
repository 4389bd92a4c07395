package vm

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
)

// decoder reads the body of an artifact. After its first error it reads only zeros.
// Texts are slices of the one copy of the body.
type decoder struct {
	rest  string
	err   error
	items int

	strings slab[string]
	entries slab[program.Entry]
	paths   slab[match.Path]
}

// slab hands out short slices from few allocations.
type slab[T any] []T

func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(*s) {
		*s = make([]T, max(n, 32))
	}
	taken := (*s)[:n:n]
	*s = (*s)[n:]
	return taken
}

func (d *decoder) stop(err error) {
	if d.rest = ""; d.err == nil {
		d.err = err
	}
}

func (d *decoder) fail(fault string) {
	if d.err == nil {
		d.stop(errors.New("invalid artifact: " + fault))
	}
}

// below reads a number that is less than the limit.
func (d *decoder) below(limit int) int {
	var n uint64
	for i := range min(len(d.rest), 5) {
		n |= uint64(d.rest[i]&0x7f) << (7 * i)
		if d.rest[i] >= 0x80 {
			continue
		}
		if n >= uint64(limit) {
			break
		}
		d.rest = d.rest[i+1:]
		return int(n)
	}
	d.fail("a number is missing or out of range")
	return 0
}

// count reads the length of a list whose items take at least itemSize bytes each.
func (d *decoder) count(itemSize int) int {
	n := d.below(math.MaxInt32)
	switch {
	case n > len(d.rest)/itemSize:
		d.fail("a list is longer than the file")
	case d.items+n > maxItems:
		d.stop(errTooManyItems)
	default:
		d.items += n
		return n
	}
	return 0
}

func (d *decoder) bits(bits []*bool) {
	n := d.below(1 << len(bits))
	for i, bit := range bits {
		*bit = n&(1<<i) != 0
	}
}

func (d *decoder) bytes(n int) (taken string) {
	if n > len(d.rest) {
		d.fail("a text is longer than the file")
		return ""
	}
	taken, d.rest = d.rest[:n], d.rest[n:]
	return taken
}

func (d *decoder) text() string { return d.bytes(d.below(math.MaxInt32)) }

func (d *decoder) texts() []string {
	texts := d.strings.take(d.count(1))
	for i := range texts {
		texts[i] = d.text()
	}
	return texts
}

func (d *decoder) source() program.Source { return program.Sources[d.below(len(program.Sources))] }

func (d *decoder) behavior() program.Behavior {
	return program.Behavior(d.below(int(program.Behaviors)))
}

func (d *decoder) program() *program.Program {
	name := d.text()
	prog := &program.Program{Profile: profile.Named(name)}
	if prog.Profile == nil || name == "" {
		d.fail(fmt.Sprintf("unknown profile %.40q", name))
	}
	prog.Origins = make([]program.Origin, d.count(2+sha256.Size))
	for i := range prog.Origins {
		origin := &prog.Origins[i]
		origin.Source, origin.Name = d.source(), d.text()
		copy(origin.Digest[:], d.bytes(sha256.Size))
	}
	d.settings(&prog.Settings)
	prog.Rules = d.rules()
	prog.Code = make([]program.Instruction, d.count(9))
	for i := range prog.Code {
		d.instruction(&prog.Code[i])
	}
	for family := range prog.Blocks {
		prog.Blocks[family] = uint16(d.below(len(prog.Code)))
	}
	return prog
}

func (d *decoder) instruction(in *program.Instruction) {
	in.Op = program.Op(d.below(int(program.Ops)))
	in.Modes = program.Mode(d.below(int(program.AllModes) + 1))
	in.Kinds = fact.Kind(d.below(int(^fact.Kind(0)) + 1))
	in.Table = program.Table(d.below(int(program.Tables)))
	in.Flags = fact.Flag(d.below(1 << 16))
	in.Target = uint16(d.below(maxCode))
	in.Stage = uint8(d.below(4))
	in.Outcome.Verdict = d.behavior()
	d.bits(instructionBits(in))
}

func (d *decoder) settings(settings *program.Settings) {
	settings.DefaultMode = program.Mode(d.below(int(program.Bubble)))
	if bits.OnesCount8(uint8(settings.DefaultMode)) > 1 {
		d.fail("it has several default modes") // the verifier's proof is for one mode at a time
	}
	d.bits(settingsBits(settings))
	settings.Directories = make([]program.Directory, d.count(2))
	for i := range settings.Directories {
		settings.Directories[i] = program.Directory{Source: d.source(), Path: d.text()}
	}
	settings.Sandbox.Excluded = make([]match.Glob, d.count(2))
	for i := range settings.Sandbox.Excluded {
		if settings.Sandbox.Excluded[i] = d.texts(); len(settings.Sandbox.Excluded[i]) == 0 {
			d.fail("an excluded command is empty")
		}
	}
	for _, list := range proseLists(&settings.Auto) {
		*list = d.texts()
	}
}

func (d *decoder) rules() []program.Rule {
	files := d.texts()
	rules := make([]program.Rule, d.count(8))
	for i := range rules {
		rule := &rules[i]
		rule.Text, rule.Behavior, rule.Source = d.text(), d.behavior(), d.source()
		file := d.below(len(files))
		if d.err != nil {
			return nil
		}
		rule.File, rule.Line, rule.Column = files[file], d.below(math.MaxInt32), d.below(math.MaxInt32)
		d.bits([]*bool{&rule.Dangerous})
		rule.Entries = d.entries.take(d.count(3))
		for j := range rule.Entries {
			d.entry(&rule.Entries[j])
		}
	}
	return rules
}

func (d *decoder) entry(entry *program.Entry) {
	entry.Space = program.Space(d.below(int(program.Spaces)))
	if !entry.Space.HoldsPaths() {
		entry.Glob = d.texts()
		return
	}
	entry.Path = &d.paths.take(1)[0]
	entry.Path.Anchor = match.Anchor(d.below(int(match.Anchors)))
	d.bits(pathBits(entry.Path))
	entry.Path.Segments = d.texts()
}
