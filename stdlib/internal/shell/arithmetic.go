package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
)

// Bash evaluates an operand of arithmetic again, and a subscript in it can run a command.
const evaluatedAgain = "bash evaluates as arithmetic some text that is not known to be a number"

func (w *walker) arithmetic(expression syntax.ArithmExpr, s *state) {
	defer w.leave(w.scope)
	if expression == nil || !w.descend() {
		return
	}
	switch node := expression.(type) {
	case *syntax.Word:
		w.number(node, s)
	case *syntax.ParenArithm:
		w.arithmetic(node.X, s)
	case *syntax.UnaryArithm:
		w.arithmetic(node.X, s)
		if node.Op == syntax.Inc || node.Op == syntax.Dec {
			w.assignNumber(node.X, s)
		}
	case *syntax.BinaryArithm:
		w.binaryArithmetic(node, s)
	default:
		w.unreadable(evaluatedAgain)
	}
}

func (w *walker) binaryArithmetic(node *syntax.BinaryArithm, s *state) {
	before := *s
	if node.Op != syntax.Assgn {
		w.arithmetic(node.X, s)
	}
	w.arithmetic(node.Y, s)
	op := node.Op.String()
	right, _ := node.Y.(*syntax.Word)
	if (op[0] == '/' || op[0] == '%' || op == "**") && (right == nil || !isPositive(right.Lit())) {
		w.mayAbort(*s)
	}
	switch {
	case op == "&&" || op == "||" || op == "?" || op == ":":
		*s = merge(before, *s) // the right side may not be evaluated
	case strings.HasSuffix(op, "=") && !slices.Contains([]string{"==", "!=", "<=", ">="}, op):
		w.assignNumber(node.X, s)
	}
}

func (w *walker) assignNumber(target syntax.ArithmExpr, s *state) {
	word, ok := target.(*syntax.Word)
	if !ok || !syntax.ValidName(word.Lit()) {
		w.unreadable(evaluatedAgain)
		return
	}
	number := unknownNumber
	w.checkAssigned(word.Lit(), w.text(word), number)
	if old, set := s.lookup(word.Lit()); w.freezes && set {
		number.numeric = old.numeric
	}
	*s = s.with(word.Lit(), number)
}

// number checks that a word is a number, or the name of a variable that holds one.
func (w *walker) number(word *syntax.Word, s *state) {
	v := w.evaluate(word, s)
	if word.Lit() == "" {
		w.note(OtherVariable)
	}
	if syntax.ValidName(v.text) {
		w.note(OtherVariable)
		v = w.variable(v.text, *s)
	}
	isLiteral := match.MadeOf(v.text, match.Digits+"abcdefABCDEFxX#") && isNumber(v.text[:1])
	if !v.numeric && !isLiteral {
		w.unreadable(evaluatedAgain)
	} else if v.text != fact.Unknown && v.text != "0" && !isPositive(strings.TrimPrefix(v.text, "-")) {
		w.mayAbort(*s) // as 08 does
	}
}

func isPositive(text string) bool { return isNumber(text) && text[0] > '0' }

// testClause walks [[ ]], which is a command to rules.
func (w *walker) testClause(node *syntax.TestClause, s *state) {
	before := *s
	w.test(node.X, s)
	*s = merge(before, *s) // it may stop at any && or ||
	text := w.text(node)
	w.spend(len(text))
	fields := strings.Fields(text)
	w.addBuiltin(&call{text: text, words: commands.Words(fields), sources: fields}, true, *s)
}

func (w *walker) test(expression syntax.TestExpr, s *state) {
	defer w.leave(w.scope)
	if !w.descend() {
		return
	}
	switch node := expression.(type) {
	case *syntax.Word:
		w.evaluate(node, s)
	case *syntax.ParenTest:
		w.test(node.X, s)
	case *syntax.UnaryTest:
		if word, ok := node.X.(*syntax.Word); ok && (node.Op == syntax.TsVarSet || node.Op == syntax.TsRefVar) {
			w.checkName(w.evaluate(word, s).text)
		} else {
			w.test(node.X, s)
		}
	case *syntax.BinaryTest:
		w.binaryTest(node, s)
	default:
		w.unreadable("it uses a test that permc does not know")
	}
}

func (w *walker) binaryTest(node *syntax.BinaryTest, s *state) {
	compares := slices.Contains([]string{"-eq", "-ne", "-lt", "-le", "-gt", "-ge"}, node.Op.String())
	for _, side := range []syntax.TestExpr{node.X, node.Y} {
		word, isWord := side.(*syntax.Word)
		if isWord && node.Op == syntax.TsReMatch && slices.ContainsFunc(word.Parts, hidesCommand) {
			w.unreadable("bash may run text inside a regular expression")
		}
		if isWord && compares {
			w.number(word, s)
		} else {
			w.test(side, s)
		}
	}
}

// checkName checks text that bash takes as a variable's name.
func (w *walker) checkName(name string) bool {
	if !syntax.ValidName(name) {
		w.unreadable("bash evaluates a variable's name that is computed or has a subscript")
		return false
	}
	return true
}
