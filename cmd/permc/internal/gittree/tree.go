package gittree

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/settings"
)

// Tree is the tracked files of a commit, or of the work tree.
type Tree struct {
	repo *Repository
	// entries holds files and their directories, by folded name.
	entries map[string][]*entry
	// children holds the names in each directory, by its folded name.
	children map[string][]string
	// linksAreFiles says that git checks out a link as a file that holds its target, as it may on Windows.
	linksAreFiles bool
}

type kind uint8

const (
	regular kind = iota
	directory
	link
	submodule // until it is opened; then it is a directory
)

type entry struct {
	name   string
	kind   kind
	object string
	// onDisk says that the disk has the say on what the entry is and holds, and not the object.
	onDisk bool
	// store is the submodule that has the object, or "" for the repository itself.
	store string
	// data is a regular file's content once it is read, since many projects can share one file.
	data []byte
}

func (r *Repository) newTree() *Tree {
	return &Tree{repo: r, entries: map[string][]*entry{}, children: map[string][]string{}}
}

// Commit lists a commit.
func (r *Repository) Commit(id string) (*Tree, error) {
	tree := r.newTree()
	return tree, tree.addCommit("", id, false)
}

// WorkTree lists the files in the index, with the content that they have on the disk.
func (r *Repository) WorkTree() (*Tree, error) {
	listing, err := git(r.Root, "ls-files", "-z", "-t", "--stage")
	if err != nil {
		return nil, err
	}
	symlinks, _ := gitLine(r.Root, "config", "--type=bool", "core.symlinks") // it fails if the key is not set
	tree := r.newTree()
	tree.linksAreFiles = symlinks == "false"
	for name, fields := range records(listing) {
		tag, mode, object := fields[0], fields[1], fields[2]
		isSkipped := tag == "S" // a sparse checkout leaves it out, which does not delete it
		tree.add(entry{name: name, kind: kindOfMode(mode), object: object, onDisk: !isSkipped})
	}
	return tree, nil
}

// addCommit adds the files of a commit of the repository, or of one of its submodules.
func (t *Tree) addCommit(store, id string, onDisk bool) error {
	listing, err := t.git(store, "ls-tree", "-z", "-r", "--full-tree", id)
	for name, fields := range records(listing) {
		mode, object := fields[0], fields[2]
		name = path.Join(store, name)
		t.add(entry{name: name, kind: kindOfMode(mode), object: object, onDisk: onDisk, store: store})
	}
	return err
}

// records splits a listing into names, each with the fields before it.
func records(listing string) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for record := range strings.SplitSeq(listing, "\x00") {
			fields, name, found := strings.Cut(record, "\t")
			if found && !yield(name, strings.Fields(fields)) {
				return
			}
		}
	}
}

func kindOfMode(mode string) kind {
	switch mode {
	case "120000":
		return link
	case "160000":
		return submodule
	}
	return regular
}

// add records an entry and the directories above it.
func (t *Tree) add(added entry) {
	key := match.FoldComposed(added.name)
	if slices.ContainsFunc(t.entries[key], func(known *entry) bool { return known.name == added.name }) {
		return
	}
	t.entries[key] = append(t.entries[key], &added)
	t.children[path.Dir(key)] = append(t.children[path.Dir(key)], added.name)
	if parent := path.Dir(added.name); parent != "." {
		t.add(entry{name: parent, kind: directory, onDisk: added.onDisk, store: added.store})
	}
}

// Named returns the files and directories whose last part is a name, in any case. It does not look into submodules.
func (t *Tree) Named(base string) []string {
	var names []string
	base = match.FoldComposed(base)
	for key, entries := range t.entries {
		if path.Base(key) != base {
			continue
		}
		for _, entry := range entries {
			if entry.store == "" {
				names = append(names, entry.name)
			}
		}
	}
	return names
}

// kindOf returns what an entry is now, or an error that is fs.ErrNotExist if it is gone.
func (t *Tree) kindOf(e *entry) (kind, error) {
	if !e.onDisk {
		return e.kind, nil
	}
	info, err := os.Lstat(t.repo.Path(e.name))
	switch {
	case err != nil && e.kind == directory && errors.Is(err, fs.ErrNotExist):
		return directory, nil // a sparse checkout may leave out the rest of its files
	case err != nil:
		return 0, err
	case info.Mode()&fs.ModeSymlink != 0:
		return link, nil
	case info.IsDir() && e.kind == submodule:
		return submodule, nil
	case info.IsDir():
		return directory, nil
	case e.kind == link && t.linksAreFiles:
		return link, nil
	}
	return regular, nil
}

// content reads a regular file of at most limit bytes, a whole number of MiB.
func (t *Tree) content(e *entry, limit int64) ([]byte, error) {
	if e.onDisk {
		return settings.ReadAtMost(t.repo.Path(e.name), limit)
	}
	answer, err := t.git(e.store, "cat-file", "-s", e.object)
	if err != nil {
		return nil, err
	}
	size, err := strconv.ParseInt(strings.TrimSpace(answer), 10, 64)
	if err != nil || size > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", e.name, limit>>20)
	}
	data, err := t.git(e.store, "cat-file", "blob", e.object)
	return []byte(data), err
}

// target returns where a link points.
func (t *Tree) target(e *entry) (string, error) {
	if e.onDisk {
		if target, err := os.Readlink(t.repo.Path(e.name)); err == nil {
			return filepath.ToSlash(target), nil
		}
	}
	target, err := t.content(e, 1<<20)
	return string(target), err
}

// open adds the files of a submodule, as of the commit that the tree records for it.
func (t *Tree) open(e *entry) error {
	if e.onDisk {
		head, err := t.git(e.name, "rev-parse", "HEAD")
		if err == nil && strings.TrimSpace(head) != e.object {
			return unreadable("the submodule %s is not at the commit that git records: update it, or add it", e.name)
		}
	}
	if err := t.addCommit(e.name, e.object, e.onDisk); err != nil {
		return unreadable("the submodule %s lacks commit %.12s here: check it out, with its history", e.name, e.object)
	}
	e.kind = directory
	return nil
}

// git runs in the repository, or in one of its submodules.
func (t *Tree) git(store string, args ...string) (string, error) {
	if store != "" {
		// Left to search, git could take tracked files for a bare repository, and obey their configuration.
		args = append([]string{"--git-dir", t.repo.Path(path.Join(store, ".git"))}, args...)
	}
	return git(t.repo.Root, args...)
}
