package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// settingKey names a value at the top level of a settings file, or in one of its sections.
type settingKey struct{ section, name string }

func (k settingKey) String() string {
	if k.section == "" {
		return k.name
	}
	return k.section + "." + k.name
}

// isSection reports whether the keys of a top-level object are judged one by one.
func isSection(name string) bool {
	return name == "permissions" || name == "sandbox" || name == "autoMode"
}

// isProved reports whether a comparison accounts for all that a key does. That permc decodes a key is not
// enough, so this list is its own.
func (k settingKey) isProved() bool {
	if k.section == "" {
		return k.name == "disableAutoMode"
	}
	return k.section == "permissions" && slices.Contains([]string{
		"allow", "ask", "deny", "defaultMode", "additionalDirectories", "disableBypassPermissionsMode",
		"disableAutoMode", "blockReadsOutsideWorkingDirectories", "blockWritesOutsideWorkingDirectories",
	}, k.name)
}

// isHeld reports whether an artifact holds a key that is not proved.
func (k settingKey) isHeld() bool {
	var names []string
	switch k.section {
	case "":
		names = []string{"allowManagedPermissionRulesOnly"}
	case "sandbox":
		names = []string{"enabled", "autoAllowBashIfSandboxed", "allowUnsandboxedCommands", "excludedCommands"}
	case "autoMode":
		names = []string{"environment", "allow", "soft_deny", "hard_deny", "classifyAllShell"}
	}
	return slices.Contains(names, k.name)
}

func unknownChange(format string, args ...any) Change {
	return Change{Direction: Unknown, Detail: fmt.Sprintf(format, args...)}
}

const effectUnknown = "its effect cannot be worked out from the settings"

// keyChanges lists the changed keys that are neither proved nor harmless. It pairs the files of each source
// in their order.
func keyChanges(before, after *engine.Engine) []Change {
	var changes []Change
	for _, source := range program.Sources {
		elsewhere := func(file settings.File) bool { return file.Source != source || !file.IsJSON() }
		oldFiles := slices.DeleteFunc(slices.Clone(before.Files), elsewhere)
		newFiles := slices.DeleteFunc(slices.Clone(after.Files), elsewhere)
		for i := range max(len(oldFiles), len(newFiles)) {
			old, updated := otherKeys(before, oldFiles, i), otherKeys(after, newFiles, i)
			why := effectUnknown
			if dropped := cmp.Or(updated.dropped, old.dropped); dropped != nil {
				why += " (" + dropped.Error() + ")"
			}
			for _, key := range changedKeys(old.values, updated.values) {
				file := cmp.Or(updated.path, old.path)
				changes = append(changes, unknownChange(`"%s" changes in %s, and %s`, key, file, why))
			}
		}
	}
	return changes
}

// artifactKeyChanges is keyChanges for policies of which one or both come from an artifact.
func artifactKeyChanges(before, after *engine.Engine) []Change {
	var changes []Change
	for _, name := range changedHeld(&before.Program.Settings, &after.Program.Settings) {
		changes = append(changes, unknownChange(`"%s" changes, and %s`, name, effectUnknown))
	}
	for _, side := range []*engine.Engine{before, after} {
		for i, file := range side.Files {
			keys := changedKeys(nil, otherKeys(side, side.Files, i).values)
			for _, key := range slices.DeleteFunc(keys, settingKey.isHeld) {
				changes = append(changes, unknownChange(`"%s" is set in %s, and no artifact holds it`, key, file.Path))
			}
		}
	}
	return changes
}

// changedHeld names the settings that differ, of those that an artifact holds and that are not proved.
func changedHeld(old, updated *program.Settings) []string {
	var names []string
	if old.ManagedRulesOnly != updated.ManagedRulesOnly {
		names = append(names, "allowManagedPermissionRulesOnly")
	}
	if !sameSandbox(old.Sandbox, updated.Sandbox) {
		names = append(names, "sandbox")
	}
	if !sameAutoMode(old.Auto, updated.Auto) {
		names = append(names, "autoMode")
	}
	return names
}

func sameSandbox(a, b program.Sandbox) bool {
	return a.Enabled == b.Enabled && a.AutoAllow == b.AutoAllow && a.AllowUnsandboxed == b.AllowUnsandboxed &&
		slices.EqualFunc(a.Excluded, b.Excluded, slices.Equal)
}

func sameAutoMode(a, b program.AutoMode) bool {
	return slices.Equal(a.Environment, b.Environment) && slices.Equal(a.Allow, b.Allow) &&
		slices.Equal(a.SoftDeny, b.SoftDeny) && slices.Equal(a.HardDeny, b.HardDeny) &&
		a.ClassifyAllShell == b.ClassifyAllShell
}

// fileKeys is what one file sets that is neither proved nor harmless.
type fileKeys struct {
	path   string
	values map[settingKey]*lang.Value
	// dropped is why the profile ignores the file, which then sets nothing: its hooks go with its rules.
	dropped *settings.Error
}

// otherKeys reads files[i], which the engine was given. If there are fewer files, nothing is set.
func otherKeys(e *engine.Engine, files []settings.File, i int) fileKeys {
	if i >= len(files) || !files[i].IsJSON() {
		return fileKeys{}
	}
	decoded := settings.Decode(files[i])
	keys := fileKeys{path: decoded.Path, dropped: whyDropped(e, decoded)}
	if keys.dropped == nil && decoded.Document != nil {
		keys.values = valuesBySettingKey(decoded.Document.Root)
		maps.DeleteFunc(keys.values, isAccountedFor)
	}
	return keys
}

func isAccountedFor(key settingKey, value *lang.Value) bool {
	return key.isProved() || key.section == "" && (isHarmless(key.name, value) || setsNothing(key.name, value))
}

// whyDropped returns the warning with which the engine ignored a file, or nil if the file loaded.
func whyDropped(e *engine.Engine, file *settings.Layer) *settings.Error {
	for _, warning := range e.Dropped {
		isCause := func(p settings.Problem) bool { return *settings.ErrorAt(p.Pos, warning.Message) == warning }
		if slices.ContainsFunc(file.Problems, isCause) {
			return &warning
		}
	}
	return nil
}

// setsNothing reports whether a value is an empty object where the host expects an object. Elsewhere it could
// cost the file. An empty list is not nothing: as allowedMcpServers, it blocks every server.
func setsNothing(name string, value *lang.Value) bool {
	shape := profile.HostShape(name)
	takesObject := shape == profile.Object || shape == profile.Hooks
	return takesObject && value.Kind == lang.Object && len(value.Members) == 0
}

func valuesBySettingKey(root *lang.Value) map[settingKey]*lang.Value {
	values := map[settingKey]*lang.Value{}
	for name, value := range valuesByKey(root) {
		if !isSection(name) || value.Kind != lang.Object {
			values[settingKey{"", name}] = value
			continue
		}
		for inner, value := range valuesByKey(value) {
			values[settingKey{name, inner}] = value
		}
	}
	return values
}

// valuesByKey gives a key that is repeated its last value, as the host does.
func valuesByKey(object *lang.Value) map[string]*lang.Value {
	if object == nil {
		return nil
	}
	values := make(map[string]*lang.Value, len(object.Members))
	for _, member := range object.Members {
		values[member.Key] = member.Value
	}
	return values
}

func changedKeys(old, updated map[settingKey]*lang.Value) []settingKey {
	var keys []settingKey
	for key, value := range old {
		if !sameValue(value, updated[key]) {
			keys = append(keys, key)
		}
	}
	for key := range updated {
		if old[key] == nil {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b settingKey) int { return strings.Compare(a.String(), b.String()) })
	return keys
}

// sameValue compares JSON values, whatever their layout and the order of their keys.
func sameValue(a, b *lang.Value) bool {
	if a == nil || b == nil || a.Kind != b.Kind {
		return false
	}
	switch a.Kind {
	case lang.Array:
		return slices.EqualFunc(a.Items, b.Items, sameValue)
	case lang.Object:
		return maps.EqualFunc(valuesByKey(a), valuesByKey(b), sameValue)
	case lang.Number:
		return numberOf(a) == numberOf(b)
	}
	return a.Text == b.Text
}

func numberOf(value *lang.Value) float64 {
	number, _ := strconv.ParseFloat(value.Text, 64) // out of range it is infinite, as in the host
	return number
}
