//go:build unix

package classifier

import (
	"os/exec"
	"syscall"
)

// cancelAsTree gives a command its own process group, so that cancelling it also kills what it has started.
func cancelAsTree(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

// killLeftovers kills what a command that has ended left running.
func killLeftovers(command *exec.Cmd) {
	_ = command.Cancel() // it fails if nothing is left
}
