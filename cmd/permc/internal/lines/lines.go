// Package lines reads JSON Lines as people save them, in bounded memory.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLong is returned for a line past the limit. The reader can go on after it.
var ErrTooLong = errors.New("line too long")

// Reader yields the lines that are not blank.
type Reader struct {
	source *bufio.Reader
	limit  int
	line   []byte
	number int
}

// Text returns a reader of the UTF-8 text in a stream, which may start with a byte order mark.
func Text(source io.Reader) io.Reader {
	return transform.NewReader(source, unicode.BOMOverride(transform.Nop))
}

// NewReader returns a Reader of lines of at most limit bytes.
func NewReader(source io.Reader, limit int) *Reader {
	return &Reader{source: bufio.NewReaderSize(Text(source), 64<<10), limit: limit}
}

// Number returns the number, from 1, of the line last read.
func (r *Reader) Number() int { return r.number }

// Next returns the next line without the blanks around it, or io.EOF. It is valid until the next call.
func (r *Reader) Next() ([]byte, error) {
	for {
		tooLong, err := r.read()
		line := bytes.TrimSpace(r.line)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return nil, err
		case tooLong || len(line) > r.limit:
			return nil, ErrTooLong
		case len(line) > 0:
			return line, nil
		case err != nil:
			return nil, err
		}
	}
}

func (r *Reader) read() (tooLong bool, err error) {
	r.line = r.line[:0]
	r.number++
	for {
		var chunk []byte
		chunk, err = r.source.ReadSlice('\n')
		if tooLong = tooLong || len(r.line) > r.limit; !tooLong {
			r.line = append(r.line, chunk...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return tooLong, err
		}
	}
}
