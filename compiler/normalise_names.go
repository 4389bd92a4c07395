package compiler

import (
	"errors"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// wholeTool reads a rule that is only a tool's name, or a glob of names.
func (r reader) wholeTool(name string) (entries, error) {
	var list entries
	server, _, hasTool := strings.Cut(strings.TrimPrefix(name, agent.MCPPrefix), "__")
	if strings.Contains(name, "*") {
		if !r.restricts() && (!agent.IsMCP(name) || !hasTool || strings.Contains(server, "*")) {
			return nil, errors.New("an allow rule may have a * in its tool name only after mcp__server__")
		}
		list.addGlob(program.ToolNames, starred(name))
		return list, nil
	}
	if tool, ok := agent.Lookup(name); ok {
		name = tool.Name
	}
	list.addGlob(program.ToolNames, match.Glob{name})
	// A server's own name may hold "__", so what looks like a tool may be a server.
	if agent.IsMCP(name) && (!hasTool || r.restricts()) {
		list.addGlob(program.ToolNames, match.Glob{name + "__", ""})
	}
	for _, other := range r.alsoCovered(name) {
		list.addGlob(program.ToolNames, match.Glob{other})
	}
	if name == agent.Read && r.restricts() && r.BareNamesCoverFamily {
		list = append(list, program.Entry{Space: program.Reads, Path: &match.Path{Anchor: match.Root}})
	}
	return list, nil
}

// alsoCovered lists the other tools that a bare name stands for.
func (r reader) alsoCovered(name string) []string {
	switch {
	case name == agent.Edit && r.BareNamesCoverFamily:
		return toolsOf(fact.EditFamily, fact.NotebookFamily)
	case name == agent.Read && r.restricts() && r.BareNamesCoverFamily:
		return toolsOf(fact.ReadFamily)
	case name == agent.Read && r.behavior == program.Deny:
		return toolsOf(fact.EditFamily)
	}
	return nil
}

func toolsOf(families ...fact.Family) []string {
	return slices.DeleteFunc(agent.Names(), func(name string) bool {
		tool, _ := agent.Lookup(name)
		return !slices.Contains(families, tool.Family)
	})
}

// parameter reads `Tool(name:value)`, and returns nil if the rule is not of that kind.
func (r reader) parameter(tool *agent.Tool, known bool, rule lang.Rule) match.Glob {
	if !r.restricts() {
		return nil
	}
	name, value, ok := strings.Cut(settings.RuleContent(rule.Content), ":")
	name = strings.TrimSpace(name)
	if !ok || name == "" || known && !slices.Contains(tool.Params, name) {
		return nil
	}
	glob := starred(strings.TrimSpace(value))
	glob[0] = tool.Name + fact.Boundary + name + fact.Boundary + glob[0]
	return glob
}

func (r reader) name(space program.Space, name string) (entries, error) {
	name = match.Fold(name)
	glob := starred(name)
	if !glob.Exact() && !r.NameWildcards {
		return nil, errors.New("a * is no wildcard here")
	}
	return r.named(space, glob)
}

func (r reader) named(space program.Space, glob match.Glob) (entries, error) {
	if r.behavior == program.Ask && !r.NamesCanAsk {
		return nil, errors.New("an ask rule for one agent or skill has no effect")
	}
	return entries{{Space: space, Glob: glob}}, nil
}

// skill reads a skill's name. Any arguments are always covered, and `x:*` is a prefix of the name.
func (r reader) skill(name string) (entries, error) {
	name = strings.TrimSuffix(strings.TrimPrefix(name, "/"), " *")
	if prefix, ok := strings.CutSuffix(name, ":*"); ok {
		return r.named(program.Skills, match.Glob{match.Fold(prefix), ""})
	}
	return r.name(program.Skills, name)
}

func domain(content string) (entries, error) {
	written, ok := strings.CutPrefix(content, "domain:")
	if !ok {
		return nil, errors.New("a WebFetch rule must read domain:HOST")
	}
	host, ok := match.RuleHost(written)
	if !ok {
		return nil, errors.New("a domain is a host name alone, without scheme, port, path or blanks")
	}
	labels := strings.Split(host, ".")
	path := &match.Path{Anchor: match.Root, Closed: labels[0] != "*"}
	for _, label := range slices.Backward(labels) {
		literals := starred(label)
		for i := range literals {
			literals[i] = match.Literal(literals[i])
		}
		path.Segments = append(path.Segments, strings.Join(literals, "*"))
	}
	return entries{{Space: program.Domains, Path: path}}, nil
}
