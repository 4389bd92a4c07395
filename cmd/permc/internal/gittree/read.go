package gittree

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/permc/permc/internal/match"
)

// maxLinks is the most that macOS follows in one path. Linux follows a few more.
const maxLinks = 32

// Case says how a file system compares names.
type Case bool

// The ways to compare names.
const (
	KeepCase   Case = false
	IgnoreCase Case = true
)

// File is what a name leads to.
type File struct {
	// Name is the file's own name, past any links.
	Name string
	Data []byte
}

// UnreadableError says why git does not hold what a name leads to.
type UnreadableError struct{ Reason string }

func (e *UnreadableError) Error() string { return e.Reason }

func unreadable(format string, args ...any) error {
	return &UnreadableError{fmt.Sprintf(format, args...)}
}

// missingError names the first part of a path that the tree lacks.
type missingError struct{ name string }

func (e *missingError) Error() string { return e.name + " is not tracked" }

// Read returns the file that a name leads to, or nil if there is none. The limit is a whole number of MiB.
func (t *Tree) Read(name string, names Case, limit int64) (*File, error) {
	found, err := t.resolve(name, names)
	if _, isMissing := errors.AsType[*missingError](err); isMissing {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if found.data == nil {
		data, err := t.content(found, limit)
		if err != nil {
			return nil, err
		}
		found.data = data
	}
	return &File{Name: found.name, Data: found.data}, nil
}

// List returns, in order, the last parts of the names in the directory that a name leads to. A file or a missing
// directory has none. One that is listed may yet be gone from the disk.
func (t *Tree) List(name string, names Case) ([]string, error) {
	dir, file, err := t.walk(name, names)
	if _, isMissing := errors.AsType[*missingError](err); isMissing || file != nil {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var found []string
	for _, child := range t.children[match.FoldComposed(dir)] {
		if names == IgnoreCase || path.Dir(child) == dir {
			found = append(found, path.Base(child))
		}
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

// Include makes a file on the disk count though git does not track it. What a link leads to must still be tracked.
func (t *Tree) Include(name string) {
	for range strings.Count(name, "/") + 1 {
		_, err := t.resolve(name, KeepCase)
		missing, isMissing := errors.AsType[*missingError](err)
		if !isMissing || !t.isOnDisk(missing.name) {
			return
		}
		t.add(entry{name: missing.name, onDisk: true})
	}
}

// isOnDisk minds the case of the last part, even where the disk does not.
func (t *Tree) isOnDisk(name string) bool {
	siblings, _ := os.ReadDir(t.repo.Path(path.Dir(name))) // what cannot be listed cannot be added to git
	return slices.ContainsFunc(siblings, func(sibling fs.DirEntry) bool { return sibling.Name() == path.Base(name) })
}

// step is a part of a path that is yet to be walked.
type step struct {
	part string
	// via is the link whose target holds the part, if any.
	via string
}

func stepsOf(name, via string) []step {
	var steps []step
	for part := range strings.SplitSeq(name, "/") {
		steps = append(steps, step{part, via})
	}
	return steps
}

// lacks is the error for a step that leads nowhere. Behind a link, some checkout may have a file there.
func (s step) lacks(name string) error {
	if s.via == "" {
		return &missingError{name}
	}
	return unreadable("the link %s leads to %s, which is missing or not tracked", s.via, name)
}

// resolve walks a path to a regular file.
func (t *Tree) resolve(name string, names Case) (*entry, error) {
	at, file, err := t.walk(name, names)
	if err == nil && file == nil {
		return nil, unreadable("%s is a directory", at)
	}
	return file, err
}

// walk follows a path as the kernel does. It returns where that leads, and the file unless it is a directory.
func (t *Tree) walk(name string, names Case) (at string, file *entry, _ error) {
	at, links := ".", 0
	for steps := stepsOf(name, ""); len(steps) > 0; {
		next := steps[0]
		steps = steps[1:]
		switch {
		case file != nil:
			return "", nil, next.lacks(at + "/" + next.part)
		case next.part == ".." && at == ".":
			return "", nil, unreadable("the link %s leads out of the repository", next.via)
		case next.part == ".." || next.part == "." || next.part == "":
			at = path.Join(at, next.part)
			continue
		}
		found, kind, err := t.lookup(path.Join(at, next.part), names)
		switch {
		case err != nil:
			return "", nil, err
		case found == nil:
			return "", nil, next.lacks(path.Join(at, next.part))
		case kind == link:
			links++
			target, err := t.follow(found, links)
			if err != nil {
				return "", nil, err
			}
			steps = append(target, steps...)
		case kind == regular:
			at, file = found.name, found
		default:
			at = found.name
		}
	}
	return at, file, nil
}

// follow returns the steps of a link's target. The count is of the links in the walk, this one included.
func (t *Tree) follow(e *entry, count int) ([]step, error) {
	target, err := t.target(e)
	switch {
	case err != nil:
		return nil, err
	case count > maxLinks:
		return nil, unreadable("the link %s is in a loop, or in a chain of more than %d", e.name, maxLinks)
	case path.IsAbs(target) || filepath.IsAbs(target):
		return nil, unreadable("the link %s has an absolute target, which is another file in each checkout", e.name)
	}
	return stepsOf(target, e.name), nil
}

// lookup returns the entry of a name in a directory that was reached, or nil. It opens a submodule.
func (t *Tree) lookup(name string, names Case) (*entry, kind, error) {
	var found *entry
	var foundKind kind
	for _, candidate := range t.entries[match.FoldComposed(name)] {
		if names == KeepCase && candidate.name != name {
			continue
		}
		kind, err := t.kindOf(candidate)
		switch {
		case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
			continue
		case err != nil:
			return nil, 0, err
		case found == nil:
			found, foundKind = candidate, kind
		case kind != directory || foundKind != directory: // directories merge
			return nil, 0, unreadable("%s and %s are checked out to the same place", found.name, candidate.name)
		}
	}
	if foundKind == submodule {
		return found, directory, t.open(found)
	}
	return found, foundKind, nil
}
