package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
)

// function is one that the line defines.
type function struct {
	body    *syntax.Stmt
	source  string
	running int // how many calls of it are being walked
}

// define walks a function's body once here, since something else may call it. Each call walks it again.
func (w *walker) define(node *syntax.FuncDecl, s state) {
	w.note(Function)
	if node.Name == nil {
		w.unreadable("it uses syntax that permc does not know")
		return
	}
	const reliedOn match.List = "pwd,cat,wc,date,seq,echo,command_not_found_handle,command_not_found_handler"
	name := node.Name.Value
	if ChangesState(name) || reliedOn.Has(name) {
		w.unreadable("it redefines " + name)
	}
	if w.functions == nil {
		w.functions = map[string]*function{}
	}
	if w.functions[name] != nil {
		w.unreadable("it defines a function twice")
	}
	w.functions[name] = &function{body: node.Body, source: w.source}
	defer w.leave(w.scope)
	w.inFunction = true
	w.statements([]*syntax.Stmt{node.Body}, s.forgetting())
}

func (w *walker) callFunction(f *function, s state) state {
	if f.running > 0 { // one more walk, which knows nothing, stands for all the deeper calls
		s = state{union(s.dirs, []string{unknownDir}), s.forgetting().vars}
	}
	if f.running > 1 {
		return s
	}
	defer w.leaveFrame(w.frame)
	w.source, w.nested, w.inFunction = f.source, true, true
	f.running++
	after := w.withJumps(func() state { return merge(s, w.statements([]*syntax.Stmt{f.body}, s).either()) })
	f.running--
	return after
}

// calledFunction returns the function that a command calls, or nil.
func (w *walker) calledFunction(words []commands.Word) *function {
	for len(words) > 1 && w.functions[words[0].Text] == nil && (words[0].Text == "time" || words[0].Text == "-p") {
		words = words[1:]
	}
	return w.functions[words[0].Text]
}

// trap is a script that may run at any later point of the line.
type trap struct {
	script    string
	unchecked commands.Check
}

// setTrap walks a trap's script, and returns the state once it is set.
func (w *walker) setTrap(t trap, s state) state {
	if !slices.Contains(w.traps, t) {
		w.traps = append(w.traps, t)
	}
	from := s.forgetting()
	after := w.runScript(t.script, t.unchecked, from)
	if after.vars == from.vars && slices.Equal(after.or(from).dirs, from.dirs) {
		return s
	}
	w.volatile = true
	return merge(s, after)
}

// runTraps walks each trap again, if the line has changed what its script would do.
func (w *walker) runTraps() {
	if len(w.traps) == 0 || !w.follows(LateTraps) || w.seen.Cds+len(w.clobbered) == 0 && w.settings == (settings{}) {
		return
	}
	s := state{dirs: union(w.start[:], w.entered)}.forgetting()
	if w.homeChanged {
		s = s.with("HOME", unknownValue)
	}
	for _, t := range w.traps {
		w.runScript(t.script, t.unchecked, s)
	}
}
