package session

import (
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Apply makes updates, and saves those whose destination is a file. If one is refused, none is made.
func (s *Session) Apply(updates ...settings.Update) error {
	var inMemory, inFiles []settings.Update
	var mode string
	for _, update := range updates {
		if err := update.Check(); err != nil {
			return err
		}
		if err := checkEffect(s.Engine(), &update); err != nil {
			return err
		}
		if update.Kind == settings.SetMode {
			if _, err := s.enterable(update.Mode); err != nil {
				return err
			}
			mode = update.Mode
		}
		if !update.InMemory() {
			inFiles = append(inFiles, update)
		} else if update.Kind != settings.SetMode {
			inMemory = append(inMemory, update)
		}
	}
	if err := s.rules.apply(inMemory, inFiles); err != nil || mode == "" {
		return err
	}
	return s.SetMode(mode)
}

func (b *rulebook) apply(inMemory, inFiles []settings.Update) (err error) {
	if len(inMemory)+len(inFiles) == 0 {
		return nil
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	base := b.base
	if len(inFiles) > 0 {
		changed, saveErr := settings.Save(base.Options.Places, inFiles...)
		if saveErr != nil && len(changed) == 0 {
			return saveErr
		}
		base, err = reloadedAfter(base, inFiles)
		if err != nil {
			return errors.Join(saveErr, fmt.Errorf("the update is saved, but is not in force: %w", err))
		}
		if saveErr != nil {
			return errors.Join(saveErr, b.publish(base, b.held)) // what was saved may be a deny
		}
	}
	return b.publish(base, b.held.with(inMemory...))
}

// checkEffect says why a session on this engine would not see the effect of an update.
func checkEffect(e *engine.Engine, u *settings.Update) error {
	allows := u.WritesRules() && u.Behavior == program.Allow.String()
	grants := allows || u.Kind == settings.AddDirectories
	sources := e.Options.Places.Only
	switch {
	case allows && e.Program.Settings.ManagedRulesOnly:
		return settings.ErrManagedRulesOnly
	case u.InMemory():
	case !e.Options.Found:
		return errNotLoaded
	case sources != nil && !slices.Contains(sources, u.Destination):
		return fmt.Errorf("%s is not among the session's setting sources", u.Destination)
	case grants && !e.Options.Input.Trusted && u.Destination.NeedsTrust(&e.Program.Profile.Settings):
		return fmt.Errorf("%s cannot grant access: the project is not trusted", u.Destination)
	}
	return nil
}

var errNotLoaded = errors.New("the session has no settings files: its policy did not come from Load")

func allowing(source program.Source, rules []string) settings.Update {
	return settings.Update{Kind: settings.AddRules, Destination: source, Behavior: program.Allow.String(), Rules: rules}
}

// AllowForTurn adds allow rules until EndTurn.
func (s *Session) AllowForTurn(rules []string) error {
	update := allowing(program.Session, rules) // Check would refuse the source that these rules really have
	if err := errors.Join(update.Check(), checkEffect(s.Engine(), &update)); err != nil {
		return err
	}
	return s.rules.apply([]settings.Update{allowing(program.Command, rules)}, nil)
}

// EndTurn makes the rules from AllowForTurn lapse.
func (s *Session) EndTurn() error {
	lapse := allowing(program.Command, nil)
	lapse.Kind = settings.ReplaceRules
	b := s.rules
	b.lock.Lock()
	defer b.lock.Unlock()
	if len(b.held[heldList{lapse.Destination, lapse.Behavior}]) == 0 {
		return nil
	}
	return b.publish(b.base, b.held.with(lapse))
}
