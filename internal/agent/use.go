package agent

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// Use is one use of an agent's own tool, and the built-in calls that it is found to amount to.
type Use struct {
	Tool string
	// Input is an object, or the text of a tool that takes no JSON.
	Input any
	// Server and ServerTool name an MCP tool, where the agent says which it is.
	Server, ServerTool string
	Declaration

	machine *Machine
	fields  Object
	err     error // the first field that could not be read
}

// maxToolName bounds the work on a name that can be read in many ways.
const maxToolName = 1024

// Parts returns the built-in calls of a use. At least one of them needs approval.
func (a *Adapter) Parts(u Use, m *Machine) ([]Part, error) {
	fields, isObject := u.Input.(map[string]any)
	_, isText := u.Input.(string)
	switch {
	case u.Tool == "":
		return nil, fmt.Errorf("the event of %s names no tool", a.Title)
	case len(u.Tool) > maxToolName:
		return nil, errors.New("the tool's name is over the limit of 1,024 bytes")
	case !isObject && !isText:
		return nil, fmt.Errorf("the input of %s must be a JSON object", u.Tool)
	}
	u.machine, u.fields = m, fields
	if u.Server != "" {
		u.Add(mcpName(u.Server, u.ServerTool), fields)
	} else {
		a.Declare(&u)
	}
	_, isBuiltIn := Lookup(u.Tool)
	switch {
	case len(u.Parts) == 0: // it is unknown, so only a rule for its name approves it
		u.Add(u.Tool, fields)
	case !isBuiltIn:
		u.Watch(u.Tool, fields)
	}
	return u.Parts, u.err
}

func (u *Use) fail(err error) { u.err = cmp.Or(u.err, err) }

// optional returns a field that is a string, or is left out.
func (u *Use) optional(key string) string {
	text, isText := u.fields[key].(string)
	if !isText && u.fields[key] != nil {
		u.fail(fmt.Errorf("%q of %s must be a string", key, u.Tool))
	}
	return text
}

func (u *Use) required(key string) string {
	if u.fields[key] == nil {
		u.fail(fmt.Errorf("%s needs %q", u.Tool, key))
	}
	return u.optional(key)
}

// list returns a field that is a string or a list of them, or is left out.
func (u *Use) list(key string) []string {
	items, isList := u.fields[key].([]any)
	if !isList && u.fields[key] != nil {
		items = []any{u.fields[key]}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		text, isText := item.(string)
		if !isText {
			u.fail(fmt.Errorf("%q of %s must hold strings", key, u.Tool))
		}
		texts[i] = text
	}
	return texts
}

// pass gives the last part some fields of the input, for `Tool(name:value)` rules. Each is
// written as "theirs=ours", or as the name that both have.
func (u *Use) pass(names ...string) {
	input := u.Parts[len(u.Parts)-1].Input
	for _, name := range names {
		theirs, ours, _ := strings.Cut(name, "=")
		if u.fields[theirs] != nil {
			input[cmp.Or(ours, theirs)] = u.fields[theirs]
		}
	}
}

// absolute returns a path as read from the use's directory.
func (u *Use) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(u.Dir, path)
}

// exists reports whether a path is known to lead to a file or directory.
func (u *Use) exists(path string) bool {
	if u.machine.Stat == nil {
		return false
	}
	_, err := u.machine.Stat(u.absolute(path))
	return err == nil
}

// call declares a built-in tool with its main argument.
func (u *Use) call(tool, argument string) { u.Add(tool, with(tool, argument)) }

// shell declares a command line, and the directory that it runs in if the tool names one.
func (u *Use) shell(line, dir string) {
	if dir != "" {
		u.Dir = u.absolute(dir)
	}
	if u.machine.OS == "windows" { // the event does not say which shell reads it
		u.call(PowerShell, line)
	}
	u.call(Bash, line)
}

// patch declares the files of a patch, which is the whole input or one of its fields.
func (u *Use) patch(key string) {
	text, isText := u.Input.(string)
	if !isText {
		text = u.required(key)
	}
	u.fail(u.Patch(text))
}

// option returns an option of ripgrep's with the value of a field, or none if that is empty.
func (u *Use) option(name, key string) []string {
	value := u.optional(key)
	if value != "" {
		return []string{name + "=" + value}
	}
	return nil
}

// joinedMCP declares an MCP tool whose server and name are joined by a character that either may hold.
func (u *Use) joinedMCP(name string, joint byte) {
	declare := u.Add
	for i := 1; i < len(name)-1; i++ {
		if name[i] == joint {
			declare(mcpName(name[:i], name[i+1:]), u.fields)
			declare = u.Watch
		}
	}
}

// mcpName spells a tool as Claude Code does, which rules follow.
func mcpName(server, tool string) string {
	plain := func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r
		}
		return '_'
	}
	return MCPPrefix + strings.Map(plain, server) + "__" + strings.Map(plain, tool)
}
