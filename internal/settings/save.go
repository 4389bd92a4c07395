package settings

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// Save writes updates to their files, and returns those that it changed. If any update is invalid, or any
// file does not parse, none is saved. If a write fails, changed lists the files that were saved before it.
func Save(places Places, updates ...Update) (changed []string, err error) {
	var paths []string
	byPath := map[string][]Update{}
	for _, update := range updates {
		files, err := update.files(places)
		if err != nil {
			return nil, err
		}
		for _, path := range files {
			if byPath[path] == nil {
				paths = append(paths, path)
			}
			byPath[path] = append(byPath[path], update)
		}
	}
	for _, path := range paths[min(1, len(paths)):] { // so that a later file's refusal leaves the first alone
		old, err := readIfAny(path, Read)
		if err == nil {
			_, err = rewritten(path, old, byPath[path])
		}
		if err != nil {
			return nil, err
		}
	}
	for _, path := range paths {
		wrote, err := saveFile(path, byPath[path])
		if wrote {
			changed = append(changed, path)
		}
		if err != nil {
			return changed, err
		}
	}
	return changed, nil
}

// ErrManagedRulesOnly is the error for a rule that would never be in force.
var ErrManagedRulesOnly = errors.New("the rule would be ignored: managed settings have allowManagedPermissionRulesOnly")

// files checks that an update can be saved, and says where.
func (u *Update) files(places Places) ([]string, error) {
	if err := u.Check(); err != nil {
		return nil, err
	}
	if u.InMemory() {
		const files = "localSettings, projectSettings or userSettings"
		return nil, fmt.Errorf("destination %s is kept in no file: use %s", u.Destination, files)
	}
	if u.WritesRules() {
		places.Only, places.Flag = []program.Source{}, ""
		managed, err := Find(places)
		if err != nil {
			return nil, err
		}
		locks := func(l *Layer) bool { return l.ManagedRulesOnly && !l.Overridden }
		if slices.ContainsFunc(DecodeAll(managed), locks) {
			return nil, ErrManagedRulesOnly
		}
	}
	if u.Destination == program.LocalSettings && u.removes() {
		return places.LocalFiles(), nil
	}
	path, err := places.Destination(u.Destination)
	return []string{path}, err
}

func saveFile(path string, updates []Update) (changed bool, err error) {
	creates := false
	err = Modify(path, func(old []byte) (data []byte, err error) {
		data, err = rewritten(path, old, updates)
		changed, creates = !bytes.Equal(data, old), old == nil
		return data, err
	})
	if err != nil {
		return false, err
	}
	if changed && creates && updates[0].Destination == program.LocalSettings {
		if err := KeepOutOfGit(path); err != nil {
			return true, fmt.Errorf("%s is saved, but git may not ignore it: %w", path, err)
		}
	}
	return changed, nil
}

// rewritten returns the text of a settings file with the updates made.
func rewritten(path string, data []byte, updates []Update) (_ []byte, err error) {
	for i := 0; i < len(updates) && err == nil; i++ {
		data, err = updates[i].rewrite(path, data)
	}
	if syntax, ok := errors.AsType[*lang.Error](err); ok {
		return nil, &Error{path, syntax.Pos.Line, syntax.Pos.Column, syntax.Message + "; the file is left as it is"}
	}
	return data, err
}

// rewrite makes one update to the text of a file.
func (u *Update) rewrite(path string, data []byte) ([]byte, error) {
	document, err := editable(path, data)
	if err != nil {
		return nil, err
	}
	change := func(edits []Edit, err error) error {
		if err != nil || len(edits) == 0 {
			return err
		}
		data, err = ApplyEdits(data, edits)
		if err == nil {
			document, err = lang.ParseSettings(path, data) // also keeps the file within the limits
		}
		return err
	}
	if u.Kind == SetMode {
		mode := program.ParseMode(u.Mode).String() // never an alias
		err = change(EditorOf(document).Set([]string{"permissions", "defaultMode"}, mode))
		return data, err
	}
	key := "additionalDirectories"
	if u.AboutRules() {
		key = u.Behavior
	}
	array := document.Root.Get("permissions").Get(key)
	var list []string
	if array != nil {
		for _, item := range array.Items {
			list = append(list, item.Text)
		}
	}
	drop, add := u.Edit(list)
	items := make([]any, len(add))
	for i := range add {
		items[i] = add[i]
	}
	err = change(EditorOf(document).RemoveItems(array, drop...))
	if err == nil {
		err = change(EditorOf(document).Append([]string{"permissions", key}, items...))
	}
	return data, err
}

// editable parses a file, and refuses one in which it is not clear what to edit.
func editable(path string, data []byte) (*lang.Document, error) {
	decoded := Decode(File{Path: path, Data: data})
	for _, problem := range decoded.Problems {
		if problem.Fault == OverLimit || problem.Fault == BadJSON || problem.Fault == DuplicateKey {
			return nil, &lang.Error{Pos: problem.Pos, Message: problem.Message}
		}
	}
	return decoded.Document, nil
}
