package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// The output of some commands has a known shape, so that it is no unknown word where it is used.

// What mktemp makes has a random name. One name stands for each directory, and one for each file.
const (
	newDirectory = "/tmp/tmp.XXXXXXXXXX"
	newFile      = newDirectory + "X"
)

// printed is what the last simple command prints.
type printed struct {
	shape spec.Shape
	// effect is the command's, until the next one is described.
	effect *commands.Effect
	found  *commands.Search // what it got, if it passes that on
	words  []commands.Word  // until the next command's are expanded
}

// notePrinted records the output of a command that has just been described.
func (w *walker) notePrinted(c *call, effect *commands.Effect) {
	w.printed = printed{}
	if effect.Prints != spec.Unstated && !c.unsafe && w.follows(Outputs) {
		w.printed = printed{effect.Prints, effect, w.inputOf(c).Found, c.words}
	}
}

// inputOf returns what is known of a command's input. Its own substitutions might use up a part of a search's results.
func (w *walker) inputOf(c *call) commands.Input {
	in := commands.Input{Text: w.stdin.text}
	if w.stdin.echoed != "" {
		in.Text = w.stdin.echoed + "\n" + in.Text
	}
	if c.piped && c.marks&(counted|uncounted|fromProcess) == 0 {
		in.Found = w.stdin.found
	}
	return in
}

// pipe returns the input that the last command gives to the next.
// Whole says that its output is not mixed with any other.
func (w *walker) pipe(whole bool) input {
	in := pipedInput
	switch {
	case !whole:
	case w.printed.shape == spec.PrintsPaths:
		in.found = w.printed.effect.Search()
	case w.printed.shape == spec.PrintsInput:
		in.found = w.printed.found
	case w.printed.shape == spec.PrintsOperands:
		in.echoed = w.joinWords(w.printed.words[1:])
	}
	return in
}

// printsAlone reports whether all of a statement's output is that of the last simple command in it.
func printsAlone(stmt *syntax.Stmt) bool {
	dropsErrors := func(r *syntax.Redirect) bool {
		return r.Op == syntax.RdrOut && r.N != nil && r.N.Value == "2" && r.Word.Lit() == "/dev/null"
	}
	if stmt.Background || len(stmt.Redirs) > 1 || len(stmt.Redirs) == 1 && !dropsErrors(stmt.Redirs[0]) {
		return false
	}
	switch node := stmt.Cmd.(type) {
	case *syntax.CallExpr:
		return len(node.Args) > 0
	case *syntax.BinaryCmd:
		return node.Op == syntax.Pipe && printsAlone(node.Y)
	}
	return false
}

// output returns what is known of the output of a substitution, which has just been walked.
func (w *walker) output(list []*syntax.Stmt, s state) value {
	if len(list) != 1 {
		return unknownValue
	}
	last := list[0]
	if pipe, ok := last.Cmd.(*syntax.BinaryCmd); ok && pipe.Op == syntax.Pipe {
		last = pipe.Y
	}
	words := literalWords(last)
	isText := func(word string) bool { return !isNumber(word) }
	switch line := strings.Join(words, " "); {
	case line == "pwd" && len(last.Redirs) == 0:
		return w.variable("PWD", state{dirs: s.dirs})
	case line == "date +%s": // unlike the numbers below, it is never padded, and never several
		return value{text: fact.Unknown, numeric: true, plain: w.follows(Outputs) && printsAlone(list[0])}
	case line == "wc -l", line == "wc -c", line == "wc -w",
		len(words) > 1 && words[0] == "seq" && !slices.ContainsFunc(words[1:], isText):
		return unknownNumber
	case printsAlone(list[0]):
		return w.shaped(s)
	}
	return unknownValue
}

func (w *walker) shaped(s state) value {
	switch w.printed.shape {
	case spec.PrintsWord:
		return value{text: fact.Unknown, plain: true}
	case spec.PrintsRepository:
		if len(s.dirs) == 1 && w.printed.effect.Dir == "" {
			if top := w.world.Checkout(s.dirs[0]); top != "" {
				return value{text: top}
			}
		}
		return value{text: fact.Unknown, plain: true}
	case spec.PrintsNewDirectory:
		return w.temporary(newDirectory)
	case spec.PrintsNewFile:
		return w.temporary(newFile)
	}
	return unknownValue
}

func (w *walker) temporary(name string) value {
	if w.tempChanged || w.exists(name) { // then that name could not stand for the new one
		return unknownValue
	}
	w.madeTemporary = true
	return value{text: name}
}

// isOwnTemporary reports whether a path lies in what mktemp has made for this line.
func (w *walker) isOwnTemporary(op operand, dir string) bool {
	if !w.madeTemporary || isComputed(op.Name) || strings.Contains(op.Name, "..") {
		return false
	}
	name := w.join(dir, op.Name)
	rest, isBelow := strings.CutPrefix(name, newDirectory+"/")
	mayMatchParent := op.Glob && strings.Contains("/"+rest, "/.")
	return name == newDirectory || name == newFile || isBelow && !mayMatchParent
}
