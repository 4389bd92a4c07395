package settings

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/lang"
)

// Editor is a parsed file that edits are made for.
type Editor lang.Document

// EditorOf returns the document whose methods give edits.
func EditorOf(document *lang.Document) *Editor { return (*Editor)(document) }

// Edit replaces the bytes from Start up to End with Text.
//
// The methods of Editor that return edits change as little as they can: comments, trailing
// commas and all other bytes stay, and new text follows the file's indentation and line ends.
// New values are written as package encoding/json writes them. The edits of two calls can be
// applied together only if they concern different arrays or objects; else parse again in between.
type Edit struct {
	Start, End int
	Text       string
}

// ApplyEdits returns a copy of data with the edits made. Edits that overlap are an error.
func ApplyEdits(data []byte, edits []Edit) ([]byte, error) {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	edited, done := make([]byte, 0, len(data)), 0
	for _, edit := range edits {
		if edit.Start < done || edit.End < edit.Start || edit.End > len(data) {
			return nil, fmt.Errorf("the edit of bytes %d to %d overlaps another, or is outside the text", edit.Start, edit.End)
		}
		edited = append(append(edited, data[done:edit.Start]...), edit.Text...)
		done = edit.End
	}
	return append(edited, data[done:]...), nil
}

// Append adds items to the end of the array at a path of keys. It creates what is missing.
func (d *Editor) Append(path []string, items ...any) ([]Edit, error) {
	if len(items) == 0 {
		return nil, nil
	}
	array, missing, err := d.walk(path)
	switch {
	case err != nil:
		return nil, err
	case array == nil || len(missing) > 0:
		return d.Set(path, items)
	case array.Kind != lang.Array:
		return nil, faultAt(array.Pos, "%s is not an array", pathName(path))
	}
	return d.insert(array, "", items)
}

// InsertAfter adds a string to an array, right after one of its items.
func (d *Editor) InsertAfter(item *lang.Value, text string) Edit {
	gap := d.space()
	if d.startsLine(item.Pos.Offset) {
		gap = d.layout().newline + d.indentAt(item.Pos.Offset)
	}
	return Edit{item.End, item.End, "," + gap + quoted(text)}
}

// Set gives the key at a path a value. It creates what is missing.
func (d *Editor) Set(path []string, value any) ([]Edit, error) {
	found, missing, err := d.walk(path)
	switch {
	case err != nil:
		return nil, err
	case found == nil:
		return d.create(nest(path, value))
	case len(missing) == 0:
		return d.Replace(found, value)
	}
	return d.insert(found, quoted(missing[0])+":", []any{nest(missing[1:], value)})
}

// Replace puts a new value in the place of one of the document's.
func (d *Editor) Replace(v *lang.Value, value any) ([]Edit, error) {
	style := d.layout()
	style.indent = d.indentAt(v.Pos.Offset)
	text, err := style.encode(value)
	if err != nil {
		return nil, err
	}
	return []Edit{{v.Pos.Offset, v.End, text}}, nil
}

// Delete removes the last key of a path, with any duplicates of it. A missing key needs no edit.
func (d *Editor) Delete(path []string) ([]Edit, error) {
	if found, missing, err := d.walk(path); found == nil || len(missing) > 0 {
		return nil, err
	}
	object, _, _ := d.walk(path[:len(path)-1]) // the longer path had no error
	doomed := make([]bool, len(object.Members))
	for i, member := range object.Members {
		doomed[i] = member.Key == path[len(path)-1]
	}
	return d.remove(object, doomed), nil
}

// RemoveItems removes items from one of the document's arrays.
func (d *Editor) RemoveItems(array *lang.Value, indexes ...int) ([]Edit, error) {
	if len(indexes) == 0 {
		return nil, nil
	}
	doomed := make([]bool, len(array.Items))
	for _, index := range indexes {
		if index < 0 || index >= len(doomed) {
			return nil, faultAt(array.Pos, "this array has no item %d", index)
		}
		doomed[index] = true
	}
	return d.remove(array, doomed), nil
}

// walk follows a path as far as it exists, and returns the keys that are left.
func (d *Editor) walk(path []string) (found *lang.Value, missing []string, err error) {
	found = d.Root
	for i, key := range path {
		if found != nil && found.Kind != lang.Object {
			return nil, nil, faultAt(found.Pos, "%s is not an object", pathName(path[:i]))
		}
		next := found.Get(key)
		if next == nil {
			return found, path[i:], nil
		}
		found = next
	}
	return found, nil, nil
}

func pathName(path []string) string { return cmp.Or(strings.Join(path, "."), "the top level") }

func nest(path []string, value any) any {
	for _, key := range slices.Backward(path) {
		value = map[string]any{key: value}
	}
	return value
}

// create writes the root of a file that has none, after any comments.
func (d *Editor) create(root any) ([]Edit, error) {
	style := d.layout()
	text, err := style.encode(root)
	if err != nil {
		return nil, err
	}
	if len(d.Extras) > 0 && !bytes.HasSuffix(d.Data, []byte("\n")) {
		text = style.newline + text
	}
	return []Edit{{len(d.Data), len(d.Data), text + style.newline}}, nil
}

func faultAt(pos lang.Position, format string, args ...any) error {
	return &lang.Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}
