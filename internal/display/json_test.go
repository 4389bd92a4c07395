package display

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestJSON(t *testing.T) {
	type object = map[string]any
	for name, test := range map[string]struct {
		value any
		want  string
	}{
		"plain text":               {object{"a": []any{"x && y > é", 1}}, `{"a":["x && y > é",1]}`},
		"C1 and DEL":               {"a\u009b2J\x7f", `"a\u009b2J\u007f"`},
		"reordering characters":    {object{"\u202ek": "\u2066a\U000e0041"}, `{"\u202ek":"\u2066a\udb40\udc41"}`},
		"a secret in a string":     {[]string{`a\`, `API_KEY="fake12345678" make`, "b"}, `["a\\","API_KEY=\"[redacted]\" make","b"]`},
		"a secret by its key":      {object{"password": "two words", "z": "two words"}, `{"password":"[redacted]","z":"two words"}`},
		"a list after such a word": {[]string{"password", "hunter2"}, `["password","hunter2"]`},
		"a file like a token":      {object{"file": "sk-Learn-Experiments-2024/a.json"}, `{"file":"sk-Learn-Experiments-2024/a.json"}`},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := JSON(test.value)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want+"\n", string(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func BenchmarkJSON(b *testing.B) {
	answer := map[string]string{
		"decision": "allow", "rule": "Bash(go test *)", "file": "/home/dev/app/.claude/settings.json",
		"subject": "go test -run TestKeyboard ./internal/input/...", "detail": "matches allow rule",
	}
	for b.Loop() {
		if _, err := JSON(answer); err != nil {
			b.Fatal(err)
		}
	}
}
