package lang

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// RulesFile is a parsed rules file, without its comments.
type RulesFile struct {
	Statements []Statement
}

// Statement is a line that starts with allow, ask, deny or use, and the lines that belong to it.
type Statement struct {
	Line
	// Clauses start with when, except, because, matches or misses.
	Clauses []Line
}

// Line is a keyword and the rest of its line.
type Line struct {
	Pos     Position
	Keyword string
	// Text is the rest as it is written, without the blanks around it.
	Text    string
	TextPos Position
	// Pattern is set after allow, ask, deny, when and except.
	Pattern *Pattern
}

// String prints the file in the usual layout. Parsing that gives the same statements.
func (f *RulesFile) String() string {
	var text strings.Builder
	for _, statement := range f.Statements {
		text.WriteString(statement.String() + "\n")
		for _, clause := range statement.Clauses {
			text.WriteString("    " + clause.String() + "\n")
		}
	}
	return text.String()
}

// String prints the line, without indentation or a newline.
func (l Line) String() string {
	if l.Pattern != nil {
		return l.Keyword + " " + l.Pattern.String()
	}
	return l.Keyword + " " + l.Text
}

// statementNode takes two tokens for each line, because participle spends microseconds on each.
// The clauses of a use are among those of a rule, so that a wrong one gets a message of ours.
type statementNode struct {
	Head    lexer.Token  `parser:"@(Behavior | Use)"`
	Subject lexer.Token  `parser:"@Rest"`
	Clauses []clauseNode `parser:"@@*"`
}

type clauseNode struct {
	Keyword lexer.Token `parser:"@(Condition | Note)"`
	Rest    lexer.Token `parser:"@Rest"`
}

var statementParser = sync.OnceValue(func() *participle.Parser[statementNode] {
	return participle.MustBuild[statementNode](participle.Lexer(symbols{
		"EOF": lexer.EOF, "Behavior": behaviorToken, "Use": useToken, "Condition": conditionToken, "Note": noteToken,
		"Rest": restToken,
	}))
})

// ParseRulesFile parses a rules file. The path only names it in positions. It accepts a BOM and CRLF.
//
// The error joins an *Error for each fault, in the order of the file, up to 20. With it comes what could be parsed,
// which is good for finding further faults and for nothing else.
func ParseRulesFile(path string, data []byte) (*RulesFile, error) {
	var found faults
	file := &RulesFile{}
	for tokens := range statementTokens(path, data, &found) {
		node, err := parseTokens(statementParser(), tokens)
		if err != nil { // the lexer leaves only this way to go wrong
			found.add(errorAt(positionOf(tokens[0].Pos), "%s must follow a rule: allow, ask or deny", tokens[0].Value))
			continue
		}
		if statement, isWhole := node.statement(&found); isWhole {
			file.Statements = append(file.Statements, statement)
		}
	}
	return file, found.joined()
}

func (n *statementNode) statement(found *faults) (statement Statement, isWhole bool) {
	before := len(*found)
	statement.Line = lineOf(n.Head, n.Subject, found)
	for _, node := range n.Clauses {
		clause := lineOf(node.Keyword, node.Rest, found)
		if n.Head.Type == useToken && clause.Keyword != "except" {
			found.add(errorAt(clause.Pos, "%s must follow a rule: only except can follow use", clause.Keyword))
		}
		statement.Clauses = append(statement.Clauses, clause)
	}
	return statement, len(*found) == before
}

func lineOf(keyword, rest lexer.Token, found *faults) Line {
	line := Line{Pos: positionOf(keyword.Pos), Keyword: keyword.Value, Text: rest.Value, TextPos: positionOf(rest.Pos)}
	switch {
	case line.Text == "":
		found.add(errorAt(line.Pos, "something must follow %s", line.Keyword))
	case keyword.Type == behaviorToken || keyword.Type == conditionToken:
		var fault *Error
		line.Pattern, fault = parsePattern(line.Text, line.TextPos)
		// An allow rule that matches nothing only costs a prompt, and lint reports it.
		if fault == nil && line.Pattern.Kind == "" && line.Keyword != "allow" {
			fault = checkRuleString(line.Text, line.TextPos)
		}
		found.add(fault)
	}
	return line
}

// faults are those of one file.
type faults []*Error

// mostFaults is how many are reported. A file of another kind has one in each line.
const mostFaults = 20

func (f *faults) add(fault *Error) {
	if fault != nil {
		*f = append(*f, fault)
	}
}

func (f faults) joined() error {
	slices.SortStableFunc(f, func(a, b *Error) int { return a.Pos.Offset - b.Pos.Offset })
	var reported []error
	for _, fault := range f[:min(len(f), mostFaults)] {
		reported = append(reported, fault)
	}
	return errors.Join(reported...)
}
