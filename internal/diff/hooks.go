package diff

import (
	"maps"
	"slices"

	"github.com/permc/permc/lang"
)

// hook is one handler in the settings' "hooks", and when it runs.
type hook struct {
	event string
	// matcher is nil if the group has none.
	matcher, handler *lang.Value
}

// hookEdits says which hooks differ. It returns none if the values have another shape, or differ only in order.
func hookEdits(old, updated *lang.Value) (edits []valueEdit) {
	before, isOldSound := hooksIn(old)
	after, isNewSound := hooksIn(updated)
	if !isOldSound || !isNewSound {
		return memberEdits("hooks.", old, updated)
	}
	removed, added := without(before, after, hook.key), without(after, before, hook.key)
	for _, now := range added {
		at := slices.IndexFunc(removed, now.resembles)
		if at < 0 {
			edits = append(edits, editAt(now.handler, "a %s is added: %s", now.name(), now.action()))
			continue
		}
		edits = append(edits, now.editsSince(removed[at])...)
		removed = slices.Delete(removed, at, at+1)
	}
	for _, gone := range removed {
		edits = append(edits, editAt(updated, "a %s is removed: %s", gone.name(), gone.action()))
	}
	if edits == nil && len(after) > 0 {
		return []valueEdit{editAt(updated, "the hooks are the same, in another order or other groups")}
	}
	return edits
}

// hooksIn lists the hooks, and reports whether the value holds nothing else.
func hooksIn(value *lang.Value) (hooks []hook, isSound bool) {
	events := valuesByKey(value)
	isSound = areOfKind(lang.Object, value)
	for _, event := range slices.Sorted(maps.Keys(events)) {
		isSound = isSound && events[event].Kind == lang.Array
		for _, group := range events[event].Items {
			isSound = isSound && hasOnly(group, isOfHookGroup)
			members := valuesByKey(group)
			for _, handler := range itemsOf(members["hooks"]) {
				isSound = isSound && handler.Kind == lang.Object
				hooks = append(hooks, hook{event, members["matcher"], handler})
			}
		}
	}
	return hooks, isSound
}

func isOfHookGroup(name string, value *lang.Value) bool {
	return name == "matcher" || name == "hooks" && value.Kind == lang.Array
}

func (h hook) key() string { return h.event + " " + h.matches() + " " + canonical(h.handler) }

func (h hook) matches() string {
	if h.matcher == nil {
		return ""
	}
	return canonical(h.matcher)
}

// resembles reports whether another hook is likely to be an earlier version of this one.
func (h hook) resembles(other hook) bool {
	return h.event == other.event && (h.matches() == other.matches() || sameValue(h.handler, other.handler))
}

func (h hook) name() string {
	if h.matcher == nil || h.matcher.Text == "" {
		return quote(h.event) + " hook"
	}
	return quote(h.event) + " hook for " + shown("matcher", h.matcher)
}

// action says what the hook runs, asks or calls.
func (h hook) action() string {
	for _, field := range []string{"command", "url", "prompt"} {
		if value := h.handler.Get(field); value != nil && h.handler.Get("args") == nil {
			return field + " " + shown(field, value)
		}
	}
	return shown("", h.handler)
}

func (h hook) editsSince(old hook) []valueEdit {
	edits := append(valueEdits("matcher", old.matcher, h.matcher), memberEdits("", old.handler, h.handler)...)
	for i := range edits {
		edits[i].text = "in a " + old.name() + ", " + edits[i].text
		edits[i].line = max(edits[i].line, h.handler.Pos.Line)
	}
	return edits
}
