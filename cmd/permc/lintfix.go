package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

// mend shows or saves the edits of the files, or of those that are found.
func (l *linter) mend(options permc.Options, files []permc.Settings) error {
	changed, err := permc.Fix(options, l.fixing, files...)
	if err != nil {
		return err
	}
	for _, file := range changed {
		switch {
		case l.diff:
			l.writeDiff(file)
			continue
		case file.Path != stdinName:
			if err := l.save(file); err != nil {
				return err
			}
		}
		l.sources[file.Path] = file.Data
	}
	if !l.diff && len(files) > 0 && files[0].Path == stdinName {
		_, err = l.out.Write(l.sources[stdinName])
	}
	return err
}

func (l *linter) save(file permc.Settings) error {
	err := settings.Modify(file.Path, func(old []byte) ([]byte, error) {
		if !bytes.Equal(old, l.sources[file.Path]) {
			return nil, fmt.Errorf("%s changed while it was checked; try again", file.Path)
		}
		return file.Data, nil
	})
	if err == nil {
		fmt.Fprintln(l.errOut, "permc: fixed", display.Line(relativePath(file.Path)))
	}
	return err
}

// writeDiff writes a unified diff. It is fit for patch unless a line had to be masked or escaped.
func (l *linter) writeDiff(file permc.Settings) {
	name := filepath.ToSlash(display.Escape(relativePath(file.Path)))
	_, patch, _ := strings.Cut(string(diff.Diff(name, l.sources[file.Path], name, file.Data)), "\n")
	for line := range strings.Lines(patch) {
		text := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		shown := text
		if namesFile := strings.HasPrefix(text, "--- ") || strings.HasPrefix(text, "+++ "); !namesFile {
			shown, _ = display.MaskJSON(text)
		}
		fmt.Fprint(l.out, sourceLine(shown), line[len(text):])
	}
}
