package permc

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/policy"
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

func isHeldRule(rule policy.Rule) bool {
	return rule.File == "" && slices.Contains(heldSources[:], Source(rule.Source))
}

func isHeldDirectory(dir policy.Directory) bool {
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

// publish puts a policy and the held rules in force together. The caller holds the lock.
func (b *rulebook) publish(base *Policy, h held) error {
	input := base.options.input()
	input.Rules, input.Directories = nil, nil
	for _, source := range heldSources {
		for behavior, verdict := range verdicts {
			for _, text := range h[heldList{source, verdict}] {
				input.Rules = append(input.Rules, policy.Rule{Text: text, Behavior: policy.Behavior(behavior), Source: policy.Source(source)})
			}
		}
		for _, dir := range h[heldList{source: source}] {
			input.Directories = append(input.Directories, policy.Directory{Path: dir, Source: policy.Source(source)})
		}
	}
	program := *base.program()
	program.Rules = slices.DeleteFunc(slices.Clone(program.Rules), isHeldRule)
	program.Settings.Directories = slices.DeleteFunc(slices.Clone(program.Settings.Directories), isHeldDirectory)
	input.Base = &program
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

// Apply makes updates, and saves those whose destination is a file, as [Save] does.
// SetMode also changes the session's mode. If any update is invalid, or would have no effect
// because of trust or managed settings, none is made.
func (s *Session) Apply(updates ...Update) error {
	if len(updates) == 0 {
		return nil
	}
	var inMemory, inFiles []Update
	var mode Mode
	for _, update := range updates {
		if err := update.check(); err != nil {
			return err
		}
		if err := s.Policy().cannotKeep(&update); err != nil {
			return err
		}
		if update.Kind == SetMode {
			if _, err := s.enterable(update.Mode); err != nil {
				return err
			}
			mode = update.Mode
		}
		if !update.inMemory() {
			inFiles = append(inFiles, update)
		} else if update.Kind != SetMode {
			inMemory = append(inMemory, update)
		}
	}
	if err := s.rules.apply(inMemory, inFiles); err != nil || mode == "" {
		return err
	}
	return s.SetMode(mode)
}

func (b *rulebook) apply(inMemory, inFiles []Update) (err error) {
	if len(inMemory)+len(inFiles) == 0 {
		return nil
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	base := b.base
	if len(inFiles) > 0 {
		if _, err = Save(base.options, inFiles...); err != nil {
			return err
		}
		if base, err = base.reloaded(); err != nil {
			return fmt.Errorf("the update is saved, but is not in force: %w", err)
		}
	}
	return b.publish(base, b.held.with(inMemory...))
}

// cannotKeep says why a session on this policy would not see the effect of an update.
func (p *Policy) cannotKeep(u *Update) error {
	grants := u.Kind == AddDirectories || u.aboutRules() && !u.removes() && u.Behavior == Allow && len(u.Rules) > 0
	withheld := u.Destination == ProjectSettings || u.Destination == LocalSettings && p.program().Profile.Settings.DistrustsLocalFile
	switch sources := p.options.SettingSources; {
	case grants && u.aboutRules() && p.program().Settings.ManagedRulesOnly:
		return errManagedRulesOnly
	case u.inMemory():
	case !p.options.found:
		return errNotLoaded
	case sources != nil && !slices.Contains(sources, u.Destination):
		return fmt.Errorf("%s is not among the session's setting sources", u.Destination)
	case grants && withheld && !p.options.Trusted:
		return fmt.Errorf("%s cannot grant access: the project is not trusted", u.Destination)
	}
	return nil
}

var errNotLoaded = errors.New("the session has no settings files: its policy did not come from Load")

// AllowForTurn adds allow rules until EndTurn, for a skill's or slash command's allowed-tools.
// One string may hold several, as in Options.AllowedTools. Their source is CommandSource.
func (s *Session) AllowForTurn(rules ...string) error {
	update := Update{Kind: AddRules, Destination: SessionSource, Behavior: Allow}
	for _, list := range rules {
		update.Rules = append(update.Rules, splitRules(list)...)
	}
	if err := errors.Join(update.check(), s.Policy().cannotKeep(&update)); err != nil {
		return err
	}
	update.Destination = CommandSource
	return s.rules.apply([]Update{update}, nil)
}

// EndTurn makes the rules from AllowForTurn lapse. Call it when the user sends a message.
func (s *Session) EndTurn() error {
	b := s.rules
	b.lock.Lock()
	defer b.lock.Unlock()
	if len(b.held[heldList{CommandSource, Allow}]) == 0 {
		return nil
	}
	return b.publish(b.base, b.held.with(Update{Kind: ReplaceRules, Destination: CommandSource, Behavior: Allow}))
}
