package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
)

// input is text that a command gets on its standard input. It is empty if the input is a file or is inherited.
type input struct {
	text   string
	secret bool
	found  *commands.Search // whose results the lines are
	// echoed is the words that a pipe was given. That is no sure text, but its effects count.
	echoed string
}

var pipedInput = input{text: fact.Unknown}

// redirects walks a statement's redirects, and returns them as a fact.Run spells them.
func (w *walker) redirects(stmt *syntax.Stmt, s *state) (targets string) {
	before := *s
	for _, redirect := range stmt.Redirs {
		call, simple := stmt.Cmd.(*syntax.CallExpr)
		if simple && call.End().After(redirect.OpPos) || redirect.Op == syntax.RdrInOut {
			w.note(OddRedirect)
		}
		if redirect.N != nil && strings.HasPrefix(redirect.N.Value, "{") {
			if name := strings.Trim(redirect.N.Value, "{}"); w.checkName(name) {
				w.checkAssigned(name, redirect.N.Value, unknownValue)
				*s = s.with(name, unknownValue)
			}
		}
		if redirect.Op == syntax.WordHdoc || redirect.Op == syntax.RdrAll {
			w.note(Decoration)
		}
		switch redirect.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			w.feed(w.heredoc(redirect, s), redirect)
		case syntax.WordHdoc:
			w.feed(w.evaluate(redirect.Word, s), redirect)
		default:
			if target := w.fileRedirect(redirect, s); len(targets) < maxLineSize/256 {
				targets += target
			} else if w.runs != nil {
				w.unreadable("a command has too many redirects")
			}
		}
	}
	*s = merge(before, *s) // a program's redirects are expanded in its own process
	return targets
}

// beforeRedirects returns the state that a statement's redirects are expanded in. Bash expands
// the words of a simple command first, and if there is none, it makes the assignments.
func (w *walker) beforeRedirects(stmt *syntax.Stmt, s state) state {
	call, simple := stmt.Cmd.(*syntax.CallExpr)
	mayAssign := simple && strings.Contains(w.text(call), "=")
	if !mayAssign || !w.follows(RedirectOrder) || !slices.ContainsFunc(stmt.Redirs, mayExpandVariable) {
		return s
	}
	return forgettingAssigned(call, s)
}

// forgettingAssigned makes unknown each variable that expanding a command may assign.
func forgettingAssigned(call *syntax.CallExpr, s state) state {
	syntax.Walk(call, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			if len(call.Args) == 0 {
				s = s.with(node.Name.Value, unknown(true))
			}
		case *syntax.ParamExp:
			if node.Param != nil && assignsDefault(node) {
				s = s.with(node.Param.Value, unknown(true))
			}
		case *syntax.Stmt:
			return false // it runs in a subshell
		}
		return true
	})
	return s
}

func mayExpandVariable(redirect *syntax.Redirect) bool {
	return redirect.Hdoc != nil || redirect.Word.Lit() == ""
}

// mayFail reports whether a redirect opens something that may not be there.
func mayFail(redirect *syntax.Redirect) bool {
	target := redirect.Word.Lit()
	return target != "/dev/null" && (redirect.Op != syntax.DplOut || target != "1" && target != "2")
}

func mayChangeInput(redirect *syntax.Redirect) bool {
	if redirect.N != nil {
		return redirect.N.Value != "1" && redirect.N.Value != "2"
	}
	return !strings.Contains(redirect.Op.String(), ">") || redirect.Op == syntax.RdrInOut
}

func (w *walker) feed(v value, redirect *syntax.Redirect) {
	if redirect.N != nil && redirect.N.Value != "0" {
		v.text += fact.Unknown // it may reach standard input by way of another descriptor
	}
	w.stdin = input{text: v.text + "\n", secret: v.secret}
}

func (w *walker) heredoc(redirect *syntax.Redirect, s *state) value {
	quoted := isQuotedDelimiter(redirect.Word)
	w.note(Heredoc)
	if !quoted {
		w.note(UnquotedHeredoc)
	}
	delimiter := w.text(redirect.Word)
	if rest := w.from(redirect.Word.End()); !strings.HasPrefix(strings.TrimLeft(rest, " "), "\n") {
		w.note(PipedHeredoc)
	}
	if strings.ContainsAny(delimiter, "$`") {
		w.unreadable("the parser reads this heredoc's delimiter differently from bash")
	}
	if redirect.Hdoc == nil {
		return value{}
	}
	body := w.from(redirect.Hdoc.Pos())
	if redirect.ClosePos.IsValid() {
		body = w.between(redirect.Hdoc.Pos(), redirect.ClosePos)
	}
	if w.spend(len(body)) && heredocEndsEarly(body, unquoter().Replace(delimiter), redirect) {
		w.unreadable("bash may end this heredoc earlier than the parser does")
	}
	if quoted {
		return value{text: redirect.Hdoc.Lit()}
	}
	f := fields{w: w, state: *s}
	f.doubleQuoted(redirect.Hdoc.Parts, "$`\\\n")
	*s = f.state
	return value{text: f.word.Text, secret: f.marks&secret != 0}
}

func (w *walker) fileRedirect(redirect *syntax.Redirect, s *state) (targets string) {
	base := len(w.words)
	marks := w.expand(redirect.Word, s)
	words := slices.Clone(w.words[base:])
	w.popWords(base)
	duplicates := redirect.Op == syntax.DplIn || redirect.Op == syntax.DplOut
	for _, word := range words {
		switch {
		case duplicates && word.Text == "-":
			w.note(OddRedirect)
			continue
		case duplicates && isNumber(strings.TrimSuffix(word.Text, "-")):
			w.descriptors.noteCopy(redirect, word.Text)
			continue
		case duplicates && (holdsSubstitution(word.Text) || isComputed(word.Text)):
			w.unreadable("bash expands the target of >& twice")
		}
		target := Path{Name: word.Text, Glob: word.Glob, Redirect: true, Tilde: marks&fromTilde != 0}
		if redirect.Op == syntax.RdrIn || redirect.Op == syntax.DplIn || redirect.Op == syntax.RdrInOut {
			targets += w.redirectTo(target, paths.Reading, *s)
			w.noteInput(redirect, target, *s)
			if marks&fromProcess != 0 {
				w.stdin = pipedInput
			}
		}
		if redirect.Op != syntax.RdrIn && redirect.Op != syntax.DplIn {
			targets += w.redirectTo(target, paths.Writing, *s)
		}
	}
	return targets
}

// redirectTo adds the target of a redirect, which no rule for its command covers.
func (w *walker) redirectTo(target Path, access paths.Access, s state) string {
	operator := " < "
	if access == paths.Writing {
		operator = " > "
		w.noteWritten(target.Name, s.dirs)
	}
	op := operand{Path: target, access: access | w.visibility()}
	if !w.isFree(op) && w.unchecked == 0 {
		w.seen.Redirects = true
		w.wrote = w.wrote || access == paths.Writing
		w.touch(op, s.dirs)
		if access == paths.Writing && w.needs.Invocations {
			w.noteDiskWrite(target.Name, s.dirs)
		}
	}
	if w.runs == nil {
		return ""
	}
	return operator + target.Name
}
