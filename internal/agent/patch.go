package agent

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Patch declares every file of a patch in the apply_patch format. Agents' parsers differ on indented
// headers and on the text around the patch, so a header counts wherever it stands.
func (d *Declaration) Patch(text string) error {
	if strings.Contains(text, "\r***") {
		return errors.New("the patch has a header after a lone carriage return")
	}
	var last string // the file that a move starts from
	for line := range strings.Lines(text) {
		header, isHeader := strings.CutPrefix(strings.TrimLeftFunc(line, isBlank), "*** ")
		if !isHeader {
			continue
		}
		action, written, _ := strings.Cut(strings.TrimRight(header, "\r\n"), ":")
		tool := Edit
		switch action = strings.TrimRightFunc(action, isBlank); action {
		case "Add File":
			tool = Write
		case "Update File", "Delete File":
		case "Move to":
			tool = Write
			if last != "" {
				d.Watch(Read, with(Read, last)) // its text would be readable under the new name
			}
		case "Begin Patch", "End Patch", "End of File":
			continue
		default:
			if line[0] != '*' {
				continue // it is a line of context
			}
			return fmt.Errorf("the patch has the unknown header %q", action)
		}
		last = strings.TrimFunc(written, isBlank)
		d.File(tool, last)
		untrimmed := strings.TrimPrefix(written, " ")
		if untrimmed != last {
			d.Watch(tool, with(tool, untrimmed))
		}
	}
	if last == "" {
		return errors.New("the patch names no file")
	}
	return nil
}

// isBlank also holds for a byte order mark, which JavaScript trims.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }
