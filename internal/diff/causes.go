package diff

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Cause is the edit that a change comes from. permc.Cause documents the fields.
type Cause struct {
	Text string
	File string
	Line int
}

// widestQuote is how many characters of a rule or a value a cause quotes.
const widestQuote = 120

func quote(text string) string { return display.Brief(text, widestQuote) }

// causes traces changes back to edits. It only explains: no result rests on it.
// It always speaks from the old side to the new, so that the widenings and the narrowings of one edit share a cause.
type causes struct {
	old, updated *side
	files        []filePair
	rules        *ruleEdits
	// undone counts the edits that undo has worked on.
	undone int
}

func newCauses(old, updated *side) *causes {
	return &causes{old: old, updated: updated, files: pairFiles(old, updated), rules: newRuleEdits(old, updated)}
}

// ofRule returns why a rule, of the old side or else of the new, has no equal on the other.
func (c *causes) ofRule(rule *program.Rule, isOld bool) Cause {
	other := c.old
	if isOld {
		other = c.updated
	}
	if other.Program.Settings.ManagedRulesOnly && rule.Source != program.PolicySettings {
		return c.ofKeys("allowManagedPermissionRulesOnly changes", settingKey{"", "allowManagedPermissionRulesOnly"})
	}
	if cause, found := c.ofWholeFile(rule, isOld); found {
		return cause
	}
	if rule.InPack() && !c.rules.of(!isOld).packs[rule.File] {
		return c.ofPack(strings.TrimPrefix(rule.File, program.PackPrefix), isOld)
	}
	text, at := c.rules.describe(rule, isOld)
	if at != nil && !at.InPack() {
		return Cause{text, at.File, at.Line}
	}
	cause := Cause{Text: text}
	cause.File, cause.Line = c.listFor(rule, isOld)
	return cause
}

// ofWholeFile finds a file that takes a rule along because it is dropped, or is gone.
func (c *causes) ofWholeFile(rule *program.Rule, isOld bool) (Cause, bool) {
	isSame := func(other program.Rule) bool { return other.Text == rule.Text && other.Behavior == rule.Behavior }
	for _, pair := range c.files {
		own, other := pair.updated, pair.old
		if isOld {
			own, other = other, own
		}
		switch {
		case own.Path != rule.File || own.Source != rule.Source:
		case other.dropped != nil && (other.Document == nil || slices.ContainsFunc(other.Rules, isSame)):
			return pair.dropCause()
		case isOld && len(other.Data) == 0:
			return Cause{Text: quote(cmp.Or(other.Path, own.Path)) + " is removed, or empty", File: other.Path}, true
		}
	}
	return Cause{}, false
}

// dropCause explains a file that loads on one side only.
func (p filePair) dropCause() (Cause, bool) {
	switch before, after := p.old.dropped, p.updated.dropped; {
	case before == nil && after != nil:
		return Cause{"Claude Code rejects the file: " + display.Line(after.Message), after.File, after.Line}, true
	case before != nil && after == nil:
		return Cause{Text: "Claude Code now loads the file, which it ignored before", File: p.updated.Path}, true
	}
	return Cause{}, false
}

func (c *causes) ofPack(name string, isOld bool) Cause {
	if isOld {
		return Cause{Text: "the pack " + name + " is no longer used", File: c.rulesFile("")}
	}
	cause := Cause{Text: "the pack " + name + " is now used"}
	at := slices.IndexFunc(c.updated.statements, func(s lang.Statement) bool {
		return s.Keyword == "use" && slices.Contains(strings.Fields(strings.ReplaceAll(s.Text, ",", " ")), name)
	})
	if at >= 0 {
		cause.File, cause.Line = c.updated.statements[at].Pos.File, c.updated.statements[at].Pos.Line
	}
	return cause
}

// listFor returns the new side's file in which a rule stands, or would, and in settings the line of its list.
func (c *causes) listFor(rule *program.Rule, isOld bool) (file string, line int) {
	if rule.InRulesFile {
		return c.rulesFile(strings.TrimPrefix(rule.File, c.old.label)), 0
	}
	at := slices.IndexFunc(c.files, func(pair filePair) bool { return pair.old.Path == rule.File })
	if !isOld || at < 0 {
		return rule.File, 0
	}
	updated := c.files[at].updated
	if list := (settingKey{"permissions", rule.Behavior.String()}).in(updated); list != nil {
		line = list.Pos.Line
	}
	return updated.Path, line
}

// rulesFile returns the new side's rules file with a path, or else its first, or else the path.
func (c *causes) rulesFile(path string) string {
	if files := c.updated.rulesFiles(); settings.IndexOf(c.updated.own, path) < 0 && len(files) > 0 {
		path = files[0].Path
	}
	if path == "" || strings.HasPrefix(path, program.PackPrefix) {
		return ""
	}
	return c.updated.label + path
}

// ofKeys names the first of some keys that has changed. If none has, the text stands in for it.
func (c *causes) ofKeys(text string, keys ...settingKey) Cause {
	for _, key := range keys {
		for _, pair := range c.files {
			if edits := valueEdits(key.String(), key.in(pair.old), key.in(pair.updated)); len(edits) > 0 {
				return edits[0].in(pair.updated)
			}
		}
	}
	return c.unlessDropped(Cause{Text: text}, keys...)
}

// unlessDropped blames a file that sets one of the keys and that loads on one side only, if there is one.
func (c *causes) unlessDropped(cause Cause, keys ...settingKey) Cause {
	for _, pair := range c.files {
		isSet := func(key settingKey) bool { return key.in(pair.old) != nil && key.in(pair.updated) != nil }
		if drop, found := pair.dropCause(); found && slices.ContainsFunc(keys, isSet) {
			return drop
		}
	}
	return cause
}

// ofMode explains why a session that asks for a mode, or for none, ends up in another one than before.
func (c *causes) ofMode(asked program.Mode, text string) Cause {
	chosen := []settingKey{{"permissions", "defaultMode"}}
	bans := []settingKey{{"permissions", "disableAutoMode"}, {"", "disableAutoMode"}}
	bypassBan := settingKey{"permissions", "disableBypassPermissionsMode"}
	switch asked {
	case 0:
		return c.ofKeys(text, slices.Concat(chosen, bans, []settingKey{bypassBan})...)
	case program.Bypass:
		bans = []settingKey{bypassBan}
	}
	return c.ofKeys(text, slices.Concat(bans, chosen)...)
}

// ofSpec explains a spec that only one side has as it stands.
func (c *causes) ofSpec(spec program.Spec) Cause {
	name := filepath.Base(spec.File)
	isNamesake := func(other program.Spec) bool { return filepath.Base(other.File) == name }
	at := slices.IndexFunc(c.updated.Program.Specs, isNamesake)
	if at < 0 {
		return Cause{Text: "the spec " + quote(name) + " is removed", File: spec.File}
	}
	how := " is added"
	if slices.ContainsFunc(c.old.Program.Specs, isNamesake) {
		how = " changes"
	}
	return Cause{Text: "the spec " + quote(name) + how, File: c.updated.Program.Specs[at].File}
}

// ofDirectory explains a working directory, given by its canonical path, that only one side has.
func (c *causes) ofDirectory(dir string) Cause {
	key, world := settingKey{"permissions", "additionalDirectories"}, c.updated.World
	how := "removed"
	if slices.Contains(world.Dirs, dir) {
		how = "added"
	}
	cause := Cause{Text: fmt.Sprintf("the working directory %s is %s", quote(world.Native(dir)), how)}
	for _, pair := range c.files {
		if edits := valueEdits(key.String(), key.in(pair.old), key.in(pair.updated)); len(edits) > 0 {
			cause.File, cause.Line = pair.updated.Path, edits[0].line
			return cause
		}
	}
	return c.unlessDropped(cause, key)
}
