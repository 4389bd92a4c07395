package languages

import (
	"strconv"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Awk reads a program for the files that it opens, the commands that it runs, and its use of the environment.
//
// Awks disagree on where some strings and regular expressions end. From such a place on, all text counts as code.
func Awk(program string) Findings {
	a := awkReader{rest: program}
	a.found.Unknown = strings.Contains(program, "\\\n") // awks join such lines at different stages
	for a.rest != "" {
		if !a.token() {
			a.assumeCode()
			return a.found
		}
	}
	// The rest of a statement may be in another -e.
	a.found.Unknown = a.found.Unknown || a.braces != 0
	return a.found
}

// awkPlace is what the last token says about the next.
type awkPlace uint8

const (
	atStart       awkPlace = iota // of a statement, or within a parenthesis
	afterOperator                 // so a slash starts a regular expression
	afterOperand                  // so a slash divides
	afterEither                   // awks differ on what a slash is
)

type awkReader struct {
	rest  string
	found Findings
	place awkPlace

	braces, parentheses int
	// conditions has a bit for each open parenthesis, the innermost lowest, set if it follows a word such as "if".
	conditions     uint64
	wantsCondition bool
	// Within print ">" redirects, and within getline "<" does. Each depth is that of the parentheses at the keyword.
	printing, reading     bool
	printDepth, readDepth int
}

const nameBytes = letters + digits + "_"

// token reads one token, or reports that it cannot tell where that ends.
func (a *awkReader) token() bool {
	switch b := a.rest[0]; {
	case b == ' ' || b == '\t' || b == '\r':
		a.rest = a.rest[1:]
	case b == '#':
		a.rest = a.rest[len(upTo(a.rest, "\n")):]
	case b == '"':
		return a.text()
	case b == '/':
		return a.slash()
	case strings.IndexByte(digits+".", b) >= 0:
		return a.number()
	case strings.IndexByte(nameBytes, b) >= 0:
		a.name()
	case b == '\\' || b >= 0x80:
		return false
	default:
		a.punctuation()
	}
	return true
}

func (a *awkReader) advance(length int, place awkPlace) { a.rest, a.place = a.rest[length:], place }

// text reads a string. One that stands alone before a pipe is a command.
func (a *awkReader) text() bool {
	length := awkLiteralLength(a.rest)
	if length == 0 {
		return false
	}
	quoted, standsAlone := a.rest[:length], a.place == atStart && !a.printing
	a.advance(length, afterOperand)
	next := strings.TrimLeft(a.rest, " \t")
	if standsAlone && strings.HasPrefix(next, "|") && !strings.HasPrefix(next, "||") {
		a.rest = next[1:]
		a.run(awkValue(quoted))
	}
	return true
}

func (a *awkReader) slash() bool {
	switch {
	case a.place == afterEither:
		return false
	case a.place == afterOperand && strings.HasPrefix(a.rest, "/="): // gawk may start a regular expression with it
		return false
	case a.place == afterOperand:
		a.advance(1, afterOperator)
		return true
	}
	length := awkLiteralLength(a.rest)
	a.advance(length, afterEither)
	return length > 0
}

// number refuses one that runs into a name, as in 1system("x").
func (a *awkReader) number() bool {
	number := leading(a.rest, nameBytes+".")
	if !match.MadeOf(number, digits+".xXabcdefABCDEF") {
		return false
	}
	a.advance(len(number), afterOperand)
	return true
}

func (a *awkReader) name() {
	name := leading(a.rest, nameBytes)
	a.advance(len(name), afterOperand)
	switch name {
	case "print", "printf":
		a.printing, a.printDepth, a.place = true, a.parentheses, afterOperator
	case "getline":
		if !a.reading {
			a.reading, a.readDepth = true, a.parentheses
		}
		a.place = afterEither
	case "if", "while", "for", "switch":
		a.wantsCondition, a.place = true, afterEither
	case "BEGIN", "END", "BEGINFILE", "ENDFILE", "break", "case", "continue", "default", "delete", "do", "else", "exit",
		"func", "function", "in", "length", "next", "nextfile", "return":
		a.place = afterEither
	case "system":
		a.found.ExactOnly = true
		arguments, _ := strings.CutPrefix(strings.TrimLeft(a.rest, " \t"), "(")
		a.run(awkOperand(arguments, ")"))
	case "ENVIRON":
		a.found.Effects |= fact.Reveals
	case "ARGV", "SYMTAB", "extension": // they reach other files, any variable, and other code
		a.found.Unknown = true
	}
}

func (a *awkReader) punctuation() {
	if hasAnyPrefix(a.rest, []string{"||", ">=", "<="}) {
		a.advance(2, afterOperator)
		return
	}
	if hasAnyPrefix(a.rest, []string{"++", "--"}) {
		a.advance(2, afterEither)
		return
	}
	b, before := a.rest[0], a.place
	a.advance(1, afterOperator)
	switch b {
	case '\n':
		if before != afterOperator { // else the expression may go on
			a.endStatement()
		}
	case ';':
		a.endStatement()
	case '{':
		a.braces++
		a.endStatement()
	case '}':
		a.braces--
		a.endStatement()
	case '(':
		a.open()
	case ')':
		a.close()
	case ']':
		a.place = afterOperand
	case '$':
		a.place = afterEither
	case '@': // it loads code, or calls a function by a computed name
		a.found.Unknown = true
	case '|', '>', '<':
		a.redirect(b)
	}
}

func (a *awkReader) endStatement() {
	a.place = atStart
	a.printing = a.printing && a.parentheses > a.printDepth
	a.reading = a.reading && a.parentheses > a.readDepth
}

func (a *awkReader) open() {
	const deepest = 64
	a.parentheses++
	a.found.Unknown = a.found.Unknown || a.parentheses > deepest
	a.conditions <<= 1
	if a.wantsCondition {
		a.conditions |= 1
	}
	a.wantsCondition, a.place = false, atStart
}

func (a *awkReader) close() {
	a.parentheses--
	a.place = afterOperand
	if a.conditions&1 != 0 {
		a.place = afterEither
	}
	a.conditions >>= 1
	a.reading = a.reading && a.parentheses >= a.readDepth
}

// redirect reads what follows a character that may open a file or a pipe.
func (a *awkReader) redirect(operator byte) {
	const statementEnds = ";}\n"
	inPrint := a.printing && a.parentheses <= a.printDepth
	switch {
	case operator == '|' && inPrint:
		a.run(awkOperand(a.rest, statementEnds))
	case operator == '|':
		a.run(fact.Unknown)
	case operator == '>' && inPrint:
		a.rest = strings.TrimPrefix(a.rest, ">")
		a.found.Writes = a.withFile(a.found.Writes, awkOperand(a.rest, statementEnds))
	case operator == '<' && a.reading:
		a.found.Reads = a.withFile(a.found.Reads, awkOperand(a.rest, statementEnds+")>"))
	}
}

func (a *awkReader) withFile(files []string, name string) []string {
	switch {
	case match.List("-,/dev/null,/dev/stdin,/dev/stdout,/dev/stderr").Has(name):
		return files
	case name == fact.Unknown || strings.HasPrefix(name, "/inet"): // gawk opens a connection for that
		a.found.Unknown = true
	}
	return append(files, name)
}

func (a *awkReader) run(command string) {
	a.found.Effects |= fact.Executes
	if command == fact.Unknown {
		a.found.ExactOnly = true
		return
	}
	a.found.Runs = append(a.found.Runs, command)
}

// assumeCode judges the rest of the program as if none of it were a string, a regular expression or a comment.
func (a *awkReader) assumeCode() {
	text := a.rest
	if strings.Contains(text, "ENVIRON") {
		a.found.Effects |= fact.Reveals
	}
	if callsSystem(text) {
		a.run(fact.Unknown)
	}
	mayReach := containsAny(text, "ARGV", "SYMTAB", "extension", "getline", "@")
	mayRead := a.reading && strings.Contains(text, "<")
	if !a.printing {
		_, text, _ = strings.Cut(text, "print")
	}
	mayPipe := strings.Count(text, "|") > 2*strings.Count(text, "||")
	mayWrite := strings.Count(text, ">") > strings.Count(text, ">=")
	a.found.Unknown = a.found.Unknown || mayReach || mayRead || mayPipe || mayWrite
}

func callsSystem(text string) bool {
	for {
		_, after, found := strings.Cut(text, "system")
		if !found || strings.HasPrefix(strings.TrimLeft(after, " \t\r\\\n"), "(") {
			return found
		}
		text = after
	}
}

// awkOperand returns the value of the expression that text starts with, if that is one string before one of the ends.
// Otherwise it returns fact.Unknown.
func awkOperand(text, ends string) string {
	text = strings.TrimLeft(text, " \t")
	if !strings.HasPrefix(text, `"`) {
		return fact.Unknown
	}
	length := awkLiteralLength(text)
	next := strings.TrimLeft(text[length:], " \t")
	if length == 0 || next != "" && strings.IndexByte(ends, next[0]) < 0 {
		return fact.Unknown
	}
	return awkValue(text[:length])
}

// awkValue unquotes a string, or returns fact.Unknown if awks may differ on its escapes.
func awkValue(quoted string) string {
	value, err := strconv.Unquote(quoted)
	if err != nil || containsAny(quoted, `\x`, `\u`, `\U`, `\0`) {
		return fact.Unknown
	}
	return value
}

// awkLiteralLength returns the length of the string or regular expression that text starts with,
// or 0 if that is not certain.
func awkLiteralLength(text string) int {
	inBracket := false
	for i := 1; i < len(text); i++ {
		switch b := text[i]; {
		case b == '\n' || b >= 0x80 && strings.HasPrefix(text[i+1:], `\`): // in some encodings that is one character
			return 0
		case b == '\\':
			i++
		case inBracket && strings.HasPrefix(text[i:], "[:"):
			class := leading(text[i+2:], letters)
			if !strings.HasPrefix(text[i+2+len(class):], ":]") {
				return 0
			}
			i += len(class) + len(":]") + 1
		case text[0] == '/' && b == '[':
			if inBracket || hasAnyPrefix(text[i+1:], []string{"]", "^]"}) {
				return 0
			}
			inBracket = true
		case b == ']':
			inBracket = false
		case b == text[0] && inBracket:
			return 0
		case b == text[0]:
			return i + 1
		}
	}
	return 0
}

// leading returns the start of a text that is made of some bytes.
func leading(text, set string) string { return text[:len(text)-len(strings.TrimLeft(text, set))] }

// upTo returns the start of a text that has none of some bytes.
func upTo(text, set string) string {
	if end := strings.IndexAny(text, set); end >= 0 {
		return text[:end]
	}
	return text
}
