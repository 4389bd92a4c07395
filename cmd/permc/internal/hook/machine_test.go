//go:build unix

package hook

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTerminalArguments(t *testing.T) {
	proc := t.TempDir()
	for _, process := range []struct{ pid, parent, line, input, output string }{
		{"1", "0", "node\x00gemini\x00-y\x00", "/dev/pts/3", "/dev/pts/3"},
		{"2", "1", "/bin/bash\x00-c\x00permc hook\x00", "socket:[1]", "socket:[2]"},
		{"3", "1", "node\x00gemini\x00", "pipe:[1]", "/dev/pts/3"},
		{"4", "1", "node\x00gemini\x00", "/dev/pts/3", "/tmp/out"},
		{"5", "5", "sh\x00", "/dev/pts/3", "/dev/pts/3"},
	} {
		dir := filepath.Join(proc, process.pid)
		err := errors.Join(
			os.MkdirAll(dir+"/fd", 0o755),
			os.WriteFile(dir+"/cmdline", []byte(process.line), 0o644),
			os.WriteFile(dir+"/status", []byte("Name:\tx\nPPid:\t"+process.parent+"\nUid:\t1\n"), 0o644),
			os.Symlink(process.input, dir+"/fd/0"),
			os.Symlink(process.output, dir+"/fd/1"),
		)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		name, pid string
		want      []string
	}{
		{"behind a shell", "2", []string{"node", "gemini", "-y"}},
		{"piped input, below an agent on a terminal", "3", nil},
		{"redirected output", "4", nil},
		{"nothing but shells", "5", nil},
		{"no such process", "6", nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, terminalArguments(proc, test.pid)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
