package session

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Reload reads the settings files again. After an error the last good engine stays in force.
func (s *Session) Reload() error {
	return s.owner().change("reload", func(b *rulebook) error {
		if !b.base.Options.Found {
			return errNotLoaded
		}
		files, err := settings.Find(b.base.Options.Places)
		if err != nil {
			return err
		}
		return b.reload(files)
	})
}

// reload puts the files in force, if they have changed. The caller holds the lock.
func (b *rulebook) reload(files []settings.File) error {
	base, err := recompiled(b.base, files)
	if err != nil || base == b.base {
		return err
	}
	return b.publish(base, b.held)
}

// Watch looks at the settings files at each interval, and reloads once a change has stood for
// two looks, since editors empty or remove a file while they save it.
func (s *Session) Watch(ctx context.Context, interval time.Duration) error {
	if !s.Engine().Options.Found {
		return errNotLoaded
	}
	if interval <= 0 {
		return errors.New("the interval must be positive")
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	var seen []settings.File
	var reported string
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
		err := s.owner().change("reload", func(b *rulebook) (err error) {
			seen, err = b.reloadIfStill(seen)
			return err
		})
		if err == nil {
			reported = ""
		} else if err.Error() != reported {
			reported = err.Error()
			s.report(err)
		}
	}
}

// reloadIfStill reads the files, and puts them in force if they are as they were last seen.
// The caller holds the lock.
func (b *rulebook) reloadIfStill(seen []settings.File) ([]settings.File, error) {
	if !b.base.Options.Found { // the session has been given another policy
		return nil, nil
	}
	files, err := settings.Find(b.base.Options.Places)
	if err != nil {
		return b.base.Files, err
	}
	if seen == nil || !slices.EqualFunc(files, seen, sameSettings) {
		return append([]settings.File{}, files...), nil // not nil, even if there is no file
	}
	return seen, b.reload(files)
}

// withoutDeleted returns the engine without the files that updates go to, if those have been deleted.
// One that restricts is an error: a new file in its place would end its deny rules unnoticed.
func withoutDeleted(e *engine.Engine, updates []settings.Update) (*engine.Engine, error) {
	var kept []settings.File
	for _, file := range e.Files {
		isUpdated := slices.ContainsFunc(updates, func(u settings.Update) bool { return u.Destination == file.Source })
		if !isUpdated || !file.IsJSON() || !settings.IsDeleted(file.Path) {
			kept = append(kept, file)
		} else if settings.Decode(file).Restricts() {
			return nil, fmt.Errorf("%s is gone, but its restrictions are in force: put it back, or reload", file.Path)
		}
	}
	return recompiled(e, kept)
}

// reloadedAfter reads again only the files that updates went to. Another file may be
// missing, broken or half saved just now, and must neither be lost nor keep an update out of force.
func reloadedAfter(e *engine.Engine, updates []settings.Update) (*engine.Engine, error) {
	places := e.Options.Places
	places.Only, places.Flag, places.SkipsRulesFiles = nil, "", true
	for _, update := range updates {
		places.Only = append(places.Only, update.Destination)
	}
	found, err := settings.Find(places)
	if err != nil {
		return nil, err
	}
	files := slices.Clone(e.Files)
	for _, file := range found {
		if file.Source == program.PolicySettings {
			continue
		}
		at := slices.IndexFunc(files, func(old settings.File) bool { return old.Path == file.Path })
		if at < 0 {
			files = slices.Insert(files, 0, file) // a new local file outranks an older copy
		} else {
			files[at].Data = file.Data
		}
	}
	return recompiled(e, files)
}

// recompiled returns the engine for the files, which is e itself if they have not changed.
func recompiled(e *engine.Engine, files []settings.File) (*engine.Engine, error) {
	if slices.EqualFunc(files, e.Files, sameSettings) {
		return e, nil
	}
	// A profile that drops a bad file would lose its deny rules to a slip of the hand.
	for _, file := range files {
		unchanged := slices.ContainsFunc(e.Files, func(old settings.File) bool { return sameSettings(file, old) })
		if unchanged || !file.IsJSON() || !e.Program.Profile.Settings.DropsBadFiles {
			continue
		}
		for _, problem := range settings.Decode(file).Problems {
			if problem.Fault != settings.NotARule && problem.Fault != settings.DuplicateKey {
				return nil, settings.ErrorAt(problem.Pos, problem.Message)
			}
		}
	}
	return engine.Compile(e.Options, files)
}

func sameSettings(a, b settings.File) bool {
	return a.Source == b.Source && a.Path == b.Path && a.Used == b.Used && bytes.Equal(a.Data, b.Data)
}
