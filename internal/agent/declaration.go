package agent

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Declaration lists the built-in calls that one use of some other tool amounts to. The use gets
// one verdict: that of the part which [Weigh] finds gravest.
type Declaration struct {
	// Dir and Mode are given to the parts that are added from then on.
	Dir, Mode string
	Parts     []Part
}

// Part is one built-in call of a Declaration.
type Part struct {
	fact.Call
	// Watched marks a call that may not be the one that is made, such as a second reading of a path.
	// It can stop the whole, but needs no approval.
	Watched bool
}

// SearchField is in the input of a Grep whose results cannot be filtered. It holds a command that opens the same files.
const SearchField = "unfiltered_as"

// Add declares a call that needs approval.
func (d *Declaration) Add(tool string, input map[string]any) {
	d.Parts = append(d.Parts, Part{Call: fact.Call{Tool: tool, Input: input, Cwd: d.Dir, Mode: d.Mode}})
}

// Watch declares a call that can only stop the whole.
func (d *Declaration) Watch(tool string, input map[string]any) {
	d.Add(tool, input)
	d.Parts[len(d.Parts)-1].Watched = true
}

// Argv declares a program that is run without a shell.
func (d *Declaration) Argv(words []string) { d.Add(Bash, with(Bash, CommandLine(words))) }

// File declares a call of a file tool, for a program that takes a leading ~ for part of the name.
func (d *Declaration) File(tool, path string) {
	if strings.HasPrefix(path, "~") {
		d.Watch(tool, with(tool, path))
		path = "./" + path
	}
	d.Add(tool, with(tool, path))
}

// Search declares that ripgrep searches a file or directory with these options, and shows all that it finds.
func (d *Declaration) Search(path string, options ...string) {
	d.File(Grep, path)
	if path == "-" { // ripgrep would read its input
		path = "./-"
	}
	words := append([]string{"rg"}, options...)
	d.Parts[len(d.Parts)-1].Input[SearchField] = CommandLine(append(words, "--", "text", path))
}

// with returns the input that gives a built-in tool its main argument.
func with(tool, argument string) map[string]any {
	builtIn, _ := Lookup(tool)
	return map[string]any{builtIn.Argument: argument}
}

// CommandLine quotes each word that a shell could take for a glob, a keyword, an assignment or other syntax.
func CommandLine(words []string) string {
	const plain = match.Letters + "0123456789_./:@%+,=-"
	const keywords = match.List("case,coproc,do,done,elif,else,esac,fi,for,function,if,in,select,then,time,until,while")
	quoted := slices.Clone(words)
	for i, word := range words {
		isSyntax := i == 0 && (keywords.Has(word) || strings.ContainsAny(word, "=%"))
		if word == "" || word[0] == '=' || isSyntax || !match.MadeOf(word, plain) {
			quoted[i] = display.Quote(word)
		}
	}
	return strings.Join(quoted, " ")
}

// Weight orders the outcomes of parts, from the lightest.
type Weight uint8

// The weights.
const (
	Allowed Weight = iota
	Asked
	Forced // an ask that no rule and no mode approves
	Failed // the part could not be judged
	Denied
)

// Weigh returns the gravest part, the first among equals, and what judge said of it.
// The part is nil if none needs approval and none stops the whole.
func Weigh[Decision any](parts []Part, judge func(*Part) (Decision, Weight)) (gravest *Part, decision Decision) {
	var most Weight
	for i := range parts {
		part := &parts[i]
		judged, weight := judge(part)
		if part.Watched && weight < Forced {
			continue
		}
		if gravest == nil || weight > most {
			gravest, decision, most = part, judged, weight
		}
		if weight == Denied {
			break
		}
	}
	return gravest, decision
}
