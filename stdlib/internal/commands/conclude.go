package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// conclude turns the tally into the result.
func (c *call) conclude(own *spec.Actions) {
	out := c.out
	out.Understood = c.marks&(spec.Unknown|spec.Uncertain) == 0
	isSure := out.Understood && !c.Open && !c.unsure
	effects, isReadOnly := c.added, own.Marks&spec.ReadOnly != 0
	if c.marks&spec.ReadOnly != 0 && (isSure || c.marks&spec.Help != 0) {
		isReadOnly = true
	} else {
		effects |= own.Adds
	}
	if isSure {
		effects &^= c.lifted
	}
	out.Effects = effects | c.certain
	if out.Effects&(fact.Publishes|fact.Destroys) != 0 {
		out.Effects &^= fact.Inspects // it does not only ask
	}

	mayDoMore := c.unsure || (c.Open || c.Globbed) && c.Command.Risky
	isPlain := out.Understood && !mayDoMore && c.marks&spec.NotReadOnly == 0 && out.Effects&fact.Guarded == 0
	out.ReadOnly = isReadOnly && isPlain && out.Effects == 0 && !out.Writes() && len(out.Runs) == 0
	out.Edits = c.marks&spec.AcceptEdits != 0 && isPlain && len(out.Runs) == 0
	out.ExactOnly = out.ExactOnly || c.marks&spec.ExactOnly != 0
	out.UsesRepository = own.Marks&spec.ObeysRepository != 0
	out.Links = c.marks&spec.Links != 0
	if c.marks&spec.Uncertain != 0 || c.wraps && c.Spills {
		out.hide("the options of " + c.Words[0].Text + " hide what it runs")
	}
	c.concludeDoubts(own)
	c.concludePaths(isReadOnly || c.marks&spec.AcceptEdits != 0)
	c.concludeRuns(isPlain)
	c.concludeOutput(isPlain && !c.Open)
}

// findPlain gives deny rules the command without the options before its subcommands.
func (c *call) findPlain() {
	rest := 1
	if len(c.Named) > 0 {
		rest = c.Named[len(c.Named)-1] + 1
	}
	out, count := c.out, 1+len(c.Named)
	if c.Unread > 0 { // a subcommand that the spec lacks
		rest = c.Unread
	}
	if rest == count {
		return
	}
	out.Plain = append(out.Plain, c.Words[0])
	for _, at := range c.Named {
		out.Plain = append(out.Plain, c.Words[at])
	}
	out.Plain = append(out.Plain, c.Words[rest:]...)
}

// concludePaths says which paths need approval of their own. All do if the command could be approved without a rule.
func (c *call) concludePaths(confinesAll bool) {
	out := c.out
	filter := &out.Filter
	filter.FollowLinks = c.marks&spec.FollowsLinks != 0
	filter.SkipHidden = c.marks&(spec.SkipsHidden|spec.IncludesHidden) == spec.SkipsHidden
	filter.SkipIgnored = c.marks&(spec.SkipsIgnored|spec.IncludesIgnored) == spec.SkipsIgnored
	filter.ByGit = out.UsesRepository
	if slices.ContainsFunc(filter.Include, func(glob string) bool { return glob == "*" || isComputed(glob) }) {
		filter.Include = filter.Include[:0]
	}
	if confinesAll {
		return
	}
	kept := out.Operands[:0]
	for _, operand := range out.Operands {
		confinedBy := spec.ConfinesReads
		if operand.Role&(Writes|Removes) != 0 {
			confinedBy = spec.ConfinesWrites
		}
		if c.marks&confinedBy == 0 {
			operand.Role |= Unchecked
		}
		// Most programs may write where a variable says. Under any Edit rule, each of them would ask.
		if operand.Role&(Unchecked|Writes) != Unchecked|Writes || !isComputed(operand.Path) {
			kept = append(kept, operand)
		} else {
			out.WritesUnknown = true
		}
	}
	out.Operands = kept
}

// concludeRuns says where the commands run, and whether allow rules see through to them.
// Plain says that the wrapper itself is understood, and does nothing guarded.
func (c *call) concludeRuns(isPlain bool) {
	out := c.out
	onlyRuns := isPlain && !c.Open && !c.isOpaque && !out.Writes()
	var found *Search // xargs has set its own
	if c.feeds && c.Command.Analyser != "xargs" && isPlain && !c.Open && !c.Spills {
		found = out.Search()
	}
	for i := range out.Runs {
		run := &out.Runs[i]
		if run.Dir == "" {
			run.Dir = out.Dir
		}
		run.Found = cmp.Or(run.Found, found)
		run.Transparent = c.marks&spec.Transparent != 0 && onlyRuns && !run.IsScript
	}
	if !c.feeds || !isPlain || out.Effects != 0 || out.Writes() || out.Uncertain != "" {
		return
	}
	// A search, or xargs, that hands words to commands which only read them.
	for i := range out.Runs {
		if !c.onlyReads(&out.Runs[i]) {
			return
		}
	}
	out.ReadOnly, out.ExactOnly = true, false
	for i := range out.Runs {
		out.Runs[i].Transparent = false
	}
}

// concludeOutput keeps what is known of the output only if nothing could add to it.
func (c *call) concludeOutput(isPlain bool) {
	out := c.out
	switch {
	case !isPlain || c.Globbed || len(out.Runs) > 0 || out.Prints == spec.PrintsAnything:
		out.Prints = spec.Unstated
	case out.Prints == spec.PrintsInput && len(out.Operands) > 0:
		out.Prints = spec.Unstated
	case out.Prints == spec.PrintsWord || out.Prints == spec.PrintsRepository:
		// Some programs print the operands that they do not know.
		echoesSign := func(at int) bool {
			word := c.Words[at]
			hasSign := strings.IndexAny(word.Text, "-+:^") == 0 && !strings.HasPrefix(word.Text, "+%") // but for a format
			return word.IsComputed() || hasSign || strings.ContainsAny(word.Text, " \t\n*?[")
		}
		if slices.ContainsFunc(c.Operands, echoesSign) {
			out.Prints = spec.Unstated
		}
	}
}
