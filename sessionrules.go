package permc

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/program"
)

// rulebook is the policy of a session and its children. A change builds a new policy and swaps it in.
type rulebook struct {
	current atomic.Pointer[Policy]

	lock sync.Mutex // held to change the policy, not to read it
	base *Policy    // as it was loaded
	held held
}

// held is what a session keeps in memory. A list is never changed in place.
type held map[heldList][]string

// heldList names a list of rules or, without a behavior, of directories.
type heldList struct {
	source   Source
	behavior Verdict
}

// newRulebook takes over the policy's rules and directories that are in no file, so that
// updates can remove them, and a reload does not bring them back.
func newRulebook(p *Policy) *rulebook {
	book := &rulebook{base: p, held: held{}}
	for _, rule := range p.program().Rules {
		if list := (heldList{Source(rule.Source), verdicts[rule.Behavior]}); isHeldRule(rule) {
			book.held[list] = append(book.held[list], rule.Text)
		}
	}
	for _, dir := range p.program().Settings.Directories {
		if list := (heldList{source: Source(dir.Source)}); isHeldDirectory(dir) {
			book.held[list] = append(book.held[list], dir.Path)
		}
	}
	book.current.Store(p)
	return book
}

var heldSources = [...]Source{CLIArg, CommandSource, SessionSource}

func isHeldRule(rule program.Rule) bool {
	return rule.File == "" && slices.Contains(heldSources[:], Source(rule.Source))
}

func isHeldDirectory(dir program.Directory) bool {
	return slices.Contains(heldSources[:], Source(dir.Source))
}

// with returns a copy with the updates made.
func (h held) with(updates ...Update) held {
	h = maps.Clone(h)
	for _, update := range updates {
		list := heldList{source: update.Destination}
		if update.aboutRules() {
			list.behavior = update.Behavior
		}
		drop, add := update.edit(h[list])
		items := slices.Clone(h[list])
		for _, index := range slices.Backward(drop) {
			items = slices.Delete(items, index, index+1)
		}
		h[list] = append(items, add...)
	}
	return h
}

type heldRule struct {
	heldList
	text string
}

// heldRules returns a policy's rules that are in no file, as they were compiled. An artifact
// may have marked one for auto mode to suspend that the session's options would not.
func heldRules(p *Policy) map[heldRule]program.Rule {
	rules := map[heldRule]program.Rule{}
	for _, rule := range p.program().Rules {
		if isHeldRule(rule) {
			rules[heldRule{heldList{Source(rule.Source), verdicts[rule.Behavior]}, rule.Text}] = rule
		}
	}
	return rules
}

// publish puts a policy and the held rules in force together. The caller holds the lock.
func (b *rulebook) publish(base *Policy, h held) error {
	input := base.options.input()
	input.Rules, input.Directories = nil, nil
	compiled := heldRules(base)
	for _, source := range heldSources {
		for behavior, verdict := range verdicts {
			for _, text := range h[heldList{source, verdict}] {
				rule, known := compiled[heldRule{heldList{source, verdict}, text}]
				if !known {
					rule = program.Rule{Text: text, Behavior: program.Behavior(behavior), Source: program.Source(source)}
				}
				input.Rules = append(input.Rules, rule)
			}
		}
		for _, dir := range h[heldList{source: source}] {
			input.Directories = append(input.Directories, program.Directory{Path: dir, Source: program.Source(source)})
		}
	}
	prog := *base.program()
	prog.Rules = slices.DeleteFunc(slices.Clone(prog.Rules), isHeldRule)
	prog.Settings.Directories = slices.DeleteFunc(slices.Clone(prog.Settings.Directories), isHeldDirectory)
	input.Base = &prog
	output, err := compiler.Compile(input)
	if err != nil {
		return publicError(err)
	}
	// Rules that match nothing are normalised again, and warn again.
	warnings := slices.Clone(base.warnings)
	for _, warning := range output.Warnings {
		if !slices.Contains(base.warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	output.Warnings = warnings
	extended, err := bind(base.options, base.files, output)
	if err != nil {
		return err
	}
	b.base, b.held = base, h
	b.current.Store(extended)
	return nil
}
