package settings

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/permc/permc/lang"
)

// WithLineEndsOf gives a text the line ends of the file that it is to go into.
func WithLineEndsOf(file []byte, text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if bytes.Contains(file, []byte("\r\n")) {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// layout is how new text is written. Without a newline, it all goes on one line.
type layout struct {
	newline string
	step    string // one level of indentation
	indent  string // of the line that the text starts on
}

// layout returns the style of the file. One that shows none gets Claude Code's.
func (d *Editor) layout() layout {
	style := layout{newline: "\n", step: "  "}
	if end := bytes.IndexByte(d.Data, '\n'); end > 0 && d.Data[end-1] == '\r' {
		style.newline = "\r\n"
	}
	if d.Root == nil || len(d.Root.Members) == 0 {
		return style
	}
	if !d.breaksLine(d.Root.Pos.Offset, d.Root.End) {
		return layout{}
	}
	if first := d.Root.Members[0].Pos.Offset; d.startsLine(first) {
		style.step = strings.TrimPrefix(d.indentAt(first), d.indentAt(d.Root.Pos.Offset))
	}
	return style
}

// space returns what follows a comma or a colon within a line: nothing, if the file is minified.
func (d *Editor) space() string {
	if d.layout().newline == "" && !bytes.Contains(d.Data, []byte(`": `)) {
		return ""
	}
	return " "
}

func (l layout) encode(value any) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // rules are full of & and >
	if l.newline != "" {
		encoder.SetIndent(l.indent, l.step)
	}
	err := encoder.Encode(value)
	return strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", l.newline), err
}

func quoted(text string) string {
	literal, _ := layout{}.encode(text) // any string can be encoded
	return literal
}

// span is an item of an array, or a key with its value.
type span struct{ start, end int }

func children(container *lang.Value) []span {
	var spans []span
	for _, item := range container.Items {
		spans = append(spans, span{item.Pos.Offset, item.End})
	}
	for _, member := range container.Members {
		spans = append(spans, span{member.Pos.Offset, member.Value.End})
	}
	return spans
}

// insert adds values to the end of an array or, after a key and its colon, of an object.
func (d *Editor) insert(container *lang.Value, key string, values []any) ([]Edit, error) {
	style, spans := d.layout(), children(container)
	open, closing := container.Pos.Offset, container.End-1
	last := span{open + 1, open + 1}
	style.indent = d.indentAt(open) + style.step
	if len(spans) > 0 {
		last = spans[len(spans)-1]
		style.indent = d.indentAt(last.start)
		if !d.breaksLine(open, last.start) {
			style.newline = ""
		}
	}
	space := d.space()
	if key != "" {
		key += space
	}
	texts := make([]string, len(values))
	for i, value := range values {
		text, err := style.encode(value)
		if err != nil {
			return nil, err
		}
		texts[i] = key + text
	}
	if style.newline == "" {
		if len(spans) > 0 {
			texts = slices.Insert(texts, 0, "")
		}
		return []Edit{{last.end, last.end, strings.Join(texts, ","+space)}}, nil
	}

	// New lines go below the last comment, so that it stays beside what it describes.
	comma, at := d.after(last.end)
	lineStart := style.newline + style.indent
	lines := Edit{at, at, lineStart + strings.Join(texts, ","+lineStart)}
	switch {
	case comma >= 0:
		lines.Text += ","
	case len(spans) > 0:
		return []Edit{{last.end, last.end, ","}, lines}, nil
	case !d.breaksLine(at, closing):
		lines.End, lines.Text = closing, lines.Text+style.newline+d.indentAt(open)
	}
	return []Edit{lines}, nil
}

// remove cuts out some children of an array or object, each with a comma.
func (d *Editor) remove(container *lang.Value, doomed []bool) []Edit {
	inner := span{container.Pos.Offset + 1, container.End - 1}
	if !slices.Contains(doomed, false) && !slices.ContainsFunc(d.Extras, func(extra lang.Extra) bool {
		return extra.Kind == lang.Comment && inner.start < extra.End && extra.End <= inner.end
	}) {
		return []Edit{{inner.start, inner.end, ""}}
	}
	var cuts []Edit
	cut := func(start, end int) {
		if n := len(cuts) - 1; n >= 0 && d.skipSpaces(cuts[n].End) == start {
			cuts[n].End = end
		} else {
			cuts = append(cuts, Edit{Start: start, End: end})
		}
	}
	spans := children(container)
	trailingComma, _ := d.after(spans[len(spans)-1].end)
	lastKept := len(spans) - 1
	for lastKept >= 0 && doomed[lastKept] {
		lastKept--
	}
	for i, child := range spans {
		if doomed[i] {
			cut(child.start, child.end)
		}
		if comma, _ := d.after(child.end); comma >= 0 && (doomed[i] || i == lastKept && trailingComma < 0) {
			cut(comma, comma+1)
		}
	}
	for i := range cuts {
		d.widen(&cuts[i], inner.end)
	}
	return cuts
}

// widen adds to a cut the spaces, or the line, that it would leave useless.
func (d *Editor) widen(cut *Edit, closing int) {
	before, after := d.backOverSpaces(cut.Start), d.skipSpaces(cut.End)
	startsLine, endsLine := d.startsLine(cut.Start), d.breaksLine(after, after+1)
	switch {
	case startsLine && endsLine:
		cut.Start, cut.End = len(bytes.TrimSuffix(d.Data[:before-1], []byte("\r"))), after
	case startsLine:
		cut.End = after
	case d.Data[cut.Start] == ',':
	case endsLine || after == closing:
		cut.Start = before
	default:
		cut.End = after
	}
}

// after reads from the end of a child to the next child or bracket. It returns the offset of
// the comma on the way, or -1, and the end of the last thing that is not blank.
func (d *Editor) after(offset int) (comma, end int) {
	comma, end = -1, offset
	for at := offset; ; {
		switch d.Data[at] {
		case ' ', '\t', '\r', '\n':
			at++
			continue
		case ',':
			comma, at = at, at+1
		case '/':
			i, _ := slices.BinarySearchFunc(d.Extras, at, func(e lang.Extra, at int) int { return e.Pos.Offset - at })
			at = d.Extras[i].End
		default:
			return comma, end
		}
		end = at
	}
}

func (d *Editor) skipSpaces(offset int) int {
	return len(d.Data) - len(bytes.TrimLeft(d.Data[offset:], " \t"))
}

func (d *Editor) backOverSpaces(offset int) int {
	return len(bytes.TrimRight(d.Data[:offset], " \t"))
}

func (d *Editor) startsLine(offset int) bool {
	before := d.backOverSpaces(offset)
	return before > 0 && d.Data[before-1] == '\n'
}

func (d *Editor) breaksLine(start, end int) bool {
	return bytes.ContainsAny(d.Data[start:end], "\r\n")
}

// indentAt returns the indentation of the line that holds an offset.
func (d *Editor) indentAt(offset int) string {
	start := bytes.LastIndexByte(d.Data[:offset], '\n') + 1
	return string(d.Data[start:d.skipSpaces(start)])
}
