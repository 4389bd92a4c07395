// Package oracle asks real programs what their specs should say. It is for development, and no part of the library.
//
// Every program runs under bubblewrap: with no network, no other process in sight, an empty home, a disk that it cannot
// write to, and a scratch directory that is gone afterwards. So even a probe that a wrong spec turns into a real run
// can do no harm.
package oracle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Inside the sandbox, programs start in workDir, and their home is homeDir.
const (
	workDir = "/mnt/work"
	homeDir = "/mnt/home"
)

// Sandbox runs programs. It is safe for concurrent use.
type Sandbox struct {
	bubblewrap string
	arguments  []string
	// Timeout ends each run.
	Timeout time.Duration
}

// NewSandbox fails if bubblewrap is missing, or may not make namespaces here.
func NewSandbox() (*Sandbox, error) {
	bubblewrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, errors.New("real programs are run only under bubblewrap, which is not installed")
	}
	s := &Sandbox{bubblewrap: bubblewrap, Timeout: 10 * time.Second}
	s.arguments = []string{
		"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--clearenv",
		"--setenv", "PATH", os.Getenv("PATH"), "--setenv", "HOME", homeDir, "--setenv", "LC_ALL", "C",
		"--setenv", "TERM", "dumb", "--setenv", "NO_COLOR", "1", "--setenv", "COLUMNS", "200",
		"--setenv", "PAGER", "cat", "--setenv", "EDITOR", "true",
		"--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--dir", homeDir,
		// The least that git takes for a repository. Outside one, it does not look at most options.
		"--dir", workDir + "/.git/objects", "--dir", workDir + "/.git/refs",
		"--symlink", "refs/heads/main", workDir + "/.git/HEAD",
	}
	// Only what programs need is there, so neither a socket nor the user's own files are.
	for _, dir := range visibleDirs() {
		s.arguments = append(s.arguments, "--ro-bind-try", dir, dir)
	}
	if result := s.Run([]string{"true"}); result.Status != 0 {
		return nil, fmt.Errorf("bubblewrap does not work here: %s", strings.TrimSpace(result.Output))
	}
	return s, nil
}

// visibleDirs returns the system's directories, and those that the programs on the PATH are installed in.
func visibleDirs() []string {
	dirs := []string{"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/opt"}
	home, _ := os.UserHomeDir() // without one, there is none to hide
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		prefix := filepath.Dir(dir)
		if prefix == "/" || prefix == "/tmp" || strings.HasPrefix(home+"/", prefix+"/") || filepath.Dir(prefix) == home {
			prefix = dir // its neighbours may be credentials
		}
		if filepath.IsAbs(prefix) && !strings.HasPrefix(prefix, "/usr") && !slices.Contains(dirs, prefix) {
			dirs = append(dirs, prefix)
		}
	}
	return dirs
}

// Result is how a run ended.
type Result struct {
	// Output holds the start of standard output and standard error.
	Output string
	// Status is -1 if the program did not exit in time.
	Status int
}

// Run runs a command in an empty repository. Further arguments are for bubblewrap.
func (s *Sandbox) Run(command []string, further ...string) Result {
	ctx, cancel := context.WithTimeout(context.Background(), s.Timeout)
	defer cancel()
	limits := []string{"--chdir", workDir, "--", "prlimit", "--nproc=512", "--fsize=67108864", "--core=0", "--"}
	process := exec.CommandContext(ctx, s.bubblewrap, slices.Concat(s.arguments, further, limits, command)...)
	output := &head{stop: cancel}
	process.Stdout, process.Stderr, process.WaitDelay = output, output, time.Second
	if err := process.Run(); process.ProcessState == nil {
		return Result{err.Error(), -1}
	}
	return Result{output.kept.String(), process.ProcessState.ExitCode()}
}

// head keeps the start of a program's output, and stops a program that goes on past it.
type head struct {
	kept bytes.Buffer
	stop func()
}

func (h *head) Write(data []byte) (int, error) {
	const most = 1 << 20
	if h.kept.Len() >= most {
		h.stop()
		return len(data), nil
	}
	return h.kept.Write(data)
}
