package diff

import (
	"path/filepath"
	"slices"

	"github.com/permc/permc/internal/settings"
)

// usedFiles looks for a file that is no longer used, and so is no longer a protected path. The two sides may lie in
// two directories, so a file also counts as kept if it lies in the same place, seen from the rules files.
func (c *comparison) usedFiles() {
	if !c.strict.Program.Profile.Settings.ReadsRulesFiles || c.hasArtifact {
		return
	}
	for _, file := range c.strict.Files {
		isKept := func(other settings.File) bool {
			return placeOf(other, c.loose.Files) == placeOf(file, c.strict.Files)
		}
		if file.Used && !slices.ContainsFunc(c.loose.Files, isKept) {
			name := c.strict.World.Join(c.strict.World.Project, file.Path)
			detail := "a file is " + c.worded("no longer", "now") + " used, and so protected: "
			cause := Cause{Text: quote(filepath.Base(file.Path)) + c.worded(" is no longer", " is now") + " used"}
			cause.File = c.causes.rulesFile("")
			change := Change{Detail: detail + c.strict.World.Native(name), Cause: cause, SideEffect: true}
			c.reportIfShown(change, c.examples.touching(name, true))
		}
	}
}

// placeOf returns the way to a file from the first rules file of its side and source.
func placeOf(file settings.File, side []settings.File) string {
	first := slices.IndexFunc(side, func(other settings.File) bool {
		return other.IsRules() && !other.Used && other.Source == file.Source
	})
	if first < 0 {
		return file.Path
	}
	way, err := filepath.Rel(filepath.Dir(side[first].Path), file.Path)
	if err != nil {
		return file.Path
	}
	return way
}
