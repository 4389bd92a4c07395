package stdlib

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/builtin"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/powershell"
)

func (l *Library) lowerBash(tool *builtin.Tool, call *fact.Call, line string, out *fact.Set) {
	if tool.Name == "Monitor" && (line == "" || call.Input["ws"] != nil) {
		out.Mark(0, fact.Interactive, "a WebSocket is asked about each time")
	}
	l.shell.Lower(line, out.Dir, out)
	if call.Sandboxed && l.staysSandboxed(call, line, out) {
		out.Mark(0, fact.Sandboxed, "")
	}
}

// staysSandboxed reports whether the sandbox's auto-allow covers a line. One excluded command takes it all out.
func (l *Library) staysSandboxed(call *fact.Call, line string, out *fact.Set) bool {
	sandbox := &l.config.Sandbox
	escapes := call.Input["dangerouslyDisableSandbox"]
	if !sandbox.Enabled || !sandbox.AutoAllow || sandbox.AllowUnsandboxed && escapes != nil && escapes != false {
		return false
	}
	excluded := func(text string) bool {
		text = strings.ReplaceAll(text, fact.InnerSpace, " ")
		return slices.ContainsFunc(sandbox.Excluded, func(glob pattern.Glob) bool { return glob.Match(text) })
	}
	for i := range out.Atoms {
		atom := &out.Atoms[i]
		if atom.Kind == fact.Command && (excluded(atom.Text) ||
			slices.ContainsFunc(out.Spellings(atom), func(s fact.Spelling) bool { return excluded(s.Text) })) {
			return false
		}
	}
	return !excluded(strings.TrimSpace(line)) && (len(sandbox.Excluded) == 0 || out.Flags&fact.Uncertain == 0)
}

func (l *Library) lowerPowerShell(line string, out *fact.Set) {
	powershell.Lower(line, l.config.World, &l.config.Profile.Commands, out)
}

// Vocabulary returns what the compiler may ask of the command tables.
func Vocabulary() fact.Vocabulary {
	return fact.Vocabulary{Knows: commands.Knows, PowerShellName: powershell.Name}
}
