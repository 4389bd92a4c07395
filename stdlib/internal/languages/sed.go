package languages

import (
	"slices"
	"strings"
)

// Sed reads a sed script. One that writes or runs something needs an exact rule.
func Sed(text string) Findings {
	script := readSed(text)
	found := Findings{Reads: script.reads, Writes: script.writes, Unknown: !script.valid}
	found.ExactOnly = len(script.writes)+len(script.runs) > 0
	found.RunsData = slices.Contains(script.runs, "")
	found.Runs = slices.DeleteFunc(script.runs, func(run string) bool { return run == "" })
	return found
}

// sedScript is what a sed script does besides printing.
type sedScript struct {
	reads, writes []string
	runs          []string // an empty one runs the text that is being edited
	valid         bool

	rest string
}

func readSed(text string) sedScript {
	s := sedScript{rest: text, valid: true}
	for s.skip(" \t\n;"); s.valid && s.rest != ""; s.skip(" \t\n;") {
		s.address()
		if s.skip(" \t"); s.accept(",") {
			s.skip(" \t")
			s.address()
		}
		s.skip(" \t!")
		s.command()
	}
	return s
}

func (s *sedScript) skip(set string) { s.rest = strings.TrimLeft(s.rest, set) }

func (s *sedScript) accept(prefix string) (ok bool) {
	s.rest, ok = strings.CutPrefix(s.rest, prefix)
	return ok
}

// next returns the next byte; at the end the script is invalid.
func (s *sedScript) next() byte {
	if s.rest == "" {
		s.valid = false
		return 0
	}
	b := s.rest[0]
	s.rest = s.rest[1:]
	return b
}

func (s *sedScript) line() (text string) {
	text, s.rest, _ = strings.Cut(s.rest, "\n")
	return strings.TrimLeft(text, " \t")
}

func (s *sedScript) address() {
	switch {
	case s.accept("/"):
		s.delimited('/', true)
		s.skip("IM")
	case s.accept(`\`):
		s.delimited(s.next(), true)
		s.skip("IM")
	default:
		s.skip(digits + "$~+")
	}
}

// delimited skips to the end of a regular expression or a replacement.
func (s *sedScript) delimited(end byte, regexp bool) {
	if end == '\\' || end == '\n' || end == '[' || end >= 0x80 {
		s.valid = false
	}
	for s.valid {
		switch b := s.next(); {
		case b == end:
			return
		case b == '\\':
			s.next()
		case b == '\n':
			s.valid = false
		case b == '[' && regexp:
			s.bracket(end)
		}
	}
}

// bracket skips a bracket expression. A delimiter in it does not end the expression.
func (s *sedScript) bracket(end byte) {
	s.accept("^")
	s.accept("]")
	for s.valid {
		switch b := s.next(); {
		case b == ']':
			return
		case b == '\n':
			s.valid = false
		case b == '[' && s.rest != "" && strings.IndexByte(":.=", s.rest[0]) >= 0:
			class, rest, ok := strings.Cut(s.rest[1:], s.rest[:1]+"]")
			s.rest, s.valid = rest, ok && strings.IndexByte(class, end) < 0
		}
	}
}

func (s *sedScript) command() {
	switch b := s.next(); b {
	case '{', '}', '=', 'd', 'D', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z', 'F':
	case 'l', 'q', 'Q':
		s.skip(" " + digits)
	case ':', 'b', 't', 'T':
		// GNU ends a label at a semicolon or a blank, and BSD later, so GNU's reading sees more.
		s.skip(" \t")
		s.skip(letters + digits + "_")
		s.valid = s.rest == "" || strings.IndexByte(" \t\n;}", s.rest[0]) >= 0
	case '#':
		s.line()
	case 'a', 'i', 'c':
		for continues(s.line()) {
			continue
		}
	case 'r', 'R':
		s.reads = append(s.reads, s.line())
	case 'w', 'W':
		s.writes = append(s.writes, s.line())
	case 'e':
		s.runs = append(s.runs, s.line())
	case 'y', 's':
		end := s.next()
		s.delimited(end, b == 's')
		s.delimited(end, false)
		s.substitutionFlags()
	default:
		s.valid = false
	}
}

// continues reports whether a line of text ends in a backslash that is not itself escaped.
func continues(line string) bool { return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1 }

func (s *sedScript) substitutionFlags() {
	for s.valid {
		s.skip("gpiImM \t" + digits)
		switch {
		case s.accept("e"):
			s.runs = append(s.runs, "")
		case s.accept("w"):
			s.writes = append(s.writes, s.line())
			return
		default:
			s.valid = s.rest == "" || strings.IndexByte("\n;}#", s.rest[0]) >= 0
			return
		}
	}
}
