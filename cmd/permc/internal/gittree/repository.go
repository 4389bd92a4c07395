// Package gittree reads files from a git commit, or from the work tree, as a fresh checkout would show them:
// tracked files only, through symbolic links and submodules, on a file system that keeps case or ignores it.
//
// A file is missing only if every checkout lacks it. Where git does not hold the answer, as behind a link that
// leaves the repository, the result is an [UnreadableError].
package gittree

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// Repository is a git work tree. Names in it start at its root, and have slashes.
type Repository struct {
	// Root is an absolute path without symbolic links.
	Root string
}

// Open returns the repository that holds a directory, and the directory's name in it.
func Open(dir string) (*Repository, string, error) {
	root, err := gitLine(dir, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, "", err
	}
	prefix, err := gitLine(dir, "rev-parse", "--show-prefix")
	return &Repository{Root: filepath.FromSlash(root)}, path.Clean(prefix), err
}

// Locate returns the repository that a file belongs to, and the file's name in it. It goes by the path as
// written: a folder on the way may be gone, or may have become a link or a submodule.
func Locate(file string) (*Repository, string, error) {
	dir, rest, err := splitAtCurrentDir(file)
	if err != nil {
		return nil, "", err
	}
	repo, name, err := Open(dir)
	for _, part := range rest[:len(rest)-1] {
		dir, name = filepath.Join(dir, part), path.Join(name, part)
		isOutside := err != nil && exists(dir)
		isNested := err == nil && exists(filepath.Join(dir, ".git")) && !repo.tracks(name)
		if isOutside || isNested {
			repo, name, err = Open(dir)
		}
	}
	return repo, path.Join(name, rest[len(rest)-1]), err
}

// splitAtCurrentDir returns the deepest directory that holds both a file and the current directory, and the
// parts of the file's path below it.
func splitAtCurrentDir(file string) (dir string, rest []string, err error) {
	current, err := os.Getwd()
	if err == nil {
		current, err = filepath.EvalSymlinks(current) // as git sees it
	}
	if err != nil {
		return "", nil, err
	}
	if !filepath.IsAbs(file) {
		file = filepath.Join(current, file)
	}
	for dir = filepath.Clean(file); ; {
		dir, rest = filepath.Dir(dir), append([]string{filepath.Base(dir)}, rest...)
		below, err := filepath.Rel(dir, current)
		holdsCurrent := err == nil && filepath.IsLocal(below)
		if holdsCurrent || dir == filepath.Dir(dir) {
			return dir, rest, nil
		}
	}
}

// Path returns where a name lies on the disk.
func (r *Repository) Path(name string) string { return filepath.Join(r.Root, filepath.FromSlash(name)) }

func (r *Repository) tracks(name string) bool {
	listing, err := git(r.Root, "ls-files", "--", name)
	return err == nil && listing != ""
}

// FindCommit returns the ID of the commit that a revision names. "REV..." is the merge base of REV and HEAD.
func (r *Repository) FindCommit(revision string) (string, error) {
	revision, wantsMergeBase := strings.CutSuffix(revision, "...")
	if strings.Contains(revision, "..") {
		return "", errors.New("give one revision, not a range: REV... is the merge base of REV and HEAD")
	}
	commit, err := gitLine(r.Root, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("cannot find that commit (%w)%s", err, r.shallowHint())
	}
	if !wantsMergeBase {
		return commit, nil
	}
	listing, err := git(r.Root, "merge-base", "--all", commit, "HEAD")
	bases := strings.Fields(listing)
	switch {
	case err != nil && !errors.Is(err, errNoAnswer):
		return "", err
	case len(bases) == 0:
		return "", fmt.Errorf("%s and HEAD have no merge base%s", revision, r.shallowHint())
	case len(bases) > 1:
		// Against the wrong one, a rule that only the other has would go missing unseen.
		return "", fmt.Errorf("%s and HEAD have %d merge bases: merge %[1]s first", revision, len(bases))
	}
	return bases[0], nil
}

func (r *Repository) shallowHint() string {
	shallow, err := gitLine(r.Root, "rev-parse", "--is-shallow-repository")
	if err != nil || shallow != "true" {
		return ""
	}
	return "; this clone is shallow, so fetch that branch and its history ('git fetch --unshallow')"
}

// errNoAnswer is how git says that it found nothing: it fails without a message.
var errNoAnswer = errors.New("git: failed without a message")

func git(dir string, args ...string) (string, error) {
	command := exec.Command("git", append([]string{"--literal-pathspecs"}, args...)...)
	command.Dir = dir
	out, err := command.Output()
	failure, hasRun := errors.AsType[*exec.ExitError](err)
	switch {
	case !hasRun:
		return string(out), err
	case len(failure.Stderr) == 0:
		return "", errNoAnswer
	}
	message, _, _ := strings.Cut(string(failure.Stderr), "\n")
	return "", fmt.Errorf("git: %s", strings.TrimPrefix(message, "fatal: "))
}

// gitLine removes only the last newline, since a name may end in white space.
func gitLine(dir string, args ...string) (string, error) {
	out, err := git(dir, args...)
	return strings.TrimSuffix(out, "\n"), err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
