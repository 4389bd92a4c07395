package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// The shell itself prints words, in traces and in error messages, and one may be a secret.

// printsSecret stops an expansion whose value the shell may print.
func (w *walker) printsSecret(source string) {
	if !w.hidden {
		w.report(PrintsSecret, "", len(w.out.Atoms))
		w.out.Mark(w.out.Add(fact.Command, source, 0), 0, "the shell could print a secret from the environment")
	}
}

// givesValue tells an expansion that may be the whole value from those with which people check that it is set:
// ${#KEY}, ${KEY:+set} and ${KEY:0:4}.
func givesValue(node *syntax.ParamExp) bool {
	isAlternate := node.Exp != nil && (node.Exp.Op == syntax.AlternateUnset || node.Exp.Op == syntax.AlternateUnsetOrNull)
	isPart := node.Slice != nil && node.Slice.Length != nil
	return !node.Length && !isAlternate && !isPart
}

// noteCredential gives echo and printf the effect that printenv has for the same variable.
// In a substitution they only hand it on, as in "Basic $(echo "$USER:$TOKEN" | base64)".
func (w *walker) noteCredential(c *call, effect *commands.Effect) {
	inSubstitution := w.nested && w.scripts == 0
	if c.marks&credential != 0 && !inSubstitution && fact.PrintsWords(effect.Program()) {
		effect.Effects |= fact.Reveals
	}
}

// startsTracing reports whether an argument of set may turn on xtrace.
func startsTracing(word commands.Word) bool {
	return word.Text == "xtrace" || strings.HasPrefix(word.Text, "-") && strings.Contains(word.Text, "x")
}

// isErrorMessage reports whether the expansion is ${name:?message}.
func isErrorMessage(expansion *syntax.Expansion) bool {
	return expansion != nil && (expansion.Op == syntax.ErrorUnset || expansion.Op == syntax.ErrorUnsetOrNull)
}

// isQuiet reports whether test, [, : or true has a form that gives no error, which would quote an operand.
func isQuiet(words []commands.Word) bool {
	name, operands := words[0].Text, words[1:]
	if name == "[" && len(operands) > 0 {
		operands = operands[:len(operands)-1]
	}
	if len(operands) > 0 && operands[0].Text == "!" {
		operands = operands[1:]
	}
	switch {
	case name != "test" && name != "[", len(operands) < 2:
		return true
	case len(operands) == 2:
		return slices.Contains([]string{"-n", "-z", "-e", "-f", "-d", "-r", "-w", "-x", "-s", "-L"}, operands[0].Text)
	}
	return len(operands) == 3 && slices.Contains([]string{"=", "==", "!="}, operands[1].Text)
}
