package spec

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/match"
)

// File is one spec.
type File struct {
	Path string
	// Names are the program's, and the aliases that are programs too.
	Names    []Name
	Examples []Example
}

// parser reads the lines of a file into blocks. What they refer to is resolved afterwards, in build.go.
type parser struct {
	path   string
	text   []string // the lines
	line   int
	faults []Error
	steps  int

	// A user's spec has the table that it is added to, and the program's name there if it has one.
	earlier *Table
	base    *Name
	// baseKinds is how many of the program's parsed kinds are those of earlier specs.
	baseKinds int

	program  Program
	root     *block
	sets     map[string]*block
	aliases  []alias
	examples []Example
	guarded  strings.Builder
	// formLines has the line of each form, by its actions.
	formLines map[*Details]int
	formCount int

	// The lines belong to one of these.
	block *block
	own   *OwnKind

	// names are those of the programs.
	names map[string]Name
	// built are the commands that this file makes, and extended those of them that are copies of earlier ones.
	built, extended map[*Command]bool
	// These save visiting a kind or a command again.
	kindFacts map[Kind]*kindFacts
	leads     map[*Command]bool
}

// Parse reads one of our own specs. Its error joins an *Error for each fault.
func Parse(path string, data []byte) (*File, error) {
	file, faults := parse(path, string(data), nil)
	var all []error
	for i := range faults {
		all = append(all, &faults[i])
	}
	return file, errors.Join(all...)
}

func parse(path, text string, earlier *Table) (*File, []Error) {
	p := parser{
		path: path, line: 1, earlier: earlier, sets: map[string]*block{}, formLines: map[*Details]int{},
		names: map[string]Name{}, extended: map[*Command]bool{},
		built: map[*Command]bool{}, kindFacts: map[Kind]*kindFacts{}, leads: map[*Command]bool{},
	}
	if len(text) > MaxSize {
		p.fail("the spec is over the limit of 1 MiB")
		return nil, p.faults
	}
	p.text = strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	if !p.readLines() {
		return nil, p.faults
	}
	p.eachLine(p.declare)
	if p.faults == nil {
		p.eachLine(p.statement)
		p.checkComplete()
	}
	if p.faults != nil {
		return nil, p.faults
	}
	file := p.build()
	if p.faults != nil {
		return nil, p.faults
	}
	return file, nil
}

// readLines turns each blank into a space, and reports whether the lines are text.
func (p *parser) readLines() bool {
	for i, line := range p.text {
		p.line, line = i+1, strings.TrimRight(line, "\r")
		isComment := strings.HasPrefix(strings.TrimSpace(line), "#")
		switch {
		case strings.Contains(line, "\x00") || !isComment && !utf8.ValidString(line):
			p.fail("the spec is not UTF-8 text: save it as UTF-8")
			return false
		case strings.Contains(line, "\r"): // a comment would hide the lines after it
			p.fail("a line ends in a carriage return alone: save the file with LF or CRLF")
			return false
		}
		p.text[i] = strings.ReplaceAll(strings.ReplaceAll(line, "\t", " "), "\u00a0", " ")
	}
	return true
}

func (p *parser) eachLine(read func(line string)) {
	for i, line := range p.text {
		p.line, line = i+1, strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			read(line)
		}
	}
}

// declare reads what must be known before the other lines: a kind may be used before its block.
func (p *parser) declare(line string) {
	words := strings.Fields(line)
	switch {
	case len(line) > longestLine:
		p.fail("the line is over the limit of %d bytes", longestLine)
	case len(words) < 2:
	case words[0] == "kind":
		p.declareKind(words[1:])
	case words[0] == "program" && p.earlier != nil && p.base == nil && p.program.kinds == nil:
		p.findBase(words[1])
	}
}

func (p *parser) checkComplete() {
	p.line = 1
	if p.root == nil {
		p.fail("a spec starts with 'program NAME'")
	} else if p.program.Source == "" && p.earlier == nil {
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
	if b.reading.line == 0 && !match.List("options,shared-options,when,use").Has(keyword) {
		b.reading = mention{p.line, keyword}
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
			b.uses = append(b.uses, mention{p.line, name})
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
	isEmpty := func(group string) bool { return slices.Contains(strings.Split(group, "|"), "") }
	if slices.ContainsFunc(names, isEmpty) || slices.ContainsFunc(path, isEmpty) {
		p.fail("a name must stand on each side of '|'")
	}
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
	b.index()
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
