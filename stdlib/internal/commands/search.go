package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// grep keeps only the filters that surely narrow the search. Of --include and --exclude the last match wins,
// and a file that matches neither is read unless the first is an --include.
func (c *call) grep() {
	filter := &c.out.Filter
	c.filesOnly = true
	if len(filter.Include) == 0 || len(filter.Exclude) == 0 && !c.Has("--exclude-from") {
		return
	}
	filter.Exclude = filter.Exclude[:0]
	selects := func(option argv.Option) bool { return option.Is("--include", "--exclude", "--exclude-from") }
	first := slices.IndexFunc(c.Options, selects)
	if first < 0 || !c.Options[first].Is("--include") {
		filter.Include = filter.Include[:0]
	}
}

// ripgrep turns -g into a filter. What a glob selects is searched even if it is
// hidden or ignored. Without a path it searches a pipe, if it is given one.
func (c *call) ripgrep() {
	filter := &c.out.Filter
	filter.AnyCase = c.Has("--iglob", "--glob-case-insensitive")
	c.filesOnly = true
	for value := range c.values("--glob", "--iglob") {
		switch glob, negated := strings.CutPrefix(value.Text, "!"); {
		case !negated:
			filter.IncludeWins = true
			filter.Exclude, filter.ExcludeDirs = filter.Exclude[:0], filter.ExcludeDirs[:0]
			filter.Include = append(filter.Include, lastPart(glob))
		case !strings.ContainsAny(glob, "/{\\") && !isComputed(glob):
			filter.Exclude, filter.ExcludeDirs = append(filter.Exclude, glob), append(filter.ExcludeDirs, glob)
		}
	}
	if filter.IncludeWins && filter.AnyCase { // --iglob overrides -g, wherever it stands
		filter.Exclude, filter.ExcludeDirs = filter.Exclude[:0], filter.ExcludeDirs[:0]
	}
	paths := c.ownPaths()
	isLiteral := !slices.ContainsFunc(c.Words, func(w Word) bool { return w.Glob || w.IsComputed() })
	searchesInput := len(paths) == 1 && paths[0].Word < 0 && paths[0].Role&Reads != 0 && !c.Has("--file")
	if searchesInput && isLiteral && c.marks&spec.Unknown == 0 {
		paths[0].Role |= UnlessPiped
	}
}

// lastPart returns a glob for the names of the files that a glob of ripgrep's selects.
func lastPart(glob string) string {
	slash := strings.LastIndexByte(glob, '/')
	dirs, name := glob[:slash+1], glob[slash+1:]
	splitsCleanly := !strings.ContainsAny(dirs, `[\`) && strings.Count(dirs, "{") == strings.Count(dirs, "}")
	// Ripgrep reads a glob as a line of an ignore file, where # starts a comment and blanks are trimmed.
	isPlain := name != "" && glob[0] != '#' && !strings.Contains(name, `\`) && strings.TrimSpace(name) == name
	if !splitsCleanly || !isPlain || isComputed(glob) {
		return "*"
	}
	return name
}

// fd hands what it finds to its commands: in place of {}, or else at the end.
func (c *call) fd() {
	c.out.Filter.AnyCase = true // it compares extensions so
	for i := range c.out.Runs {
		run := &c.out.Runs[i]
		if run.IsScript {
			continue
		}
		c.feeds = true
		hasPlaceholder := slices.ContainsFunc(run.Words, func(w Word) bool { return strings.Contains(w.Text, "{}") })
		run.Words, run.MoreWords = handOver(run.Words, "{}", ""), !hasPlaceholder
		for _, part := range [...]string{"{/}", "{//}", "{.}", "{/.}"} {
			run.Words = Replaced(run.Words, part, fact.Unknown)
		}
	}
}
