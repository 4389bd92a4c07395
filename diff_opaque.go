package permc

import (
	"reflect"
	"slices"

	"github.com/permc/permc/internal/layer"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// opaqueKeys hold programs, prose and switches that can change what a call may do, in ways that no rule shows.
var opaqueKeys = []string{
	"hooks", "disableAllHooks", "allowManagedHooksOnly", "sandbox", "autoMode", "env",
	"useAutoModeDuringPlan", "policyHelper", "enabledPlugins", "enableAllProjectMcpServers", "enabledMcpjsonServers",
}

// opaqueChanges lists the changes whose effect cannot be worked out.
func opaqueChanges(before, after *Policy) []Change {
	var changes []Change
	unknown := func(detail string) { changes = append(changes, Change{Direction: Unknown, Detail: detail}) }
	changed := func(key string) {
		unknown(`"` + key + `" changes, and its effect cannot be worked out from the settings`)
	}

	old, updated := &before.program().Settings, &after.program().Settings
	if old.ManagedRulesOnly != updated.ManagedRulesOnly {
		unknown(`"allowManagedPermissionRulesOnly" changes, which turns the rules of every other source on or off`)
	}
	if (old.Sandbox.Enabled || updated.Sandbox.Enabled) && !reflect.DeepEqual(old.Sandbox, updated.Sandbox) {
		changed("sandbox")
	}
	if !reflect.DeepEqual(old.Auto, updated.Auto) {
		changed("autoMode")
	}
	oldRoots, newRoots := rootsOf(before.files), rootsOf(after.files)
	for _, source := range policy.Sources {
		for i := range max(len(oldRoots[source]), len(newRoots[source])) {
			oldRoot, newRoot := rootAt(oldRoots[source], i), rootAt(newRoots[source], i)
			for _, key := range opaqueKeys {
				inArtifacts := key == "sandbox" || key == "autoMode"
				if inArtifacts && (before.fromArtifact() || after.fromArtifact()) {
					continue // compared above, as far as an artifact holds them
				}
				if !sameSetting(oldRoot.Get(key), newRoot.Get(key)) {
					changed(key)
				}
			}
			for _, key := range changedUnread(oldRoot.Get("permissions"), newRoot.Get("permissions")) {
				changed("permissions." + key)
			}
			for _, key := range retyped("", oldRoot, newRoot) {
				unknown(`the JSON type of "` + key + `" changes, and Claude Code ignores a whole file for one value that it rejects`)
			}
		}
	}
	return changes
}

// changedUnread lists the keys that differ between two "permissions" objects, and that permc does not read.
func changedUnread(a, b *lang.Value) []string {
	var keys []string
	for _, object := range []*lang.Value{a, b} {
		if object == nil {
			continue
		}
		for _, member := range object.Members {
			if key := member.Key; !slices.Contains(layer.PermissionKeys, key) && !sameSetting(a.Get(key), b.Get(key)) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func (p *Policy) fromArtifact() bool { return len(p.files) == 0 && len(p.program().Origins) > 0 }

func rootsOf(files []settings.File) map[policy.Source][]*lang.Value {
	roots := map[policy.Source][]*lang.Value{}
	for _, file := range files {
		var root *lang.Value
		if document := layer.Decode(file).Document; document != nil {
			root = document.Root
		}
		roots[file.Source] = append(roots[file.Source], root)
	}
	return roots
}

func rootAt(roots []*lang.Value, i int) *lang.Value {
	if i < len(roots) {
		return roots[i]
	}
	return nil
}

// sameSetting is sameValue, except that an empty object is as good as none.
func sameSetting(a, b *lang.Value) bool {
	empty := func(v *lang.Value) bool { return v == nil || v.Kind == lang.Object && len(v.Members) == 0 }
	return empty(a) && empty(b) || sameValue(a, b)
}

// sameValue compares JSON values, whatever their layout and the order of their keys.
func sameValue(a, b *lang.Value) bool {
	if a == nil || b == nil || a.Kind != b.Kind || a.Text != b.Text || !slices.EqualFunc(a.Items, b.Items, sameValue) {
		return false
	}
	mine, theirs := valuesByKey(a), valuesByKey(b)
	for key, value := range mine {
		if !sameValue(value, theirs[key]) {
			return false
		}
	}
	return len(mine) == len(theirs)
}

func valuesByKey(object *lang.Value) map[string]*lang.Value {
	values := make(map[string]*lang.Value, len(object.Members))
	for _, member := range object.Members {
		values[member.Key] = member.Value
	}
	return values
}

// retyped lists the keys, at any depth, that both objects have with values of different types.
func retyped(prefix string, a, b *lang.Value) []string {
	if a == nil || b == nil {
		return nil
	}
	var keys []string
	mine, theirs := valuesByKey(a), valuesByKey(b)
	for _, member := range a.Members {
		switch other := theirs[member.Key]; {
		case other == nil || mine[member.Key] != member.Value || prefix == "" && slices.Contains(opaqueKeys, member.Key):
		case other.Kind != member.Value.Kind:
			keys = append(keys, prefix+member.Key)
		default:
			keys = append(keys, retyped(prefix+member.Key+".", member.Value, other)...)
		}
	}
	return keys
}
