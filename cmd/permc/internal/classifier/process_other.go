//go:build !unix

package classifier

import (
	"os/exec"
	"strconv"
)

// cancelAsTree makes cancelling a command also kill what it has started, which Windows finds by the parent.
func cancelAsTree(command *exec.Cmd) {
	command.Cancel = func() error {
		if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run() != nil {
			return command.Process.Kill()
		}
		return nil
	}
}

// killLeftovers has nothing to go by: once a process has ended, its ID may be another's.
func killLeftovers(*exec.Cmd) {}
