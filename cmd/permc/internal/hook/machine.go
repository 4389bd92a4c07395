package hook

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/agent"
)

// ThisMachine describes the computer that permc runs on.
func ThisMachine() *agent.Machine {
	home, _ := os.UserHomeDir() // without one, there are no user's files
	dir, _ := os.Getwd()        // without one, the event must name a directory
	return &agent.Machine{
		OS: runtime.GOOS, Home: home, Dir: dir, Getenv: os.Getenv, Stat: os.Stat, ReadDir: os.ReadDir,
		Terminal: func() []string { return terminalArguments("/proc", strconv.Itoa(os.Getppid())) },
	}
}

// terminalArguments returns the arguments of the process that started the hook, past any shells, if its
// input and output are a terminal. Only Linux tells; elsewhere it returns nil.
func terminalArguments(proc, pid string) []string {
	const mostShells = 4
	for range mostShells {
		dir := filepath.Join(proc, pid)
		line, err := os.ReadFile(filepath.Join(dir, "cmdline"))
		if err != nil {
			return nil
		}
		arguments := strings.Split(strings.TrimRight(string(line), "\x00"), "\x00")
		if !slices.Contains([]string{"bash", "sh", "dash", "zsh"}, filepath.Base(arguments[0])) {
			if isTerminal(filepath.Join(dir, "fd", "0")) && isTerminal(filepath.Join(dir, "fd", "1")) {
				return arguments
			}
			return nil
		}
		status, _ := os.ReadFile(filepath.Join(dir, "status")) // without it, there is no parent
		_, parent, _ := strings.Cut(string(status), "\nPPid:")
		parent, _, _ = strings.Cut(parent, "\n")
		pid = strings.TrimSpace(parent)
		if pid == "" {
			return nil
		}
	}
	return nil
}

func isTerminal(link string) bool {
	target, _ := os.Readlink(link)
	return strings.HasPrefix(target, "/dev/pts/") || strings.HasPrefix(target, "/dev/tty")
}
