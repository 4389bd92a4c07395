package shell

import "strings"

// Most lines are words, quotes, globs, a commit message, a few operators and 2>&1. The scanner reads
// those without the parser, and gives up on anything else. A fuzz test holds the two together.

// token ends a command.
type token struct {
	from, to int // the command's source
	parts    int // how many there are up to here
	discards int // how many redirects to /dev/null it has
	operator string
	// mixed says that it has a redirect other than a single 2>/dev/null.
	mixed bool
}

func isReserved(word string) bool {
	switch word {
	case "if", "then", "elif", "else", "fi", "for", "select", "while", "until", "do", "done", "case", "esac", "in", "function",
		"time", "coproc", "let", "export", "declare", "typeset", "local", "readonly", "nameref", "!", "{", "}":
		return true
	}
	return false
}

// scan reports whether it could read the whole line.
func (w *walker) scan(line string) bool {
	const mostCommands = 64
	w.tokens, w.parts, line = w.tokens[:0], w.parts[:0], strings.TrimSuffix(line, "\n")
	for at := 0; len(w.tokens) < mostCommands; {
		t, next := w.scanCommand(line, at)
		if next < 0 {
			break
		}
		if w.tokens, at = append(w.tokens, t), next; t.operator == "" {
			return parserGap(line) == ""
		}
	}
	return false
}

// scanCommand reads a command and the operator after it. It returns where the next starts, or -1.
func (w *walker) scanCommand(line string, at int) (token, int) {
	const mostDiscards = 8 // the limit on a command's redirects is left to the parser's walk
	t, redirected := token{from: -1}, false
	for t.operator == "" && at < len(line) {
		rest, length := line[at:], 1
		switch c := rest[0]; {
		case c == ' ':
		case c == '\n':
			t.operator = ";"
		case c == '\\' && strings.HasPrefix(rest, "\\\n"):
			length = 2
		case c == '&' || c == '|' || c == ';':
			if t.operator = scanOperator(rest); t.operator == "" {
				return t, -1
			}
			length = len(t.operator)
		case (c == '2' || c == '>') && freeRedirect(rest) > 0 && t.from >= 0:
			length = freeRedirect(rest)
			t.mixed, redirected = redirected || rest[:length] != "2>/dev/null", true
			t.discards += strings.Count(rest[:length], "/dev/null")
			if t.discards > mostDiscards {
				return t, -1
			}
		default:
			if length = w.scanWord(rest); length == 0 || redirected || c == '=' {
				return t, -1
			}
			if t.to = at + length; t.from < 0 {
				if t.from = at; isReserved(rest[:length]) || strings.IndexByte(rest[:length], '=') >= 0 {
					return t, -1
				}
			}
		}
		at += length
	}
	if t.parts = len(w.parts); t.from < 0 {
		return t, -1
	}
	return t, at
}

func scanOperator(text string) string {
	for _, op := range [...]string{"&&", "||", "|", ";"} {
		if rest, ok := strings.CutPrefix(text, op); ok && rest != "" && strings.IndexByte("&|;", rest[0]) < 0 {
			return op
		}
	}
	return ""
}

func endsWord(rest string) bool {
	return rest == "" || rest[0] == ' ' || rest[0] == ';' || rest[0] == '|' || rest[0] == '&' || rest[0] == '\n'
}

// freeRedirect returns the length of the redirect that starts the text, if it touches no file.
func freeRedirect(text string) int {
	for _, redirect := range [...]string{"2>&1", "2>/dev/null", ">/dev/null", "> /dev/null"} {
		if rest, ok := strings.CutPrefix(text, redirect); ok && endsWord(rest) {
			return len(redirect)
		}
	}
	return 0
}
