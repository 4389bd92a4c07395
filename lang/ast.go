// Package lang parses permc's rules files, and Claude Code's settings files and rule strings, into
// trees with positions. It also prints rules.
//
// It knows syntax only. Package permc gives it meaning.
//
// Each language has a lexer of our own in front of a participle grammar. The lexers enforce the
// limits, and hand over few, large tokens, since participle is slow for each. A [Document] keeps
// its text and every value's offsets, so that a file can be edited without being reformatted.
package lang

import "fmt"

// Position is a place in a file.
type Position struct {
	File   string
	Offset int // in bytes
	Line   int // from 1
	Column int // in characters, from 1
}

// Error is a fault in the syntax, or input past a limit.
type Error struct {
	Pos     Position
	Message string
	// Limit says that the input may be sound, but is too large or too deep.
	Limit bool
}

func (e *Error) Error() string {
	if e.Pos.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Pos.File, e.Pos.Line, e.Pos.Column, e.Message)
}

func errorAt(pos Position, format string, args ...any) *Error {
	return &Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

func limitAt(pos Position, message string) *Error { return &Error{pos, message, true} }

// Kind is the type of a JSON value.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// Value is a JSON value.
type Value struct {
	Kind Kind
	Pos  Position
	End  int // the offset just past the value
	// Text is a string's decoded text, or the source of a number, a boolean or null.
	Text    string
	Items   []*Value
	Members []Member // in order, duplicates included
}

// Member is a key of an object, with its value.
type Member struct {
	Key   string
	Pos   Position
	Value *Value
}

// Get returns the value of a key, the last if there are several.
// It returns nil if there is none, or if v is nil or no object.
func (v *Value) Get(key string) *Value {
	if v == nil {
		return nil
	}
	for i := len(v.Members) - 1; i >= 0; i-- {
		if v.Members[i].Key == key {
			return v.Members[i].Value
		}
	}
	return nil
}

// Document is a parsed settings file.
type Document struct {
	Data []byte
	// Root is nil for an empty file.
	Root *Value
	// Extras are what was tolerated though it is not strict JSON, in order.
	Extras []Extra
}

// ExtraKind is a way to depart from strict JSON.
type ExtraKind uint8

// The kinds of extra.
const (
	Comment ExtraKind = iota
	TrailingComma
)

// Extra is a comment or a trailing comma.
type Extra struct {
	Kind ExtraKind
	Pos  Position
	End  int
}
