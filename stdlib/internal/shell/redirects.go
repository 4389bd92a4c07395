package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
)

// input is text that a command gets on its standard input. It is empty if the input is a file or is inherited.
type input struct {
	text   string
	secret bool
}

var pipedInput = input{text: fact.Unknown}

// redirects walks a statement's redirects, and returns them as a fact.Run spells them.
func (w *walker) redirects(stmt *syntax.Stmt, s *state) (targets string) {
	before := *s
	for _, redirect := range stmt.Redirs {
		if call, ok := stmt.Cmd.(*syntax.CallExpr); ok && call.End().After(redirect.OpPos) {
			w.constructs |= profile.OddRedirect
		}
		if redirect.N != nil && strings.HasPrefix(redirect.N.Value, "{") {
			if name := strings.Trim(redirect.N.Value, "{}"); w.checkName(name) {
				w.checkAssigned(name, redirect.N.Value, unknownValue)
				*s = s.with(name, unknownValue)
			}
		}
		if redirect.Op == syntax.WordHdoc || redirect.Op == syntax.RdrAll {
			w.constructs |= profile.Decoration
		}
		if redirect.Op == syntax.RdrInOut {
			w.constructs |= profile.OddRedirect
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
				w.uncertain("a command has too many redirects")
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
	if !simple || !w.traits.FollowsPaths || !slices.ContainsFunc(stmt.Redirs, mayExpandVariable) || !strings.Contains(w.text(call), "=") {
		return s
	}
	return forgettingAssigned(call, s)
}

func mayExpandVariable(redirect *syntax.Redirect) bool {
	return redirect.Hdoc != nil || redirect.Word.Lit() == ""
}

// forgettingAssigned makes unknown each variable that expanding a command may assign.
func forgettingAssigned(call *syntax.CallExpr, s state) state {
	syntax.Walk(call, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			if len(call.Args) == 0 {
				s = s.with(node.Name.Value, value{text: fact.Unknown, secret: true})
			}
		case *syntax.ParamExp:
			if node.Param != nil && node.Exp != nil && (node.Exp.Op == syntax.AssignUnset || node.Exp.Op == syntax.AssignUnsetOrNull) {
				s = s.with(node.Param.Value, value{text: fact.Unknown, secret: true})
			}
		case *syntax.Stmt:
			return false // it runs in a subshell
		}
		return true
	})
	return s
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
	w.stdin = input{v.text + "\n", v.secret}
}

func (w *walker) heredoc(redirect *syntax.Redirect, s *state) value {
	quoted := isQuotedDelimiter(redirect.Word)
	if w.constructs |= profile.Heredoc; !quoted {
		w.constructs |= profile.UnquotedHeredoc
	}
	delimiter := w.text(redirect.Word)
	if rest := w.from(redirect.Word.End()); !strings.HasPrefix(strings.TrimLeft(rest, " "), "\n") {
		w.constructs |= profile.PipedHeredoc
	}
	if strings.ContainsAny(delimiter, "$`") {
		w.uncertain("the parser reads this heredoc's delimiter differently from bash")
	}
	if redirect.Hdoc == nil {
		return value{}
	}
	body := w.from(redirect.Hdoc.Pos())
	if redirect.ClosePos.IsValid() {
		body = w.between(redirect.Hdoc.Pos(), redirect.ClosePos)
	}
	if w.spend(len(body)) && heredocEndsEarly(strings.TrimRight(body, "\t"), unquoter().Replace(delimiter), quoted, redirect.Op == syntax.DashHdoc) {
		w.uncertain("bash may end this heredoc earlier than the parser does")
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
			w.constructs |= profile.OddRedirect
			continue
		case duplicates && isNumber(strings.TrimSuffix(word.Text, "-")):
			w.descriptors.noteCopy(redirect, word.Text)
			continue
		case duplicates && (holdsSubstitution(word.Text) || strings.Contains(word.Text, fact.Unknown)):
			w.uncertain("bash expands the target of >& twice")
		}
		var access paths.Access
		if w.traits.DistrustsOddPaths && (marks&fromTilde != 0 || word.Glob || strings.Contains(word.Text, "/..")) {
			access = paths.Unstable
		}
		if redirect.Op == syntax.RdrIn || redirect.Op == syntax.DplIn || redirect.Op == syntax.RdrInOut {
			targets += w.redirectTo(word.Text, word.Glob, access|paths.Reading, *s)
			w.noteInput(redirect, word, *s)
			if marks&fromProcess != 0 {
				w.stdin = pipedInput
			}
		}
		if redirect.Op != syntax.RdrIn && redirect.Op != syntax.DplIn {
			targets += w.redirectTo(word.Text, word.Glob, access|paths.Writing, *s)
		}
	}
	return targets
}

// redirectTo adds the target of a redirect, which no rule for its command covers.
func (w *walker) redirectTo(name string, glob bool, access paths.Access, s state) string {
	if access&paths.Writing != 0 {
		w.noteWritten(name, s.dirs)
	}
	if !slices.Contains(w.traits.FreeTargets, name) && name != processFile && w.blind == 0 {
		if w.hidden {
			access |= paths.Hidden
		}
		w.wrote = w.wrote || access&paths.Writing != 0 || w.traits.DistrustsCd
		w.touch(operand{name: name, glob: glob, access: access}, s.dirs)
	}
	switch {
	case w.runs == nil:
		return ""
	case access&paths.Writing != 0:
		return " > " + name
	}
	return " < " + name
}
