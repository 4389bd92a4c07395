package settings

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/lang"
)

type editor func(*Editor) ([]Edit, error)

func appending(items ...any) editor {
	return func(d *Editor) ([]Edit, error) { return d.Append([]string{"a"}, items...) }
}

func removing(indexes ...int) editor {
	return func(d *Editor) ([]Edit, error) { return d.RemoveItems(d.Root.Get("a"), indexes...) }
}

func setting(value any, path ...string) editor {
	return func(d *Editor) ([]Edit, error) { return d.Set(path, value) }
}

func deleting(path ...string) editor {
	return func(d *Editor) ([]Edit, error) { return d.Delete(path) }
}

var editCases = []struct {
	name, before string
	edit         editor
	want         string // the text, or the error
}{
	{"empty file", "", appending("x && y > é"), "{\n  \"a\": [\n    \"x && y > é\"\n  ]\n}\n"},
	{"only a comment", "// c", setting(1, "a"), "// c\n{\n  \"a\": 1\n}\n"},
	{"empty object", "\ufeff{}\r\n", appending(1), "\ufeff{\r\n  \"a\": [\r\n    1\r\n  ]\r\n}\r\n"},
	{"empty array, tabs", "{\n\t\"a\": []\n}", appending(1, 2), "{\n\t\"a\": [\n\t\t1,\n\t\t2\n\t]\n}"},
	{"minified", `{"a":[1]}`, appending(2, 3), `{"a":[1,2,3]}`},
	{"one line", `{"b": 1}`, appending(2), `{"b": 1, "a": [2]}`},
	{"inline array", "{\n \"a\": [ 1 ]\n}", appending(2), "{\n \"a\": [ 1, 2 ]\n}"},
	{"comment stays beside its item", "{\"a\": [\n  1 // c \n]}", appending(2), "{\"a\": [\n  1, // c \n  2\n]}"},
	{"trailing comma", "{\"a\": [\n  1,\n]}", appending(2), "{\"a\": [\n  1,\n  2,\n]}"},
	{"comment in an empty array", "{\n  \"a\": [ // c\n  ]\n}", appending(1), "{\n  \"a\": [ // c\n    1\n  ]\n}"},
	{"not an array", `{"a":1}`, appending(2), "f:1:6: a is not an array"},
	{"not an object", `[]`, appending(2), "f:1:1: the top level is not an object"},
	{"nested key", "{\n    \"b\": 1.0\n}", setting(2, "a", "c"), "{\n    \"b\": 1.0,\n    \"a\": {\n        \"c\": 2\n    }\n}"},
	{"existing key", `{"a" : 1 /* c */}`, setting("x", "a"), `{"a" : "x" /* c */}`},
	{"first item", `{"a": [1, 2, 3]}`, removing(0), `{"a": [2, 3]}`},
	{"last items", `{"a": [1, 2, 3]}`, removing(2, 1), `{"a": [1]}`},
	{"all items", "{\"a\": [\n 1,\n 2\n]}", removing(0, 1), `{"a": []}`},
	{"lines", "{\"a\": [\r\n 1,\r\n 2,\r\n\r\n 3,\r\n 4\r\n]}", removing(0, 3), "{\"a\": [\r\n 2,\r\n\r\n 3\r\n]}"},
	{"comments survive", "{\"a\": [\n 1, // b\n 2 // c\n]}", removing(1), "{\"a\": [\n 1 // b\n // c\n]}"},
	{"trailing comma survives", "{\"a\": [\n 1,\n 2,\n]}", removing(1), "{\"a\": [\n 1,\n]}"},
	{"no such item", `{"a":[]}`, removing(0), "f:1:6: this array has no item 0"},
	{"duplicate keys", `{"a": 1, "b": 2, "a": 3}`, deleting("a"), `{"b": 2}`},
	{"missing key", `{"a": {}}`, deleting("a", "b", "c"), `{"a": {}}`},
}

func edited(document *lang.Document, edit editor) ([]byte, error) {
	edits, err := edit(EditorOf(document))
	if err != nil {
		return nil, err
	}
	return ApplyEdits(document.Data, edits)
}

func TestEdits(t *testing.T) {
	for _, test := range editCases {
		document, err := lang.ParseSettings("f", []byte(test.before))
		if err != nil {
			t.Fatal(err)
		}
		got, err := edited(document, test.edit)
		if err != nil {
			got = []byte(err.Error())
		}
		if diff := cmp.Diff(test.want, string(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestApplyRefusesBadEdits(t *testing.T) {
	for _, edits := range [][]Edit{{{0, 2, ""}, {1, 3, ""}}, {{2, 1, ""}}, {{0, 4, ""}}, {{-1, 0, ""}}} {
		if _, err := ApplyEdits([]byte("abc"), edits); err == nil {
			t.Errorf("ApplyEdits(%v) succeeded", edits)
		}
	}
}

// FuzzEdit checks that an edited file parses, holds what it should, and keeps its comments.
func FuzzEdit(f *testing.F) {
	for i, test := range editCases {
		f.Add(test.before, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, mask uint8) {
		document, err := lang.ParseSettings("f", []byte(text))
		if err != nil || document.Root != nil && document.Root.Kind != lang.Object {
			return
		}
		array := document.Root.Get("a")
		if array != nil && array.Kind != lang.Array {
			return
		}
		items := itemSources(document)
		var doomed []int
		var kept []string
		for i, item := range items {
			if mask>>(i%8)&1 != 0 {
				doomed = append(doomed, i)
			} else {
				kept = append(kept, item)
			}
		}
		checkEdit(t, document, appending("x", 1), slices.Concat(items, []string{`"x"`, "1"}), true)
		checkEdit(t, document, setting(map[string]int{"k": 1}, "\x00new", "key"), items, true)
		checkEdit(t, document, removing(doomed...), kept, !slices.ContainsFunc(doomed, func(i int) bool { return array.Items[i].Kind >= lang.Array }))
		checkEdit(t, document, deleting("a"), nil, false)
	})
}

func checkEdit(t *testing.T, before *lang.Document, edit editor, want []string, keepsComments bool) {
	t.Helper()
	data, err := edited(before, edit)
	if err != nil {
		t.Fatal(err)
	}
	after, err := lang.ParseSettings("f", data)
	if err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	if got := itemSources(after); !slices.Equal(got, want) {
		t.Errorf("%q has the items %q, want %q", data, got, want)
	}
	if keepsComments && !slices.Equal(commentSources(before), commentSources(after)) {
		t.Errorf("%q has other comments", data)
	}
	if len(before.Extras) == 0 && len(after.Extras) > 0 {
		t.Errorf("%q is no longer strict JSON", data)
	}
}

func itemSources(d *lang.Document) (sources []string) {
	if array := d.Root.Get("a"); array != nil {
		for _, item := range array.Items {
			sources = append(sources, string(d.Data[item.Pos.Offset:item.End]))
		}
	}
	return sources
}

func commentSources(d *lang.Document) (sources []string) {
	for _, extra := range d.Extras {
		if extra.Kind == lang.Comment {
			sources = append(sources, string(d.Data[extra.Pos.Offset:extra.End]))
		}
	}
	return sources
}
