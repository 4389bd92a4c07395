package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

const maxDeclared = 10_000

func declarers(tools []Tool) map[string]func(*fact.Call) ([]fact.Call, error) {
	byName := map[string]func(*fact.Call) ([]fact.Call, error){}
	for _, tool := range tools {
		if tool.Declare != nil {
			byName[tool.Name] = tool.Declare
		}
	}
	return byName
}

// MayDeclare reports whether a call could stand for others.
func (e *Engine) MayDeclare(call *fact.Call) bool {
	return len(call.Declared) > 0 || len(e.declarers) > 0 && e.declarers[call.Tool] != nil
}

// Resolve asks the call's tool what the call amounts to, once, so that a prompt shows what was judged.
func (e *Engine) Resolve(call *fact.Call) error {
	if call.IsResolved || !e.MayDeclare(call) {
		return nil
	}
	declared := call.Declared
	if declare := e.declarers[call.Tool]; declare != nil {
		var err error
		asked := *call // the hot path's call must not escape
		declared, err = declare(&asked)
		if err != nil {
			return fmt.Errorf("%s: %w", call.Tool, err)
		}
	}
	if err := checkDeclared(call.Tool, declared); err != nil {
		return err
	}
	call.Declared, call.IsResolved = declared, true
	return nil
}

func checkDeclared(tool string, declared []fact.Call) error {
	if _, isBuiltIn := agent.Lookup(tool); isBuiltIn {
		return fmt.Errorf("%s is a built-in tool, so it cannot declare calls", tool)
	}
	if len(declared) > maxDeclared {
		return fmt.Errorf("%s is over the limit of 10,000 declared calls", tool)
	}
	for i := range declared {
		part := &declared[i]
		if _, isBuiltIn := agent.Lookup(part.Tool); !isBuiltIn && !agent.IsMCP(part.Tool) && part.Tool != tool {
			return fmt.Errorf("%s declares %q, which is neither a built-in tool nor an MCP tool", tool, part.Tool)
		}
		if len(part.Declared) > 0 {
			return errors.New("a declared call cannot declare others")
		}
	}
	return nil
}

// hasParts reports whether a call must be judged as several: it may declare others, or its directory has two readings.
func (e *Engine) hasParts(call *fact.Call) bool {
	return e.MayDeclare(call) || call.Cwd != "" && (call.Cwd[0] == '~' || strings.Contains(call.Cwd, ".."))
}

// partsOf returns the calls to judge for one that has parts. The tool's own name comes last.
func (e *Engine) partsOf(call fact.Call) ([]agent.Part, error) {
	if err := e.Resolve(&call); err != nil {
		return nil, err
	}
	declared := call.Declared
	call.Declared = nil
	var parts []agent.Part
	for _, dir := range e.readingsOf(e.World.Project, call.Cwd) {
		call.Cwd = e.World.Native(dir)
		for _, part := range declared {
			part.Mode, part.Sandboxed = call.Mode, call.Sandboxed || part.Sandboxed
			parts = e.appendDeclared(parts, part, dir)
		}
		parts = append(parts, agent.Part{Call: call, Watched: len(declared) > 0})
	}
	return parts, nil
}

// appendDeclared appends each reading of a declared call, which is made from a canonical directory.
func (e *Engine) appendDeclared(parts []agent.Part, call fact.Call, from string) []agent.Part {
	for _, dir := range e.readingsOf(from, call.Cwd) {
		call.Cwd = e.World.Native(dir)
		parts = append(parts, agent.Part{Call: call})
		if literal, isAmbiguous := withLiteralTilde(call); isAmbiguous {
			parts = append(parts, agent.Part{Call: literal})
		}
		if dir != from && slices.Contains(agent.Shells, call.Tool) {
			parts = append(parts, agent.Part{Call: afterCd(call, e.World.Native(from))})
		}
	}
	return parts
}

// readingsOf returns the canonical directories that a name may mean: a tool may expand ~, and the
// system reads link/.. from where the link leads.
func (e *Engine) readingsOf(from, name string) []string {
	world := e.World
	expanded, _ := world.ExpandHome(name)
	var dirs []string
	for _, reading := range [...]string{name, expanded} {
		dir := world.Join(from, reading)
		dirs = append(dirs, dir)
		if !strings.Contains(reading, "..") {
			continue
		}
		if physical := world.RealFrom(from, reading); physical != world.Real(dir) {
			dirs = append(dirs, physical)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(dirs)))
}

// afterCd returns a command as if it went to its directory by cd, since the model chooses that too.
// So another repository, or a directory outside the project, asks as it then would.
func afterCd(call fact.Call, from string) fact.Call {
	line := agent.CommandLine([]string{"cd", call.Cwd})
	if command := agent.MainArgument(&call); call.Tool == agent.Bash && strings.TrimSpace(command) != "" {
		line += " && { :\n" + command + "\n}"
	}
	return fact.Call{Tool: agent.Bash, Argument: line, Cwd: from, Mode: call.Mode, Sandboxed: call.Sandboxed}
}

// withLiteralTilde returns the other reading of a path that starts with ~, since the tool may not expand that.
func withLiteralTilde(call fact.Call) (literal fact.Call, isAmbiguous bool) {
	tool, _ := agent.Lookup(call.Tool)
	path := agent.MainArgument(&call)
	if !strings.HasPrefix(path, "~") || tool == nil {
		return call, false
	}
	call.Argument, call.Input = "./"+path, nil
	return call, slices.Contains([]fact.Family{fact.ReadFamily, fact.EditFamily, fact.NotebookFamily}, tool.Family)
}

func (e *Engine) decideDeclared(call fact.Call) Decision {
	parts, err := e.partsOf(call)
	if err != nil {
		return Failure(err)
	}
	return Gravest(parts, e.decidePart)
}

func (e *Engine) decidePart(part *agent.Part) (decision Decision) {
	e.run(&part.Call, false, &decision).Release()
	return decision
}

func (e *Engine) explainDeclared(call fact.Call) Explanation {
	parts, err := e.partsOf(call)
	if err != nil {
		return Explanation{Decision: Failure(err)}
	}
	whole := Explanation{Decision: Gravest(parts, e.decidePart)}
	for i := range parts {
		explained := e.explainOne(&parts[i].Call)
		whole.Mode |= explained.Mode
		if !parts[i].Watched || explained.Forced {
			whole.Parts = append(whole.Parts, explained.Parts...)
		}
	}
	return whole
}

// Unapproved returns the calls that a rule would have to approve: the call itself or, if it declares
// others, those of them that are not allowed. It returns none of those if the whole is denied.
func (e *Engine) Unapproved(call *fact.Call) []fact.Call {
	if !e.hasParts(call) {
		return []fact.Call{*call}
	}
	parts, _ := e.partsOf(*call) // without parts, there is nothing to approve
	var open []fact.Call
	for i := range parts {
		decision := e.decidePart(&parts[i])
		switch weight := decision.Weight(); {
		case weight > agent.Forced:
			return nil
		case weight == agent.Forced || weight == agent.Asked && !parts[i].Watched:
			open = append(open, parts[i].Call)
		}
	}
	return open
}

// Weight weighs a prompt that the mode has denied as the prompt that it was.
func (d *Decision) Weight() agent.Weight {
	switch {
	case d.Err != nil:
		return agent.Failed
	case d.Verdict == program.Allow:
		return agent.Allowed
	case d.Verdict == program.Deny && d.Reason.Stage < 3:
		return agent.Denied
	case d.Forced:
		return agent.Forced
	}
	return agent.Asked
}

// Gravest makes one decision of those for several parts, of which one must need approval. The classifier
// may answer for the whole only if it may for each part, and results are left out for each search.
func Gravest(parts []agent.Part, decide func(*agent.Part) Decision) Decision {
	var denied, forPerson *Decision
	var exclusion Exclusion
	_, whole := agent.Weigh(parts, func(part *agent.Part) (Decision, agent.Weight) {
		decision := decide(part)
		switch {
		case part.Watched && !decision.Forced:
		case decision.Verdict == program.Deny && denied == nil:
			denied = &decision
		case decision.Verdict == program.Ask && !decision.Classify && forPerson == nil:
			forPerson = &decision
		}
		if decision.Exclude != nil {
			exclusion = append(exclusion, *decision.Exclude...)
		}
		return decision, decision.Weight()
	})
	switch {
	case whole.Verdict == program.Deny:
		return whole
	case denied != nil:
		return *denied
	case whole.Classify && forPerson != nil:
		whole.Classify = false
		if forPerson.Forced || !whole.Forced {
			whole.Reason = forPerson.Reason
		}
	}
	if exclusion != nil {
		whole.Exclude = &exclusion
	}
	return whole
}
