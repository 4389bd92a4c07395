// Package scan reads the common shell lines without a parser and without allocating.
//
// Most lines are words, quotes, globs, a commit message, a few operators and 2>&1. The scanner gives up on anything
// else. Tests in the packages that use it hold it to the parser.
package scan

import "strings"

// Line is a line that has been read. It is reused.
type Line struct {
	Commands []Command
	parts    []Part
}

// Command is a simple command, and the operator after it.
type Command struct {
	From, To int // its source, without redirects
	Discards int // how many redirects to /dev/null it has
	// Mixed says that it has a redirect other than a single 2>/dev/null.
	Mixed    bool
	Operator string // empty for the last command
	partsEnd int
}

// Parts returns the parts of the words of the nth command.
func (l *Line) Parts(n int) []Part {
	start := 0
	if n > 0 {
		start = l.Commands[n-1].partsEnd
	}
	return l.parts[start:l.Commands[n].partsEnd]
}

// Read reports whether it could read the whole text. What stands in quotes may be any bytes.
func (l *Line) Read(text string) bool {
	const mostCommands = 64
	l.Commands, l.parts = l.Commands[:0], l.parts[:0]
	text = strings.TrimSuffix(text, "\n")
	for at := 0; len(l.Commands) < mostCommands; {
		command, next := l.readCommand(text, at)
		if next < 0 {
			break
		}
		l.Commands = append(l.Commands, command)
		if command.Operator == "" {
			return true
		}
		at = next
	}
	return false
}

// readCommand reads a command and the operator after it. It returns where the next starts, or -1.
func (l *Line) readCommand(line string, at int) (Command, int) {
	const mostDiscards = 8 // the limit on a command's redirects is left to the parser's walk
	command, redirected := Command{From: -1}, false
	for command.Operator == "" && at < len(line) {
		rest, length := line[at:], 1
		switch c := rest[0]; {
		case c == ' ':
		case c == '\n':
			command.Operator = ";"
		case c == '\\' && strings.HasPrefix(rest, "\\\n"):
			length = 2
		case c == '&' || c == '|' || c == ';':
			command.Operator = operatorAt(rest)
			if command.Operator == "" {
				return command, -1
			}
			length = len(command.Operator)
		case (c == '2' || c == '>') && freeRedirect(rest) > 0 && command.From >= 0:
			length = freeRedirect(rest)
			command.Mixed, redirected = redirected || rest[:length] != "2>/dev/null", true
			command.Discards += strings.Count(rest[:length], "/dev/null")
			if command.Discards > mostDiscards {
				return command, -1
			}
		default:
			length = l.readWord(rest)
			isFirst := command.From < 0
			if length == 0 || redirected || c == '=' || isFirst && !isProgram(rest[:length]) {
				return command, -1
			}
			if isFirst {
				command.From = at
			}
			command.To = at + length
		}
		at += length
	}
	if command.From < 0 {
		return command, -1
	}
	command.partsEnd = len(l.parts)
	return command, at
}

// isProgram reports whether a command's first word is neither syntax nor an assignment.
func isProgram(word string) bool { return !IsReserved(word) && strings.IndexByte(word, '=') < 0 }

func operatorAt(text string) string {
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

// IsReserved reports whether a word is syntax where a program would stand.
func IsReserved(word string) bool {
	switch word {
	case "if", "then", "elif", "else", "fi", "for", "select", "while", "until", "do", "done", "case", "esac", "in", "function",
		"time", "coproc", "let", "export", "declare", "typeset", "local", "readonly", "nameref", "!", "{", "}":
		return true
	}
	return false
}

// ContinuesLine reports whether the text has a backslash at the end of a line.
func ContinuesLine(text string) bool { return strings.Contains(text, "\\\n") }
