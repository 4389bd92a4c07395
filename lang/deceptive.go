package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const deceptiveFormat = "%U is invisible, or only looks like a plain character: retype it"

// isDeceptive reports whether a character is one that editors and web pages put in place of a blank, a dash or a quote.
func isDeceptive(r rune) bool {
	return isInvisible(r) || strings.ContainsRune("‘’“”‐‑–—−", r)
}

func isInvisible(r rune) bool {
	return r > unicode.MaxASCII && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
}

// checkRuleString finds a pasted character, with which a rule string would look right and match nothing.
// One that is meant goes after a backslash or, in a command, in quotes.
func checkRuleString(text string, start Position) *Error {
	tool, _, _ := strings.Cut(text, "(")
	isCommand := tool == "Bash" || tool == "PowerShell"
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		mayBeInName := !isCommand && at > len(tool) && !isInvisible(r) // files do have such dashes and quotes
		switch {
		case r == '\\':
			_, escaped := utf8.DecodeRuneInString(text[at+size:])
			size += escaped
		case isCommand && (r == '\'' || r == '"'):
			size = unquote(text[at:], &strings.Builder{})
			if size == 0 { // a quote may stay open under a star
				return nil
			}
		case isDeceptive(r) && !mayBeInName:
			return errorAt(start.after(text, text[at:]), deceptiveFormat, r)
		}
		at += size
	}
	return nil
}
