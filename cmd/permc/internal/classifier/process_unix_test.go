//go:build unix

package classifier

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/permc/permc"
)

func TestAFailedClassifierLeavesNothingRunning(t *testing.T) {
	for name, test := range map[string]struct {
		script, wantErr string
		cancels         bool
	}{
		"late":               {script: "wait", wantErr: "context canceled", cancels: true},
		"prints without end": {script: "yes", wantErr: "64 KiB"},
		"logs without end":   {script: "yes >&2", wantErr: "8 MiB"},
		"fails":              {script: "exit 1", wantErr: "exit status 1"},
	} {
		t.Run(name, func(t *testing.T) {
			// The child holds a FIFO open while it lives, and writes to it if it is left to finish.
			dir := t.TempDir()
			fifo, path := filepath.Join(dir, "fifo"), filepath.Join(dir, "classifier")
			script := "#!/bin/sh\nexec 3>\"${0%/*}/fifo\"\n(sleep 20; echo survived >&3) >/dev/null 2>&1 &\necho >&3\n"
			if err := syscall.Mkfifo(fifo, 0o600); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(script+test.script), 0o700); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			failure := make(chan error)
			go func() {
				_, err := program(path).Classify(ctx, permc.ClassifierRequest{})
				failure <- err
			}()

			child, err := os.Open(fifo)
			if err != nil {
				t.Fatal(err)
			}
			defer child.Close() //nolint:errcheck // it is only read
			if _, err := child.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			if test.cancels {
				cancel()
			}
			if err := <-failure; err == nil || !strings.Contains(err.Error(), test.wantErr) {
				t.Errorf("got the error %v, want %q", err, test.wantErr)
			}
			if rest, _ := io.ReadAll(child); len(rest) > 0 {
				t.Error("its child was left running")
			}
		})
	}
}
