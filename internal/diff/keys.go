package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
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

// in returns the key's value in a file, whether or not that loads, or nil.
func (k settingKey) in(file *layer) *lang.Value {
	object := file.root()
	if k.section != "" {
		object = valuesByKey(object)[k.section]
	}
	return valuesByKey(object)[k.name]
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

func unknownChange(cause Cause, format string, args ...any) Change {
	detail := fmt.Sprintf(format, args...)
	return Change{Direction: Unknown, Detail: detail, Cause: cause, subject: detail}
}

const effectUnknown = "its effect cannot be worked out from the settings"

// keyChanges lists the edits of keys that are neither proved nor harmless.
func keyChanges(files []filePair) []Change {
	var changes []Change
	for _, pair := range files {
		file := cmp.Or(pair.updated.Path, pair.old.Path)
		for _, key := range changedKeys(otherKeys(pair.old), otherKeys(pair.updated)) {
			for _, cause := range pair.causesOf(key) {
				changes = append(changes, unknownChange(cause, `"%s" changes in %s, and %s`, key, file, effectUnknown))
			}
		}
	}
	return changes
}

// causesOf returns at least one cause for a key whose effect has changed.
func (p filePair) causesOf(key settingKey) (causes []Cause) {
	edits := valueEdits(key.String(), key.in(p.old), key.in(p.updated))
	drop, isDropped := p.dropCause()
	if isDropped && (edits == nil || p.old.Document == nil || p.updated.Document == nil) {
		return []Cause{drop}
	}
	if edits == nil {
		edits = []valueEdit{{text: quote(key.String()) + " changes"}}
	}
	for _, edit := range edits {
		causes = append(causes, edit.in(p.updated))
	}
	return causes
}

// artifactKeyChanges is keyChanges for policies of which one or both come from an artifact.
func artifactKeyChanges(before, after *side) []Change {
	var changes []Change
	for _, name := range changedHeld(&before.Program.Settings, &after.Program.Settings) {
		cause := Cause{Text: name + " changes"}
		changes = append(changes, unknownChange(cause, `"%s" changes, and %s`, name, effectUnknown))
	}
	for _, file := range slices.Concat(before.layers, after.layers) {
		for _, key := range slices.DeleteFunc(changedKeys(nil, otherKeys(&file)), settingKey.isHeld) {
			cause := editAt(key.in(&file), "only the settings hold %s", quote(key.String())).in(&file)
			const format = `"%s" is set in %s, and no artifact holds it`
			changes = append(changes, unknownChange(cause, format, key, file.Path))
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

// otherKeys returns what a file sets that is neither proved nor harmless.
func otherKeys(file *layer) map[settingKey]*lang.Value {
	if file.dropped != nil {
		return nil
	}
	values := valuesBySettingKey(file.root())
	maps.DeleteFunc(values, isAccountedFor)
	return values
}

func isAccountedFor(key settingKey, value *lang.Value) bool {
	return key.isProved() || key.section == "" && (isHarmless(key.name, value) || setsNothing(key.name, value))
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
