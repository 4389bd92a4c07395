package lines

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReader(t *testing.T) {
	for input, want := range map[string][]string{
		"\ufeffa\r\n\r\n  \nbé":                   {"1 a", "4 bé"},
		"\xff\xfea\x00\n\x00\xe9\x00":             {"1 a", "2 é"},
		"abcd\nabcde\nb\n":                        {"1 abcd", "2 line too long", "3 b"},
		strings.Repeat("x", 200<<10) + "\nlast\n": {"1 line too long", "2 last"},
	} {
		var got []string
		reader := NewReader(strings.NewReader(input), 4)
		for line, err := reader.Next(); !errors.Is(err, io.EOF); line, err = reader.Next() {
			if err != nil {
				line = []byte(err.Error())
			}
			got = append(got, fmt.Sprintf("%d %s", reader.Number(), line))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%.20q: %s", input, diff)
		}
	}
}
