package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"permc": main, "stub-classifier": stubClassifier})
}

// TestScripts runs each script in $WORK, with $WORK/home as HOME.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/scripts",
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			return os.MkdirAll(filepath.Join(env.WorkDir, "home"), 0o755)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "refused": refused, "fill": fill, "resave": resave, "populate": populate,
			"sha256": setSHA256, "event": scriptEvent, "trust": scriptTrust,
		},
	})
}

// environment is all that a process of a test is given. Under -cover permc is an instrumented
// binary, which warns on standard error unless it has a place for its counters.
func environment(home string) []string {
	return []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
}

// exits STATUS PROGRAM [ARG...] runs a program and checks its exit status.
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// refused MESSAGE ARG COMMAND... checks that each permc command, given that last argument, is an error with that message.
func refused(script *testscript.TestScript, _ bool, args []string) {
	for _, command := range args[2:] {
		exits(script, false, append(strings.Fields("2 permc "+command), args[1]))
		if !strings.Contains(script.ReadFile("stderr"), args[0]) || script.ReadFile("stdout") != "" {
			script.Fatalf("permc %s: want %q, and no output", command, args[0])
		}
	}
}
