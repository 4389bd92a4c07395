package shell

import (
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/stdlib/internal/commands"
	"mvdan.cc/sh/v3/syntax"
)

// These checks find text that parses, but that bash reads another way: it runs a command
// that is not in the tree.

// parserGap says why the text as a whole cannot be trusted to the parser, or returns "".
func parserGap(text string) string {
	switch {
	case strings.IndexByte(text, '\r') >= 0:
		return "it holds a carriage return, which bash takes for a letter"
	case strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text):
		return "it holds a NUL, or a byte that is not UTF-8"
	case strings.Contains(text, "$\\\n"):
		return "a $ stands before a continued line"
	}
	return ""
}

// redirectsIntoElement reports whether a word and the text after it are {name[subscript]}>file.
func redirectsIntoElement(word, after string) bool {
	return strings.HasSuffix(word, "]}") && word[0] == '{' && after != "" && (after[0] == '<' || after[0] == '>')
}

// holdsSubstitution reports whether text would run a command if bash evaluated it again.
func holdsSubstitution(text string) bool {
	return commands.ContainsAny(text, "$(", "`", "<(", ">(", "$'", "$[")
}

// hidesCommand reports whether a part that the parser takes as text holds a substitution.
func hidesCommand(part syntax.WordPart) bool {
	switch node := part.(type) {
	case *syntax.Lit:
		return holdsSubstitution(node.Value)
	case *syntax.SglQuoted:
		return node.Dollar || holdsSubstitution(node.Value)
	}
	return false
}

// hasInnerBackquote reports whether bash would end a backquoted span earlier than the parser did.
func hasInnerBackquote(span string) bool {
	for i := 1; i < len(span)-1; i++ {
		switch span[i] {
		case '\\':
			i++
		case '`':
			return true
		}
	}
	return false
}

func isQuotedDelimiter(delimiter *syntax.Word) bool {
	literal := delimiter.Lit()
	return literal == "" || strings.Contains(literal, `\`)
}

// heredocEndsEarly reports whether bash could take a line of the body for its end.
func heredocEndsEarly(body, delimiter string, redirect *syntax.Redirect) bool {
	body = strings.TrimRight(body, "\t")
	if !isQuotedDelimiter(redirect.Word) {
		body = strings.ReplaceAll(body, "\\\n", "")
	}
	for line := range strings.Lines(body) {
		line = strings.TrimSuffix(line, "\n")
		if redirect.Op == syntax.DashHdoc {
			line = strings.TrimLeft(line, "\t")
		}
		if rest, ok := strings.CutPrefix(line, delimiter); ok && (rest == "" || strings.Contains(rest, ")")) {
			return true
		}
	}
	return false
}

// zshReadsOtherwise reports whether zsh, which an agent may use, runs another program for this first word.
func zshReadsOtherwise(program string) bool {
	return program == "-" || program == "repeat" || len(program) > 1 && (program[0] == '=' || program[0] == '{')
}
