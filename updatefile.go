package permc

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Save writes updates to the settings files that Load would find, and returns those it changed.
//
// Each file is locked, read again, edited as text and replaced all at once. It keeps every
// other byte, its mode and, if it is one, its link. A file that does not parse is refused.
// A new local file is kept out of git. If any update is invalid, or any file does not parse,
// none is saved. If a write fails, changed lists the files that were saved before it.
func Save(options Options, updates ...Update) (changed []string, err error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	places := options.places()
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
		old, err := settings.ReadIfAny(path)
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

var errManagedRulesOnly = errors.New("the rule would be ignored: managed settings have allowManagedPermissionRulesOnly")

// files checks that an update can be saved, and says where.
func (u *Update) files(places settings.Places) ([]string, error) {
	if err := u.check(); err != nil {
		return nil, err
	}
	if u.inMemory() {
		return nil, fmt.Errorf("destination %s is kept in no file: use localSettings, projectSettings or userSettings", u.Destination)
	}
	if u.aboutRules() && !u.removes() && len(u.Rules) > 0 {
		places.Only, places.Flag = []program.Source{}, ""
		managed, err := settings.Find(places)
		if err != nil {
			return nil, err
		}
		locks := func(l *settings.Layer) bool { return l.ManagedRulesOnly && !l.Overridden }
		if slices.ContainsFunc(settings.DecodeAll(managed), locks) {
			return nil, errManagedRulesOnly
		}
	}
	if u.Destination == LocalSettings && u.removes() {
		return places.LocalFiles(), nil
	}
	path, err := places.Destination(program.Source(u.Destination))
	return []string{path}, err
}

func saveFile(path string, updates []Update) (changed bool, err error) {
	creates := false
	err = settings.Modify(path, func(old []byte) (data []byte, err error) {
		data, err = rewritten(path, old, updates)
		changed, creates = !bytes.Equal(data, old), old == nil
		return data, err
	})
	if err != nil {
		return false, err
	}
	if changed && creates && updates[0].Destination == LocalSettings {
		if err := settings.KeepOutOfGit(path); err != nil {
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
		return nil, &Problem{path, syntax.Pos.Line, syntax.Pos.Column, syntax.Message + "; the file is left as it is"}
	}
	return data, err
}

// rewrite makes one update to the text of a file.
func (u *Update) rewrite(path string, data []byte) ([]byte, error) {
	document, err := editable(path, data)
	if err != nil {
		return nil, err
	}
	change := func(edits []settings.Edit, err error) error {
		if err != nil || len(edits) == 0 {
			return err
		}
		if data, err = settings.ApplyEdits(data, edits); err == nil {
			document, err = lang.ParseSettings(path, data) // also keeps the file within the limits
		}
		return err
	}
	if u.Kind == SetMode {
		err = change(settings.EditorOf(document).Set([]string{"permissions", "defaultMode"}, program.ParseMode(string(u.Mode)).String()))
		return data, err
	}
	key := "additionalDirectories"
	if u.aboutRules() {
		key = string(u.Behavior)
	}
	array := document.Root.Get("permissions").Get(key)
	var list []string
	if array != nil {
		for _, item := range array.Items {
			list = append(list, item.Text)
		}
	}
	drop, add := u.edit(list)
	items := make([]any, len(add))
	for i := range add {
		items[i] = add[i]
	}
	if err = change(settings.EditorOf(document).RemoveItems(array, drop...)); err == nil {
		err = change(settings.EditorOf(document).Append([]string{"permissions", key}, items...))
	}
	return data, err
}

// editable parses a file, and refuses one in which it is not clear what to edit.
func editable(path string, data []byte) (*lang.Document, error) {
	decoded := settings.Decode(settings.File{Path: path, Data: data})
	for _, problem := range decoded.Problems {
		if problem.Fault == settings.OverLimit || problem.Fault == settings.BadJSON || problem.Fault == settings.DuplicateKey {
			return nil, &lang.Error{Pos: problem.Pos, Message: problem.Message}
		}
	}
	return decoded.Document, nil
}
