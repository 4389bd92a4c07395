package settings_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

func TestInsertAfter(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"one line", `{"k": ["a", "b"]}`, `{"k": ["a", "new", "b"]}`},
		{"minified", `{"k":["a"]}`, `{"k":["a","new"]}`},
		{"CRLF and tabs", "{\"k\": [\r\n\t\"a\"\r\n]}", "{\"k\": [\r\n\t\"a\",\r\n\t\"new\"\r\n]}"},
		{"trailing comma", "{\"k\": [\n  \"a\",\n]}", "{\"k\": [\n  \"a\",\n  \"new\",\n]}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			document, err := lang.ParseSettings("f", []byte(c.text))
			if err != nil {
				t.Fatal(err)
			}
			edit := settings.EditorOf(document).InsertAfter(document.Root.Get("k").Items[0], "new")
			got, err := settings.ApplyEdits(document.Data, []settings.Edit{edit})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, string(got)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
