package predict

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/commands"
)

func TestEveryRowIsSound(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range programs {
		for name := range strings.FieldsSeq(p.names) {
			if seen[name] {
				t.Errorf("%s has two rows", name)
			}
			seen[name] = true
		}
		for _, f := range []form{p.readOnly, p.edits, p.exactOnly, p.skipped} {
			f.fits(nil) // it panics if the form does not compile
		}
	}
}

// reading is the part of an Effect that amend decides.
type reading struct {
	ReadOnly, Edits, ExactOnly, NoRule, Skipped bool
	Paths                                       []string
	Unchecked                                   commands.Check
}

func TestAmend(t *testing.T) {
	const allButRules = commands.EveryCheck &^ commands.CheckRules
	for _, test := range []struct {
		name, line string
		want       reading
	}{
		{"a reader takes any flag", "cat --new a", reading{ReadOnly: true, Paths: []string{"a"}}},
		{"but no directory", "/bin/cat a", reading{}},
		{"ls lists the current directory", "ls", reading{ReadOnly: true, Paths: []string{"."}}},
		{"a pattern and a value are no paths", "grep -A 3 a b", reading{ReadOnly: true, Paths: []string{"b"}}},
		{"a file of patterns is one", "grep -f a b", reading{ReadOnly: true, Paths: []string{"a", "b"}}},
		{"flags from shared rows, and a count", "git log --oneline --stat -5", reading{ReadOnly: true}},
		{"an unlisted flag", "git log --new", reading{}},
		{"a value that must be a number", "git log -n a", reading{}},
		{"a word that looks expanded", "git log {a,b}", reading{}},
		{"an operand that creates", "git branch a", reading{}},
		{"an operand that lists", "git branch --list a", reading{ReadOnly: true}},
		{"a form of sed that prints", "sed -n 1,2p a", reading{ReadOnly: true, Paths: []string{"a"}}},
		{"a form of sed that edits", "sed -i s/a/b/ c", reading{Edits: true, Paths: []string{"c"}}},
		{"jq reads the environment", "jq .env", reading{}},
		{"find acts", "find a -delete", reading{ExactOnly: true, Paths: []string{"a"}}},
		{"cp with a flag", "cp -r a b", reading{NoRule: true, Paths: []string{"a", "b"}}},
		{"a wrapper that every check passes", "timeout 5 ls", reading{Skipped: true}},
		{"the same with an option", "timeout -v 5 ls", reading{Skipped: true, Unchecked: commands.CheckReadOnly}},
		{"a wrapper that only deny rules pass", "sudo ls", reading{Unchecked: allButRules}},
		{"xargs feeds a harmless program", "xargs echo", reading{ReadOnly: true, Unchecked: allButRules}},
		{"xargs feeds a reader under a Read rule", "xargs head", reading{Unchecked: allButRules}},
		{"xargs feeds another program", "xargs make", reading{Skipped: true, Unchecked: allButRules}},
	} {
		t.Run(test.name, func(t *testing.T) {
			var effect commands.Effect
			words := commands.Words(strings.Fields(test.line))
			commands.Describe(builtin.Table, words, commands.Input{}, &effect)
			amend(words, true, &effect)
			got := reading{ReadOnly: effect.ReadOnly, Edits: effect.Edits, ExactOnly: effect.ExactOnly,
				NoRule: effect.NoRule}
			for _, operand := range effect.Operands {
				got.Paths = append(got.Paths, operand.Path)
			}
			for _, run := range effect.Runs {
				got.Skipped, got.Unchecked = run.Transparent, run.Unchecked
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("%s (-want +got):\n%s", test.line, diff)
			}
		})
	}
}
