package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// sed judges the script. One that cannot be read is not read-only; one that writes or runs
// something needs an exact rule.
func sed(c *call) {
	// GNU's -l takes a number and BSD's nothing. A number is no script.
	isScript := func(at int) bool { return c.words[at].Text == "" || !match.MadeOf(c.words[at].Text, digits) }
	if n := slices.IndexFunc(c.operands, isScript); n > 0 && c.marks&given == 0 {
		c.skipOperands(n)
	}
	scripts := c.values
	bsd := c.marks&inPlace != 0 && c.suffix == "" && c.marks&given == 0 && len(c.operands) > 1
	if bsd && scripts[0].text == "" {
		// BSD's -i '' script. To GNU sed the script is a file, and it stays one if it cannot be read.
		second := argument{c.operands[1], c.words[c.operands[1]].Text}
		if scripts[0] = second; readSed(second.text).valid || unknown(second.text) {
			c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return o.Word == second.at })
		}
	} else if bsd && len(c.operands) > 2 {
		// To BSD sed the script is a suffix, and the first file is the script.
		for _, name := range readSed(c.words[c.operands[1]].Text).writes {
			c.touch(argument{-1, name}, Writes)
		}
	}
	var text strings.Builder
	for _, s := range scripts {
		text.WriteString(s.text + "\n")
		if c.words[s.at].Glob {
			c.marks |= unsafe
		}
	}
	script := readSed(text.String())
	if !script.valid || unknown(text.String()) {
		c.marks |= unsafe
	}
	for _, name := range script.reads {
		c.touch(argument{-1, name}, Reads)
	}
	for _, name := range script.writes {
		c.touch(argument{-1, name}, Writes)
	}
	for _, run := range script.runs {
		if run == "" {
			c.marks |= opaque
		} else {
			c.runScript(run)
		}
	}
	if len(script.writes)+len(script.runs) > 0 {
		c.marks |= unsafe
		c.out.ExactOnly = true
	}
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
