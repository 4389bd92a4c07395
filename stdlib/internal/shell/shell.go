// Package shell lowers a Bash line to atoms, in one walk over its syntax.
//
// A scanner reads the common lines, and mvdan.cc/sh the others. Both feed the same walk, which carries a state along
// each path through the line: the directories that the shell may be in, and what its variables hold. It expands a
// command's words, asks package commands what they do, and adds an atom for the command and for each file. Whatever it
// does not understand makes the line uncertain.
//
// The walk also keeps a Record of what it saw, which a caller that reads lines another way may judge: see Options.
package shell

import (
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/scan"
	"github.com/permc/permc/stdlib/internal/spec"
)

const (
	maxLineSize   = 256 << 10
	maxNesting    = 64
	maxScripts    = 8 // bash -c within bash -c
	maxBraceWords = 256
	maxEntries    = 10_000  // of directories, for the globs of the whole line
	maxBuilt      = 8 << 20 // bytes of words, over the whole line
)

// Analyzer lowers lines for one policy. It is safe for concurrent use.
type Analyzer struct {
	Options
	table         *spec.Table
	world         *paths.World
	rules         fact.Restrictions
	needs         fact.Needs
	foldsPrograms bool // SUDO and sudo.exe name sudo
	hasShortcut   bool // see OnlyRulesApply
}

// New returns an Analyzer.
func New(table *spec.Table, world *paths.World, rules fact.Restrictions, options Options) *Analyzer {
	needs := rules.Needs()
	hasShortcut := !needs.Runs && !needs.Hosts && !options.BySource && options.Judge == nil && options.Amend == nil
	return &Analyzer{options, table, world, rules, needs, world.FoldsCase() && options.follows(FoldedNames), hasShortcut}
}

// Lower adds the atoms of a line that starts in out.Dir, and returns the constructs that it holds.
func (a *Analyzer) Lower(line string, out *fact.Set) Construct { return a.lower(line, out, true) }

func (a *Analyzer) lower(line string, out *fact.Set, mayScan bool) Construct {
	w := walkers.Get().(*walker)
	w.begin(a, line[:min(len(line), maxLineSize)], out)
	start := state{dirs: w.start[:]}
	switch {
	case len(line) > maxLineSize:
		w.uncertain("the command is over the limit of 256 KiB")
		w.note(Anything)
		w.glimpse(w.seen.Text, start)
	case mayScan && w.scanned.Read(line) && parserGap(line) == "":
		w.walkScanned(line, start)
		w.glimpseIfCut(line, start)
	default:
		w.script(line, start)
	}
	w.runTraps()
	w.reopenInputs()
	w.finish()
	constructs := w.seen.Constructs
	walkers.Put(w)
	return constructs
}

// script parses and walks shell text in the current frame, and returns the state after it.
func (w *walker) script(text string, s state) state {
	if why := parserGap(text); why != "" {
		w.unreadable(why)
	}
	if w.parser == nil {
		w.parser = syntax.NewParser(syntax.Variant(syntax.LangBash), syntax.KeepComments(true))
	}
	file, err := w.parser.Parse(strings.NewReader(text), "")
	if err != nil {
		w.unreadable("the command does not parse, and bash may still run part of it")
		w.glimpse(text, s)
		return s.forgetting()
	}
	w.source = text
	if len(file.Last) > 0 || scan.ContinuesLine(text) {
		w.note(Decoration)
	}
	after := w.lines(file.Stmts, s)
	w.glimpseIfCut(text, s)
	return after
}

// glimpseIfCut glimpses text whose walk a limit has cut short.
func (w *walker) glimpseIfCut(text string, s state) {
	if w.cutShort {
		w.cutShort = false
		w.glimpse(text, s)
	}
}

var unquoter = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("\\\n", "", `"`, "", "'", "", `\`, "", "\x00", "")
})

// glimpse shows deny rules whatever looks like a command in text that cannot be walked.
func (w *walker) glimpse(text string, s state) {
	defer w.leaveFrame(w.frame)
	w.hidden, w.nested, w.depth, w.scripts = true, true, 0, maxScripts
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";&|()`\n", r) }) {
		fields := strings.Fields(strings.ToValidUTF8(unquoter().Replace(piece), "?"))
		for len(fields) > 0 && (scan.IsReserved(fields[0]) && fields[0] != "time" || strings.Contains(fields[0], "=")) {
			fields = fields[1:]
		}
		if len(fields) > 0 {
			w.invoke(&call{text: strings.TrimSpace(piece), words: commands.Words(fields), sources: fields}, s)
		}
	}
}

// text returns the source of a node.
func (w *walker) text(node syntax.Node) string { return w.between(node.Pos(), node.End()) }

func (w *walker) between(from, to syntax.Pos) string {
	end := min(int(to.Offset()), len(w.source))
	return w.source[min(int(from.Offset()), end):end]
}

// from returns the source from a position on.
func (w *walker) from(pos syntax.Pos) string { return w.source[min(int(pos.Offset()), len(w.source)):] }
