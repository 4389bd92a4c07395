package settings

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/permc/permc/internal/agent"
)

// Modify rewrites a settings file under a lock, as WriteAtomic does. change gets the present
// content, nil if there is no file, and may be called more than once. If it returns the same
// bytes, nothing is written or created. A link that leads nowhere is refused: a new file at
// its end would hide that the rules are gone.
func Modify(path string, change func(old []byte) ([]byte, error)) error {
	return modify(path, Read, change)
}

func modify(path string, read func(path string) ([]byte, error), change func(old []byte) ([]byte, error)) error {
	if err := brokenLink(path); err != nil {
		return err
	}
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(target)); isMissing(err) {
		if data, err := change(nil); err != nil || len(data) == 0 {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return err
		}
	}
	unlock, err := lock(target)
	if err != nil {
		return err
	}
	defer unlock()
	// Editors and Claude Code take no lock, so look again just before the rename.
	for range 5 {
		old, err := readIfAny(target, read)
		if err != nil {
			return err
		}
		data, err := change(bytes.Clone(old))
		if err != nil || bytes.Equal(data, old) {
			return err
		}
		replaced, err := replace(target, data, func() bool {
			now, err := readIfAny(target, read)
			return err == nil && bytes.Equal(now, old)
		})
		if replaced || err != nil {
			return err
		}
	}
	return fmt.Errorf("%s: another program keeps changing the file", path)
}

// KeepOutOfGit makes the repository that holds a local settings file ignore such files, by a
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
	const line = "**/" + agent.Dir + "/" + agent.LocalFile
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
