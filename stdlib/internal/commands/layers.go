package commands

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// describeByEachSpec describes a command whose spec adds to earlier ones. It reads the words by each of them, and
// keeps all that any has found, so no spec can take away from an earlier one, whatever it says.
// The first that understands the words gives the subcommand, the options and the operands.
func (e *Effect) describeByEachSpec(from source, program string) {
	var room [4]source
	layers := room[:0]
	for from.program != nil {
		layers = append(layers, from)
		from.table, from.program = from.program.Earlier, nil
		if from.table != nil {
			from.program = from.table.Program(program)
		}
	}
	slices.Reverse(layers)
	if e.layer == nil {
		e.layer = &Effect{}
	}
	other, main := e.layer, 0
	e.describeEachWay(layers[0])
	for i := 1; i < len(layers) && !e.Understood; i++ {
		other.reset()
		other.describeEachWay(layers[i])
		if len(other.call.Path) > len(e.call.Path) || e.call.Gap > 0 && other.call.Gap == 0 {
			main = i
			e.reset()
			e.describeEachWay(layers[i])
		}
	}
	for i, layer := range layers {
		if i == main {
			continue
		}
		other.reset()
		other.describeEachWay(layer)
		if i > main {
			e.restrictTo(other)
		} else {
			e.keepOptions(other)
		}
		e.addLayer(other)
	}
}

// restrictTo keeps only the trust that a later spec has in the command too.
func (e *Effect) restrictTo(later *Effect) {
	if e.Understood && !later.Understood {
		e.Understood, e.Gap = false, later.Gap
	}
	e.ReadOnly = e.ReadOnly && later.ReadOnly
	e.Edits = e.Edits && later.Edits
	e.Settled = e.Settled && later.Settled
	if e.Prints != later.Prints {
		e.Prints = spec.Unstated
	}
	isTransparent := slices.ContainsFunc(later.Runs, func(run Run) bool { return run.Transparent })
	for i := range e.Runs {
		e.Runs[i].Transparent = e.Runs[i].Transparent && isTransparent
	}
	e.Mentions = append(e.Mentions, later.Mentions...)
	slices.Sort(e.Mentions)
	e.Mentions = slices.Compact(e.Mentions)
}

// keepOptions lets deny rules see the options that an earlier spec has found in words that it partly understands.
func (e *Effect) keepOptions(earlier *Effect) {
	const mostCompared = 256
	c := &e.call
	for _, option := range earlier.call.Options[:min(len(earlier.call.Options), mostCompared)] {
		isSame := func(own argv.Option) bool { return own.At == option.At && own.Main == option.Main }
		if !slices.ContainsFunc(c.Options, isSame) {
			c.Options = append(c.Options, option)
		}
	}
}

// addLayer adds what another spec has found.
func (e *Effect) addLayer(other *Effect) {
	if len(other.Operands) > 0 && e.Dir != other.Dir {
		e.foldDir()
		other.foldDir()
	}
	readsTree := slices.ContainsFunc(other.Operands, func(o Operand) bool { return o.Role&(Tree|Lists) != 0 })
	if readsTree && !e.Filter.equals(&other.Filter) {
		e.Filter = Filter{FollowLinks: e.Filter.FollowLinks || other.Filter.FollowLinks}
	}
	readOnly, settled, runs := e.ReadOnly, e.Settled, len(e.Runs)
	e.merge(other, 0)
	sameRuns := len(e.Runs) == runs && e.Uncertain == ""
	e.ReadOnly = readOnly && sameRuns && e.Effects == 0 && !e.Writes()
	e.Edits = e.Edits && sameRuns && e.Effects&fact.Guarded == 0
	e.Settled = settled && e.Uncertain == "" && e.MayAdd == 0
	e.NoRule = e.NoRule || other.NoRule
	e.UsesRepository = e.UsesRepository || other.UsesRepository
	e.Links = e.Links || other.Links
	e.FollowsLinksOnBSD = e.FollowsLinksOnBSD || other.FollowsLinksOnBSD
	for i := range e.Runs {
		e.Runs[i].Transparent = e.Runs[i].Transparent && sameRuns && e.Effects&fact.Guarded == 0
	}
}

// foldDir puts the directory into each path, so that paths from two directories can be listed together.
func (e *Effect) foldDir() {
	for i := range e.Operands {
		e.Operands[i].Path = within(e.Dir, e.Operands[i].Path)
	}
	e.Dir, e.ReadOnly, e.Edits, e.Prints = "", false, false, spec.Unstated
}

func (f *Filter) equals(other *Filter) bool {
	flags := func(f *Filter) [6]bool {
		return [...]bool{f.SkipHidden, f.SkipIgnored, f.FollowLinks, f.AnyCase, f.IncludeWins, f.ByGit}
	}
	sameExclusions := slices.Equal(f.Exclude, other.Exclude) && slices.Equal(f.ExcludeDirs, other.ExcludeDirs)
	return flags(f) == flags(other) && slices.Equal(f.Include, other.Include) && sameExclusions
}
