package permc

import (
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
	for _, dir := range c.loose.world.Dirs {
		if !c.strict.world.Inside(dir) || !c.strict.world.Inside(c.loose.world.Real(dir)) {
			c.report(c.worded("a working directory is added: ", "a working directory is removed: ")+c.loose.world.Native(dir),
				nil, c.examples.In(dir), exampleModes)
		}
	}
	for _, dir := range c.strict.world.Dirs {
		c.lostContents(dir)
		if dir == c.loose.world.Project || slices.Contains(c.loose.world.Dirs, dir) {
			continue
		}
		rules := c.strict.program().Rules
		for rank := range rules {
			c.lostAnchor(&rules[rank], dir)
		}
	}
}

func (c *comparison) lostAnchor(rule *program.Rule, dir string) {
	for i, entry := range rule.Entries {
		path := entry.Path
		if rule.Behavior == program.Allow || path == nil || path.Anchor != match.Relative || path.Negated ||
			c.loose.world.Inside(dir) && slices.Index(path.Segments, match.AnyDepth) == 0 {
			continue
		}
		maker := c.examples
		maker.Anchors[match.Relative] = []string{dir}
		detail := "a relative " + rule.Behavior.String() + c.worded(" rule no longer applies in ", " rule now applies in ")
		c.report(detail+c.loose.world.Native(dir), rule, maker.For(program.Gap{Rule: rule, Entry: &rule.Entries[i]}), exampleModes)
	}
}

// lostContents looks at or above a working directory for one that is no longer critical to empty.
func (c *comparison) lostContents(dir string) {
	for _, alias := range c.strict.world.Aliases(dir) {
		if c.loose.world.Critical(alias, true) {
			continue // and so are those above it
		}
		detail := c.worded("emptying a directory is no longer", "emptying a directory is now") + " a critical removal: " + c.loose.world.Native(dir)
		calls := c.examples.Emptying(alias, c.loose.program().Rules)
		if c.loose.mayApproveRemoval(alias) {
			c.report(detail, nil, calls, exampleModes)
		} else {
			c.reportIfShown(detail, nil, calls)
		}
		return
	}
}

// mayApproveRemoval reports whether a mode or a broad rule could approve a removal in a directory.
func (p *Policy) mayApproveRemoval(dir string) bool {
	prog := p.program()
	return !prog.Settings.BypassDisabled || prog.Settings.Sandbox.Enabled || p.world.Inside(dir) ||
		slices.ContainsFunc(prog.Rules, func(rule program.Rule) bool {
			return rule.Behavior == program.Allow && slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
				if entry.Space == program.Edits {
					return entry.Path.Anchor != match.Project && entry.Path.Anchor != match.Relative
				}
				return entry.Space == program.ToolNames && rule.Dangerous ||
					entry.Tool() == agent.Bash && (rule.Dangerous || slices.ContainsFunc(strings.Fields(strings.Join(entry.Glob, " ")), isRemover))
			})
		})
}

func isRemover(word string) bool {
	name := path.Base(strings.Trim(word, `'"`))
	return name == "rm" || name == "rmdir"
}

// links tries the targets of the symlinks that deny and ask rules name. Such a rule covers its
// link's target, and a broader pattern that takes its place does not.
func (c *comparison) links() {
	rules := c.strict.program().Rules
	for rank := range rules {
		for _, entry := range rules[rank].Entries {
			if rules[rank].Behavior != program.Allow && entry.Path != nil && entry.Space != program.Domains && !entry.Path.Negated {
				c.reportIfShown("a rule "+c.worded("no longer", "now")+" covers the target of a symbolic link", &rules[rank], c.throughLinks(entry.Path))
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
	for _, dir := range c.strict.binding.DirsOf(rule.Anchor, true) {
		world, rest := c.strict.world, match.Path{Segments: tail}
		if target := world.Real(path.Join(dir, head)); target != path.Join(world.Real(dir), head) {
			calls = append(calls, c.examples.At(path.Join(target, rest.Sample("zq7", "")))...)
		}
	}
	return calls
}
