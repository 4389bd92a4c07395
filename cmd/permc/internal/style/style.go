// Package style colours text for a terminal.
package style

import (
	"os"

	"golang.org/x/term"

	"github.com/permc/permc"
)

// Palette colours text if it is true, and leaves it as it is otherwise.
type Palette bool

// For returns the palette for a stream: colour on a terminal, unless NO_COLOR is set.
func For(file *os.File) Palette {
	return Palette(os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && IsTerminal(file))
}

// IsTerminal reports whether a person is at the other end of the stream.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func (p Palette) paint(code, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Bold is for what to read first.
func (p Palette) Bold(text string) string { return p.paint("1", text) }

// Dim is for what can be skipped.
func (p Palette) Dim(text string) string { return p.paint("2", text) }

// Red is for errors and denies.
func (p Palette) Red(text string) string { return p.paint("1;31", text) }

// Green is for successes and allows.
func (p Palette) Green(text string) string { return p.paint("1;32", text) }

// Yellow is for warnings and asks.
func (p Palette) Yellow(text string) string { return p.paint("1;33", text) }

// Verdict gives the text the colour of a verdict.
func (p Palette) Verdict(verdict permc.Verdict, text string) string {
	switch verdict {
	case permc.Allow:
		return p.Green(text)
	case permc.Ask:
		return p.Yellow(text)
	}
	return p.Red(text)
}
