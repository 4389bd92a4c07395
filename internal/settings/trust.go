package settings

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/lang"
)

// trustKey holds the list in permc's own record of trust, which counts in every agent.
const trustKey = "projects"

// TrustFile returns the path of the record, or "" if there is no home directory.
func (p Places) TrustFile() string {
	if p.RulesDir == "" {
		return ""
	}
	return filepath.Join(p.RulesDir, agent.TrustedFile)
}

// TrustRoot returns what trust in a directory is recorded for: its repository, or else itself.
func TrustRoot(dir string) string {
	resolved, _ := filepath.EvalSymlinks(dir) // a directory that is gone can still be revoked
	dir = cmp.Or(resolved, dir)
	return cmp.Or(MainCheckout(dir), dir)
}

// TrustedProjects lists the projects in the record.
func TrustedProjects(p Places) ([]string, error) {
	if p.TrustFile() == "" {
		return nil, nil
	}
	data, err := readIfAny(p.TrustFile(), readText)
	if err != nil || data == nil {
		return nil, err
	}
	_, projects, err := parseTrust(p.TrustFile(), data)
	return projects, err
}

// HasTrust reports whether the record holds the project.
func HasTrust(p Places) (bool, error) {
	projects, err := TrustedProjects(p)
	return len(projects) > 0 && slices.Contains(projects, TrustRoot(p.Project)), err
}

// SetTrust adds the project to the record, or takes it out.
func SetTrust(p Places, trusted bool) (changed bool, err error) {
	path, root := p.TrustFile(), TrustRoot(p.Project)
	if path == "" {
		return false, errors.New("there is no home directory to keep the record of trust in")
	}
	if trusted && !utf8.ValidString(root) { // JSON would record another name
		return false, fmt.Errorf("%s: the path is not UTF-8, so it cannot be recorded", root)
	}
	err = modify(path, readText, func(old []byte) ([]byte, error) {
		document, projects, err := parseTrust(path, old)
		if err != nil {
			return nil, err
		}
		var present []int
		for i, project := range projects {
			// A project that has been deleted or moved into a repository no longer has the root that it had.
			if project == root || !trusted && project == p.Project {
				present = append(present, i)
			}
		}
		var edits []Edit
		if !trusted {
			edits, err = EditorOf(document).RemoveItems(document.Root.Get(trustKey), present...)
		} else if present == nil {
			edits, err = EditorOf(document).Append([]string{trustKey}, root)
		}
		if err != nil {
			return nil, err
		}
		changed = len(edits) > 0
		return ApplyEdits(old, edits)
	})
	return changed, err
}

func parseTrust(path string, data []byte) (document *lang.Document, projects []string, err error) {
	document, err = lang.ParseSettings(path, data)
	if err != nil {
		return nil, nil, err
	}
	if document.Root != nil && document.Root.Kind != lang.Object {
		return nil, nil, faultAt(document.Root.Pos, "the record must be a JSON object, with a list of %s", trustKey)
	}
	list := document.Root.Get(trustKey)
	if list == nil {
		return document, nil, nil
	}
	isNoPath := func(item *lang.Value) bool { return item.Kind != lang.String }
	if list.Kind != lang.Array || slices.ContainsFunc(list.Items, isNoPath) {
		return nil, nil, faultAt(list.Pos, "%s must be a list of paths", trustKey)
	}
	for _, item := range list.Items {
		projects = append(projects, item.Text)
	}
	return document, projects, nil
}
