package compiler

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// A shell rule is not shell syntax: it has wildcards, and is often cut off inside a quote.
// So it is split into words here, and not by the shell's parser.

type pieceKind uint8

const (
	textPiece     pieceKind = iota // part of a word, with quotes removed
	starPiece                      // a wildcard
	gapPiece                       // the blanks between words
	operatorPiece                  // && || | & ;
	redirectPiece                  // > or <
)

type piece struct {
	kind pieceKind
	text string
}

// scanned is a shell rule in pieces.
type scanned struct {
	pieces      []piece
	prefix      bool
	quote       byte // the quote that is open, or 0
	hasOperator bool
	hasSyntax   bool // an expansion, a group or a comment: more than words
}

func scan(c command) *scanned {
	s := &scanned{prefix: c.prefix, pieces: make([]piece, 0, 8)}
	for i, literal := range c.literals {
		if i > 0 {
			s.add(starPiece, "")
		}
		for literal != "" {
			literal = literal[s.next(literal):]
		}
	}
	// A quote may stay open under a star, as in `python -c "import *`.
	s.hasSyntax = s.hasSyntax || s.quote != 0 && len(c.literals) == 1
	for len(s.pieces) > 0 && s.last() == gapPiece {
		s.pieces = s.pieces[:len(s.pieces)-1]
	}
	return s
}

func (s *scanned) onlyWords() bool { return !s.hasOperator && !s.hasSyntax }

func (s *scanned) add(kind pieceKind, text string) { s.pieces = append(s.pieces, piece{kind, text}) }

// last returns the kind of the last piece. The start counts as a gap.
func (s *scanned) last() pieceKind {
	if len(s.pieces) == 0 {
		return gapPiece
	}
	return s.pieces[len(s.pieces)-1].kind
}

// next consumes the start of the text and returns its length.
func (s *scanned) next(text string) int {
	if plain := strings.IndexAny(text, " \t\n'\"\\$`|&;<>(){~#"); plain != 0 {
		if plain < 0 {
			plain = len(text)
		}
		s.add(textPiece, text[:plain])
		return plain
	}
	switch c := text[0]; {
	case c == s.quote:
		s.quote = 0
	case s.quote == '\'':
		s.add(textPiece, text[:1])
	case c == '\\':
		return s.escape(text)
	case c == '$' || c == '`':
		endsWord := c == '$' && len(text) > 1 && (text[1] == ' ' || text[1] == s.quote)
		s.hasSyntax = s.hasSyntax || !endsWord
		s.add(textPiece, text[:1])
	case s.quote != 0:
		s.add(textPiece, text[:1])
	default:
		return s.unquoted(text)
	}
	return 1
}

func (s *scanned) escape(text string) int {
	switch {
	case len(text) == 1:
		s.hasSyntax = s.hasSyntax || s.quote == 0
	case text[1] == '\n':
		return 2
	case s.quote == 0 || strings.IndexByte("$`\"\\", text[1]) >= 0:
		s.add(textPiece, text[1:2])
		return 2
	}
	s.add(textPiece, `\`)
	return 1
}

// operators maps what a rule may hold to how fact.Run spells it, longest first.
var operators = []struct {
	written string
	piece
}{
	{"&>>", piece{redirectPiece, ">"}}, {"&>", piece{redirectPiece, ">"}}, {">>", piece{redirectPiece, ">"}},
	{">|", piece{redirectPiece, ">"}}, {">", piece{redirectPiece, ">"}}, {"<", piece{redirectPiece, "<"}},
	{"&&", piece{operatorPiece, "&&"}}, {"||", piece{operatorPiece, "||"}}, {"|&", piece{operatorPiece, "|"}},
	{"|", piece{operatorPiece, "|"}}, {"&", piece{operatorPiece, "&"}}, {";", piece{operatorPiece, ";"}},
	{"\n", piece{operatorPiece, ";"}},
}

func (s *scanned) unquoted(text string) int {
	for _, operator := range operators {
		if strings.HasPrefix(text, operator.written) {
			s.hasOperator = true
			s.pieces = append(s.pieces, operator.piece)
			return len(operator.written)
		}
	}
	switch c := text[0]; c {
	case ' ', '\t':
		if s.last() != gapPiece {
			s.add(gapPiece, " ")
		}
	case '\'', '"':
		s.quote = c
		s.add(textPiece, "") // a word, even if it stays empty
	default:
		s.hasSyntax = s.hasSyntax || c == '(' || c == ')' || c == '{' && isBraceList(text) ||
			(c == '~' || c == '#') && s.last() == gapPiece
		s.add(textPiece, text[:1])
	}
	return 1
}

func isBraceList(text string) bool {
	end := strings.IndexAny(text[1:], "{} ")
	inner := text[:1+end]
	return end > 0 && text[1+end] != ' ' && (strings.Contains(inner, ",") || strings.Contains(inner, ".."))
}

// What stands for a space inside a word.
const (
	keepBoundaries = fact.InnerSpace
	joinWords      = " "
)

// globBuilder gathers literals and the stars between them.
type globBuilder struct {
	literals []string
	literal  []byte
}

func (b *globBuilder) write(text string) { b.literal = append(b.literal, text...) }

func (b *globBuilder) star() {
	b.literals, b.literal = append(b.literals, string(b.literal)), b.literal[:0]
}

func (b *globBuilder) finish() []string { return append(b.literals, string(b.literal)) }

// words spells a rule without operators as its words, joined by spaces.
func (s *scanned) words(innerSpace string) command {
	var b globBuilder
	for _, p := range s.pieces {
		switch p.kind {
		case starPiece:
			b.star()
		case textPiece:
			b.write(strings.ReplaceAll(p.text, " ", innerSpace))
		default:
			b.write(p.text)
		}
	}
	return command{b.finish(), s.prefix}
}

// runs spells a rule with operators as globs that find that run of commands anywhere in a fact.Run.
func (s *scanned) runs() []match.Glob {
	var b globBuilder
	b.star()
	if s.pieces[0].kind != redirectPiece {
		b.write(fact.Boundary)
	}
	if s.pieces[0].kind == operatorPiece {
		b.star()
	}
	for i, p := range s.pieces {
		switch {
		case p.kind == starPiece:
			b.star()
		case p.kind == operatorPiece:
			b.write(fact.Boundary + p.text + fact.Boundary)
		case p.kind == redirectPiece:
			b.write(" " + p.text + " ")
		case p.kind == textPiece || s.pieces[i-1].kind < gapPiece && s.pieces[i+1].kind < gapPiece:
			b.write(p.text)
		}
	}
	endings := []string{fact.Boundary, " > ", " < "}
	if s.last() > gapPiece {
		endings = []string{""}
	} else if s.prefix {
		endings = []string{fact.Boundary, " "}
	}
	var globs []match.Glob
	for _, ending := range endings {
		literals := append(slices.Clone(b.literals), string(b.literal)+ending, "")
		globs = append(globs, match.NewGlob(literals...))
	}
	return globs
}
