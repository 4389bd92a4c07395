package session

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// rulebook is the engine of a session and its children. A change builds a new engine and swaps it in.
type rulebook struct {
	current atomic.Pointer[engine.Engine]

	lock sync.Mutex     // held to change the engine, not to read it
	base *engine.Engine // as it was loaded
	held held
}

// held is what a session keeps in memory. A list is never changed in place.
type held map[heldList][]string

// heldList names a list of rules or, without a behavior, of directories.
type heldList struct {
	source   program.Source
	behavior string
}

var heldSources = []program.Source{program.CLIArg, program.Command, program.Session}

func isHeldRule(rule program.Rule) bool {
	return rule.File == "" && slices.Contains(heldSources, rule.Source)
}

func isHeldDirectory(dir program.Directory) bool { return slices.Contains(heldSources, dir.Source) }

// newRulebook takes over the engine's rules and directories that are in no file, so that
// updates can remove them, and a reload does not bring them back.
func newRulebook(e *engine.Engine) *rulebook {
	book := &rulebook{base: e, held: held{}}
	for _, rule := range e.Program.Rules {
		if isHeldRule(rule) {
			list := heldList{rule.Source, rule.Behavior.String()}
			book.held[list] = append(book.held[list], rule.Text)
		}
	}
	for _, dir := range e.Program.Settings.Directories {
		if isHeldDirectory(dir) {
			list := heldList{source: dir.Source}
			book.held[list] = append(book.held[list], dir.Path)
		}
	}
	book.current.Store(e)
	return book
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

// publish puts an engine and the held rules in force together. The caller holds the lock.
func (b *rulebook) publish(base *engine.Engine, h held) error {
	output, err := compiler.Compile(h.inputOn(base))
	if err != nil {
		return err
	}
	// Rules that match nothing are normalised again, and warn again.
	isOld := func(warning settings.Error) bool { return slices.Contains(base.Warnings, warning) }
	output.Warnings = slices.Concat(base.Warnings, slices.DeleteFunc(output.Warnings, isOld))
	extended, err := engine.Bind(base.Options, base.Files, output)
	if err != nil {
		return err
	}
	b.base, b.held = base, h
	b.current.Store(extended)
	return nil
}
