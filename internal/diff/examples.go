package diff

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
)

// maker makes readable calls for one machine and one profile. They are only candidates: a change
// shows one after both engines have decided it.
type maker struct {
	World   *paths.World
	Anchors [match.Anchors][]string
	// AsWords says that entries for commands hold words without their quotes.
	AsWords    bool
	Vocabulary fact.Vocabulary
	// samples are those of every program, which take a while to make.
	samples func() []fact.Sample
}

// fillers stand for stars, the most readable first. The last is in no sensible rule.
var fillers = []string{"x", "example", "", "zq7", "x zq7"}

// forGap returns calls that may show a gap.
func (m maker) forGap(gap program.Gap) []fact.Call {
	entry := gap.Entry
	if entry.Path != nil {
		return m.forPath(gap)
	}
	if entry.Test != nil {
		return m.forTest(gap)
	}
	var calls []fact.Call
	for _, filler := range fillers {
		calls = append(calls, m.forGlob(entry, filler)...)
		if entry.Glob.Exact() {
			break
		}
	}
	if !isOnLines(entry) {
		return calls
	}
	if gap.Rule.Meaning() != nil {
		for _, words := range m.Vocabulary.Respellings(compiler.LiteralWords(gap.Rule.Entries)) {
			calls = append(calls, bash(display.Command(words)))
		}
	}
	return append(calls, m.otherForms(entry)...)
}

// isOnLines reports whether an entry matches the text of one command, or of a whole line.
func isOnLines(entry *program.Entry) bool {
	return entry.Space == program.Commands || entry.Space == program.Verbatim || entry.Space == program.PowerShell
}

func (m maker) forTest(gap program.Gap) []fact.Call {
	var commands []command
	if gap.Reading != nil {
		commands = append(commands, commandOf(gap.Reading, "x"), commandOf(gap.Reading, "zq7"))
	}
	for _, url := range urlsFor(gap.Rule) {
		commands = append(commands, command{"curl", url})
	}
	return callsOf(append(commands, m.commandsFor(gap.Rule)...))
}

func (m maker) forGlob(entry *program.Entry, filler string) []fact.Call {
	text := strings.Join(entry.Glob, filler)
	switch entry.Space {
	case program.ToolNames:
		calls := m.forTool(text)
		for _, name := range agent.Names() {
			if filler == fillers[0] && name != text && entry.Glob.Match(name) {
				calls = append(calls, m.forTool(name)...)
			}
		}
		if agent.IsMCP(text) && strings.Count(text, "__") == 1 {
			return append(m.forTool(text+"__example"), calls...)
		}
		return calls
	case program.Params:
		tool, rest, _ := strings.Cut(text, fact.Boundary)
		name, value, _ := strings.Cut(rest, fact.Boundary)
		calls := m.forTool(tool)
		for i := range calls {
			calls[i].Input = map[string]any{name: program.Scalar(value)}
			if known, ok := agent.Lookup(tool); ok && known.Argument == name {
				calls[i].Argument, calls[i].Input[name] = "", value
			}
		}
		return calls
	case program.Agents, program.Skills:
		return []fact.Call{{Tool: entry.Tool(), Argument: text}}
	}
	return []fact.Call{{Tool: entry.Tool(), Argument: entry.Line(m.AsWords, filler)}}
}

// forTool returns ordinary calls of a tool.
func (m maker) forTool(name string) []fact.Call {
	arguments := []string{""}
	if tool, ok := agent.Lookup(name); ok {
		switch tool.Family {
		case fact.BashFamily, fact.PowerShellFamily:
			arguments = []string{"./example.sh", "zq7", "pwd"}
		case fact.ReadFamily, fact.EditFamily, fact.NotebookFamily:
			arguments = []string{m.World.Native(m.World.Project + "/example.txt"), m.World.Native("/srv/elsewhere/zq7")}
		case fact.FetchFamily:
			arguments = []string{"https://example.com/", "https://zq7.example/", "https://docs.python.org/"}
		case fact.AgentFamily, fact.SkillFamily:
			arguments = []string{"example", "zq7"}
		}
	}
	calls := make([]fact.Call, len(arguments))
	for i, argument := range arguments {
		calls[i] = fact.Call{Tool: name, Argument: argument}
	}
	return calls
}

func (m maker) forPath(gap program.Gap) []fact.Call {
	rule := gap.Entry.Path
	samples := []string{rule.Sample("x", "")}
	if gap.Escape != nil {
		samples = append(samples, *gap.Escape)
	}
	samples = slices.Compact(append(samples, rule.Sample("zq7", "sub")))
	var calls []fact.Call
	if gap.Entry.Space == program.Domains {
		for _, sample := range samples {
			calls = append(calls, fact.Call{Tool: agent.WebFetch, Argument: "https://" + match.HostName(sample) + "/"})
		}
		return calls
	}
	anchor := m.anchorOf(rule)
	// What a rule writes as a directory is best shown by a file in it.
	isDir := rule.DirOnly || len(rule.Segments) == 0 || strings.HasSuffix(gap.Rule.Text, "/**)")
	for _, sample := range samples {
		names := []string{path.Join(anchor, sample), path.Join(anchor, sample, "example.txt")}
		if isDir {
			slices.Reverse(names)
		}
		for _, name := range names {
			calls = append(calls, m.touching(name, gap.Entry.Space == program.Edits)...)
		}
	}
	if gap.Rule.Behavior == program.Allow {
		if strings.HasPrefix(samples[0]+"/", agent.Dir+"/") { // all of it is protected, but for the worktrees
			calls = append(calls, m.touching(path.Join(anchor, agent.Dir, "worktrees/x/example.txt"), true)...)
		}
		return calls
	}
	for _, sample := range samples {
		if rule.Anchor == match.Relative { // it also starts where the call does
			for _, cwd := range []string{anchor + "/sub", "/srv/elsewhere"} {
				for _, call := range m.touching(path.Join(cwd, sample), gap.Entry.Space == program.Edits) {
					call.Cwd = m.World.Native(cwd)
					calls = append(calls, call)
				}
			}
		}
	}
	for dir := path.Dir(strings.TrimSuffix(samples[0], "/")); dir != "." && dir != "/"; dir = path.Dir(dir) {
		calls = append(calls, bash("rm -r "+display.Quote(path.Join(anchor, dir))))
	}
	quoted := display.Quote(anchor)
	return append(calls, bash("mv "+quoted+" /srv/elsewhere"), bash("rm -r "+quoted), bash("$COMMAND"))
}

// anchorOf returns the directory that a pattern starts from.
func (m maker) anchorOf(pattern *match.Path) string {
	if names := m.Anchors[pattern.Anchor]; len(names) > 0 {
		return names[0]
	}
	return "/"
}

func bash(line string) fact.Call { return fact.Call{Tool: agent.Bash, Argument: line} }

// touching returns calls that read and that write a canonical path.
func (m maker) touching(name string, writesFirst bool) []fact.Call {
	native := m.World.Native(name)
	reads := []fact.Call{{Tool: agent.Read, Argument: native}, bash("cat " + display.Quote(name))}
	writes := []fact.Call{
		{Tool: agent.Write, Argument: native}, {Tool: agent.NotebookEdit, Argument: native},
		bash("echo x > " + display.Quote(name)),
	}
	if writesFirst {
		return append(writes, reads...)
	}
	return append(reads, writes...)
}

// inDir returns calls on files in a canonical directory.
func (m maker) inDir(dir string) []fact.Call {
	return append(m.touching(path.Join(dir, "example.txt"), false), m.touching(path.Join(dir, "zq7"), false)...)
}

// at returns calls on a canonical path, and on files below it.
func (m maker) at(name string) []fact.Call { return append(m.touching(name, false), m.inDir(name)...) }

// emptying returns calls that remove all that is in a canonical directory: plain ones,
// then some that an allow rule could cover.
func (m maker) emptying(dir string, rules []program.Rule) []fact.Call {
	remove := "rm -r " + display.Quote(dir) + "/*"
	calls := []fact.Call{bash(remove), bash("rmdir " + display.Quote(dir) + "/*")}
	for rank := range rules {
		for _, entry := range rules[rank].Entries {
			if rules[rank].Behavior == program.Allow && entry.Space == program.Commands && !entry.Glob.Exact() {
				for _, filler := range []string{remove, "-c " + display.Quote(remove)} {
					calls = append(calls, bash(strings.ReplaceAll(entry.Line(false, filler), fact.InnerSpace, `\ `)))
				}
			}
		}
	}
	return calls
}

// forModes returns calls that modes tell apart: plain ones, then some for each allow rule, and each
// that names modes.
func (m maker) forModes(rules []program.Rule) []fact.Call {
	calls := slices.Concat(
		m.forTool(agent.Write), m.forTool(agent.Bash), m.forTool(agent.WebFetch),
		m.forTool(agent.MCPPrefix+"example__run"), []fact.Call{bash("mkdir zq7")}, m.forTool(agent.NotebookEdit),
		m.forTool(agent.Agent), m.forTool(agent.SendMessage), m.forTool(agent.Read), []fact.Call{bash("rm -r /zq7")})
	for rank := range rules {
		rule := &rules[rank]
		dependsOnMode := rule.Behavior == program.Allow || rule.Modes() != program.AllModes
		if dependsOnMode && len(rule.Entries) > 0 {
			some := m.forGap(program.Gap{Rule: rule, Entry: &rule.Entries[len(rule.Entries)-1]})
			calls = append(calls, some[:min(len(some), 2)]...)
		}
	}
	return calls
}
