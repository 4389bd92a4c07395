package fact

import (
	"strings"
	"testing"
)

func TestTextsStayValid(t *testing.T) {
	for name, texts := range map[string]*Texts{"a block": {}, "nil": nil} {
		t.Run(name, func(t *testing.T) {
			var got, want []string
			for size := 0; size < 2*longestShared; size += 37 {
				part := strings.Repeat(string(rune('a'+size%26)), size)
				data := []byte(part)
				got, want = append(got, texts.Concat(part, "/", "x"), texts.Copy(data)), append(want, part+"/x", part)
				clear(data)
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("text %d is %.20q, want %.20q", i, got[i], want[i])
				}
			}
		})
	}
}
