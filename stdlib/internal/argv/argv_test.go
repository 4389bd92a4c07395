package argv

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

const options = `
options -a|--all -b -f|--force --no-verify -o|--output=text --color[=text] --pair=text,text
options -D: means --all --force
options -m|--mirror: implies --force
operands text...
`

// sorted reads a line, in which ? is computed text and ?? may split, and writes what was found.
func sorted(t *testing.T, text, line string, manner Manner) string {
	t.Helper()
	file, err := spec.Parse("p.spec", []byte("program p\nchecked p\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	table, err := spec.NewTable([]*spec.File{file})
	if err != nil {
		t.Fatal(err)
	}
	var words []Word
	for text := range strings.FieldsSeq(line) {
		computed := strings.NewReplacer("??", fact.Unknown, "?", fact.Unknown).Replace(text)
		words = append(words, Word{Text: computed, Splits: strings.Contains(text, "??")})
	}
	var r Reading
	r.Read(table, table.Program(words[0].Text), words, manner)
	found := r.Path
	for _, option := range r.Options {
		text := option.Main
		for _, value := range option.Values[:option.Count] {
			text += "=" + value.Text
		}
		if option.Negated {
			text = "!" + text
		}
		found = append(found, text)
	}
	for _, at := range r.Operands {
		found = append(found, "["+words[at].Text+"]")
	}
	if r.Gap > 0 {
		found = append(found, fmt.Sprintf("gap:%s", words[r.Gap].Text))
	}
	if r.Open {
		found = append(found, "open")
	}
	if r.Lost {
		found = append(found, "lost")
	}
	return strings.ReplaceAll(strings.Join(found, " "), fact.Unknown, "?")
}

func TestRead(t *testing.T) {
	const tree = `shared-options -n=text
		options -C=text
		alias p rm = p box remove -f
		alias q = p box
		command box remove|del, stop
			options -f
			operands text...
		command stash
			default push
		command stash push
			options -u
			operands text...
		command cloud * get-*`
	for _, tt := range []struct{ name, spec, line, want string }{
		{"a cluster", options, "p -abofile x", "p --all -b --output=file [x]"},
		{"a value in the next word", options, "p -ao -b --output -f", "p --all --output=-b --output=-f"},
		{"options after operands", options, "p x -f", "p --force [x]"},
		{"the end of options", options, "p -- -f", "p [-f]"},
		{"an optional value", options, "p --color x --color=y", "p --color --color=y [x]"},
		{"two values", options, "p --pair a b c", "p --pair=a=b [c]"},
		{"an option that means others", options, "p -D", "p --all --force"},
		{"one that implies another", options, "p -m", "p --mirror --force"},
		{"an unknown option", options, "p --frob -f", "p --force gap:--frob"},
		{"an unknown letter", options, "p -azf", "p --all --force gap:-azf"},
		{"a value for a flag", options, "p --all=x", "p --all gap:--all=x"},
		{"no abbreviations unless stated", options, "p --forc", "p gap:--forc"},
		{"an abbreviation", "syntax abbreviations" + options, "p --forc --out x", "p --force --output=x"},
		{"an ambiguous one", "syntax abbreviations\noptions --form" + options, "p --for", "p gap:--for"},
		{"a negation", "syntax negations" + options, "p -f --no-force", "p !--force"},
		{"a negation taken back", "syntax negations" + options, "p --no-verify --verify", "p !--no-verify"},
		{"a negation of what a letter means", "syntax negations" + options, "p -D --no-force", "p --all !--force"},
		{"a negation of what implied", "syntax negations" + options, "p -m --no-mirror",
			"p --force !--mirror gap:--no-mirror"},
		{"a boolean", "syntax booleans short-equals" + options, "p --all=true -f --force=false -b=false",
			"p --all !--force !-b"},
		{"a boolean in the next word", "syntax booleans" + options, "p -f false", "p --force [false] gap:-f"},
		{"an equals sign", "syntax short-equals" + options, "p -o=x", "p --output=x"},
		{"one dash", "syntax single-dash\noptions -ab=text -a -b", "p -ab x -ba", "p -ab=x gap:-ba"},
		{"either dash", "syntax either-dash\noptions -run=text -v", "p --run x --v", "p -run=x -v"},
		{"a long option among clusters", "options -login" + options, "p -login -ab", "p -login --all -b"},
		{"stopping at an operand", "syntax stop-at-operand" + options, "p -a x -f", "p --all [x] [-f]"},
		{"detached values", "syntax detached-values" + options, "p -oa x", "p --output=x --all"},
		{"a bare cluster", "syntax bare-cluster" + options, "p aob x y", "p --all --output=x -b [y]"},
		{"a plus", "syntax plus-options" + options, "p +ab", "p --all -b"},
		{"no options", "syntax no-options" + options, "p -a --", "p [-a] [--]"},
		{"dashes that end nothing", "syntax dashes-end-nothing" + options, "p -- x -a", "p --all [x]"},
		{"a number", "options -NUMBER" + options, "p -25 -2a", "p -NUMBER=25 --all gap:-2a"},
		{"a prefix", "options -Xmx*" + options, "p -Xmx1g", "p -Xmx=1g"},
		{"any other option", "options --*=text" + options, "p --a=b --c d", "p --a=b --c [d]"},
		{"a computed operand", options, "p ?", "p [?] open"},
		{"one that starts with text", options, "p a? -o ? -- ?", "p --output=? [a?] [?]"},
		{"a value that splits", options, "p -o ??", "p --output=? open"},
		{"a computed option", options, "p --? -?", "p open"},
		{"a wrapper", "options -a\noperands text command", "p 5 -a ls -a", "p -a [5] [ls]"},
		{"assignments", "operands assignment... command", "p A=1 B=2 ls C=3", "p [ls]"},
		{"an option that runs", "syntax single-dash\noptions -exec=exec -a", "p -exec ls -a {} + -a", "p -exec=ls -a"},

		{"subcommands", tree, "p -C x box -n y del -f z", "p box remove -C=x -n=y -f [z]"},
		{"one with the same description", tree, "p box stop", "p box stop"},
		{"a value like a subcommand", tree, "p -n box stash", "p stash -n=box"},
		{"a parent's option too late", tree, "p box stop -C", "p box stop gap:-C"},
		{"an unknown subcommand", tree, "p frob box", "p gap:frob"},
		{"a computed one", tree, "p box ?", "p box gap:? open lost"},
		{"one after an unknown option's value", tree, "p --frob x box stop", "p box stop gap:--frob"},
		{"one that may be that value", tree, "p --frob stash box", "p stash push [box] gap:--frob lost"},
		{"an alias", tree, "p rm x", "p box remove -f [x]"},
		{"one that is a program", tree, "q del", "p box remove"},
		{"a default", tree, "p stash -u x", "p stash push -u [x]"},
		{"a default after the end of options", tree, "p stash -- push", "p stash push [push]"},
		{"patterns", tree, "p cloud s3 get-x", "p cloud s3 get-x"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, sorted(t, tt.spec, tt.line, Usual)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOtherManners(t *testing.T) {
	const bsd = "bsd syntax stop-at-operand\nbsd options -b=text" + options
	for _, tt := range []struct {
		name, line string
		manner     Manner
		want       string
	}{
		{"GNU", "p -b x y -f", Usual, "p -b --force [x] [y]"},
		{"BSD", "p -b x y -f", BSD, "p -b=x [y] [-f]"},
		{"greedy", "p --frob -f x", Greedy, "p [x] gap:--frob"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, sorted(t, bsd, tt.line, tt.manner)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
