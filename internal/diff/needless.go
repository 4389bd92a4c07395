package diff

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// isNeedless proves that an exact allow rule for a whole line, such as `git log | head`, approves nothing new.
//
// Such a rule approves the commands of that very line, and none of its paths. So unlike a rule for one command, it
// cannot turn up behind a wrapper or with a secret on its input, where the command would not be read-only.
func (c *comparison) isNeedless(gap program.Gap) bool {
	if gap.Rule.Behavior != program.Allow || gap.Entry.Space != program.Verbatim || !gap.Entry.Glob.Exact() {
		return false
	}
	line := strings.TrimSpace(gap.Entry.Glob[0])
	// What is expanded depends on more than the text.
	if !strings.ContainsAny(line, "|&;<>") || strings.ContainsAny(line, "$`*?[~{#\n") {
		return false
	}
	// From outside the project, a command that is read-only in some directories only is not.
	call := bash(line)
	call.Cwd = c.loose.World.Native("/srv/elsewhere")
	isLine, isCommand := c.spelledAs(call)
	if isCommand {
		return false
	}
	isApproved := func(mode program.Mode) bool { return c.approvesCommands(call, mode) }
	return !isLine || isApproved(program.Default) && (c.inUse&program.Auto == 0 || isApproved(program.Auto))
}

// spelledAs reports whether the loose side shows allow rules the text of a call as a line, or as a command.
func (c *comparison) spelledAs(call fact.Call) (isLine, isCommand bool) {
	trace, decision := c.loose.Trace(&call)
	defer trace.Release()
	for i := range trace.Set.Atoms {
		atom := &trace.Set.Atoms[i]
		isGrant := func(s fact.Spelling) bool { return s.Use&fact.Verbatim != 0 }
		isLine = isLine || atom.Kind == fact.Line && slices.ContainsFunc(trace.Set.Spellings(atom), isGrant)
		isCommand = isCommand || atom.Kind == fact.Command && atom.Text == call.Argument
	}
	return isLine, isCommand || decision.Err != nil
}

// approvesCommands reports whether the strict side approves each command of a call, wherever that is made.
func (c *comparison) approvesCommands(call fact.Call, mode program.Mode) bool {
	if modeOf(c.strict, mode) != mode {
		return true // it is banned, so no session runs in it
	}
	call.Mode = mode.String()
	trace, decision := c.strict.Trace(&call)
	defer trace.Release()
	if decision.Forced {
		return false // in Claude Code, a rule for the line can beat an ask rule
	}
	for i := range trace.Set.Atoms {
		atom := &trace.Set.Atoms[i]
		if atom.Kind != fact.Command || !atom.NeedsApproval() || atom.Flags&fact.ReadOnly != 0 {
			continue
		}
		alone := c.strict.Machine.Run(trace.Set.Part(i), mode, &program.Scratch{})
		isGranted := alone.Verdict == program.Allow && alone.Cause == program.ByRule
		if !isGranted || !c.strict.Program.Rules[alone.Rule].IsPlain() {
			return false
		}
	}
	return true
}

// whyNoExample says what becomes of a rule's plainest call, which tells a reviewer where to look.
func (c *comparison) whyNoExample(gap program.Gap) string {
	calls := c.examples.forGap(gap)
	if len(calls) == 0 {
		return ""
	}
	call := calls[0]
	call.Mode = program.Default.String()
	var strict engine.Decision
	c.strict.Decide(&call, &strict)
	trace, loose := c.loose.Trace(&call)
	defer trace.Release()
	switch {
	case strict.Err != nil || strict.Verdict != loose.Verdict:
		return ""
	case strict.Verdict == program.Allow:
		return "; its plainest call was allowed already"
	case strict.Verdict == program.Ask && strict.Forced && !loose.Forced:
		return "; its plainest call is still an ask, but one that auto mode's classifier may now answer"
	case trace.Set.Family == fact.BashFamily && trace.Set.Flags&fact.Outside != 0:
		return "; it names a path outside the working directories, which may be inside on another machine"
	case trace.Set.Flags&fact.Protected != 0:
		return "; it names a protected path, which no rule approves"
	}
	return "; its plainest call keeps its verdict, " + loose.Verdict.String()
}
