package vm

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/profile"
)

// decoder reads the body of an artifact. After its first error it reads only zeros.
// Texts are slices of the one copy of the body.
type decoder struct {
	rest  string
	err   error
	items int

	strings slab[string]
	entries slab[policy.Entry]
	paths   slab[pattern.Path]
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

func (d *decoder) source() policy.Source { return policy.Sources[d.below(len(policy.Sources))] }

func (d *decoder) behavior() policy.Behavior { return policy.Behavior(d.below(int(policy.Behaviors))) }

func (d *decoder) program() *code.Program {
	name := d.text()
	program := &code.Program{Profile: profile.Named(name)}
	if program.Profile == nil || name == "" {
		d.fail(fmt.Sprintf("unknown profile %.40q", name))
	}
	program.Origins = make([]code.Origin, d.count(2+sha256.Size))
	for i := range program.Origins {
		origin := &program.Origins[i]
		origin.Source, origin.Name = d.source(), d.text()
		copy(origin.Digest[:], d.bytes(sha256.Size))
	}
	d.settings(&program.Settings)
	program.Rules = d.rules()
	program.Code = make([]code.Instruction, d.count(9))
	for i := range program.Code {
		d.instruction(&program.Code[i])
	}
	for family := range program.Blocks {
		program.Blocks[family] = uint16(d.below(len(program.Code)))
	}
	return program
}

func (d *decoder) instruction(in *code.Instruction) {
	in.Op = code.Op(d.below(int(code.Ops)))
	in.Modes = policy.Mode(d.below(int(policy.AllModes) + 1))
	in.Kinds = fact.Kind(d.below(int(^fact.Kind(0)) + 1))
	in.Table = code.Table(d.below(int(code.Tables)))
	in.Flags = fact.Flag(d.below(1 << 16))
	in.Target = uint16(d.below(maxCode))
	in.Stage = uint8(d.below(4))
	in.Outcome.Verdict = d.behavior()
	d.bits(instructionBits(in))
}

func (d *decoder) settings(settings *policy.Settings) {
	settings.DefaultMode = policy.Mode(d.below(int(policy.Bubble)))
	if bits.OnesCount8(uint8(settings.DefaultMode)) > 1 {
		d.fail("it has several default modes") // the verifier's proof is for one mode at a time
	}
	d.bits(settingsBits(settings))
	settings.Directories = make([]policy.Directory, d.count(2))
	for i := range settings.Directories {
		settings.Directories[i] = policy.Directory{Source: d.source(), Path: d.text()}
	}
	settings.Sandbox.Excluded = make([]pattern.Glob, d.count(2))
	for i := range settings.Sandbox.Excluded {
		if settings.Sandbox.Excluded[i] = d.texts(); len(settings.Sandbox.Excluded[i]) == 0 {
			d.fail("an excluded command is empty")
		}
	}
	for _, list := range proseLists(&settings.Auto) {
		*list = d.texts()
	}
}

func (d *decoder) rules() []policy.Rule {
	files := d.texts()
	rules := make([]policy.Rule, d.count(8))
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

func (d *decoder) entry(entry *policy.Entry) {
	entry.Space = policy.Space(d.below(int(policy.Spaces)))
	if !entry.Space.HoldsPaths() {
		entry.Glob = d.texts()
		return
	}
	entry.Path = &d.paths.take(1)[0]
	entry.Path.Anchor = pattern.Anchor(d.below(int(pattern.Anchors)))
	d.bits(pathBits(entry.Path))
	entry.Path.Segments = d.texts()
}
