package report

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// ErrNoAnswer says that standard input ended before it gave an answer.
var ErrNoAnswer = errors.New("standard input has no answer")

// Confirm asks a question on standard error, after all that has been written. Only y and yes agree.
func (p *Printer) Confirm(in *bufio.Reader, question string) (bool, error) {
	if err := p.Flush(); err != nil {
		return false, err
	}
	fmt.Fprintf(p.Stderr, "%s [y/N] ", question)
	answer, err := in.ReadString('\n')
	if errors.Is(err, io.EOF) && answer == "" {
		fmt.Fprintln(p.Stderr)
		return false, ErrNoAnswer
	}
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))), nil
}
