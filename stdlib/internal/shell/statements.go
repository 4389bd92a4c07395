package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
)

// statements walks a list, which is one level of nesting.
func (w *walker) statements(list []*syntax.Stmt, s state) outcome { return w.sequence(list, s, false) }

// sequence is statements for a list that may be a whole script, which bash runs a line at a time.
func (w *walker) sequence(list []*syntax.Stmt, s state, isScript bool) outcome {
	defer w.leave(w.scope)
	if !w.descend() {
		return unchanged(s.forgetting())
	}
	result := unchanged(s)
	for i, stmt := range list {
		s = result.either().or(s)
		if i > 0 && !list[i-1].Background {
			w.operator(";")
		}
		if isScript && len(w.aborted.dirs) > 0 {
			s = w.pastGap(w.between(list[i-1].End(), stmt.Pos()), s)
		}
		result = w.statement(stmt, s)
	}
	return result
}

func (w *walker) statement(stmt *syntax.Stmt, s state) outcome {
	if !w.step(1) {
		w.cut("its loops and functions take too long to follow")
		return unchanged(s.forgetting())
	}
	if len(stmt.Comments) > 0 || stmt.Negated {
		w.note(Decoration)
	}
	result := w.redirected(stmt, &s, func(s state) outcome { return w.command(stmt.Cmd, s) })
	switch {
	case stmt.Background || stmt.Coprocess || stmt.Disown:
		w.note(Background)
		w.operator("&")
		return unchanged(s)
	case stmt.Negated:
		return outcome{result.failed, result.ok}
	}
	return result
}

// redirected walks a statement's redirects, and then its command under them.
func (w *walker) redirected(stmt *syntax.Stmt, s *state, command func(state) outcome) outcome {
	if len(stmt.Redirs) == 0 {
		return command(*s)
	}
	defer w.leave(w.scope)
	stdin := w.stdin
	from := w.beforeRedirects(stmt, *s)
	start := from
	targets := w.redirects(stmt, &from)
	if from.vars != start.vars {
		*s = merge(*s, from)
	}
	if _, simple := stmt.Cmd.(*syntax.CallExpr); !simple && w.stdin != stdin {
		w.stdin.text += fact.Unknown // one command may read a part, and leave the rest to a shell
	}
	result := command(*s)
	if slices.ContainsFunc(stmt.Redirs, mayFail) { // then the command does not run
		result.failed = merge(result.failed, *s)
	}
	w.runs.redirect(targets)
	return result
}

func (w *walker) command(command syntax.Command, s state) outcome {
	switch node := command.(type) {
	case nil:
		w.note(OddRedirect)
		w.runs.add("")
	case *syntax.CallExpr:
		return w.callExpr(node, nil, s)
	case *syntax.BinaryCmd:
		return w.binary(node, s)
	case *syntax.Subshell:
		w.note(Subshell)
		w.subshell(node.Stmts, s)
	case *syntax.Block:
		w.note(Group)
		return w.statements(node.Stmts, s)
	case *syntax.IfClause:
		return unchanged(w.ifClause(node, s))
	case *syntax.WhileClause:
		return unchanged(w.whileClause(node, s))
	case *syntax.ForClause:
		return unchanged(w.forClause(node, s))
	case *syntax.CaseClause:
		return unchanged(w.caseClause(node, s))
	case *syntax.FuncDecl:
		w.define(node, s)
	case *syntax.DeclClause:
		return unchanged(w.declClause(node, s))
	case *syntax.TestClause:
		w.testClause(node, &s)
	case *syntax.ArithmCmd:
		w.note(CountingLoop)
		w.arithmetic(node.X, &s)
	case *syntax.LetClause:
		w.note(CountingLoop)
		for _, expression := range node.Exprs {
			w.arithmetic(expression, &s)
		}
	case *syntax.TimeClause:
		return w.timeClause(node, s)
	case *syntax.CoprocClause:
		w.unreadable("the parser reads coproc differently from bash")
		w.statements([]*syntax.Stmt{node.Stmt}, s)
	default:
		w.unreadable("it uses syntax that permc does not know")
	}
	return unchanged(s)
}

func (w *walker) binary(node *syntax.BinaryCmd, s state) outcome {
	left := w.statement(node.X, s)
	switch node.Op {
	case syntax.AndStmt:
		w.operator("&&")
		return andThen(left, w.statement(node.Y, left.ok.or(s)))
	case syntax.OrStmt:
		w.operator("||")
		return orElse(left, w.statement(node.Y, left.failed.or(s)))
	}
	w.operator("|")
	defer w.leave(w.scope)
	w.stdin = w.pipe(node.Op == syntax.Pipe && printsAlone(node.X))
	if !slices.ContainsFunc(node.Y.Redirs, mayChangeInput) {
		w.afterPipe = node.Y.Cmd
	}
	return piped(s, w.statement(node.Y, s))
}

func (w *walker) ifClause(node *syntax.IfClause, s state) state {
	w.note(Control)
	var after state
	for ; node != nil; node = node.Else {
		test := w.statements(node.Cond, s)
		w.operator(";")
		after = merge(after, w.statements(node.Then, test.ok.or(s)).either())
		w.operator(";")
		s = test.failed.or(s)
		if len(node.Cond) == 0 {
			return after
		}
	}
	return merge(after, s)
}

// repeat walks the body of a loop. If a round changes something that was known, it walks again without that.
func (w *walker) repeat(s state, round func(state) state) state {
	w.note(Control)
	wrote, settings, defined := len(w.clobbered), w.settings, len(w.functions)+len(w.arrays)
	once := func(s state) state { return w.withJumps(func() state { return merge(s, round(s)) }) }
	after := once(s)
	moved := len(after.dirs) > len(s.dirs)
	if moved {
		after.dirs = union(after.dirs, []string{unknownDir})
	}
	changed := len(w.clobbered) > wrote || w.settings != settings || len(w.functions)+len(w.arrays) > defined
	for again := moved || changed || lostKnowledge(s, after); again; {
		s, after = after, once(after)
		again = w.steps >= 0 && grewWorse(s, after)
	}
	return after
}

// grewWorse reports whether a variable has ceased to be a number, or may now hold a secret.
// Either can pass from one variable to the next with each round.
func grewWorse(before, after state) bool {
	for b := after.vars; b != nil && b != before.vars; b = b.earlier {
		now, _ := after.lookup(b.name)
		if old, known := before.lookup(b.name); known && (old.numeric && !now.numeric || now.secret && !old.secret) {
			return true
		}
	}
	return false
}

func lostKnowledge(before, after state) bool {
	for b := after.vars; b != nil && b != before.vars; b = b.earlier {
		if old, known := before.lookup(b.name); known && old != b.value || b.name == "" || b.name == "HOME" {
			return true
		}
	}
	return false
}

func (w *walker) whileClause(node *syntax.WhileClause, s state) state {
	return w.repeat(s, func(s state) state {
		s = w.statements(node.Cond, s).either().or(s)
		w.operator(";")
		return merge(s, w.statements(node.Do, s).either())
	})
}

func (w *walker) forClause(node *syntax.ForClause, s state) state {
	switch loop := node.Loop.(type) {
	case *syntax.CStyleLoop:
		w.note(CountingLoop)
		w.arithmetic(loop.Init, &s)
		return w.repeat(s, func(s state) state {
			w.arithmetic(loop.Cond, &s)
			s = merge(s, w.statements(node.Do, s).either())
			w.arithmetic(loop.Post, &s)
			return s
		})
	case *syntax.WordIter:
		w.note(ShellVariable)
		values := w.loopValues(loop, node.Select, &s)
		w.checkAssigned(loop.Name.Value, w.text(loop), unknownValue)
		return w.repeat(s, func(s state) state {
			after := s
			for _, v := range values {
				after = merge(after, w.statements(node.Do, s.with(loop.Name.Value, v)).either())
				w.operator(";")
			}
			return after
		})
	}
	w.unreadable("it uses a loop that permc does not know")
	return s
}

// loopValues returns what a loop's variable may be: each word of a short list, or else one unknown.
func (w *walker) loopValues(loop *syntax.WordIter, selects bool, s *state) []value {
	const most = 32
	base, marks := len(w.words), wordMarks(0)
	for _, item := range loop.Items {
		marks |= w.expand(item, s)
	}
	var values []value
	numeric := len(w.words) > base
	for _, word := range w.words[base:] {
		v := value{text: word.Text, glob: word.Glob, numeric: isCount(word.Text, marks), secret: marks&secret != 0}
		values, numeric = append(values, v), numeric && v.numeric
	}
	w.popWords(base)
	if selects {
		w.note(Case)
	}
	if len(values) == 0 || len(values) > most || selects || w.volatile || isSetByTheShell(loop.Name.Value) {
		return []value{{text: fact.Unknown, numeric: numeric, secret: marks&secret != 0}}
	}
	return values
}

func (w *walker) caseClause(node *syntax.CaseClause, s state) state {
	w.note(Case)
	w.evaluate(node.Word, &s)
	after := s
	for _, item := range node.Items {
		for _, pattern := range item.Patterns {
			w.evaluate(pattern, &s)
		}
		end := w.statements(item.Stmts, s).either()
		w.operator(";")
		after = merge(after, end)
		if item.Op != syntax.Break {
			s = merge(s, end) // it falls through
		}
	}
	return after
}

// timeClause walks `time command` as the wrapper that rules see it as.
func (w *walker) timeClause(node *syntax.TimeClause, s state) outcome {
	w.note(Decoration)
	if node.Stmt == nil {
		return unchanged(s)
	}
	inner, isCall := node.Stmt.Cmd.(*syntax.CallExpr)
	if strings.HasPrefix(w.from(node.Stmt.Pos()), "-") {
		w.unreadable("the parser reads `time --` differently from bash")
	}
	if !isCall || len(inner.Assigns) > 0 || node.Stmt.Negated {
		return w.statements([]*syntax.Stmt{node.Stmt}, s)
	}
	prefix := []string{"time"}
	if node.PosixFormat {
		prefix = append(prefix, "-p")
	}
	return w.redirected(node.Stmt, &s, func(s state) outcome { return w.callExpr(inner, prefix, s) })
}
