package shell

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// variable returns what a variable holds, whether the line set it or not.
func (w *walker) variable(name string, s state) value {
	switch v, set := s.lookup(name); {
	case name == "?" || name == "$" || name == "#" || name == "!":
		return unknownNumber
	case set:
		return v
	case name == "HOME" && w.world.Home != "":
		return value{text: w.world.Home}
	case name == "PWD" && len(s.dirs) == 1:
		return value{text: s.dirs[0]}
	case name == "RANDOM" || name == "SECONDS" || name == "LINENO" || name == "UID" || name == "PPID":
		return unknownNumber
	}
	return unknown(name[0] > '@' && !commands.PublicVariable(name))
}

func (f *fields) parameter(node *syntax.ParamExp, quoted bool) {
	w := f.w
	if node.Param == nil || node.Param.Value == "" || node.NestedParam != nil || node.Flags != nil {
		w.unreadable("it uses an expansion that permc does not know")
		f.addValue(unknownValue, quoted)
		return
	}
	name := node.Param.Value
	v := w.variable(name, f.state)
	_, set := f.state.lookup(name)
	plain := !node.Excl && !node.Length && node.Index == nil && node.Slice == nil && node.Repl == nil && node.Exp == nil
	withinQuotedText := quoted && !f.alone
	if v.secret && commands.NamesCredential(name) && givesValue(node) {
		f.marks |= credential
	}
	switch {
	case plain && (name == "HOME" && node.Short || withinQuotedText && set && v.text == fact.Unknown):
		w.note(SimpleVariable)
	case plain && withinQuotedText && !set:
		w.note(SimpleVariable)
		w.report(QuotedVariable, name, 0)
	case plain && set && v.text != fact.Unknown:
		w.note(LiteralVariable)
	default:
		w.note(OtherVariable)
	}
	if !plain {
		before := f.state
		v = w.modified(node, v, &f.state)
		f.state = merge(before, f.state) // its operands may not be expanded
	}
	if v.secret && w.traces {
		w.printsSecret(w.text(node))
	}
	if v.text == fact.Unknown && (node.Exp == nil || node.Exp.Op != syntax.ErrorUnsetOrNull) {
		f.marks |= mayBeEmpty
	}
	f.addValue(v, quoted)
	f.word.Splits = f.word.Splits || name == "@" || node.Index != nil || node.Names != 0
}

// modified returns the value of ${name...}, and walks what is inside it.
func (w *walker) modified(node *syntax.ParamExp, v value, s *state) value {
	defer w.leave(w.scope)
	if !w.descend() {
		return unknownValue
	}
	if !isWholeArray(node.Index) {
		if node.Excl && node.Names == 0 {
			w.unreadable("bash evaluates the name in ${!x} again")
		}
		w.arithmetic(node.Index, s)
	}
	if node.Slice != nil {
		w.arithmetic(node.Slice.Offset, s)
		w.arithmetic(node.Slice.Length, s)
	}
	if mayBeRefused(node) {
		w.mayAbort(*s)
	}
	var operands []*syntax.Word
	if node.Repl != nil {
		operands = append(operands, node.Repl.Orig, node.Repl.With)
	}
	if node.Exp != nil {
		operands = append(operands, node.Exp.Word)
	}
	result := value{text: fact.Unknown, secret: v.secret && !node.Length, numeric: node.Length}
	for _, operand := range operands {
		if operand != nil && slices.ContainsFunc(operand.Parts, hidesCommand) {
			w.unreadable("bash may run text inside ${...} that the parser takes as literal")
		}
		if w.evaluate(operand, s).secret {
			result.secret = true
			if isErrorMessage(node.Exp) {
				w.printsSecret(w.text(node))
			}
		}
	}
	if node.Exp != nil {
		return w.expanded(node, v, result, s)
	}
	return result
}

func (w *walker) expanded(node *syntax.ParamExp, v, result value, s *state) value {
	switch node.Exp.Op {
	case syntax.OtherParamOps:
		if node.Exp.Word == nil || node.Exp.Word.Lit() == "P" {
			w.unreadable("bash evaluates ${x@P} again")
		}
	case syntax.AssignUnset, syntax.AssignUnsetOrNull:
		w.checkAssigned(node.Param.Value, w.text(node), result)
		*s = s.with(node.Param.Value, result)
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		if v.text != "" && !isComputed(v.text) && node.Index == nil {
			return v
		}
	}
	return result
}

// mayBeRefused reports whether an expansion has a length or a subscript, is ${x@op}, or assigns what is no variable.
func mayBeRefused(node *syntax.ParamExp) bool {
	hasBound := node.Slice != nil && node.Slice.Length != nil || node.Index != nil && !isWholeArray(node.Index)
	isTransform := node.Exp != nil && node.Exp.Op == syntax.OtherParamOps
	return hasBound || isTransform || assignsDefault(node) && !syntax.ValidName(node.Param.Value)
}

// assignsDefault reports whether an expansion is ${x=y} or ${x:=y}.
func assignsDefault(node *syntax.ParamExp) bool {
	return node.Exp != nil && (node.Exp.Op == syntax.AssignUnset || node.Exp.Op == syntax.AssignUnsetOrNull)
}

func isWholeArray(index syntax.ArithmExpr) bool {
	word, ok := index.(*syntax.Word)
	return ok && (word.Lit() == "@" || word.Lit() == "*")
}

// apart walks a substitution in a scope of its own, and keeps its commands apart from those around them.
func (w *walker) apart(walk func()) {
	defer w.leave(w.scope)
	defer w.runs.resume(w.runs.suspend())
	w.nested = true
	walk()
}

// message appends a commit message, whose text is known, and walks the command that prints it.
func (f *fields) message(text string, walk func()) {
	f.w.note(Substitution)
	f.w.apart(func() {
		f.w.hidden = true
		f.w.muted |= ^Unreadable
		walk()
	})
	f.add(text)
}

func (f *fields) substitution(node *syntax.CmdSubst, quoted bool) {
	w := f.w
	if node.TempFile || node.ReplyVar || node.Backquotes && hasInnerBackquote(w.text(node)) {
		w.unreadable("the parser reads this substitution differently from bash")
	}
	if text, ok := heredocMessage(node); ok && quoted {
		f.message(text, func() { w.statements(node.Stmts, f.state) })
		return
	}
	withinQuotedText := quoted && !f.alone
	isWholeValue := f.assigns && !quoted && f.alone
	if !withinQuotedText && !isWholeValue {
		w.note(BareSubstitution)
	}
	w.note(Substitution)
	w.apart(func() { w.subshell(node.Stmts, f.state) })
	v := w.output(node.Stmts, f.state)
	if f.alone && v.text == fact.Unknown {
		f.marks |= substituted
	}
	f.addValue(v, quoted)
	isOneWord := v.plain && !w.ifsChanged
	f.word.Splits = f.word.Splits || v.numeric && !isOneWord && f.splits && !quoted
}

// heredocMessage returns the text of `$(cat <<'EOF' ...)`.
func heredocMessage(node *syntax.CmdSubst) (string, bool) {
	hasOneRedirect := len(node.Stmts) == 1 && len(node.Stmts[0].Redirs) == 1
	if !hasOneRedirect || !slices.Equal(literalWords(node.Stmts[0]), []string{"cat"}) {
		return "", false
	}
	redirect := node.Stmts[0].Redirs[0]
	if redirect.Op != syntax.Hdoc || redirect.Hdoc == nil || redirect.N != nil || !isQuotedDelimiter(redirect.Word) {
		return "", false
	}
	return strings.TrimRight(redirect.Hdoc.Lit(), "\n"), true
}

// literalWords returns the words of a simple command, with "" for those that are not plain text.
func literalWords(stmt *syntax.Stmt) []string {
	call, ok := stmt.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Assigns) > 0 {
		return nil
	}
	words := make([]string, len(call.Args))
	for i, word := range call.Args {
		words[i] = word.Lit()
	}
	return words
}

// decodeANSI returns the text of $'...'. It is unknown if it holds an escape that is rare, or gives no text.
func decodeANSI(text string) string {
	var decoded []byte
	for text != "" {
		if text[0] != '\\' || len(text) == 1 {
			decoded, text = append(decoded, text[0]), text[1:]
			continue
		}
		if at := strings.IndexByte(`eE'"`, text[1]); at >= 0 {
			decoded, text = append(decoded, "\x1b\x1b'\""[at]), text[2:]
			continue
		}
		r, multibyte, rest, err := strconv.UnquoteChar(text, 0)
		switch {
		case err != nil || r == 0:
			return fact.Unknown
		case multibyte:
			decoded = utf8.AppendRune(decoded, r)
		default:
			decoded = append(decoded, byte(r))
		}
		text = rest
	}
	if !utf8.Valid(decoded) {
		return fact.Unknown
	}
	return string(decoded)
}
