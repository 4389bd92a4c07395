//go:build unix

package fuzz

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stubbedShell runs lines in a temporary directory, with only stubs on PATH.
type stubbedShell struct{ bash, dir, bin string }

// nestingGuard stops the fifth nested shell. The harness starts one, and a line at most three.
const nestingGuard = `export NESTING=x$NESTING; [ "$NESTING" != xxxxx ] || { echo runaway >&9; exit 1; }`

func newStubbedShell(t testing.TB) stubbedShell {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("bash is not installed")
	}
	s := stubbedShell{bash: bash, dir: t.TempDir(), bin: t.TempDir()}
	for file, content := range map[string]string{
		filepath.Join(s.bin, "hit"):  "#!/bin/sh\n[ \"$1\" != go ] || echo hit >&9\n",
		filepath.Join(s.bin, "ok"):   "#!/bin/sh\n",
		filepath.Join(s.bin, "bash"): "#!/bin/sh\n" + nestingGuard + "\nexec " + shellQuoted(bash) + " --norc \"$@\"\n",
		filepath.Join(s.dir, "go"):   "", // for globs to find
	} {
		if err := os.WriteFile(file, []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// log returns what the stubs logged. At the deadline it kills every process that the line started.
func (s stubbedShell) log(line string) string {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	// The stubs log to the output pipe, so jobs that outlive the shell are waited for.
	cmd := exec.CommandContext(ctx, s.bash, "--norc", "-c", `exec bash -c "$0" bash 9>&1 >/dev/null 2>&1`, line)
	cmd.Dir, cmd.Env, cmd.WaitDelay = s.dir, []string{"PATH=" + s.bin, "HOME=" + s.dir}, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	log, err := cmd.Output() // many lines fail, and only what ran matters
	if err != nil && cmd.Process != nil {
		_ = cmd.Cancel() // it fails if no job is left
	}
	return string(log)
}

// runsHit reports whether the line ran `hit go`.
func (s stubbedShell) runsHit(t testing.TB, line string) bool {
	t.Helper()
	log := s.log(line)
	if strings.Contains(log, "runaway") {
		t.Fatalf("the generator made a line that starts shells without end: %q", line)
	}
	return strings.Contains(log, "hit")
}

func TestRunawayShellsAreStopped(t *testing.T) {
	if log := newStubbedShell(t).log(`BASH_ENV='$(bash -c :)' bash -c :`); log != "runaway\n" {
		t.Errorf("log = %q, want one runaway", log)
	}
}
