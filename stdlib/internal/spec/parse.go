package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxSize is the limit of one file.
const MaxSize = 1 << 20

// File is one spec.
type File struct {
	Path string
	// Names are the program's, and the aliases that are programs too.
	Names    []Name
	Examples []Example
}

// Error is a fault in a spec.
type Error struct {
	Path    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Message) }

// parser reads the lines of a file into blocks. What they refer to is resolved afterwards, in build.go.
type parser struct {
	path   string
	line   int
	faults []error

	program  Program
	root     *block
	sets     map[string]*block
	aliases  []alias
	examples []Example

	// The lines belong to one of these.
	block *block
	own   *OwnKind
}

// Parse reads a spec. Its error joins an Error for each fault.
func Parse(path string, data []byte) (*File, error) {
	p := parser{path: path, line: 1, sets: map[string]*block{}}
	switch {
	case len(data) > MaxSize:
		p.fail("the spec is over the limit of 1 MiB")
	case !utf8.Valid(data):
		p.fail("the spec is not UTF-8")
	default:
		p.lines(strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n"))
	}
	if p.faults != nil {
		return nil, errors.Join(p.faults...)
	}
	file := p.build()
	if p.faults != nil {
		return nil, errors.Join(p.faults...)
	}
	return file, nil
}

func (p *parser) fail(format string, arguments ...any) {
	const mostFaults = 20
	fault := &Error{p.path, p.line, fmt.Sprintf(format, arguments...)}
	isSame := func(other error) bool { return other.Error() == fault.Error() } // a set is checked for each user
	if len(p.faults) < mostFaults && !slices.ContainsFunc(p.faults, isSame) {
		p.faults = append(p.faults, fault)
	}
}

func (p *parser) lines(lines []string) {
	for i, line := range lines { // a kind may be used before its block
		if words := strings.Fields(line); len(words) > 1 && words[0] == "kind" {
			p.line = i + 1
			p.declareKind(words[1:])
		}
	}
	for i, line := range lines {
		p.line = i + 1
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			p.statement(line)
		}
	}
	p.line = 1
	if p.root == nil {
		p.fail("a spec starts with 'program NAME'")
	} else if p.program.Source == "" {
		p.fail("say 'checked VERSION', or else 'unchecked SOURCE'")
	}
}

func (p *parser) statement(line string) {
	keyword := strings.Fields(line)[0]
	rest := strings.TrimSpace(line[len(keyword):])
	subject, actions, _ := strings.Cut(rest, ": ")
	words := strings.Fields(subject)
	switch {
	case (p.root == nil) != (keyword == "program"):
		p.fail("a spec has one 'program' line, which is its first")
	case rest == "":
		p.fail("something must follow %q", keyword)
	case keyword == "checked" || keyword == "unchecked":
		p.program.Checked, p.program.Source = keyword == "checked", rest
	case keyword == "example":
		p.example(rest)
	case keyword == "alias":
		p.alias(words, actions)
	case keyword == "program" || keyword == "command":
		p.command(subject, actions)
	case keyword == "set":
		p.set(rest)
	case keyword == "kind":
		p.block, p.own = nil, p.program.Own(p.kind(strings.Fields(rest)[0]))
	case keyword == "form" && p.own != nil && len(words) == 1:
		p.forms(words[0], actions)
	case keyword == "form":
		p.fail("a form is one word, in a 'kind' block")
	case p.block == nil:
		p.fail("%q cannot stand in a 'kind' block", keyword)
	default:
		p.clause(keyword, words, actions)
	}
}

// clause reads a line that belongs to a command or a set.
func (p *parser) clause(keyword string, words []string, actions string) {
	b := p.block
	if keyword == "bsd" && len(words) > 1 {
		keyword, words = "bsd "+words[0], words[1:]
	}
	switch keyword {
	case "options":
		b.options = append(b.options, p.options(words, actions)...)
	case "bsd options":
		b.bsdOptions = append(b.bsdOptions, p.options(words, actions)...)
	case "when":
		b.whens = append(b.whens, when{p.line, When{p.conditions(words), p.actions(actions, onWhen)}})
	case "use":
		for _, name := range words {
			b.uses = append(b.uses, usedSet{p.line, name})
		}
	default:
		p.commandClause(keyword, words, actions)
	}
}

// commandClause reads a line that a set cannot hold.
func (p *parser) commandClause(keyword string, words []string, actions string) {
	b := p.block
	switch {
	case b.isSet:
		p.fail("%q cannot stand in a 'set' block", keyword)
	case keyword == "shared-options":
		b.shared = append(b.shared, p.options(words, actions)...)
	case actions != "":
		p.fail("%q is no keyword that takes actions", keyword)
	case keyword == "operands" && b.command.Operands.Slots == nil:
		b.command.Operands = p.operands(words)
	case keyword == "operands":
		p.fail("the command has its operands already")
	case keyword == "syntax":
		b.syntax = new(p.syntax(words))
	case keyword == "bsd syntax":
		b.bsdSyntax = new(p.syntax(words))
	case keyword == "default" && len(words) == 1:
		b.command.Default = words[0]
	case keyword == "analyser" && len(words) == 1 && slices.Contains(analysers[:], Analyser(words[0])):
		b.command.Analyser = Analyser(words[0])
	case keyword == "analyser":
		p.fail("there is no analyser %q", strings.Join(words, " "))
	default:
		p.fail("%q is no keyword, or has too many words", keyword)
	}
}

func (p *parser) set(name string) {
	if p.sets[name] != nil || strings.ContainsAny(name, " :") {
		p.fail("a set needs one word for its name, and no other set may have it")
	}
	p.block, p.own = &block{line: p.line, isSet: true}, nil
	p.sets[name] = p.block
}

// command starts the block of the program, or of a subcommand.
func (p *parser) command(subject, actions string) {
	first, others, _ := strings.Cut(subject, ",")
	path := strings.Fields(first)
	if len(path) == 0 || len(path) > mostLevels {
		p.fail("a command has 1 to %d names", mostLevels)
		return
	}
	names := append([]string{path[len(path)-1]}, strings.Fields(strings.ReplaceAll(others, ",", " "))...)
	var b *block
	if p.root == nil {
		if len(path) > 1 {
			p.fail("put a comma between the names of programs")
		}
		b = &block{}
		p.root = b
	} else {
		parent := p.root.descend(path[:len(path)-1], p.line)
		b = parent.descend(names[:1], p.line)
	}
	if b.declared {
		p.fail("%s has a block already, at line %d", names[0], b.line)
	}
	b.line, b.names, b.declared = p.line, names, true
	b.command.Actions = p.actions(actions, onCommand)
	p.block, p.own = b, nil
}

func (p *parser) alias(words []string, actions string) {
	equals := slices.Index(words, "=")
	if equals < 1 || equals > mostLevels || equals == len(words)-1 {
		p.fail("write 'alias WORDS = WORDS'")
		return
	}
	target := &Alias{words[equals+1:], p.actions(actions, onCommand)}
	p.aliases = append(p.aliases, alias{p.line, words[:equals], target})
}

func (p *parser) syntax(words []string) (syntax Syntax) {
	for _, word := range words {
		if at := slices.Index(syntaxNames[:], word); at >= 0 {
			syntax |= 1 << at
		} else if word != "getopt" {
			p.fail("%q is no word of syntax", word)
		}
	}
	return syntax
}
