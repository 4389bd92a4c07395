package diff

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/lang"
)

// valueEdit is one difference between two JSON values, in words.
type valueEdit struct {
	text string
	// line is in the new file, or 0.
	line int
}

func (e valueEdit) in(file *layer) Cause { return Cause{e.text, file.Path, e.line} }

func editAt(value *lang.Value, format string, args ...any) valueEdit {
	edit := valueEdit{text: fmt.Sprintf(format, args...)}
	if value != nil {
		edit.line = value.Pos.Line
	}
	return edit
}

// valueEdits says how the value with a name differs. Either version may be nil. It returns none only for equal values.
func valueEdits(name string, old, updated *lang.Value) []valueEdit {
	if old == nil && updated == nil || sameValue(old, updated) {
		return nil
	}
	var edits []valueEdit
	switch {
	case name == "hooks":
		edits = hookEdits(old, updated)
	case areOfKind(lang.Object, old, updated):
		edits = memberEdits(name+".", old, updated)
	case areOfKind(lang.Array, old, updated):
		edits = itemEdits(name, old, updated)
	}
	switch shownName := quote(name); {
	case edits != nil:
		return edits
	case old == nil:
		return []valueEdit{editAt(updated, "%s is set to %s", shownName, shown(name, updated))}
	case updated == nil:
		return []valueEdit{editAt(nil, "%s is no longer set to %s", shownName, shown(name, old))}
	}
	return []valueEdit{editAt(updated, "%s changes from %s to %s", quote(name), shown(name, old), shown(name, updated))}
}

// areOfKind reports whether each value is of a kind, or is missing.
func areOfKind(kind lang.Kind, values ...*lang.Value) bool {
	return !slices.ContainsFunc(values, func(value *lang.Value) bool { return value != nil && value.Kind != kind })
}

func memberEdits(prefix string, old, updated *lang.Value) (edits []valueEdit) {
	before, after := valuesByKey(old), valuesByKey(updated)
	names := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		edits = append(edits, valueEdits(prefix+name, before[name], after[name])...)
	}
	return edits
}

func itemEdits(name string, old, updated *lang.Value) (edits []valueEdit) {
	before, after := itemsOf(old), itemsOf(updated)
	if slices.ContainsFunc(slices.Concat(before, after), isOption) {
		return nil // these are a command's words, which mean nothing alone
	}
	for _, item := range without(after, before, canonical) {
		edits = append(edits, editAt(item, "%s gains %s", quote(name), shown(name, item)))
	}
	for _, item := range without(before, after, canonical) {
		edits = append(edits, editAt(updated, "%s loses %s", quote(name), shown(name, item)))
	}
	return edits
}

func isOption(item *lang.Value) bool {
	return item.Kind == lang.String && strings.HasPrefix(item.Text, "-")
}

func itemsOf(array *lang.Value) []*lang.Value {
	if array == nil {
		return nil
	}
	return array.Items
}

// without returns the items that are left when each of the others has taken away one with its key.
func without[T any](items, others []T, keyOf func(T) string) (left []T) {
	counts := map[string]int{}
	for _, other := range others {
		counts[keyOf(other)]++
	}
	for _, item := range items {
		key := keyOf(item)
		counts[key]--
		if counts[key] < 0 {
			left = append(left, item)
		}
	}
	return left
}

// canonical writes a value in one line, with its keys in order.
func canonical(value *lang.Value) string {
	return written("", value, func(_, text string) string { return text })
}

// shown writes the value that has a name for people, without its credentials.
func shown(name string, value *lang.Value) string {
	return quote(written(name, value, func(name, text string) string {
		masked, _ := display.MaskField(name[strings.LastIndexByte(name, '.')+1:], text)
		return masked
	}))
}

func written(name string, value *lang.Value, mask func(name, text string) string) string {
	var parts []string
	switch value.Kind {
	case lang.String:
		return strconv.Quote(mask(name, value.Text))
	case lang.Array:
		for _, item := range value.Items {
			parts = append(parts, written(name, item, mask))
			if isOption(item) {
				name = strings.TrimLeft(item.Text, "-") // the next word may be its value
			}
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case lang.Object:
		members := valuesByKey(value)
		for _, key := range slices.Sorted(maps.Keys(members)) {
			parts = append(parts, strconv.Quote(key)+": "+written(key, members[key], mask))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return value.Text
}
