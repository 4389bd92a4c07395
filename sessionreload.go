package permc

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Reload reads the settings files again, if the session's policy came from Load. The mode and
// the rules held in memory stay. After an error the last good policy stays in force.
func (s *Session) Reload() error {
	b := s.rules
	b.lock.Lock()
	defer b.lock.Unlock()
	base, err := b.base.reloaded()
	if err != nil || base == b.base {
		return err
	}
	return b.publish(base, b.held)
}

// Watch looks at the settings files at each interval, and reloads once a change has stood for
// two looks, since editors empty or remove a file while they save it. SessionOptions.OnError
// hears once of each fault. Watch returns when the context ends.
func (s *Session) Watch(ctx context.Context, interval time.Duration) error {
	if !s.Policy().options.found {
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
		var err error
		if seen, err = s.rules.reloadIfStill(seen); err == nil {
			reported = ""
		} else if err.Error() != reported {
			reported = err.Error()
			s.report(err)
		}
	}
}

// reloadIfStill reads the files, and puts them in force if they are as they were last seen.
func (b *rulebook) reloadIfStill(seen []settings.File) ([]settings.File, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	files, err := settings.Find(b.base.options.places())
	if err != nil {
		return b.base.files, err
	}
	if seen == nil || !slices.EqualFunc(files, seen, sameSettings) {
		return append([]settings.File{}, files...), nil // not nil, even if there is no file
	}
	base, err := b.base.recompiled(files)
	if err != nil || base == b.base {
		return seen, err
	}
	return seen, b.publish(base, b.held)
}

func (p *Policy) reloaded() (*Policy, error) {
	if !p.options.found {
		return nil, errNotLoaded
	}
	files, err := settings.Find(p.options.places())
	if err != nil {
		return nil, err
	}
	return p.recompiled(files)
}

// reloadedAfter is reloaded for only the files that updates went to. Another file may be
// missing, broken or half saved just now, and must neither be lost nor keep an update out of force.
func (p *Policy) reloadedAfter(updates []Update) (*Policy, error) {
	places := p.options.places()
	places.Only, places.Flag = nil, ""
	for _, update := range updates {
		places.Only = append(places.Only, program.Source(update.Destination))
	}
	found, err := settings.Find(places)
	if err != nil {
		return nil, err
	}
	files := slices.Clone(p.files)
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
	return p.recompiled(files)
}

// recompiled returns the policy for the files, which is p itself if they have not changed.
func (p *Policy) recompiled(files []settings.File) (*Policy, error) {
	if slices.EqualFunc(files, p.files, sameSettings) {
		return p, nil
	}
	// A profile that drops a bad file would lose its deny rules to a slip of the hand.
	for _, file := range files {
		if !p.program().Profile.Settings.DropsBadFiles || slices.ContainsFunc(p.files, func(old settings.File) bool { return sameSettings(file, old) }) {
			continue
		}
		for _, problem := range settings.Decode(file).Problems {
			if problem.Fault != settings.NotARule && problem.Fault != settings.DuplicateKey {
				return nil, &Problem{file.Path, problem.Pos.Line, problem.Pos.Column, problem.Message}
			}
		}
	}
	return compile(p.options, files)
}

func sameSettings(a, b settings.File) bool {
	return a.Source == b.Source && a.Path == b.Path && bytes.Equal(a.Data, b.Data)
}
