package lang

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/permc/permc/internal/match"
)

const (
	behaviorToken lexer.TokenType = iota + 1
	useToken
	conditionToken
	noteToken
	// restToken is what follows a keyword. It may be empty.
	restToken
	// strayToken is a word that stands where a keyword should.
	strayToken
)

const (
	// lineBlanks has the space that does not break, since text that is copied from a web page does.
	lineBlanks = " \t\u00a0"
	// maxRulesLines counts the lines that are neither empty nor comments.
	maxRulesLines = 200_000
)

var keywords = []string{"allow", "ask", "deny", "use", "when", "except", "because", "matches", "misses"}

func keywordType(word string) lexer.TokenType {
	switch word {
	case "allow", "ask", "deny":
		return behaviorToken
	case "use":
		return useToken
	case "when", "except":
		return conditionToken
	case "because", "matches", "misses":
		return noteToken
	}
	return strayToken
}

// statementTokens yields the tokens of each statement. A line with an unknown keyword may have been meant to
// start one, so the clauses after it are left out with it.
func statementTokens(path string, data []byte, found *faults) iter.Seq[tokenList] {
	return func(yield func(tokenList) bool) {
		var tokens tokenList
		flush := func() bool { return len(tokens) == 0 || tokens[0].Type == strayToken || yield(tokens) }
		for keyword, rest := range lineTokens(path, data, found) {
			if keyword.Type != conditionToken && keyword.Type != noteToken {
				if !flush() {
					return
				}
				tokens = nil
			}
			tokens = append(tokens, keyword, rest)
		}
		flush()
	}
}

// lineTokens yields the keyword and the rest of each line that is neither empty nor a comment.
func lineTokens(path string, data []byte, found *faults) iter.Seq2[lexer.Token, lexer.Token] {
	return func(yield func(keyword, rest lexer.Token) bool) {
		if len(data) > MaxSettingsSize {
			found.add(limitAt(Position{File: path, Line: 1, Column: 1}, "the file is over the limit of 2 MiB"))
			return
		}
		text := strings.TrimPrefix(string(data), byteOrderMark)
		if isUTF16(text) {
			found.add(errorAt(Position{File: path, Line: 1, Column: 1}, utf16Fault))
			return
		}
		next, count := Position{File: path, Offset: len(data) - len(text), Line: 1, Column: 1}, 0
		for whole := range strings.Lines(text) {
			start, line := next, strings.TrimRight(whole, lineBlanks+"\r\n")
			next.Offset += len(whole)
			next.Line++
			if fault := checkCharacters(line, start); fault != nil {
				found.add(fault)
				return // what follows is most likely no text either
			}
			content := strings.TrimLeft(line, lineBlanks)
			if content == "" || content[0] == '#' {
				continue
			}
			count++
			if count > maxRulesLines {
				found.add(limitAt(start, "the file is over the limit of 200,000 lines"))
				return
			}
			if len(*found) >= mostFaults || !yield(splitLine(content, start.after(line, content), found)) {
				return
			}
		}
	}
}

// checkCharacters looks at comments too: after a lone carriage return, an editor shows a rule where we see none.
func checkCharacters(line string, start Position) *Error {
	if len(line) > maxRuleSize {
		return limitAt(start, "a line is over the limit of 64 KiB")
	}
	for at, r := range line {
		var fault string
		switch {
		case r == 0 || r == utf8.RuneError && !strings.HasPrefix(line[at:], string(utf8.RuneError)):
			fault = "the file holds a NUL, or a byte that is not UTF-8: save it as UTF-8"
		case r == '\r':
			fault = "a line ends in a carriage return alone: save the file with LF or CRLF"
		case unicode.IsControl(r) && r != '\t':
			fault = fmt.Sprintf("the line holds the control character %U", r)
		default:
			continue
		}
		return errorAt(start.after(line, line[at:]), "%s", fault)
	}
	return nil
}

func splitLine(line string, start Position, found *faults) (keyword, rest lexer.Token) {
	word, text := cutWord(line)
	keyword = lexer.Token{Type: keywordType(word), Value: word, Pos: lexerPosition(start)}
	if keyword.Type == strayToken {
		found.add(errorAt(start, "%s", match.Unknown("keyword", word, keywords)))
	}
	return keyword, lexer.Token{Type: restToken, Value: text, Pos: lexerPosition(start.after(line, text))}
}

// cutWord splits a text at its first blanks.
func cutWord(text string) (word, rest string) {
	end := strings.IndexAny(text, lineBlanks)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimLeft(text[end:], lineBlanks)
}

// after returns where the rest of a text starts, if the text starts at p and lies in one line.
func (p Position) after(text, rest string) Position {
	passed := text[:len(text)-len(rest)]
	p.Offset += len(passed)
	p.Column += utf8.RuneCountInString(passed)
	return p
}

func lexerPosition(pos Position) lexer.Position {
	return lexer.Position{Filename: pos.File, Offset: pos.Offset, Line: pos.Line, Column: pos.Column}
}
