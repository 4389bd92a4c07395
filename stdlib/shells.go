package stdlib

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/shell"
)

func (l *Library) lowerBash(tool *agent.Tool, call *fact.Call, line string, out *fact.Set) {
	if tool.Name == agent.Monitor && (line == "" || call.Input["ws"] != nil) {
		out.Mark(0, fact.Interactive, "a WebSocket is asked about each time")
	}
	constructs := l.shell.Lower(line, out)
	unsandboxed := shell.UnsafeVariable | shell.SteeringVariable | l.quirks.Unsandboxed
	if call.Sandboxed && constructs&unsandboxed == 0 && l.staysSandboxed(call, line, out) {
		out.Mark(0, fact.Sandboxed, "")
	}
}

// staysSandboxed reports whether the sandbox's auto-allow is on, and the line does not leave the sandbox.
func (l *Library) staysSandboxed(call *fact.Call, line string, out *fact.Set) bool {
	sandbox := &l.config.Sandbox
	escapes := call.Input["dangerouslyDisableSandbox"]
	if !sandbox.Enabled || !sandbox.AutoAllow || sandbox.AllowUnsandboxed && escapes != nil && escapes != false {
		return false
	}
	if len(sandbox.Excluded) == 0 {
		return true
	}
	someExcluded, allExcluded := false, true
	for i := range out.Atoms {
		if atom := &out.Atoms[i]; atom.Kind == fact.Command {
			excluded := l.isExcluded(atom.Text) ||
				slices.ContainsFunc(out.Spellings(atom), func(s fact.Spelling) bool { return l.isExcluded(s.Text) })
			someExcluded = someExcluded || excluded
			allExcluded = allExcluded && (excluded || !atom.NeedsApproval())
		}
	}
	if l.quirks.ExcludesWholeLines {
		return !someExcluded || !allExcluded
	}
	return !someExcluded && !l.isExcluded(strings.TrimSpace(line)) && out.Flags&fact.Uncertain == 0
}

// isExcluded reports whether sandbox.excludedCommands names a command.
func (l *Library) isExcluded(command string) bool {
	command = strings.ReplaceAll(command, fact.InnerSpace, " ")
	return slices.ContainsFunc(l.config.Sandbox.Excluded, func(glob match.Glob) bool { return glob.Match(command) })
}
