package main

import (
	"errors"
	"fmt"
	"io"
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
			env.Setenv("BIN", filepath.SplitList(env.Getenv("PATH"))[0]) // as PATH, it hides this machine's agents
			return errors.Join(os.MkdirAll(filepath.Join(env.WorkDir, "home"), 0o755), backdate(env.WorkDir))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "refused": refused, "fill": fill, "resave": resave, "populate": populate,
			"sha256": setSHA256, "event": scriptEvent, "trust": scriptTrust, "expand": expand,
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

// stubClassifier is a program that answers as the words in its request tell it to.
func stubClassifier() {
	data, _ := io.ReadAll(os.Stdin)
	switch request := string(data); {
	case strings.Contains(request, "please-echo"):
		fmt.Printf(`{"allow":true,"reason":%q}`, request)
	case strings.Contains(request, "please-block"):
		fmt.Println(`{"allow":false,"reason":"too risky"}`)
	case strings.Contains(request, "please-truncate"):
		fmt.Print(`{"allow":true,"rea`)
	case strings.Contains(request, "please-omit"):
		fmt.Println(`{"reason":"fine"}`)
	case strings.Contains(request, "please-flood"):
		fmt.Println(`{"allow":true}`, strings.Repeat(" ", 64<<10))
	case strings.Contains(request, "please-fail"):
		fmt.Println(`{"allow":true}`)
		fmt.Fprintln(os.Stderr, "no API key")
		os.Exit(1)
	default:
		fmt.Println(`{"allow":true,"reason":"looks fine"}`)
	}
}

// event NAME MODE TOOL INPUT writes event.json, for an agent that is in $WORK.
func scriptEvent(script *testscript.TestScript, _ bool, args []string) {
	text := fmt.Sprintf(`{"hook_event_name":%q,"permission_mode":%q,"cwd":%q,"tool_name":%q,"tool_input":%s}`,
		args[0], args[1], script.Getenv("WORK"), args[2], args[3])
	script.Check(os.WriteFile(script.MkAbs("event.json"), []byte(text), 0o600))
}

// trust DIRECTORY records, as Claude Code does, that the user trusts a project.
func scriptTrust(script *testscript.TestScript, _ bool, args []string) {
	record := fmt.Appendf(nil, `{"projects":{%q:{"hasTrustDialogAccepted":true}}}`, args[0])
	script.Check(os.WriteFile(script.MkAbs("home/.claude.json"), record, 0o600))
}
