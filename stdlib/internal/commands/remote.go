package commands

import (
	"path"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
)

// A command that runs in a container or on another machine touches no path here, and no rule on commands sees it.
// But what it destroys there is lost all the same, and what it reveals is printed here. So those effects are the
// caller's too. The caller executes anyway, so this is a best effort: what cannot be read adds nothing.

const (
	remoteEffects = fact.Destroys | fact.Reveals
	// mostRemote bounds the commands that are read for one caller, and longestRemote the shell text.
	mostRemote, longestRemote = 32, 4096
)

// remote gathers the effects of what runs elsewhere.
type remote struct {
	*call
	count int
}

// runRemote takes the words as a command, or as shell text if the first is no program's name.
func (c *call) runRemote(words []Word) {
	const deepest = 2 // as in ssh, then docker exec
	c.certain |= fact.Executes
	if len(words) == 0 || c.input.depth >= deepest || c.input.SkipsRemote {
		return
	}
	r := remote{call: c}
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
	Describe(r.table, words, Input{Text: r.input.Text, depth: r.input.depth + 1}, inner)
	r.certain |= inner.Effects & remoteEffects
	if slices.ContainsFunc(inner.Operands, losesTree) {
		r.certain |= fact.Destroys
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

var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

func (r *remote) script(text string) {
	r.count++
	if r.count > mostRemote || len(text) > longestRemote {
		return
	}
	parser := parsers.Get().(*syntax.Parser)
	file, err := parser.Parse(strings.NewReader(strings.ReplaceAll(text, fact.Unknown, "${x}")), "")
	parsers.Put(parser)
	if err != nil {
		return
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, isCall := node.(*syntax.CallExpr); isCall {
			words := make([]Word, len(call.Args))
			for i, word := range call.Args {
				words[i].Text = unquoted(word.Parts)
			}
			r.command(words)
		}
		return true
	})
}

// unquoted returns the text of a word, in which each expansion is unknown.
func unquoted(parts []syntax.WordPart) string {
	texts := make([]string, 0, 4)
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			texts = append(texts, strings.ReplaceAll(part.Value, `\`, ""))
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
