package shell

import (
	"github.com/permc/permc/stdlib/internal/commands"
)

// walkTokens does for scanned commands what the walk does for the parser's.
func (w *walker) walkTokens(line string, s state) {
	if continuesLine(line) {
		w.note(Decoration)
	}
	var list outcome // of the pipelines so far, up to the last ";"
	listStart, pipeStart, joiner, before, base := s, s, ";", ";", 0
	for i, t := range w.tokens {
		w.stdin = input{}
		if before == "|" {
			w.stdin = w.pipe(!w.tokens[i-1].mixed)
		}
		c := call{text: line[t.from:t.to], piped: before == "|", marks: w.expandParts(w.parts[base:t.parts], pipeStart)}
		base, c.words, c.sources = t.parts, w.words, w.sources
		w.noteLoneCd(c.words, line[t.to:])
		result := w.simple(&c, pipeStart)
		w.popWords(0)
		for range t.discards {
			w.runs.redirect(" > /dev/null")
		}
		if t.operator == "" {
			break
		}
		w.operator(t.operator)
		if before == "|" {
			result = piped(pipeStart, result)
		}
		before = t.operator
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
		joiner = t.operator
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
func (w *walker) expandParts(parts []part, s state) wordMarks {
	f := fields{w: w, state: s, splits: true}
	for i := range parts {
		p, first := &parts[i], i == 0 || parts[i-1].word != ""
		switch p.kind {
		case plainPart, activePart:
			if p.kind == plainPart && len(p.word) == len(p.text) {
				w.pushWord(commands.Word{Text: p.text}, p.word)
				continue
			}
			f.literal(p.text, first, first && p.word != "")
		case quotedPart:
			f.addQuoted(p.text, "")
		case escapedPart:
			f.addQuoted(p.text, escapableInQuotes)
		case messagePart:
			f.message(p.text, func() { w.scannedCat(s) })
		}
		if p.word != "" {
			f.source = p.word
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
