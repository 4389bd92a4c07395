package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Apply makes updates, and saves those whose destination is a file. If one is refused, none is made.
func (s *Session) Apply(updates ...settings.Update) error { return s.apply(updates, byEmbedder) }

func (s *Session) apply(updates []settings.Update, by author) error {
	var inMemory, inFiles []settings.Update
	var mode string
	for _, update := range updates {
		if err := s.check(&update, by); err != nil {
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
	if len(inMemory)+len(inFiles) > 0 {
		cause := [...]string{byEmbedder: "update", byUser: "answer", byRefusal: "answer"}[by]
		if err := s.change(cause, func(b *rulebook) error { return b.apply(inMemory, inFiles) }); err != nil {
			return err
		}
	}
	if mode == "" {
		return nil
	}
	return s.SetMode(mode)
}

// check says why an update cannot be made to this session.
func (s *Session) check(u *settings.Update, by author) error {
	err := u.Check()
	if err == nil && s.isLimited() {
		err = checkOwn(u, by)
	}
	return cmp.Or(err, checkEffect(s.Engine(), u))
}

// apply saves updates, and puts them in force. The caller holds the lock.
func (b *rulebook) apply(inMemory, inFiles []settings.Update) (err error) {
	base := b.base
	if len(inFiles) > 0 {
		base, err = withoutDeleted(base, inFiles)
		if err != nil {
			return err
		}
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
	grants := u.Grants()
	sources := e.Options.Places.Only
	switch {
	case grants && u.AboutRules() && e.Program.Settings.ManagedRulesOnly:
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

func adding(source program.Source, behavior program.Behavior, rules []string) settings.Update {
	return settings.Update{Kind: settings.AddRules, Destination: source, Behavior: behavior.String(), Rules: rules}
}

func allowing(source program.Source, rules []string) settings.Update {
	return adding(source, program.Allow, rules)
}

// AllowForTurn adds allow rules until EndTurn.
func (s *Session) AllowForTurn(rules []string) error {
	update := allowing(program.Session, rules) // Check would refuse the source that these rules really have
	if err := s.check(&update, byEmbedder); err != nil {
		return err
	}
	update.Destination = program.Command
	return s.change("turn", func(b *rulebook) error { return b.publish(b.base, b.held.with(update)) })
}

// EndTurn makes the rules from AllowForTurn lapse.
func (s *Session) EndTurn() error {
	lapse := allowing(program.Command, nil)
	lapse.Kind = settings.ReplaceRules
	return s.change("turn", func(b *rulebook) error {
		if len(b.held[heldList{lapse.Destination, lapse.Behavior}]) == 0 {
			return nil
		}
		return b.publish(b.base, b.held.with(lapse))
	})
}
