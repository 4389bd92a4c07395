package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/style"
)

const historyHelp = `History is Claude Code's transcripts, 'permc hook --log' files or calls as eval reads them:
files, folders of .jsonl files, or - for standard input. The default is piped input if there
is any, else this project's transcripts. Calls keep their recorded mode unless --mode is given.
Nothing is executed, and nothing leaves the machine.`

// readHistory hands each call of the inputs to visit, and returns how many lines were damaged.
func (a *app) readHistory(flags *policyFlags, paths []string, visit func(history.Event) error) (damaged int, err error) {
	meter := progress{out: a.errOut, shown: style.IsTerminal(os.Stderr), last: time.Now()}
	reader := &history.Reader{Visit: func(event history.Event) error {
		meter.step()
		if flags.given.Mode != "" {
			event.Call.Mode = flags.given.Mode
		}
		return visit(event)
	}}
	files, err := a.historyFiles(flags, paths)
	for i := 0; i < len(files) && err == nil; i++ {
		meter.file, meter.files = i+1, len(files)
		err = a.readHistoryFile(reader, files[i])
	}
	meter.clear()
	for _, problem := range reader.Problems {
		a.warn("%s", problem)
	}
	if reader.Damaged > 0 {
		a.warn("skipped %s", amount(reader.Damaged, "damaged line"))
	}
	return reader.Damaged, err
}

func (a *app) historyFiles(flags *policyFlags, paths []string) ([]string, error) {
	if len(paths) > 0 {
		return history.Files(paths)
	}
	if a.hasPipedInput() {
		return []string{history.Stdin}, nil
	}
	places, err := flags.places()
	if err != nil {
		return nil, err
	}
	if places.ConfigDir == "" {
		return nil, errors.New("there is no home directory to hold transcripts: name a file or folder, or - for standard input")
	}
	folders, err := history.ProjectFolders(places.ConfigDir, places.Project, os.Getenv("CLAUDE_CODE_PROJECT_DIR_NAME"))
	if err != nil {
		return nil, err
	}
	return history.Files(folders)
}

// hasPipedInput reports whether standard input is a pipe or a file with history in it.
func (a *app) hasPipedInput() bool {
	info, err := os.Stdin.Stat()
	if err != nil || info.Mode()&os.ModeNamedPipe == 0 && !info.Mode().IsRegular() {
		return false
	}
	buffered := bufio.NewReader(a.in)
	a.in = buffered
	first, err := buffered.Peek(1)
	return err == nil && !bytes.ContainsAny(first, "yYnN") // that is an answer to --write
}

func (a *app) readHistoryFile(reader *history.Reader, path string) error {
	if path == history.Stdin {
		return reader.Read(stdinName, a.in)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(reader.Read(shortPath(path), file), file.Close())
}

// progress keeps one line on a terminal up to date.
type progress struct {
	out                io.Writer
	shown              bool
	last               time.Time
	calls, file, files int
}

func (p *progress) step() {
	if p.calls++; p.shown && time.Since(p.last) > 100*time.Millisecond {
		p.last = time.Now()
		fmt.Fprintf(p.out, "\r%s, file %d of %d", amount(p.calls, "call"), p.file, p.files)
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprintf(p.out, "\r%50s\r", "")
	}
}
