//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// exampleCommand is permc in a copy of the examples, with a home of its own.
func exampleCommand(t *testing.T, args string) *exec.Cmd {
	command := exec.Command("permc", strings.Fields(args)...)
	command.Dir, command.Env = t.TempDir(), environment(t.TempDir())
	if err := os.CopyFS(command.Dir, os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	return command
}

// A reader that has gone, as after `| head`, ends a command quietly, and never with success.
func TestClosedPipe(t *testing.T) {
	t.Parallel()
	const call = `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"pwd"}}`
	for args, input := range map[string]string{
		"check Bash pwd": "", "eval": call, "hook --approve": call, "hook install": "", "hook uninstall": "",
		"lint settings.json": "", "disasm": "", "compile settings.json -o out": "", "diff settings.json settings.json": "",
		"test settings.permtest": "", "rule add deny Read": "", "update": "[]", "replay": call, "suggest": call,
		"version": "", "completion bash": "",
	} {
		t.Run(args, func(t *testing.T) {
			reader, writer, err := os.Pipe()
			if err != nil || reader.Close() != nil {
				t.Fatal("no pipe:", err)
			}
			defer writer.Close() //nolint:errcheck // nothing reads it
			var stderr strings.Builder
			command := exampleCommand(t, args)
			command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), writer, &stderr
			if err := command.Run(); err == nil || !strings.Contains(err.Error(), "broken pipe") || stderr.Len() > 0 {
				t.Errorf("got %v and %q, want SIGPIPE and silence", err, &stderr)
			}
		})
	}
}

func TestUnreadableFile(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"check Read --settings", "check Read --policy", "lint", "test", "replay", "suggest", "diff settings.json"} {
		t.Run(args, func(t *testing.T) {
			command := exampleCommand(t, args+" locked")
			if err := os.WriteFile(filepath.Join(command.Dir, "locked"), []byte("{}"), 0); err != nil {
				t.Fatal(err)
			}
			if os.Geteuid() == 0 {
				runAsNobody(t, command)
			}
			out, err := command.CombinedOutput()
			if command.ProcessState == nil {
				t.Skip("cannot run as another user:", err)
			}
			if command.ProcessState.ExitCode() != 2 || !strings.HasSuffix(string(out), "locked: permission denied\n") {
				t.Errorf("got %v and %q, want status 2 and the cause", err, out)
			}
		})
	}
}

// runAsNobody gives up root, which reads any file. The temporary directories are private until opened here.
func runAsNobody(t *testing.T, command *exec.Cmd) {
	for _, dir := range []string{filepath.Dir(command.Dir), filepath.Dir(filepath.Dir(command.Path))} {
		if err := os.Chmod(dir, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	// That user cannot write to the run's directory of coverage counters.
	counters := t.TempDir()
	if err := os.Chmod(counters, 0o777); err != nil {
		t.Fatal(err)
	}
	command.Env = append(command.Env, "GOCOVERDIR="+counters)
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
}
