package stdlib

import (
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/stdlib/internal/commands"
)

// Dangerous reports whether a rule for commands, as words joined by spaces, lets anything run.
// With extended, broad rules for gh, curl, wget, git, kubectl and aws count too.
func Dangerous(glob pattern.Glob, extended bool) bool { return commands.Dangerous(glob, extended) }

// Generalize returns how many of a command's first words make a prefix that is safe to offer as a rule, or 0.
func Generalize(words []string) int { return commands.Generalize(words) }

// Withheld says why no rule should be learnt from history for a command, or returns "" if one may be.
func Withheld(words []string) string { return commands.Withheld(words) }

// OnlyReads reports whether the name of a server's tool, such as get_issue, says that it changes nothing.
func OnlyReads(name string) bool { return commands.OnlyReads(name) }
