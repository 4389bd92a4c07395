package commands

import (
	"path"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/scan"
)

// A command that runs in a container or on another machine touches no path here, and no rule on commands sees it.
// But what it destroys there is lost all the same, and what it reveals is printed here. So those effects are the
// caller's too. The caller executes anyway, so this is a best effort: what cannot be read adds nothing.

const (
	// RemoteEffects are those that count for the caller.
	RemoteEffects = fact.Destroys | fact.Reveals
	// mostRemote bounds the commands that are read for one caller, and longestRemote the shell text.
	mostRemote, longestRemote = 32, 4096
)

// remote gathers the effects of what runs elsewhere.
type remote struct {
	*call
	count int
	stdin string // until a shell has read it
}

// runRemote takes the words as a command, or as shell text if the first is no program's name.
func (c *call) runRemote(words []Word) {
	const deepest = 2 // as in ssh, then docker exec
	c.certain |= fact.Executes
	if len(words) == 0 || c.input.depth >= deepest || c.input.SkipsRemote {
		return
	}
	r := remote{call: c, stdin: c.input.Text}
	if strings.ContainsAny(words[0].Text, " \t\n;") {
		r.script(Join(words))
	} else {
		r.command(words)
	}
}

func (r *remote) command(words []Word) {
	r.count++
	if r.count > mostRemote {
		return
	}
	inner := scratch.Get().(*Effect)
	defer scratch.Put(inner)
	Describe(r.table, words, Input{Text: r.stdin, depth: r.input.depth + 1}, inner)
	r.certain |= inner.Effects & RemoteEffects
	if slices.ContainsFunc(inner.Operands, losesTree) {
		r.certain |= fact.Destroys
	}
	if text := r.stdin; inner.RunsStdin && text != "" {
		r.stdin = ""
		r.script(text)
	}
	for _, run := range inner.Runs {
		if run.IsScript {
			r.script(run.Script)
		} else {
			r.command(run.Words)
		}
	}
}

// losesTree cannot ask git what is ignored there, so only a temporary directory is spared.
func losesTree(operand Operand) bool {
	name := path.Clean(operand.Path)
	isTemporary := strings.HasPrefix(name, "/tmp/") || strings.HasPrefix(name, "/var/tmp/")
	isWide := operand.Role&Tree != 0 || isComputed(name)
	return operand.Role&(Removes|Moves) == Removes && isWide && !isTemporary
}

// reader is the memory for reading shell text.
type reader struct {
	parser  *syntax.Parser
	scanned scan.Line
	words   []Word
}

var readers = sync.Pool{New: func() any { return &reader{} }}

func (r *remote) script(text string) {
	r.count++
	if r.count > mostRemote || len(text) > longestRemote {
		return
	}
	reader := readers.Get().(*reader)
	defer readers.Put(reader)
	if !reader.scan(text, r.command) {
		reader.parse(text, r.command)
	}
}

// scan visits each command, and reports whether the scanner could read the text.
func (r *reader) scan(text string, visit func([]Word)) bool {
	if !r.scanned.Read(text) {
		return false
	}
	for i := range r.scanned.Commands {
		r.words = r.words[:0]
		word := ""
		for _, part := range r.scanned.Parts(i) {
			switch part.Kind {
			case scan.SingleQuoted:
				word += part.Text
			case scan.Message:
				word += fact.Unknown
			default:
				word += unescaped(part.Text)
			}
			if part.Word != "" {
				r.words = append(r.words, Word{Text: word})
				word = ""
			}
		}
		visit(r.words)
	}
	return true
}

// parse visits each command, if the text parses.
func (r *reader) parse(text string, visit func([]Word)) {
	if r.parser == nil {
		r.parser = syntax.NewParser()
	}
	file, err := r.parser.Parse(strings.NewReader(strings.ReplaceAll(text, fact.Unknown, "${x}")), "")
	if err != nil {
		return
	}
	for node := range syntax.Preorder(file) {
		if call, isCall := node.(*syntax.CallExpr); isCall {
			r.words = r.words[:0]
			for _, word := range call.Args {
				r.words = append(r.words, Word{Text: unquoted(word.Parts)})
			}
			visit(r.words)
		}
	}
}

func unescaped(text string) string { return strings.ReplaceAll(text, `\`, "") }

// unquoted returns the text of a word, in which each expansion is unknown.
func unquoted(parts []syntax.WordPart) string {
	texts := make([]string, 0, 4)
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			texts = append(texts, unescaped(part.Value))
		case *syntax.SglQuoted:
			texts = append(texts, part.Value)
		case *syntax.DblQuoted:
			texts = append(texts, unquoted(part.Parts))
		default:
			texts = append(texts, fact.Unknown)
		}
	}
	return strings.Join(texts, "") // most words have one part, which is not copied
}
