package spec

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const start = "program p\nchecked p 1\n"

func TestFaultsNameTheirPlace(t *testing.T) {
	for _, tt := range []struct{ name, text, want string }{
		{"an empty file", "", "1:1: a spec starts with 'program NAME'"},
		{"no source", "program p", "1:1: say 'checked VERSION', or else 'unchecked SOURCE'"},
		{"two programs", start + "program q", "3:1: a spec has one 'program' line, which is its first"},
		{"not UTF-8", start + "\xff", "3:1: the spec is not UTF-8 text: save it as UTF-8"},
		{"UTF-16", "p\x00\n\x00q\x00\n\x00", "1:1: the spec is not UTF-8 text: save it as UTF-8"},
		{
			"a line behind a comment", start + "# a\rcommand b: destroys",
			"3:1: a line ends in a carriage return alone: save the file with LF or CRLF",
		},
		{"too large", start + strings.Repeat("#", MaxSize), "1:1: the spec is over the limit of 1 MiB"},
		{"a keyword", start + "optoins -a", `3:1: "optoins" is no keyword, or has too many words`},
		{"an action", start + "options -a: destroy", `3:13: "destroy" is no action here`},
		{"a kind", start + "options -a=file", `3:12: there is no kind "file"`},
		{"an option", start + "options all", `3:9: "all" is no option`},
		{"a word of syntax", start + "syntax gnu", `3:8: "gnu" is no word of syntax`},
		{"an analyser", start + "analyser perl", `3:10: there is no analyser "perl"`},
		{"an option twice", start + "options -a\noptions -b|-a", "4:12: -a is listed twice"},
		{"a command twice", start + "command a\ncommand a", "4:9: a has a block already, at line 3"},
		{"a name twice", start + "command a|c\ncommand b|c", "4:11: there is a command c already"},
		{"a missing set", start + "use s", `3:5: there is no set "s", or it uses itself`},
		{"a set in itself", start + "use s\nset s\nuse s", `5:5: there is no set "s", or it uses itself`},
		{"operands in a set", start + "set s\noperands text", `4:1: "operands" cannot stand in a 'set' block`},
		{"a condition on no option", start + "when -a: changes", "3:6: the command has no option -a"},
		{"an implied option", start + "options -a: implies -b", "3:21: the command has no option -b"},
		{"a form that lifts", start + "kind k\nform a: dry-run", "4:1: a form cannot lift an effect: use a 'when' line"},
		{"two repeats", start + "operands text... read...", "3:1: only one operand can repeat"},
		{"an alias to nowhere", start + "alias q = p x",
			"3:1: an alias must lead to a command of this spec, and not through another alias"},
		{"a default", start + "default a", "1:1: a default must name a subcommand, of a command without operands"},
		{"an example", start + "example p => harmless", `3:14: "harmless" is no result of an example`},
		{"an open kind", start + "kind k\n  form é<read", "4:3: a '>' must close the kind in a form"},
		{"after accents", start + "options --é=file", `3:13: there is no kind "file"`},
		{"an empty name", start + "command a|", "3:1: a name must stand on each side of '|'"},
		{"aliases in a circle", start + "alias q = q",
			"3:1: an alias must lead to a command of this spec, and not through another alias"},
		{"a default that leads back", start + "default a\ncommand *\nalias p a = p",
			"1:1: a default must name a subcommand, of a command without operands"},
		{"several at once", start + "options a\noptions b", "3:9: \"a\" is no option\np.spec:4:9: \"b\" is no option"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := Parse("p.spec", []byte(tt.text))
			if err == nil {
				t.Fatal("it parses")
			}
			if diff := cmp.Diff("p.spec:"+tt.want, err.Error()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// manualsExample returns the spec at the top of the page that teaches the format.
func manualsExample(t testing.TB) string {
	page, err := os.ReadFile("../../../docs/specs.md")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```\r?\n(.*?)```").FindStringSubmatch(string(page))[1]
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := manualsExample(t)
	want, err := Parse("p.spec", []byte(clean))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"a BOM":             "\ufeff" + clean,
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"tabs":              strings.ReplaceAll(clean, " ", "\t"),
		"no-break spaces":   strings.ReplaceAll(clean, " ", "\u00a0"),
		"trailing blanks":   strings.ReplaceAll(clean, "\n", " \n"),
		"no final newline":  strings.TrimSpace(clean),
		"accents":           strings.Replace(clean, "# Shipit", "# Shîpît", 1),
		"a Latin-1 comment": strings.Replace(clean, "# Shipit", "# Sh\xeepit", 1),
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Parse("p.spec", []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got, cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTable(t *testing.T) {
	parse := func(text string) *File {
		file, err := Parse(text[len("program "):][:1]+".spec", []byte(text+"\nchecked x"))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	table, err := NewTable([]*File{parse("program py|py3.*, pypy"), parse("program ls")})
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, name := range []string{"py", "py3.12", "py3", "pypy", "ls", "ls.x", "", "."} {
		if found := table.Program(name); found != nil {
			got[name] = found.Main
		}
	}
	if diff := cmp.Diff(map[string]string{"py": "py", "py3.12": "py", "pypy": "pypy", "ls": "ls"}, got); diff != "" {
		t.Error(diff)
	}
	_, err = NewTable([]*File{parse("program a|c"), parse("program b|c")})
	if want := "b.spec: a.spec describes c too"; err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %s", err, want)
	}
}
