// Package reach says what the star of an allow rule lets in, from the specs alone.
//
// RunsAnything finds the rules whose star stands for code or a command, which auto mode suspends. Risks finds calls
// with a guarded effect that the rule's own words lack, which lint reports. Prefix finds how many of a command's words
// must come before a star, for suggestions. Those find examples; Branches leaves nothing out, and so can carry a proof.
package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/spec"
)

// reachers are the programs that the option for auto mode adds: they act on other machines with the user's credentials.
const reachers match.List = "gh,gh api,curl,wget,git,kubectl,aws"

// mostNested bounds the wrappers within wrappers. A rule with more counts as one that runs anything.
const mostNested = 8

// head is the words of a rule before its first star.
type head struct {
	words []string
	// open says that the star goes on within the last word.
	open bool
}

// headOf leaves out leading assignments.
func headOf(glob match.Glob) head {
	words := strings.Fields(glob[0])
	for len(words) > 0 && strings.IndexByte(words[0], '=') > 0 {
		words = words[1:]
	}
	return head{words, !strings.HasSuffix(glob[0], " ")}
}

// programName drops a directory and what Windows adds, and folds the case: rules are for any machine.
func programName(table *spec.Table, word string) string {
	name := path.Base(strings.ReplaceAll(word, `\`, "/"))
	if table.Program(name) != nil {
		return name
	}
	name = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".exe"), ".cmd")
	if bare := strings.TrimRight(name, match.Digits+"."); table.Program(name) == nil && table.Program(bare) != nil {
		return bare
	}
	return name
}

// read returns nil for a program without a spec.
func read(table *spec.Table, words []string, manner argv.Manner) *argv.Reading {
	name := table.Program(programName(table, words[0]))
	if name == nil {
		return nil
	}
	reading := &argv.Reading{}
	reading.Read(table, name, commands.Words(words), manner)
	return reading
}

// RunsAnything reports whether the star of a glob for commands stands for code or a command.
// Extended, it also counts the reachers.
func RunsAnything(table *spec.Table, glob match.Glob, extended bool) bool {
	if glob.Exact() {
		return false
	}
	start := strings.TrimLeft(glob[0], " ")
	if strings.HasSuffix(start, "/") && !strings.Contains(start, " ") {
		return match.List("/,./,/bin/,/usr/,/usr/bin/,/usr/local/bin/").Has(start)
	}
	return (&judge{table: table, extended: extended}).leavesOpen(headOf(glob))
}

type judge struct {
	table    *spec.Table
	extended bool
	depth    int
}

// leavesOpen reports whether a star after the words has yet to say what runs.
func (j *judge) leavesOpen(h head) bool {
	if j.depth++; len(h.words) == 0 || j.depth > mostNested {
		return true
	}
	name := programName(j.table, h.words[0])
	if powershell.RunsText(name) && j.table.Program(name) == nil || j.extended && j.reaches(name, h) {
		return true
	}
	if h.open && len(h.words) == 1 {
		return slices.ContainsFunc(j.table.Names(), func(other *spec.Name) bool {
			return strings.HasPrefix(other.Name, name) && other.Runners != "" && j.isRunner([]string{other.Name})
		})
	}
	if program := j.table.Program(name); program == nil || namesNoRunner(program, h) {
		return false
	}
	reading := read(j.table, h.words, argv.Usual)
	if asksForHelp(reading) {
		return false
	}
	if reading.Unlisted > 0 && j.commandLeavesOpen(read(j.table, h.words, argv.Greedy), h) {
		return true
	}
	return j.commandLeavesOpen(reading, h) || j.subcommandLeavesOpen(reading, h)
}

// namesNoRunner is a quick test for words that lead to no code.
func namesNoRunner(program *spec.Name, h head) bool {
	if program.Runners == spec.AllRunners || slices.ContainsFunc(h.words, spec.IsOption) {
		return false
	}
	hasSubcommand := len(h.words) > 2 || len(h.words) == 2 && !h.open
	return program.Runners == "" || hasSubcommand && !program.Runners.Has(h.words[1])
}

// reaches reports whether the words name no more than one of the reachers, and options.
func (j *judge) reaches(program string, h head) bool {
	words := slices.DeleteFunc(slices.Clone(h.words[1:]), spec.IsOption)
	start := strings.ToLower(strings.Join(append([]string{program}, words...), " "))
	isReacher := reachers.Has(start) || h.open && !spec.IsOption(h.words[len(h.words)-1]) && reachers.HasPrefix(start)
	if !isReacher {
		return false
	}
	reading := read(j.table, h.words, argv.Usual)
	return reading == nil || !asksForHelp(reading)
}

func asksForHelp(r *argv.Reading) bool {
	return len(r.Operands) == 0 && slices.ContainsFunc(r.Options, func(o argv.Option) bool {
		return o.Usage.Actions.Marks&spec.Help != 0
	})
}

// isRunner is leavesOpen for words that are only the names of a program and its subcommands.
func (j *judge) isRunner(words []string) bool {
	reading := read(j.table, words, argv.Usual)
	return reading != nil && (takesCode(reading) || j.hasRunner(reading, words, ""))
}

// subcommandLeavesOpen reports whether the star can name a subcommand that runs anything.
func (j *judge) subcommandLeavesOpen(r *argv.Reading, h head) bool {
	last := len(h.words) - 1
	if h.open && !spec.IsOption(h.words[last]) {
		before := read(j.table, h.words[:last], argv.Usual)
		return j.hasRunner(before, h.words[:last], strings.ToLower(h.words[last]))
	}
	return j.hasRunner(r, h.words, "")
}

// hasRunner looks at the direct subcommands that start so. Deeper ones would make git itself a runner.
func (j *judge) hasRunner(r *argv.Reading, words []string, start string) bool {
	if len(r.Operands) > 0 || r.Unread > 0 {
		return false
	}
	return slices.ContainsFunc(r.Command.Subcommands, func(name spec.Name) bool {
		if !strings.HasPrefix(name.Name, start) {
			return false
		}
		if command := name.Command(); command != nil {
			return hasCodeSlot(r.Program, slices.Concat(command.Operands.Slots, command.Operands.AfterDashes))
		}
		return takesCode(read(j.table, append(slices.Clip(words), name.Name), argv.Usual))
	})
}

// commandLeavesOpen looks at the words of the last subcommand.
func (j *judge) commandLeavesOpen(r *argv.Reading, h head) bool {
	isCode := func(kind spec.Kind) bool { return r.Program.MayBe(kind, spec.Kind.IsCode, nil) }
	// Quotes are gone, so there is no telling where inline code ends and the star begins.
	isInline := func(kind spec.Kind) bool { return kind == spec.Code || kind == spec.Script || kind == spec.ShellWords }
	for _, option := range r.Options {
		kind, value := option.Usage.Values[0], option.Values[0]
		switch {
		case option.Count == 0 && isCode(kind) && !option.Usage.Optional, option.Count > 0 && isInline(kind):
			return true
		case option.Count > 0 && kind.TakesRest():
			return j.leavesOpen(head{append([]string{value.Text}, h.words[value.At+1:]...), h.open})
		}
	}
	slots := r.Slots()
	for n, at := range r.Operands {
		switch kind := r.SlotOf(slots, n).Kind; {
		case isInline(kind), isCode(kind) && h.words[at] == "-":
			return true
		case kind.TakesRest():
			// Where the project's scripts are run, `dev*` is for those, and not for programs that start so.
			isScript := r.Command.Actions.Adds&fact.Builds != 0
			return j.leavesOpen(head{h.words[at:], h.open && !isScript})
		}
	}
	return takesCode(r)
}

// takesCode reports whether a further operand, or the input, can be code.
func takesCode(r *argv.Reading) bool {
	if r.Unread > 0 {
		return false
	}
	if r.Command.Analyser.RunsOperands() {
		return true
	}
	operands := r.Slots()
	slots, used := operands.Slots, len(r.Operands)
	if len(slots) > 0 && slots[0].Kind == spec.Assignment {
		slots = slots[1:]
	}
	if repeating := slices.IndexFunc(slots, func(s spec.Slot) bool { return s.Repeats }); repeating >= 0 {
		used = min(used, repeating)
	}
	if hasCodeSlot(r.Program, slots[min(used, len(slots)):]) || hasCodeSlot(r.Program, operands.AfterDashes) {
		return true
	}
	return slices.ContainsFunc(r.Command.Whens, func(when spec.When) bool {
		holds, _ := r.Holds(&when)
		return holds && (when.Actions.Input == spec.Script || when.Actions.Input == spec.Code)
	})
}

func hasCodeSlot(program *spec.Program, slots []spec.Slot) bool {
	isCode := func(slot spec.Slot) bool { return program.MayBe(slot.Kind, spec.Kind.IsCode, nil) }
	return slices.ContainsFunc(slots, isCode)
}
