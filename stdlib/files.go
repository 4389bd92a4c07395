package stdlib

import (
	"fmt"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
)

func (l *Library) lowerFile(tool *agent.Tool, call *fact.Call, name string, out *fact.Set) error {
	if strings.IndexByte(name, 0) >= 0 || name == "" && !tool.Optional {
		return fmt.Errorf("%q of %s is empty or holds a NUL", tool.Argument, tool.Name)
	}
	access := paths.Writing
	if tool.Family == fact.ReadFamily {
		access = paths.Reading
	}
	name = l.addTrimmedPath(out, name, access)
	if !tool.Optional {
		return nil
	}
	out.Search = name
	if tool.Name == agent.Glob {
		value, err := agent.Field(call, "pattern")
		if err != nil {
			return err
		}
		pattern, _ := value.(string)
		head, wild := fixedHead(pattern)
		// Braces and ".." after a wildcard can lead out of the head.
		if strings.Contains(wild, "..") || head == "" && (strings.Contains(wild, "{/") || strings.Contains(wild, ",/")) {
			access |= paths.Unstable
		}
		if l.config.Profile.Tools.DistrustsExpansions && bracesMayLeave(head, wild) {
			access |= paths.Unstable
		}
		if head != "" || access&paths.Unstable != 0 {
			out.Search = l.addPath(out, name, head, access)
		}
	}
	return nil
}

// addTrimmedPath is addPath from the call's directory, also without the blanks around the name.
// The host trims them, and another tool may not.
func (l *Library) addTrimmedPath(out *fact.Set, name string, access paths.Access) string {
	if trimmed := strings.TrimSpace(name); trimmed != name && trimmed != "" {
		l.addPath(out, out.Dir, trimmed, access)
	}
	return l.addPath(out, out.Dir, name, access)
}

// addPath adds a file tool's path, and returns it in canonical form.
func (l *Library) addPath(out *fact.Set, cwd, name string, access paths.Access) string {
	world := l.config.World
	expanded, ok := world.ExpandHome(name)
	if !ok {
		expanded, access = name, access|paths.Unstable
	}
	if l.config.Profile.Tools.DistrustsExpansions && expanded != "" && (strings.IndexByte("~$%=", expanded[0]) >= 0 ||
		access&paths.Writing != 0 && strings.ContainsAny(strings.TrimPrefix(expanded, world.Project), "*?")) {
		access |= paths.Unstable
	}
	world.Add(out, cwd, expanded, access)
	return world.Join(cwd, expanded)
}

// fixedHead splits a glob after the last directory that holds no wildcard.
func fixedHead(pattern string) (head, rest string) {
	wild := strings.IndexAny(pattern, "*?[{")
	if wild < 0 {
		return pattern, ""
	}
	end := strings.LastIndexAny(pattern[:wild], `/\`) + 1
	return pattern[:end], pattern[end:]
}

// bracesMayLeave reports whether a choice in braces could start the pattern anew, as in {a,~}/*
// and {,a}/etc/*, or join two dots.
func bracesMayLeave(head, wild string) bool {
	_, afterDot, dotted := strings.Cut(wild, ".{")
	return head == "" && strings.HasPrefix(wild, "{") && choiceStarts(wild[1:], `/\~$%=,}`) ||
		dotted && choiceStarts(afterDot, ".,}") || strings.Contains(wild, ".,") || strings.Contains(wild, ".}")
}

// choiceStarts reports whether a choice, in the text after a brace, starts with one of the characters.
func choiceStarts(choices, characters string) bool {
	for i := range len(choices) {
		if (i == 0 || choices[i-1] == '{' || choices[i-1] == ',') && strings.IndexByte(characters, choices[i]) >= 0 {
			return true
		}
	}
	return false
}
