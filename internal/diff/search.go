package diff

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// The limits of one search for an example.
const (
	mostCommands = 200
	mostCombined = 12 // of each sort that is combined with another
)

// search makes calls for a gap where rules files are involved. What tells two rules apart may be a clause of either,
// so it combines the patterns of the gap's rule with those of its rivals on the other side.
type search struct {
	maker
	gap program.Gap
	// patterns are the heads and the clauses of those rules.
	patterns   []*program.Rule
	commands   []command
	urls, dirs []string
}

func (m maker) newSearch(gap program.Gap, rivals []*program.Rule) *search {
	s := &search{maker: m, gap: gap}
	for _, rule := range append([]*program.Rule{gap.Rule}, rivals...) {
		s.patterns = slices.AppendSeq(s.patterns, rule.Patterns())
	}
	s.patterns = atMost(s.patterns, mostCommands)
	return s
}

// stages returns ways to make calls, the most readable and the cheapest first.
func (m maker) stages(gap program.Gap, rivals []*program.Rule) []func() []fact.Call {
	s := m.newSearch(gap, rivals)
	own := func() []fact.Call { return m.forGap(gap) }
	return []func() []fact.Call{own, s.eachPattern, s.nestedPaths, s.longerCommands, s.elsewhere, s.unclear}
}

// eachPattern tries each pattern alone, and gathers what the later stages combine.
func (s *search) eachPattern() (calls []fact.Call) {
	if s.gap.Reading != nil {
		s.commands = append(s.commands, commandOf(s.gap.Reading, "x"), commandOf(s.gap.Reading, ""))
	}
	var ofEffects []command
	for _, pattern := range s.patterns {
		if test := pattern.Test(); test != nil && test.Effects != 0 {
			ofEffects = append(ofEffects, s.commandsFor(pattern)...)
		} else {
			s.commands = append(s.commands, s.commandsFor(pattern)...)
		}
		s.urls, s.dirs = append(s.urls, urlsFor(pattern)...), append(s.dirs, s.dirsFor(pattern)...)
		for i := range pattern.Entries {
			calls = append(calls, s.forGap(program.Gap{Rule: pattern, Entry: &pattern.Entries[i]})...)
		}
		for _, example := range pattern.Examples {
			calls = append(calls, bash(example.Text))
		}
	}
	if len(s.urls) > 0 {
		s.commands = append(s.commands, command{"curl"})
	}
	if s.gap.Entry.Space == program.ToolNames {
		s.commands = append(s.commands, command{"zq7"})
	}
	s.commands = append(s.commands, ofEffects...) // last, since only the first few are combined
	seen := map[string]bool{}
	s.commands = slices.DeleteFunc(s.commands, func(c command) bool {
		isRepeat := seen[c.line()]
		seen[c.line()] = true
		return isRepeat
	})
	s.commands = atMost(s.commands, mostCommands)
	return calls
}

// nestedPaths combines the gap's path with each other one.
func (s *search) nestedPaths() (calls []fact.Call) {
	if !namesFiles(s.gap.Entry) {
		return nil
	}
	for _, pattern := range s.patterns {
		for _, other := range pattern.Entries {
			if !namesFiles(&other) {
				continue
			}
			own := s.gap.Entry.Path
			for _, name := range append(s.nested(own, other.Path), s.nested(other.Path, own)...) {
				calls = append(calls, s.touching(name, s.gap.Entry.Space == program.Edits)...)
			}
		}
	}
	return calls
}

func namesFiles(entry *program.Entry) bool {
	return entry.Path != nil && entry.Space != program.Domains
}

// nested puts a name that one pattern matches in a directory that another does, and in place of that one's stars.
func (m maker) nested(outer, inner *match.Path) []string {
	anchor, name := m.anchorOf(outer), inner.Sample("x", "")
	below := path.Join(anchor, outer.Sample("x", ""), name)
	return []string{below, path.Join(anchor, outer.Sample(path.Base(name), ""))}
}

// longerCommands adds operands, subcommands, hosts, and the options of the other patterns.
func (s *search) longerCommands() []fact.Call {
	var made []command
	for _, start := range s.commands {
		made = append(made, start.with("x"), start.with("x", "zq7"))
	}
	for _, start := range atMost(s.commands, mostCombined) {
		made = append(made, s.longer(start)...)
		for _, url := range append(atMost(s.urls, mostReadings), "https://zq7.example/") {
			made = append(made, start.with(url), start.with("-d", "x", url))
		}
		for _, other := range atMost(s.commands, mostCombined) {
			made = append(made, start.with(beyond(start, other)...))
		}
		if len(s.urls) > 1 {
			made = append(made, start.with(atMost(s.urls, mostCombined)...))
		}
	}
	s.commands = append(s.commands, made...)
	return callsOf(made)
}

// beyond returns the words of another command that follow those which it shares with one.
func beyond(c, other command) []string {
	shared := 0
	for shared < min(len(c), len(other)) && c[shared] == other[shared] {
		shared++
	}
	return other[shared:]
}

// elsewhere runs the commands in the directories that clauses name, and outside them.
func (s *search) elsewhere() (calls []fact.Call) {
	if len(s.dirs) == 0 {
		return nil
	}
	others := []string{s.World.Native(s.World.Project + "/zq7"), s.World.Native("/srv/elsewhere")}
	for _, dir := range append(atMost(s.dirs, mostCombined), others...) {
		for _, call := range callsOf(atMost(s.commands, mostCommands)) {
			call.Cwd = dir
			calls = append(calls, call)
		}
	}
	return calls
}

// unclear tries the forms that only a wide match sees: a request for help, unknown words, a wrapper, another shell.
func (s *search) unclear() (calls []fact.Call) {
	for _, c := range atMost(s.commands, mostCombined) {
		line := c.line()
		for _, other := range s.Vocabulary.Respellings(c, false) {
			calls = append(calls, bash(display.Command(other)))
		}
		for _, more := range []string{"--dry-run", "--help", "--zq7", "$ARGS"} {
			calls = append(calls, bash(line+" "+more))
		}
		program, rest, _ := strings.Cut(line, " ")
		calls = append(calls, bash("sudo "+line), bash(program+" zq7 "+rest), bash(program+" $ARGS"),
			fact.Call{Tool: agent.PowerShell, Argument: line})
	}
	return append(calls, bash("$COMMAND"))
}
