package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Describe resets out and fills it with what the command does. The result shares memory
// with words and with earlier results in out.
func Describe(table *spec.Table, words []Word, input Input, out *Effect) {
	out.reset()
	out.words = words
	if len(words) == 0 {
		return
	}
	program := words[0].Text
	slash := strings.LastIndexByte(program, '/')
	switch name := table.Program(program[slash+1:]); {
	case name == nil:
	case name.Earlier == nil:
		out.describeEachWay(source{table, name, words, input})
	default:
		out.describeByEachSpec(source{table, name, words, input}, program[slash+1:])
	}
	if !out.Understood {
		out.Mentions = out.Mentions[:0]
		for at := 1; at < len(words); at++ {
			out.Mentions = append(out.Mentions, at)
		}
	}
	if slash >= 0 {
		// A program of the same name elsewhere may do anything, but deny rules assume the usual.
		if !isSystemDir(program[:slash]) {
			out.ReadOnly, out.Edits, out.Prints = false, false, spec.Unstated
		}
		for i := range out.Runs {
			out.Runs[i].Transparent = false
		}
	}
}

func isSystemDir(dir string) bool {
	return dir == "/bin" || dir == "/usr/bin" || dir == "/sbin" || dir == "/usr/sbin"
}

// source is what a description is made from.
type source struct {
	table   *spec.Table
	program *spec.Name
	words   []Word
	input   Input
}

// describeEachWay adds what the command does if its words are read in another way than the usual.
func (e *Effect) describeEachWay(from source) {
	e.call.describe(from, argv.Usual, e)
	reading := &e.call.Reading
	if reading.DiffersOnBSD {
		other := e.describeOther(from, argv.BSD)
		isBSDOption := func(option argv.Option) bool { return option.At == reading.Gap }
		isOnlyBSD := reading.Gap > 0 && other.Understood && slices.ContainsFunc(other.call.Options, isBSDOption)
		switch {
		case isOnlyBSD: // GNU's version refuses it
			e.reset()
			e.call.describe(from, argv.BSD, e)
		case other.call.Gap == 0 || !e.Understood:
			e.merge(other, OnBSD)
			e.FollowsLinksOnBSD = other.Filter.FollowLinks
		}
	}
	if reading.Unlisted > 0 {
		e.mergeGreedy(from)
	}
	e.call.runsRest = e.call.wraps && len(e.Runs) == 1 && !e.Runs[0].IsScript
}

// mergeGreedy adds the reading in which each unknown option takes a value.
func (e *Effect) mergeGreedy(from source) {
	greedy := e.describeOther(from, argv.Greedy)
	e.merge(greedy, 0)
	// With several such options there are more readings than these two.
	if max(e.call.Unlisted, greedy.call.Unlisted) > 1 && (e.call.wraps || greedy.call.wraps) {
		e.hide("permc does not know the options of " + from.words[0].Text + ", which hide what it runs")
	}
}

func (e *Effect) describeOther(from source, manner argv.Manner) *Effect {
	if e.other == nil {
		e.other = &Effect{}
	}
	e.other.reset()
	e.other.call.describe(from, manner, e.other)
	return e.other
}

// merge adds what another reading has found. Its new paths get a further role.
func (e *Effect) merge(other *Effect, role Role) {
	e.Effects |= other.Effects
	e.Discards = append(e.Discards, other.Discards...)
	e.MayAdd = (e.MayAdd | other.MayAdd) &^ e.Effects
	e.Settled = e.Settled && other.Settled
	e.MayNameHost = e.MayNameHost || other.MayNameHost
	e.Diverted = e.Diverted || other.Diverted
	e.ReadOnly = e.ReadOnly && other.Effects == 0 && len(other.Runs) == 0
	e.RunsStdin = e.RunsStdin || other.RunsStdin
	e.ExactOnly = e.ExactOnly || other.ExactOnly
	e.hide(other.Uncertain)
	const mostCompared = 64 // a path that is listed twice only costs time
	own := e.Operands[:min(len(e.Operands), mostCompared)]
	for _, operand := range other.Operands {
		// To BSD, "mv a b -v" moves b too, but into a directory "-v" that is not there.
		last := other.Operands[len(other.Operands)-1].Path
		movesNothing := role == OnBSD && operand.Role&Moves != 0 && strings.HasPrefix(last, "-")
		if !slices.Contains(own, operand) && !movesNothing {
			operand.Role = operand.Role&^Destination | role // what lands there is followed in one reading only
			e.Operands = append(e.Operands, operand)
		}
	}
	for _, host := range other.Hosts {
		if !slices.Contains(e.Hosts[:min(len(e.Hosts), mostCompared)], host) {
			e.Hosts = append(e.Hosts, host)
		}
	}
	for _, run := range other.Runs {
		isSame := func(r Run) bool {
			sameWords := slices.Equal(r.Words, run.Words) && r.MoreWords == run.MoreWords
			return sameWords && r.Script == run.Script && r.Dir == run.Dir && slices.Equal(r.Assigns, run.Assigns)
		}
		if !slices.ContainsFunc(e.Runs[:min(len(e.Runs), mostCompared)], isSame) {
			run.Transparent = false
			e.Runs = append(e.Runs, run)
		}
	}
}

// hide records why the words do not show what runs, unless a reason is known.
func (e *Effect) hide(why string) {
	if e.Uncertain == "" {
		e.Uncertain = why
	}
}
