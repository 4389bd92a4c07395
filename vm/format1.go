package vm

// Format 1 of an artifact is a header, a body, and the SHA-256 of both. The header is the magic
// number, then the version and the length of the body in 4 bytes each, little-endian.
//
// In the body a number is an unsigned LEB128, and a text is a length and then the bytes. [x] is a
// count and then that many x, and {a b} is a number with a in its lowest bit.
//
//	body        = profile:text [origin] settings [file:text] [rule] [instruction] start×9
//	origin      = source name:text sha256
//	settings    = defaultMode {switches} [source directory:text] [excludedCommand:glob] [prose:text]×4
//	rule        = written:text behavior source fileIndex line column {dangerous} [entry]
//	entry       = space glob | space anchor {dirOnly closed negated} [segment:text]
//	glob        = [literal:text]
//	instruction = op modes kinds table flags target stage verdict {uncovered forced classify}
//
// Every release must read this format, so nothing here may change. The enums in memory may.

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
)

// The numbers of format 1. A value is written as its place in its list, and a set of modes, kinds
// or flags with a bit for each place. A value that is not listed cannot be written.
var (
	sources1 = []program.Source{
		program.PolicySettings, program.FlagSettings, program.CLIArg, program.LocalSettings,
		program.ProjectSettings, program.UserSettings, program.Command, program.Session,
	}
	behaviors1 = []program.Behavior{program.Deny, program.Ask, program.Allow}
	tiers1     = []program.Tier{
		program.Tier(program.Deny), program.Tier(program.Ask), program.Tier(program.Allow), program.Suspendable,
	}
	spaces1 = []program.Space{
		program.ToolNames, program.Params, program.Commands, program.Verbatim, program.Runs, program.PowerShell,
		program.Agents, program.Skills, program.Reads, program.Edits, program.Domains,
	}
	tables1  = tablesOf(tiers1, spaces1)
	anchors1 = []match.Anchor{match.Root, match.Home, match.Project, match.Config, match.FlagDir, match.Relative}
	ops1     = []program.Op{
		program.Find, program.Maybe, program.JumpFound, program.JumpFlag, program.JumpMode,
		program.Cover, program.CoverFlag, program.JumpDone, program.Return,
	}
	stages1 = []uint8{0, 1, 2, 3}
	modes1  = []program.Mode{
		program.Default, program.AcceptEdits, program.Plan, program.DontAsk, program.Bypass, program.Auto,
		program.Bubble,
	}
	defaultModes1 = modes1[:6] // settings cannot choose bubble
	kinds1        = []fact.Kind{
		fact.Tool, fact.Param, fact.Line, fact.Command, fact.Read, fact.Write, fact.Host, fact.Name,
	}
	flags1 = []fact.Flag{
		fact.Hidden, fact.ReadOnly, fact.Inside, fact.Editable, fact.Sandboxed, fact.Mutating, fact.Outside,
		fact.Protected, fact.Critical, fact.Network, fact.Uncertain, fact.Oversized, fact.Interactive, fact.Refused,
	}
	families1 = []fact.Family{
		fact.OtherFamily, fact.BashFamily, fact.PowerShellFamily, fact.ReadFamily, fact.EditFamily,
		fact.NotebookFamily, fact.FetchFamily, fact.AgentFamily, fact.SkillFamily,
	}
)

// tablesOf lists the tables of the first tier, then those of the second, and so on.
func tablesOf(tiers []program.Tier, spaces []program.Space) []program.Table {
	tables := make([]program.Table, 0, len(tiers)*len(spaces))
	for _, tier := range tiers {
		for _, space := range spaces {
			tables = append(tables, program.TableOf(tier, space))
		}
	}
	return tables
}

func (c *codec) program(prog *program.Program) {
	c.profile(prog)
	for i := range list(c, &prog.Origins, 2+sha256.Size, nil) {
		origin := &prog.Origins[i]
		enum(c, &origin.Source, sources1)
		c.text(&origin.Name)
		digest := string(origin.Digest[:])
		c.bytes(&digest, sha256.Size)
		if c.reading {
			copy(origin.Digest[:], digest)
		}
	}
	c.settings(&prog.Settings)
	c.rules(prog)
	c.code(prog)
	if c.version > 1 {
		c.specs(prog)
	}
}

func (c *codec) profile(prog *program.Program) {
	var name string
	if prog.Profile != nil {
		name = prog.Profile.Name
	}
	c.text(&name)
	store(c, &prog.Profile, profile.Named(name))
	if prog.Profile == nil || name == "" {
		c.fail(fmt.Sprintf("unknown profile %.40q", name))
	}
}

func (c *codec) settings(s *program.Settings) {
	bitSet(c, &s.DefaultMode, defaultModes1)
	if s.DefaultMode != 0 && !slices.Contains(defaultModes1, s.DefaultMode) {
		c.fail("it has several default modes") // the verifier's proof is for one mode at a time
	}
	c.bools(&s.BypassDisabled, &s.AutoDisabled, &s.ManagedRulesOnly, &s.BlockReadsOutside, &s.BlockWritesOutside,
		&s.Sandbox.Enabled, &s.Sandbox.AutoAllow, &s.Sandbox.AllowUnsandboxed, &s.Auto.ClassifyAllShell)
	for i := range list(c, &s.Directories, 2, nil) {
		enum(c, &s.Directories[i].Source, sources1)
		c.text(&s.Directories[i].Path)
	}
	for i := range list(c, &s.Sandbox.Excluded, 2, nil) {
		c.texts((*[]string)(&s.Sandbox.Excluded[i]))
		if len(s.Sandbox.Excluded[i]) == 0 {
			c.fail("an excluded command is empty")
		}
	}
	c.texts(&s.Auto.Environment)
	c.texts(&s.Auto.Allow)
	c.texts(&s.Auto.SoftDeny)
	c.texts(&s.Auto.HardDeny)
}

// fileList holds the files of the rules, each once.
type fileList struct {
	names  []string
	places map[string]int
}

func (c *codec) rules(prog *program.Program) {
	files := fileList{places: map[string]int{}}
	for rank := range prog.Rules {
		for rule := range prog.Rules[rank].Patterns() {
			if _, known := files.places[rule.File]; !known {
				files.places[rule.File] = len(files.names)
				files.names = append(files.names, rule.File)
			}
		}
	}
	c.texts(&files.names)
	for i := range list(c, &prog.Rules, 8, nil) {
		c.pattern(&prog.Rules[i], &files)
		if c.version > 1 {
			c.clauses(&prog.Rules[i], &files)
		}
	}
}

// pattern moves all that format 1 has of a rule.
func (c *codec) pattern(rule *program.Rule, files *fileList) {
	c.text(&rule.Text)
	enum(c, &rule.Behavior, behaviors1)
	enum(c, &rule.Source, sources1)
	element(c, &rule.File, files.places[rule.File], files.names)
	integer(c, &rule.Line, math.MaxInt32)
	integer(c, &rule.Column, math.MaxInt32)
	c.bools(&rule.Dangerous)
	for j := range list(c, &rule.Entries, 3, &c.entries) {
		c.entry(&rule.Entries[j])
	}
}

func (c *codec) entry(entry *program.Entry) {
	enum(c, &entry.Space, c.spaces())
	switch {
	case entry.Space == program.Meanings:
		c.test(entry)
	case entry.Space.HoldsPaths():
		c.path(&entry.Path)
	default:
		c.texts((*[]string)(&entry.Glob))
	}
}

func (c *codec) path(field **match.Path) {
	if c.reading {
		*field = &c.paths.take(1)[0]
	}
	path := *field
	enum(c, &path.Anchor, anchors1)
	c.bools(&path.DirOnly, &path.Closed, &path.Negated)
	c.texts(&path.Segments)
}

// code moves the instructions and the starts of the blocks. Calls of a family or in a mode that
// the format has no number for are denied: a program that is read leads them to its last deny,
// and one that is written must do nothing else with them.
func (c *codec) code(prog *program.Program) {
	unlistedModes := program.AllModes &^ unionOf(modes1)
	deny := lastDeny(prog.Code)
	for pc := range list(c, &prog.Code, 9, nil) {
		in := prog.Code[pc]
		if pc == deny {
			in.Modes &^= unlistedModes
		}
		c.instruction(&in)
		store(c, &prog.Code[pc], in)
	}
	deny = lastDeny(prog.Code)
	if c.reading && deny >= 0 {
		prog.Code[deny].Modes |= unlistedModes // they skip every instruction before it
	}
	for _, family := range families1 {
		integer(c, &prog.Blocks[family], len(prog.Code))
	}
	for family := range fact.Families {
		if slices.Contains(families1, family) {
			continue
		}
		store(c, &prog.Blocks[family], uint16(deny))
		if int(prog.Blocks[family]) != deny {
			c.fail(fmt.Sprintf("the format has no block for the family %s", family))
		}
	}
}

// lastDeny returns the address of the last instruction that denies in every mode of the format, or -1.
func lastDeny(code []program.Instruction) int {
	for pc, in := range slices.Backward(code) {
		if in.Op == program.Return && in.Outcome.Verdict == program.Deny && unionOf(modes1)&^in.Modes == 0 {
			return pc
		}
	}
	return -1
}

// instruction moves a 0 for a table or a verdict that the opcode does not use.
func (c *codec) instruction(in *program.Instruction) {
	enum(c, &in.Op, ops1)
	bitSet(c, &in.Modes, modes1)
	c.kinds(&in.Kinds)
	if in.Looks() {
		enum(c, &in.Table, c.tables())
	} else {
		c.number(0, len(tables1))
	}
	bitSet(c, &in.Flags, flags1)
	integer(c, &in.Target, maxCode)
	enum(c, &in.Stage, stages1)
	if in.Op == program.Return {
		enum(c, &in.Outcome.Verdict, behaviors1)
	} else {
		c.number(0, len(behaviors1))
	}
	c.bools(&in.Uncovered, &in.Outcome.Forced, &in.Outcome.Classify)
}

// kinds takes the set of all the format's kinds for any kind, so that no later one escapes a check of flags.
func (c *codec) kinds(kinds *fact.Kind) {
	listed := unionOf(kinds1)
	switch *kinds {
	case anyKind:
		*kinds = listed
	case listed:
		c.noNumber(*kinds)
	}
	bitSet(c, kinds, kinds1)
	if *kinds == listed {
		*kinds = anyKind
	}
}
