package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
)

// repository is a directory in a git work tree.
type repository string

func (r repository) git(args ...string) ([]byte, error) {
	command := exec.Command("git", append([]string{"--literal-pathspecs"}, args...)...)
	command.Dir = string(r)
	out, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		message, _, _ := strings.Cut(string(failure.Stderr), "\n")
		return nil, fmt.Errorf("git: %s", strings.TrimPrefix(message, "fatal: "))
	}
	return out, err
}

// fileAt returns a file's content in a commit, and whether the commit has the file.
func (r repository) fileAt(commit, path string) ([]byte, bool, error) {
	entry, err := r.git("ls-tree", commit, "--", path)
	if err != nil || len(entry) == 0 {
		return nil, false, err
	}
	if !bytes.HasPrefix(entry, []byte("100")) {
		return nil, false, fmt.Errorf("%s is not a regular file there: name the file that it leads to", path)
	}
	data, err := r.git("cat-file", "blob", strings.Fields(string(entry))[2])
	return data, true, err
}

// gitRevisions reads a file, or else the project's settings, from a revision and from the disk.
func (f *policyFlags) gitRevisions(base string, paths []string) (before, after permc.Revision, err error) {
	repo, names := repository(cmp.Or(f.given.Project, ".")), []string{".claude/settings.json", ".claude/settings.local.json"}
	if len(paths) == 1 {
		repo, names = repository(filepath.Dir(paths[0])), []string{filepath.Base(paths[0])}
	}
	commit, err := repo.git("rev-parse", "--verify", "--end-of-options", base+"^{commit}")
	if err != nil {
		return before, after, fmt.Errorf("--base %s: cannot find that commit (%w)", base, err)
	}
	for i, name := range names {
		path := filepath.Join(string(repo), name)
		source, err := f.sourceOf(path)
		if err != nil {
			return before, after, err
		}
		data, existed, err := repo.fileAt(strings.TrimSpace(string(commit)), name)
		if err != nil {
			return before, after, fmt.Errorf("--base %s: %w", base, err)
		}
		if existed {
			addData(&before, source, base+":"+filepath.ToSlash(path), data)
		} else if tracked, err := repo.git("ls-files", "--", name); i > 0 && err == nil && len(tracked) == 0 {
			continue // a local file that is kept out of git is no part of the change
		}
		if err := addFile(&after, source, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return before, after, err
		}
	}
	if len(before.Settings)+len(after.Settings) == 0 && before.Artifact == nil && after.Artifact == nil {
		err = fmt.Errorf("%s is neither in %s nor on the disk", filepath.Join(string(repo), names[0]), base)
	}
	return before, after, err
}
