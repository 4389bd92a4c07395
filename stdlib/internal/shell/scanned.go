package shell

import (
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/scan"
)

// walkScanned does for scanned commands what the walk does for the parser's.
func (w *walker) walkScanned(line string, s state) {
	if scan.ContinuesLine(line) {
		w.note(Decoration)
	}
	var list outcome // of the pipelines so far, up to the last ";"
	listStart, pipeStart, joiner, before := s, s, ";", ";"
	for i := range w.scanned.Commands {
		t := &w.scanned.Commands[i]
		w.stdin = input{}
		if before == "|" {
			w.stdin = w.pipe(!w.scanned.Commands[i-1].Mixed)
		}
		c := call{text: line[t.From:t.To], piped: before == "|", marks: w.expandParts(w.scanned.Parts(i), pipeStart)}
		c.words, c.sources = w.words, w.sources
		w.noteLoneCd(c.words, line[t.To:])
		result := w.simple(&c, pipeStart)
		w.popWords(0)
		for range t.Discards {
			w.runs.redirect(" > /dev/null")
		}
		if t.Operator == "" {
			break
		}
		w.operator(t.Operator)
		if before == "|" {
			result = piped(pipeStart, result)
		}
		before = t.Operator
		if before == "|" {
			continue
		}
		switch joiner {
		case "&&":
			list = andThen(list, result)
		case "||":
			list = orElse(list, result)
		default:
			list = result
		}
		joiner = t.Operator
		switch joiner {
		case "&&":
			pipeStart = list.ok.or(listStart)
		case "||":
			pipeStart = list.failed.or(listStart)
		default:
			listStart = list.either().or(listStart)
			pipeStart = listStart
		}
	}
}

// expandParts pushes the words of a scanned command.
func (w *walker) expandParts(parts []scan.Part, s state) wordMarks {
	f := fields{w: w, state: s, splits: true}
	for i := range parts {
		p, first := &parts[i], i == 0 || parts[i-1].Word != ""
		switch p.Kind {
		case scan.Plain, scan.Active:
			if p.Kind == scan.Plain && len(p.Word) == len(p.Text) {
				w.pushWord(commands.Word{Text: p.Text}, p.Word)
				continue
			}
			f.literal(p.Text, first, first && p.Word != "")
		case scan.SingleQuoted:
			f.addQuoted(p.Text, "")
		case scan.DoubleQuoted:
			f.addQuoted(p.Text, escapableInQuotes)
		case scan.Message:
			f.message(p.Text, func() { w.scannedCat(s) })
		}
		if p.Word != "" {
			f.source = p.Word
			f.flush()
		}
	}
	return f.marks
}

// scannedCat walks the command that prints a commit message.
func (w *walker) scannedCat(s state) {
	base := len(w.words)
	w.pushWord(commands.Word{Text: "cat"}, "cat")
	w.simple(&call{text: "cat", words: w.words[base:], sources: w.sources[base:]}, s)
	w.popWords(base)
}
