package languages

import (
	"strings"

	"github.com/permc/permc/internal/match"
)

// sqlDialect holds the rules by which databases differ on where a string or a comment ends.
type sqlDialect uint8

const (
	sqlPostgres    sqlDialect = 1 << iota // $$ quotes, E'' strings and nested comments
	sqlMySQL                              // # comments, backticks, and -- only before a blank
	sqlSQLite                             // [names], backticks, and lines that end a statement
	sqlBackslashes                        // they escape in strings, which is a server's setting
	sqlNever                              // no dialect has this
)

var sqlDialects = [...]sqlDialect{
	sqlPostgres, sqlPostgres | sqlBackslashes, sqlMySQL, sqlMySQL | sqlBackslashes, sqlSQLite,
}

type sqlTokenKind uint8

const (
	sqlNone sqlTokenKind = iota
	sqlWord
	sqlQuotedName
	sqlString
	sqlNumber
	sqlSign
)

// sqlToken is a piece of a statement. The text of a quoted one is what stands between the quotes.
type sqlToken struct {
	kind sqlTokenKind
	text string
}

// is reports whether the token is a bare word or a sign in a list of lower-case ones.
func (t sqlToken) is(list match.List) bool {
	return (t.kind == sqlWord || t.kind == sqlSign) && t.spells(list)
}

// spells is like is, but also holds for a quoted token.
func (t sqlToken) spells(list match.List) bool {
	var lower [32]byte
	if len(t.text) > len(lower) {
		return false
	}
	for i := range len(t.text) {
		lower[i] = t.text[i]
		if 'A' <= lower[i] && lower[i] <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return list.Has(string(lower[:len(t.text)]))
}

// sqlScanner cuts text into tokens as one dialect would.
type sqlScanner struct {
	dialect sqlDialect
	// asked are the rules on which the reading has depended so far.
	asked sqlDialect
	rest  string
	// unclear says that it met text which the database may cut in another way.
	unclear bool
}

func (s *sqlScanner) has(rule sqlDialect) bool {
	s.asked |= rule
	return s.dialect&rule == rule
}

func (s *sqlScanner) take(kind sqlTokenKind, length int) sqlToken {
	token := sqlToken{kind, s.rest[:length]}
	s.rest = s.rest[length:]
	return token
}

// takeUntil takes the text before the first of some bytes, or all that is left.
func (s *sqlScanner) takeUntil(ends string) string {
	end := strings.IndexAny(s.rest, ends)
	if end < 0 {
		end = len(s.rest)
	}
	return s.take(sqlNone, end).text
}

// next returns the next token, which has no kind at the end of the text.
func (s *sqlScanner) next() sqlToken {
	for s.rest != "" {
		switch b := s.rest[0]; {
		case b == '\n' && s.has(sqlSQLite):
			if s.skipTerminatorLine() {
				return sqlToken{sqlSign, ";"}
			}
		case b <= ' ':
			s.rest = s.rest[1:]
		case s.atLineComment() && s.has(sqlPostgres):
			s.takeUntil("\r\n")
		case s.atLineComment():
			s.takeUntil("\n")
		case strings.HasPrefix(s.rest, "/*"):
			s.skipBlockComment()
		default:
			return s.token(b)
		}
	}
	return sqlToken{}
}

// skipTerminatorLine skips a line break, and a "go" or "/" after it that sqlite3 takes for a semicolon.
func (s *sqlScanner) skipTerminatorLine() bool {
	s.rest = strings.TrimLeft(s.rest, "\n\r\t\f\v ")
	length := 0
	switch {
	case strings.HasPrefix(s.rest, "/") && !strings.HasPrefix(s.rest, "/*"):
		length = 1
	case len(s.rest) >= 2 && strings.EqualFold(s.rest[:2], "go"):
		length = 2
	}
	after := strings.TrimLeft(s.rest[length:], "\r\t\f\v ")
	endsLine := after == "" || after[0] == '\n' || strings.HasPrefix(after, "--") || strings.HasPrefix(after, "/*")
	if length == 0 || !endsLine {
		return false
	}
	s.rest = after
	return true
}

func (s *sqlScanner) atLineComment() bool {
	after, hasDashes := strings.CutPrefix(s.rest, "--")
	if !hasDashes && s.rest[0] != '#' || !s.has(sqlMySQL) {
		return hasDashes
	}
	return s.rest[0] == '#' || hasDashes && (after == "" || after[0] <= ' ')
}

func (s *sqlScanner) skipBlockComment() {
	s.rest = s.rest[len("/*"):]
	// MySQL runs what stands in /*! */, and looks for quotes in the hints of /*+ */.
	if s.has(sqlMySQL) && hasAnyPrefix(s.rest, []string{"!", "M!", "+"}) {
		s.unclear = true
		s.rest = strings.TrimLeft(strings.TrimPrefix(s.rest, "M"), "!+"+digits)
		return
	}
	for depth := 1; depth > 0; {
		switch {
		case s.rest == "":
			s.unclear = true
			return
		case strings.HasPrefix(s.rest, "*/"):
			depth--
			s.rest = s.rest[2:]
		case strings.HasPrefix(s.rest, "/*") && s.has(sqlPostgres):
			depth++
			s.rest = s.rest[2:]
		default:
			s.rest = s.rest[1:]
		}
	}
}

// token takes the token that starts with a byte.
func (s *sqlScanner) token(b byte) sqlToken {
	switch {
	case b == '\'':
		return s.quoted(sqlString, b, sqlBackslashes)
	case b == '"':
		return s.quoted(sqlQuotedName, b, sqlBackslashes|sqlMySQL)
	case b == '`' && !s.has(sqlPostgres):
		return s.quoted(sqlQuotedName, b, sqlNever)
	case b == '[' && s.has(sqlSQLite):
		return s.quoted(sqlQuotedName, ']', sqlNever)
	case (strings.HasPrefix(s.rest, "E'") || strings.HasPrefix(s.rest, "e'")) && s.has(sqlPostgres):
		s.rest = s.rest[1:]
		return s.quoted(sqlString, '\'', sqlPostgres)
	case b == '$' && s.has(sqlPostgres):
		return s.dollarQuoted()
	case '0' <= b && b <= '9':
		return s.number()
	case isSQLNameByte(b):
		return s.take(sqlWord, sqlNameLength(s.rest))
	}
	return s.take(sqlSign, 1)
}

func isSQLNameByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b == '$' || b >= 0x80
}

func sqlNameLength(text string) int {
	length := 0
	for length < len(text) && isSQLNameByte(text[length]) {
		length++
	}
	return length
}

// quoted takes a quoted token. A backslash escapes in a dialect that has all the rules of escapesIn.
func (s *sqlScanner) quoted(kind sqlTokenKind, end byte, escapesIn sqlDialect) sqlToken {
	text := s.rest
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\\' && s.has(escapesIn):
			// In some encodings the backslash is the second half of a character.
			s.unclear = s.unclear || text[i-1] >= 0x80
			i++
		case text[i] != end:
		case end != ']' && i+1 < len(text) && text[i+1] == end:
			i++
		default:
			s.rest = text[i+1:]
			return sqlToken{kind, text[1:i]}
		}
	}
	s.unclear, s.rest = true, ""
	return sqlToken{kind, text[1:]}
}

// dollarQuoted takes $tag$text$tag$, or else the sign of a parameter.
func (s *sqlScanner) dollarQuoted() sqlToken {
	end := 1
	for end < len(s.rest) && s.rest[end] != '$' && isSQLNameByte(s.rest[end]) {
		end++
	}
	if end == len(s.rest) || s.rest[end] != '$' || match.MadeOf(s.rest[1:2], digits) {
		return s.take(sqlSign, 1)
	}
	text, rest, closed := strings.Cut(s.rest[end+1:], s.rest[:end+1])
	s.rest, s.unclear = rest, s.unclear || !closed
	return sqlToken{sqlString, text}
}

// number distrusts letters right after one, where some databases start a new word: 1.0into.
func (s *sqlScanner) number() sqlToken {
	rest := strings.TrimLeft(s.rest, digits+".")
	if len(rest) > 1 && rest[0]|0x20 == 'e' && match.MadeOf(rest[1:2], digits) {
		rest = strings.TrimLeft(rest[1:], digits)
	}
	s.unclear = s.unclear || sqlNameLength(rest) > 0
	return s.take(sqlNumber, len(s.rest)-len(rest))
}
