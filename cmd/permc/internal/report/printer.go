// Package report writes what the commands have found, in each of their formats.
//
// A [Printer] has one method for each kind of result, which picks the format. Users' text reaches the output
// only through package display, which masks and escapes it. Writing returns no error: the first is kept for Flush.
package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

// Printer writes data to a buffered standard output, and warnings to standard error.
type Printer struct {
	*bufio.Writer
	Stderr io.Writer
	Format string // the value of --format
	// ListsAll makes a diff in text show each change, and not only the gravest of its cause.
	ListsAll bool

	hasColour bool
	encodeErr error
}

// NewPrinter returns a Printer that uses colour on a terminal, unless NO_COLOR is set.
func NewPrinter(stdout, stderr io.Writer) *Printer {
	hasColour := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && IsTerminal(stdout)
	return &Printer{Writer: bufio.NewWriter(stdout), Stderr: stderr, hasColour: hasColour}
}

// IsTerminal reports whether a person is at the other end of a stream.
func IsTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Flush sends what has been written, and returns the first error.
func (p *Printer) Flush() error { return cmp.Or(p.Writer.Flush(), p.encodeErr) }

// IsJSON reports whether the format is JSON.
func (p *Printer) IsJSON() bool { return p.Format == "json" }

// JSON writes a value as one line.
func (p *Printer) JSON(value any) {
	data, err := display.JSON(value)
	p.encodeErr = cmp.Or(p.encodeErr, err)
	_, _ = p.Write(data) // Flush has the error
}

// Linef writes a line without colour, whose arguments may be users' text.
func (p *Printer) Linef(format string, args ...any) {
	fmt.Fprintln(p, logLine(fmt.Sprintf(format, args...)))
}

// rawf writes a line whose arguments are already fit to print.
func (p *Printer) rawf(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// Warn tells the user of something that does not stop the command.
func (p *Printer) Warn(format string, args ...any) {
	p.Tell("permc: warning:", fmt.Sprintf(format, args...))
}

// Fault reports an error that ends the command. Of several faults in files, each gets a line.
func (p *Printer) Fault(err error) {
	faults := settings.Unjoin(err)
	isWhole := func(fault error) bool { return slices.Contains(strings.Split(err.Error(), "\n"), fault.Error()) }
	if len(faults) < 2 || !isWhole(faults[0]) { // it may wrap several, and say more than they do
		faults = []error{err}
	}
	for _, fault := range faults {
		p.Tell("permc:", fault.Error())
	}
}

// Tell writes a label and users' text to standard error.
func (p *Printer) Tell(label, text string) { fmt.Fprintln(p.Stderr, label, display.Line(text)) }

// colour is the parameter of a terminal's escape sequence.
type colour string

const (
	bold   colour = "1" // what to read first
	dim    colour = "2" // what can be skipped
	red    colour = "1;31"
	green  colour = "1;32"
	yellow colour = "1;33"
)

func colourOf(verdict permc.Verdict) colour {
	return cmp.Or(map[permc.Verdict]colour{permc.Allow: green, permc.Ask: yellow}[verdict], red)
}

func (p *Printer) paint(c colour, text string) string {
	if !p.hasColour {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

func (p *Printer) verdict(verdict permc.Verdict) string {
	return p.paint(colourOf(verdict), string(verdict))
}
