package settings

import (
	"fmt"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// Error is something wrong with settings, and where it is. It also serves for warnings.
type Error struct {
	File         string
	Line, Column int // from 1; 0 if it is about the whole file
	Message      string
}

// DroppedSuffix ends the warning for a file that a profile does not load.
const DroppedSuffix = ", so the whole file is ignored, its deny rules too"

// ErrorAt returns an Error for a position.
func ErrorAt(pos lang.Position, message string) *Error {
	return &Error{pos.File, pos.Line, pos.Column, message}
}

// ErrorIn returns an Error for the place of a rule.
func ErrorIn(rule *program.Rule, message string) *Error {
	return &Error{rule.File, rule.Line, rule.Column, message}
}

func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Message
	case e.Line == 0:
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// Unjoin returns the errors that errors.Join has joined, or else the error alone. For nil it returns none.
func Unjoin(err error) []error {
	switch joined := err.(type) { //nolint:errorlint // only the outermost error can be taken apart
	case nil:
		return nil
	case interface{ Unwrap() []error }:
		return joined.Unwrap()
	}
	return []error{err}
}
