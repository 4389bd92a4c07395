package session

import (
	"maps"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// held is what a session keeps in memory. A list is never changed in place.
type held map[heldList][]string

// heldList names a list of rules or, without a behavior, of directories.
type heldList struct {
	source   program.Source
	behavior string
}

var heldSources = []program.Source{program.CLIArg, program.Command, program.Session}

func isHeldSource(source program.Source) bool { return slices.Contains(heldSources, source) }

func isHeldRule(rule program.Rule) bool { return rule.File == "" && isHeldSource(rule.Source) }

func isHeldDirectory(dir program.Directory) bool { return isHeldSource(dir.Source) }

// heldIn returns the rules and directories of an engine that are in no file.
func heldIn(e *engine.Engine) held {
	h := held{}
	for _, rule := range e.Program.Rules {
		if isHeldRule(rule) {
			list := heldList{rule.Source, rule.Behavior.String()}
			h[list] = append(h[list], rule.Text)
		}
	}
	for _, dir := range e.Program.Settings.Directories {
		if isHeldDirectory(dir) {
			list := heldList{source: dir.Source}
			h[list] = append(h[list], dir.Path)
		}
	}
	return h
}

// heldLists names every list, in a fixed order.
func heldLists() []heldList {
	var lists []heldList
	for _, source := range heldSources {
		for behavior := range program.Behaviors {
			lists = append(lists, heldList{source, behavior.String()})
		}
		lists = append(lists, heldList{source: source})
	}
	return lists
}

func (h held) equal(other held) bool {
	return !slices.ContainsFunc(heldLists(), func(list heldList) bool { return !slices.Equal(h[list], other[list]) })
}

// moved returns what is held once the additions and removals since one policy came are made to another.
func (h held) moved(from, to held) held {
	result := held{}
	for _, list := range heldLists() {
		added, removed := without(h[list], from[list]), without(from[list], h[list])
		kept := without(to[list], removed)
		result[list] = append(kept, without(added, kept)...)
		if slices.Equal(from[list], to[list]) {
			result[list] = h[list] // its order decides what a negation takes back
		}
	}
	return result
}

// with returns a copy with the updates made.
func (h held) with(updates ...settings.Update) held {
	h = maps.Clone(h)
	for _, update := range updates {
		list := heldList{source: update.Destination}
		if update.AboutRules() {
			list.behavior = update.Behavior
		}
		drop, add := update.Edit(h[list])
		items := slices.Clone(h[list])
		for _, index := range slices.Backward(drop) {
			items = slices.Delete(items, index, index+1)
		}
		h[list] = append(items, add...)
	}
	return h
}

// inputOn returns the compiler's input that puts what is held in place of what the engine had in no file.
func (h held) inputOn(base *engine.Engine) *compiler.Input {
	prog := *base.Program
	prog.Rules = slices.DeleteFunc(slices.Clone(prog.Rules), isHeldRule)
	prog.Settings.Directories = slices.DeleteFunc(slices.Clone(prog.Settings.Directories), isHeldDirectory)
	input := base.Options.Input
	input.Base, input.Rules, input.Directories = &prog, nil, nil
	input.Vocabulary = base.Vocabulary

	// An artifact may have marked a rule for auto mode to suspend that the session's options would not.
	compiled := map[program.RuleKey]program.Rule{}
	for _, rule := range base.Program.Rules {
		if isHeldRule(rule) {
			compiled[program.RuleKey{Text: rule.Text, Behavior: rule.Behavior, Source: rule.Source}] = rule
		}
	}
	for _, source := range heldSources {
		for behavior := range program.Behaviors {
			for _, text := range h[heldList{source, behavior.String()}] {
				rule := program.Rule{Text: text, Behavior: behavior, Source: source}
				if known, ok := compiled[rule.Key()]; ok {
					rule = known
				}
				input.Rules = append(input.Rules, rule)
			}
		}
		for _, dir := range h[heldList{source: source}] {
			input.Directories = append(input.Directories, program.Directory{Path: dir, Source: source})
		}
	}
	return &input
}

// compiledOn returns an engine with what is held in place of what another had in no file.
func (h held) compiledOn(base *engine.Engine) (*engine.Engine, error) {
	output, err := compiler.Compile(h.inputOn(base))
	if err != nil {
		return nil, err
	}
	// Rules that match nothing are normalised again, and warn again.
	output.Warnings = slices.Concat(base.Warnings, without(output.Warnings, base.Warnings))
	return engine.Bind(base.Options, base.Files, output)
}
