package spec

import "strings"

// Kind says what an operand or an option's value is. docs/specs.md describes each.
type Kind uint8

// The built-in kinds, in the order of kindNames.
const (
	None Kind = iota
	Text
	Named
	Argument
	Target
	Host
	Use
	Discard
	List
	Read
	ReadTree
	FileList
	Write
	WriteTree
	Edit
	Remove
	Move
	Destination
	NewDirectory
	Directory
	OperandDirectory
	Include
	Exclude
	ExcludeDirectory
	Assignment
	JQ
	YQ
	SQL
	GraphQL
	Revision
	Printf
	Date
	Awk
	Script
	Executable
	ShellFile
	Code
	CodeFile
	Task
	Exec
	InnerCommand
	Package
	ShellWords
	RemoteCommand

	// FirstOwnKind and those after it are defined by a spec.
	FirstOwnKind
)

var kindNames = [FirstOwnKind]string{
	"", "text", "name", "argument", "target", "host", "use", "discard",
	"list", "read", "read-tree", "file-list", "write",
	"write-tree", "edit", "remove", "move", "destination", "new-directory", "directory", "operand-directory", "include",
	"exclude", "exclude-directory", "assignment", "jq", "yq", "sql", "graphql", "revision", "printf", "date", "awk",
	"script", "executable", "shell-file", "code", "code-file", "task", "exec", "command", "package", "shell-words",
	"remote-command",
}

// TakesRest reports whether a word of this kind begins another command, which takes all the words after it.
func (k Kind) TakesRest() bool { return k >= InnerCommand && k <= RemoteCommand }

// IsCode reports whether a word of this kind chooses what code runs.
func (k Kind) IsCode() bool { return k >= Awk && k <= RemoteCommand }

// IsPath reports whether a word of this kind is a path that path rules apply to.
func (k Kind) IsPath() bool { return k >= List && k <= NewDirectory || k == Revision }

// IsWritten reports whether a word of this kind is a path that is changed.
func (k Kind) IsWritten() bool { return k >= Write && k <= NewDirectory }

// OwnKind is a kind that a spec defines, by the forms that a word can have.
type OwnKind struct {
	Name string
	// AnyCase says that the forms are in lower case, and that words are compared so.
	AnyCase bool
	Forms   []Form
}

// Form is a glob whose stars have kinds.
type Form struct {
	// Literals have one of the Kinds between each two.
	Literals []string
	Kinds    []Kind
	Actions  Actions
}

// MaxCaptures is how many stars and kinds one form can have.
const MaxCaptures = 6

// Span is a part of a word.
type Span struct{ From, To int }

// Match reports whether the form fits all of a word, and where the text of each of its kinds lies.
// Each takes as little as it can, but for the last.
func (f *Form) Match(word string) (spans [MaxCaptures]Span, ok bool) {
	last := len(f.Literals) - 1
	if last == 0 {
		return spans, word == f.Literals[0]
	}
	at, end := len(f.Literals[0]), len(word)-len(f.Literals[last])
	if at > end || !strings.HasPrefix(word, f.Literals[0]) || !strings.HasSuffix(word, f.Literals[last]) {
		return spans, false
	}
	for i, literal := range f.Literals[1:last] {
		length := strings.Index(word[at:end], literal)
		if length < 0 {
			return spans, false
		}
		spans[i] = Span{at, at + length}
		at += length + len(literal)
	}
	spans[last-1] = Span{at, end}
	return spans, true
}

// Own returns a kind of the program's own, or nil for a built-in one.
func (p *Program) Own(k Kind) *OwnKind {
	if k < FirstOwnKind {
		return nil
	}
	n := int(k - FirstOwnKind)
	if n >= len(p.storedKinds) {
		return &p.kinds[n-len(p.storedKinds)]
	}
	at := p.storedKinds[n]
	return decoded(at.image.kinds, at, (*codec).ownKind)
}

// MayBe reports whether a word of a kind can turn out to be, or to hold, a built-in kind that meets a test,
// or to have a form whose actions meet the other test. That may be nil.
func (p *Program) MayBe(k Kind, test func(Kind) bool, acts func(*Actions) bool) bool {
	var seen [256]bool // a kind may hold itself
	var visit func(Kind) bool
	visit = func(k Kind) bool {
		own := p.Own(k)
		if own == nil || seen[k] {
			return own == nil && test(k)
		}
		seen[k] = true
		for i := range own.Forms {
			if acts != nil && acts(&own.Forms[i].Actions) {
				return true
			}
			for _, part := range own.Forms[i].Kinds {
				if visit(part) {
					return true
				}
			}
		}
		return false
	}
	return visit(k)
}
