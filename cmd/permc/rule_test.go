//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// ruleFile is a user's settings file that processes of permc add rules to.
type ruleFile struct {
	*testing.T
	home, path string
}

func newRuleFile(t *testing.T, text string) ruleFile {
	home := t.TempDir()
	f := ruleFile{t, home, filepath.Join(home, "settings.json")}
	if err := os.WriteFile(f.path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return f
}

// add returns a process that adds a rule, after a line of shell.
func (f ruleFile) add(setup, rule string) *exec.Cmd {
	command := exec.Command("sh", "-c", setup+`; exec permc rule add allow "$0" --to user`, rule)
	command.Dir, command.Env = f.home, append(os.Environ(), "HOME="+f.home, "CLAUDE_CONFIG_DIR="+f.home)
	return command
}

func (f ruleFile) text() string {
	data, err := os.ReadFile(f.path)
	if err != nil {
		f.Fatal(err)
	}
	return string(data)
}

func (f ruleFile) wantNoLitter() {
	if entries, _ := os.ReadDir(f.home); len(entries) != 1 {
		f.Errorf("the directory holds %v", entries)
	}
}

func TestConcurrentProcessesLoseNoRule(t *testing.T) {
	f := newRuleFile(t, "{}\n")
	const processes = 50
	var group sync.WaitGroup
	for i := range processes {
		group.Go(func() {
			if output, err := f.add(":", fmt.Sprintf("Bash(job %d)", i)).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
	group.Wait()
	for i := range processes {
		if count := strings.Count(f.text(), fmt.Sprintf(`"Bash(job %d)"`, i)); count != 1 {
			t.Errorf("rule %d is there %d times", i, count)
		}
	}
	f.wantNoLitter()
}

func largeSettings(rules string) string {
	return `{"model":"` + strings.Repeat("x", 1<<20) + `","permissions":{"allow":[` + rules + `]}}`
}

func TestKilledWriterLeavesTheFileWhole(t *testing.T) {
	before, after := largeSettings(""), largeSettings(`"Read"`)
	for range 5 {
		f := newRuleFile(t, before)
		writer, ended := f.add(":", "Read"), make(chan struct{}, 1)
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		go func() {
			_ = writer.Wait() // the kill is an error
			ended <- struct{}{}
		}()
		// A second file shows that the write has begun.
		for entries := []os.DirEntry(nil); len(entries) < 2 && len(ended) == 0; {
			entries, _ = os.ReadDir(f.home)
		}
		_ = writer.Process.Kill() // it may have ended
		<-ended
		if text := f.text(); text != before && text != after {
			t.Fatalf("the file is damaged, and has %d bytes", len(text))
		}
		if output, err := f.add(":", "Grep").CombinedOutput(); err != nil || !strings.Contains(f.text(), `"Grep"]`) {
			t.Fatalf("the next writer failed: %v: %s", err, output)
		}
		f.wantNoLitter()
	}
}

func TestWriteErrorLeavesTheFileWhole(t *testing.T) {
	t.Parallel()
	f := newRuleFile(t, largeSettings(""))
	output, err := f.add("ulimit -f 256", "Read").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "is unchanged") || f.text() != largeSettings("") {
		t.Errorf("got %v, %s, and a file of %d bytes", err, output, len(f.text()))
	}
	f.wantNoLitter()
}
