package permc

import (
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Update is a change to permissions, for [Save] or [Session.Apply].
// As JSON it has the shape of Claude Code's PermissionUpdate.
type Update struct {
	Kind UpdateKind
	// Destination is LocalSettings, ProjectSettings or UserSettings, which are files,
	// or SessionSource or CLIArg, which last as long as a Session.
	Destination Source
	// Behavior and Rules are for the kinds about rules. Rules are written as in settings.
	Behavior Verdict
	Rules    []string
	// Mode is for SetMode.
	Mode Mode
	// Directories are for the kinds about additional working directories.
	Directories []string
}

// UpdateKind says what an update does.
type UpdateKind string

// The kinds of update.
const (
	AddRules          UpdateKind = "addRules"
	ReplaceRules      UpdateKind = "replaceRules" // the destination's whole list for one behavior
	RemoveRules       UpdateKind = "removeRules"
	SetMode           UpdateKind = "setMode"
	AddDirectories    UpdateKind = "addDirectories"
	RemoveDirectories UpdateKind = "removeDirectories"
)

// Save writes updates to the settings files that Load would find, and returns those it changed.
//
// Each file is locked, read again, edited as text and replaced all at once. It keeps every
// other byte, its mode and, if it is one, its link. A file that does not parse is refused.
// A new local file is kept out of git. If any update is invalid, or any file does not parse,
// none is saved. If a write fails, changed lists the files that were saved before it.
func Save(options Options, updates ...Update) (changed []string, err error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	changed, err = settings.Save(resolved.Places, convert(updates, Update.internal)...)
	return changed, publicError(err)
}

// MarshalJSON writes a PermissionUpdate. That shape cannot hold a backslash just before a wildcard.
func (u Update) MarshalJSON() ([]byte, error) {
	return u.internal().MarshalJSON()
}

// UnmarshalJSON reads a PermissionUpdate. An unknown key or a missing list is an error:
// a misspelt "ruleContent" would allow a whole tool, and a misspelt "rules" would empty a list.
func (u *Update) UnmarshalJSON(data []byte) error {
	update := u.internal()
	err := update.UnmarshalJSON(data)
	*u = publicUpdate(update)
	return err
}

func (u Update) internal() settings.Update {
	return settings.Update{
		Kind: string(u.Kind), Destination: program.Source(u.Destination), Behavior: string(u.Behavior),
		Rules: u.Rules, Mode: string(u.Mode), Directories: u.Directories,
	}
}

func publicUpdate(u settings.Update) Update {
	return Update{UpdateKind(u.Kind), Source(u.Destination), Verdict(u.Behavior), u.Rules, Mode(u.Mode), u.Directories}
}
