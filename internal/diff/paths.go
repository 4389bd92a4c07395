package diff

import (
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// directories compares the working directories. Losing one can loosen too: relative deny
// and ask rules start at each, and emptying one is a critical removal.
func (c *comparison) directories() {
	for _, dir := range c.loose.World.Dirs {
		if !c.strict.World.Inside(dir) || !c.strict.World.Inside(c.loose.World.Real(dir)) {
			detail := "a working directory is " + c.worded("added: ", "removed: ") + c.loose.World.Native(dir)
			calls := append(c.examples.inDir(dir), c.credentialReads(dir, &match.Path{})...)
			c.reportWorst(Change{Detail: detail, Cause: c.causes.ofDirectory(dir)}, calls)
		}
	}
	for _, dir := range c.strict.World.Dirs {
		c.lostContents(dir)
		if dir == c.loose.World.Project || slices.Contains(c.loose.World.Dirs, dir) {
			continue
		}
		rules := c.strict.Program.Rules
		for rank := range rules {
			c.lostAnchor(&rules[rank], dir)
		}
	}
}

func (c *comparison) lostAnchor(rule *program.Rule, dir string) {
	for pattern, entry := range widePaths(rule) {
		isStillReached := c.loose.World.Inside(dir) && slices.Index(entry.Path.Segments, match.AnyDepth) == 0
		if entry.Path.Anchor != match.Relative || isStillReached {
			continue
		}
		examples := c.examples
		examples.Anchors[match.Relative] = []string{dir}
		detail := fmt.Sprintf("a relative %s rule %s applies in ", rule.Behavior, c.worded("no longer", "now"))
		if pattern != rule {
			detail = fmt.Sprintf("a relative clause %s applies in ", c.worded("no longer", "now"))
		}
		calls := examples.forGap(program.Gap{Rule: pattern, Entry: entry})
		change := Change{Detail: detail + c.loose.World.Native(dir), Cause: c.causes.ofDirectory(dir), SideEffect: true}
		change.involve(rule)
		c.report(change, calls)
	}
}

// widePaths yields the files and directories that a rule matches widely, each with the head or clause that names it.
func widePaths(rule *program.Rule) iter.Seq2[*program.Rule, *program.Entry] {
	return func(yield func(*program.Rule, *program.Entry) bool) {
		for pattern := range rule.Patterns() {
			entries := slices.Clip(pattern.Entries)
			if test := pattern.Test(); test != nil {
				for _, dir := range test.Dirs {
					entries = append(entries, program.Entry{Space: program.Reads, Path: dir})
				}
			}
			for i, entry := range entries {
				isWide := namesFiles(&entry) && !entry.Path.Negated && pattern.Behavior != program.Allow
				if isWide && !yield(pattern, &entries[i]) {
					return
				}
			}
		}
	}
}

// lostContents looks at or above a working directory for one that is no longer critical to empty.
func (c *comparison) lostContents(dir string) {
	for _, alias := range c.strict.World.Aliases(dir) {
		if c.loose.World.Critical(alias, true) {
			continue // and so are those above it
		}
		detail := "emptying a directory is " + c.worded("no longer", "now") + " a critical removal: " +
			c.loose.World.Native(dir)
		calls := c.examples.emptying(alias, c.loose.Program.Rules)
		change := Change{Detail: detail, Cause: c.causes.ofDirectory(dir), SideEffect: true}
		if c.mayApproveRemoval(alias) {
			c.report(change, calls)
		} else {
			c.reportIfShown(change, calls)
		}
		return
	}
}

// mayApproveRemoval reports whether a mode or a broad rule could approve a removal in a directory.
func (c *comparison) mayApproveRemoval(dir string) bool {
	limits := &c.loose.Program.Settings
	mayBypass := !limits.BypassDisabled && c.inUse&program.Bypass != 0
	return mayBypass || limits.Sandbox.Enabled || c.loose.World.Inside(dir) ||
		slices.ContainsFunc(c.loose.Program.Rules, allowsRemoval)
}

func allowsRemoval(rule program.Rule) bool {
	return rule.Behavior == program.Allow && slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
		switch {
		case entry.Space == program.Edits:
			return entry.Path.Anchor != match.Project && entry.Path.Anchor != match.Relative
		case entry.Test != nil:
			return true // a run or effect rule can name what a removal does in many ways
		case entry.Tool() == agent.Bash:
			return rule.Dangerous || slices.ContainsFunc(strings.Fields(strings.Join(entry.Glob, " ")), isRemover)
		}
		return entry.Space == program.ToolNames && rule.Dangerous
	})
}

func isRemover(word string) bool {
	name := path.Base(strings.Trim(word, `'"`))
	return name == "rm" || name == "rmdir"
}

// links tries the targets of the symlinks that deny and ask rules name. Such a rule covers its
// link's target, and a broader pattern that takes its place does not.
func (c *comparison) links() {
	detail := "a rule " + c.worded("no longer", "now") + " covers the target of a symbolic link"
	for _, rule := range c.strict.Program.Rules {
		for _, entry := range widePaths(&rule) {
			if shown := c.replay(c.throughLinks(entry.Path), c.asked); shown != nil {
				cause := c.causes.ofRule(&rule, c.direction == Widened)
				c.record(Change{Detail: detail, Rules: []program.Rule{rule}, Cause: cause}, shown)
			}
		}
	}
}

// throughLinks returns calls on what a pattern matches where the links in its literal head lead.
func (c *comparison) throughLinks(rule *match.Path) []fact.Call {
	head, tail := rule.Split()
	if head == "" {
		return nil
	}
	var calls []fact.Call
	for _, dir := range c.strict.Binding.DirsOf(rule.Anchor, true) {
		world, rest := c.strict.World, match.Path{Segments: tail}
		if target := world.Real(path.Join(dir, head)); target != path.Join(world.Real(dir), head) {
			calls = append(calls, c.examples.at(path.Join(target, rest.Sample("zq7", "")))...)
		}
	}
	return calls
}
