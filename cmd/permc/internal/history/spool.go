package history

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"

	"github.com/permc/permc"
)

// prompt is the parts of a call that asks, and what it needs. If no rules can remove it, the parts are left out.
type prompt struct {
	Calls []permc.Call
	Needs []need
}

// spool keeps prompts in a private temporary file, so that they can be replayed
// without being held in memory, and standard input need be read only once.
type spool struct {
	file   *os.File
	writer *bufio.Writer
}

func newSpool() (*spool, error) {
	file, err := os.CreateTemp("", "permc-suggest-")
	if err != nil {
		return nil, err
	}
	// Where an open file can be removed, nothing is left even after a kill. Elsewhere close removes it.
	_ = os.Remove(file.Name())
	return &spool{file, bufio.NewWriter(file)}, nil
}

func (s *spool) add(p prompt) error { return json.NewEncoder(s.writer).Encode(p) }

// each visits the prompts in order. None may be added afterwards.
func (s *spool) each(visit func(prompt)) error {
	if err := s.writer.Flush(); err != nil {
		return err
	}
	if _, err := s.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	decoder := json.NewDecoder(s.file)
	for {
		var p prompt
		err := decoder.Decode(&p)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		visit(p)
	}
}

func (s *spool) close() {
	_ = s.file.Close() // its content is no longer wanted
	_ = os.Remove(s.file.Name())
}
