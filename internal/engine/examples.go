package engine

import (
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// FailedExample is a matches or a misses line that does not hold.
type FailedExample struct {
	program.Example
	Rule    *program.Rule
	Message string
}

// FailedExamples holds each rule against its own examples. Those of the packs are left to our tests.
func (e *Engine) FailedExamples() []FailedExample {
	var failed []FailedExample
	for rank := range e.Program.Rules {
		if rule := &e.Program.Rules[rank]; len(rule.Examples) > 0 && !rule.InPack() {
			failed = append(failed, e.FailedExamplesOf(rule)...)
		}
	}
	slices.SortStableFunc(failed, func(a, b FailedExample) int {
		if a.Rule.File != b.Rule.File {
			return strings.Compare(a.Rule.File, b.Rule.File)
		}
		return a.Line - b.Line
	})
	isSame := func(a, b FailedExample) bool { return a.Rule.File == b.Rule.File && a.Line == b.Line }
	return slices.CompactFunc(failed, isSame) // a file may be used twice
}

// FailedExamplesOf is FailedExamples for one rule.
func (e *Engine) FailedExamplesOf(rule *program.Rule) []FailedExample {
	alone, err := e.alone(rule)
	var failed []FailedExample
	for _, example := range rule.Examples {
		message := "the rule matches this example, and should miss it"
		if example.Matches {
			message = "the rule does not match this example"
		}
		if err != nil {
			message = err.Error()
		}
		if err != nil || alone.matchesOnlyRule(exampleCall(rule, example.Text)) != example.Matches {
			failed = append(failed, FailedExample{example, rule, message})
		}
	}
	return failed
}

// alone returns an engine with one rule, as its own file has it.
func (e *Engine) alone(rule *program.Rule) (*Engine, error) {
	own := *rule
	own.Dangerous = false
	own.Clauses = slices.DeleteFunc(slices.Clone(own.Clauses), func(c program.Clause) bool { return c.Inherited })
	base := &program.Program{Profile: e.Program.Profile, Rules: []program.Rule{own}}
	base.Settings.Directories = e.Program.Settings.Directories
	output, err := compiler.Compile(&compiler.Input{Base: base, Vocabulary: e.Vocabulary, SkipAnalysis: true})
	if err != nil {
		return nil, err
	}
	// An example names no mode, and bypassPermissions looks at no allow rule.
	only := &output.Program.Rules[0]
	only.Clauses = slices.DeleteFunc(only.Clauses, func(c program.Clause) bool { return c.Modes != 0 })
	options := e.Options
	options.Mode, options.SkipIndexes = program.Default, true
	return Bind(options, nil, output)
}

// matchesOnlyRule reports whether the engine's one rule stops a call, or approves all the commands or paths that it can.
func (e *Engine) matchesOnlyRule(call *fact.Call) bool {
	t, decision := e.Trace(call)
	defer t.Release()
	if decision.Err != nil || e.Program.Rules[0].Behavior != program.Allow {
		return decision.Reason.Kind == ByRule
	}
	for at, atom := range t.Set.Atoms {
		if atom.Kind == fact.Command && atom.NeedsApproval() && t.Scratch.Covers[at] == match.None {
			return false
		}
	}
	return slices.Contains(t.Scratch.Covers, 0)
}

// exampleCall makes a call of a command, a path, a URL or a name, by what the rule is about.
func exampleCall(rule *program.Rule, text string) *fact.Call {
	entry := &rule.Entries[0]
	isURL := strings.Contains(text, "://") && !strings.Contains(text, " ")
	switch {
	case entry.Test != nil && entry.Test.Hosts != nil && isURL:
		return &fact.Call{Tool: agent.WebFetch, Argument: text}
	case entry.Space == program.Reads:
		return &fact.Call{Tool: agent.Read, Argument: text}
	case entry.Space == program.Edits:
		return &fact.Call{Tool: agent.Write, Argument: text}
	case entry.Space != program.ToolNames:
		return &fact.Call{Tool: entry.Tool(), Argument: text}
	}
	if tool, isBuiltIn := agent.Lookup(entry.Glob[0]); isBuiltIn && entry.Glob.Exact() && tool.Argument != "" {
		return &fact.Call{Tool: tool.Name, Argument: text}
	}
	return &fact.Call{Tool: text, Argument: "x"}
}
