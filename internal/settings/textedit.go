package settings

import (
	"bytes"
	"unicode/utf8"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/lang"
)

// TextEdit is an Edit by lines and columns, as editors take it. permc.TextEdit documents the fields.
type TextEdit struct {
	File                             string
	Line, Column, EndLine, EndColumn int
	Text                             string
}

// MostTextEdits is how many findings of one run get text edits. Each costs a pass over its file.
const MostTextEdits = 1000

// TextEdits gives edits of the file their lines and columns. It returns none if one would write a secret,
// which must not be shown, and would be lost if it were masked.
func (f *File) TextEdits(edits []Edit) (placed []TextEdit) {
	for _, edit := range edits {
		if _, holdsSecret := display.MaskJSON(edit.Text); holdsSecret {
			return nil
		}
		line, column := f.position(edit.Start)
		endLine, endColumn := f.position(edit.End)
		placed = append(placed, TextEdit{f.Path, line, column, endLine, endColumn, edit.Text})
	}
	return placed
}

func (f *File) position(offset int) (line, column int) {
	before := bytes.TrimPrefix(f.Data[:offset], []byte("\ufeff"))
	inLine := before[bytes.LastIndexByte(before, '\n')+1:]
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(inLine) + 1
}

// LineRemoval removes a line of a rules file with its indentation and its end. Comments and empty lines around it stay.
func LineRemoval(data []byte, line lang.Line) Edit {
	start := len(bytes.TrimRight(data[:line.Pos.Offset], " \t"))
	_, rest, _ := bytes.Cut(data[line.Pos.Offset:], []byte("\n"))
	return Edit{Start: start, End: len(data) - len(rest)}
}
