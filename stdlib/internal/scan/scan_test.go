package scan

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRead(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []string // each command's parts, with a bar between them, and its operator; nil to give up
	}{
		{"words", "go  test ./...\n", []string{"go|test|./..."}},
		{"quotes", `echo a'b c'"d\"e"`, []string{`echo|a|b c|d\"e`}},
		{"operators", "a && b 2>&1 | c\nd", []string{"a &&", "b |", "c ;", "d"}},
		{"a commit message", "git commit -m " + messageStart + "Fix it\nEOF\n)\"", []string{"git|commit|-m|Fix it"}},
		{"nothing", "", nil},
		{"an assignment", "A=b c", nil},
		{"a keyword", "if a; then b; fi", nil},
		{"an expansion", `echo "$a"`, nil},
		{"a redirect to a file", "a > b", nil},
		{"an open quote", "echo 'a", nil},
		{"too many commands", strings.Repeat("a; ", 64) + "a", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var line Line
			var got []string
			isRead := line.Read(c.text)
			for i := 0; isRead && i < len(line.Commands); i++ {
				var texts []string
				for _, part := range line.Parts(i) {
					texts = append(texts, part.Text)
				}
				got = append(got, strings.TrimSpace(strings.Join(texts, "|")+" "+line.Commands[i].Operator))
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
