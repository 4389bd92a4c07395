package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
)

// checkout returns the root of the work tree that holds dir, or "".
func checkout(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// MainCheckout returns the root of the repository that holds dir, or "". From a linked
// worktree it is the main checkout's root.
func MainCheckout(dir string) string {
	root := checkout(dir)
	if root == "" {
		return ""
	}
	gitDir := pointedTo(root, ".git", "gitdir: ")
	// A worktree is registered in its repository. Without that check, any directory could
	// claim another's trust.
	if gitDir == "" || !SameFile(pointedTo(gitDir, "gitdir", ""), filepath.Join(root, ".git")) {
		return root
	}
	common := pointedTo(gitDir, "commondir", "")
	if filepath.Base(common) == ".git" && SameFile(filepath.Dir(gitDir), filepath.Join(common, "worktrees")) {
		return filepath.Dir(common)
	}
	return root
}

// pointedTo returns the path that one of git's one-line files holds, or "".
func pointedTo(dir, name, prefix string) string {
	data, err := readText(filepath.Join(dir, name))
	path, ok := strings.CutPrefix(strings.TrimSpace(string(data)), prefix)
	switch {
	case err != nil || !ok:
		return ""
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// readText reads one of git's own small files.
func readText(path string) ([]byte, error) { return ReadAtMost(path, 2<<20) }

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Trusted reports whether Claude Code's own record says that the user trusts the project.
func Trusted(p Places) (bool, error) {
	dir := p.ConfigDir
	if dir == filepath.Join(p.Home, agent.Dir) && os.Getenv(agent.DirVariable) == "" {
		dir = p.Home
	}
	path := filepath.Join(dir, agent.TrustFile)
	data, err := ReadAtMost(path, 64<<20)
	if dir == "" || isMissing(err) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	var record struct {
		Projects map[string]struct{ HasTrustDialogAccepted bool }
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &record); err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	root := cmp.Or(MainCheckout(p.Project), p.Project)
	native, slashed := record.Projects[root], record.Projects[filepath.ToSlash(root)]
	return native.HasTrustDialogAccepted || slashed.HasTrustDialogAccepted, nil
}

// KeepOutOfGit makes the repository that holds a local settings or rules file ignore such files, by a
// line in its info/exclude, which is never committed. Outside a repository it does nothing.
func KeepOutOfGit(path string) error {
	root := checkout(filepath.Dir(path))
	if root == "" {
		return nil
	}
	gitDir := filepath.Join(root, ".git")
	if linked := pointedTo(root, ".git", "gitdir: "); linked != "" {
		gitDir = cmp.Or(pointedTo(linked, "commondir", ""), linked)
		if _, err := os.Stat(filepath.Join(gitDir, "HEAD")); err != nil {
			return nil // what .git points to is no repository
		}
	}
	line := "**/" + match.Literal(filepath.Base(filepath.Dir(path))) + "/" + match.Literal(filepath.Base(path))
	return modify(filepath.Join(gitDir, "info", "exclude"), readText, func(old []byte) ([]byte, error) {
		for present := range strings.Lines(string(old)) {
			if strings.TrimSpace(present) == line {
				return old, nil
			}
		}
		if len(old) > 0 && !bytes.HasSuffix(old, []byte("\n")) {
			old = append(old, '\n')
		}
		return append(old, line+"\n"...), nil
	})
}
