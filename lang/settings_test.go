package lang_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/lang"
)

func TestSettingsErrors(t *testing.T) {
	for _, tt := range []struct{ text, want string }{
		{"{\n \"a\": [1", "2:9: the file ends before the [ on line 2 is closed"},
		{`{"a": {{ x }}}`, "1:7: {{ starts a template: render it first"},
		{"{} /* x", "1:4: this comment is never closed"},
		{"{}}", "1:3: this } closes nothing"},
		{"{\"a\": [\n}", "2:1: found }, but the [ on line 1 is still open"},
		{`["\u12"]`, `1:2: this string has a \u without four hex digits; write a backslash as \\`},
		{"[\"a\r\n\"]", "1:2: this string is not closed on its line"},
		{"[\"a\tb\"]", `1:4: a control character in a string must be escaped, as \u0009`},
		{`["ok", "C:\Users"]`, `1:11: this backslash starts no JSON escape; write a backslash as \\`},
		{`["a`, "1:2: this string is never closed"},
		{`["a\`, "1:2: this string is never closed"},
		{"{\n<<<<<<< HEAD\n}", "2:1: a merge marker (<<<<<<<): resolve the conflict"},
		{"{\n=======\n}", "2:1: a merge marker (=======): resolve the conflict"},
		{"{'a': 1}", "1:2: JSON strings take double quotes, not single ones"},
		{"{“a”: 1}", "1:2: JSON strings take straight quotes, not curly ones"},
		{"# x\n{}", "1:1: JSON has no # comments"},
		{"[01]", "1:2: this is not a JSON number"},
		{"[-]", "1:2: this is not a JSON number"},
		{"[True]", "1:2: a bare word: keys and strings need double quotes, and true, false and null are in lower case"},
		{"{\u00a0}", "1:2: unexpected character U+00A0, which is invisible or only looks like a space: retype it"},
		{"[/]", `1:2: unexpected character "/"`},
		{"[\x1b]", `1:2: unexpected character "\u001b"`},
		{"\xff\xfe{\x00}\x00", "1:1: the file is UTF-16: save it as UTF-8"},
		{"\x00{\x00}", "1:1: the file is UTF-16: save it as UTF-8"},
		{"[\n\"é\xe9\"]", "2:3: this byte is not UTF-8: save the file as UTF-8"},
		{"{} {}", "1:4: there is more after the end of the JSON value; check the brackets before it"},
		{"[1,,2]", "1:4: a comma with no value before it"},
		{"{,}", "1:2: a comma with no value before it"},
		{"{1: 2}", "1:2: expected a key in double quotes"},
		{`{"a": ["x", "b": 1]}`, "1:16: a colon in an array; is a ] missing before this key?"},
		{":", "1:1: expected a JSON value"},
		{`["é" "b"]`, "1:6: a comma is missing before this value"},
		{`["a" "," "b"]`, "1:6: a comma is missing before this value"},
		{`{"a": 1 "b": 2}`, "1:9: a comma is missing before this key"},
		{`{"a":[{"k"}]}`, "1:8: a colon is missing after this key"},
		{`{"a":}`, "1:2: this key has no value"},
		{"\ufeff{\r\n\"a\":}", "2:1: this key has no value"},
	} {
		_, err := lang.ParseSettings("s.json", []byte(tt.text))
		if fault, ok := errors.AsType[*lang.Error](err); !ok || fault.Limit || err.Error() != "s.json:"+tt.want {
			t.Errorf("%q:\n got %v\nwant s.json:%s", tt.text, err, tt.want)
		}
	}
}

func TestSettingsLimits(t *testing.T) {
	for _, tt := range []struct {
		name string
		text func(n int) string
		most int
	}{
		{"2 MiB", func(n int) string { return "{}" + strings.Repeat(" ", n-2) }, lang.MaxSettingsSize},
		{"64 levels", func(n int) string { return strings.Repeat("[", n) + strings.Repeat("]", n) }, 64},
		{"200,000 tokens", func(n int) string { return "[" + strings.Repeat(`"",`, n) + "]" }, 99_999},
	} {
		if _, err := lang.ParseSettings("", []byte(tt.text(tt.most))); err != nil {
			t.Errorf("at %s: %v", tt.name, err)
		}
		for _, n := range []int{tt.most + 1, tt.most + 500_000} {
			_, err := lang.ParseSettings("", []byte(tt.text(n)))
			if fault, ok := errors.AsType[*lang.Error](err); !ok || !fault.Limit || !strings.Contains(fault.Message, tt.name) {
				t.Errorf("past %s, with %d: got %v", tt.name, n, err)
			}
		}
	}
}

// outline lists each value as "line:column source", in order.
func outline(data string, v *lang.Value) []string {
	lines := []string{fmt.Sprintf("%d:%d %s", v.Pos.Line, v.Pos.Column, data[v.Pos.Offset:v.End])}
	for _, item := range v.Items {
		lines = append(lines, outline(data, item)...)
	}
	for _, member := range v.Members {
		lines = append(lines, fmt.Sprintf("%d:%d key %s", member.Pos.Line, member.Pos.Column, member.Key))
		lines = append(lines, outline(data, member.Value)...)
	}
	return lines
}

func TestSettingsPositions(t *testing.T) {
	const text = "\ufeff{\"é\": [\"ü\", \"b\",\r\n  -1.5,], // note\r\n\"\\u006e\": /* x */ null,}"
	document, err := lang.ParseSettings("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	got := outline(text, document.Root)[1:]
	for _, extra := range document.Extras {
		got = append(got, fmt.Sprintf("%d:%d comment=%t %s", extra.Pos.Line, extra.Pos.Column, extra.Kind == lang.Comment, text[extra.Pos.Offset:extra.End]))
	}
	want := []string{
		"1:2 key é", "1:7 [\"ü\", \"b\",\r\n  -1.5,]", `1:8 "ü"`, `1:13 "b"`, "2:3 -1.5", "3:1 key n", "3:19 null",
		"2:7 comment=false ,", "2:11 comment=true // note", "3:11 comment=true /* x */", "3:23 comment=false ,",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSettingsValues(t *testing.T) {
	for _, tt := range []struct {
		text string
		kind lang.Kind
		want string
	}{
		{`{"k": "a\/b"}`, lang.String, "a/b"},
		{`{"k": "\ud83d\ude00"}`, lang.String, "😀"},
		{`{"k": "\ud83d"}`, lang.String, "\ufffd"},
		{`{"k": "// no comment"}`, lang.String, "// no comment"},
		{`{"k": 1, "k": false}`, lang.Bool, "false"},
		{`{"k": 1e999}`, lang.Number, "1e999"},
		{`{"k": null}`, lang.Null, "null"},
		{`{"k": []}`, lang.Array, ""},
		{`{"k": {}}`, lang.Object, ""},
	} {
		document, err := lang.ParseSettings("", []byte(tt.text))
		if err != nil {
			t.Errorf("%s: %v", tt.text, err)
		} else if got := document.Root.Get("k"); got.Kind != tt.kind || got.Text != tt.want || got.Get("x").Get("y") != nil {
			t.Errorf("%s: got %+v", tt.text, got)
		}
	}
}

func TestEmptySettings(t *testing.T) {
	for _, text := range []string{"", " \r\n", "\ufeff", "// nothing"} {
		if document, err := lang.ParseSettings("", []byte(text)); err != nil || document.Root != nil {
			t.Errorf("%q: got %v, %v", text, document, err)
		}
	}
}
