//go:build unix

package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func appendX(old []byte) ([]byte, error) { return append(old, 'x'), nil }

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestModifyKeepsLinksAndModes(t *testing.T) {
	tree(t, "real/file=a", "real/sub/")
	must(t, os.Chmod("real/file", 0o640))
	must(t, os.Symlink("real/sub", "dir"))
	must(t, os.Symlink("../file", "dir/file"))
	must(t, Modify("dir/file", appendX))
	wantContent(t, "real/file", "ax")
	_, err := os.Readlink("dir/file")
	must(t, err)
	if info, err := os.Stat("real/file"); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestModifyDoesNotReplaceLostRules(t *testing.T) {
	tree(t, "file=->moved.json", "dir=->moved", "saving.json=")
	for _, path := range []string{"file", "dir/settings.json", "saving.json"} {
		if Modify(path, appendX) == nil {
			t.Errorf("%s was written", path)
		}
	}
}

func TestModifyRefuses(t *testing.T) {
	tree(t, "locked=a", "fifo|", "dir/")
	must(t, os.Chmod("locked", 0o444))
	must(t, os.Symlink("loop", "loop"))
	for _, path := range []string{"locked", "fifo", "dir", "loop", "locked/below", "fifo/below"} {
		if Modify(path, appendX) == nil || WriteAtomic(path, nil) == nil {
			t.Errorf("%s was written", path)
		}
	}
	wantContent(t, "locked", "a")
}

func TestModifyCreatesNothingWithoutAChange(t *testing.T) {
	tree(t)
	must(t, Modify("dir/file", func(old []byte) ([]byte, error) { return old, nil }))
	if _, err := os.Stat("dir"); err == nil {
		t.Error("the directory was created")
	}
}

func TestModifyKeepsAnUnlockedWritersChange(t *testing.T) {
	tree(t, "file=a")
	must(t, Modify("file", func(old []byte) ([]byte, error) {
		must(t, os.WriteFile("file", []byte("b"), 0o644))
		return appendX(old)
	}))
	wantContent(t, "file", "bx")
}

func TestKeepOutOfGit(t *testing.T) {
	for _, project := range []string{"p", "p/sub", "w"} {
		t.Run(project, func(t *testing.T) {
			root := tree(t, worktree("p/.git/info/exclude=*.o")...)
			for range 2 {
				must(t, KeepOutOfGit(filepath.Join(root, project, strings.TrimPrefix(localFile, "p/"))))
			}
			wantContent(t, "p/.git/info/exclude", "*.o\n**/.claude/settings.local.json\n")
		})
	}
}
