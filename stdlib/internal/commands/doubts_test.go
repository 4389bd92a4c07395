package commands

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/builtin"
)

// describeComputed reads $X as a word that splits, %X as one in quotes, and ^X as a plain name.
func describeComputed(line string) *Effect {
	unknown := strings.NewReplacer("$X", fact.Unknown, "%X", fact.Unknown, "^X", fact.Unknown)
	var words []Word
	for text := range strings.FieldsSeq(line) {
		words = append(words, Word{
			Text: unknown.Replace(text), Splits: strings.Contains(text, "$X"), Glob: strings.Contains(text, "*"),
			Plain: text == "^X", Varies: text == "^X",
		})
	}
	var effect Effect
	Describe(builtin.Table, words, Input{}, &effect)
	return &effect
}

func TestWhatAComputedWordMayAdd(t *testing.T) {
	for _, c := range []struct {
		name, line  string
		may, mayNot fact.Effects
		settled     bool
	}{
		{"literal words", "git push origin main", 0, fact.Guarded, true},
		{"an option or a refspec", "git push origin %X", fact.Destroys, fact.Publishes, false},
		{"a form alone", "git push origin -- %X", fact.Destroys, fact.Executes, false},
		{"a plain name", "git push origin ^X", 0, fact.Guarded, true},
		{"a known start", "git push origin feature/%X", 0, fact.Guarded, true},
		{"any option", "git reset $X", fact.Destroys, fact.Publishes, false},
		{"any subcommand", "git $X", fact.Destroys | fact.Publishes, 0, false},
		{"a subcommand's subcommand", "git stash %X", fact.Destroys, fact.Publishes, false},
		{"a value that splits before the subcommand", "git -C $X status", fact.Destroys, 0, false},
		{"a quoted value before it", "git -C %X status", 0, fact.Guarded, true},
		{"through an alias", "docker %X", fact.Destroys, 0, false},
		{"SQL", "psql -c %X", fact.Destroys | fact.Publishes, 0, false},
		{"GraphQL", "gh api graphql -f query=%X", fact.Destroys, 0, false},
		{"a sed script", "sed -n -e %X a", fact.Executes, fact.Destroys, false},
		{"an awk program", "awk -- %X a", fact.Executes | fact.Reveals, fact.Destroys, false},
		{"a message", "git commit -m %X", 0, fact.Guarded, true},
		{"a reader with an output option", "git log $X", fact.Changes, fact.Destroys, false},
		{"a reader", "cat $X", 0, fact.Guarded | fact.Changes, true},
		{"a build", "go test $X", fact.Executes, fact.Destroys, false},
		{"within a path", "gh api repos/%X/pulls", 0, fact.Guarded, true},
		{"within a URL", "curl http://localhost/%X", 0, fact.Guarded, true},
		{"a method", "curl -X %X http://localhost/", fact.Destroys, fact.Executes, false},
		{"a resource", "kubectl get $X", fact.Reveals, fact.Destroys, false},
		{"a condition", "http -I -- %X localhost", fact.Destroys, 0, false},
		{"a glob that may be an option", "git reset *", 0, fact.Destroys, false},
		{"a glob that cannot", "git reset src/*", 0, fact.Destroys, true},
		{"a gap", "git status --frob", 0, fact.Guarded, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			effect := describeComputed(c.line)
			want := []any{c.may.Names(), c.settled}
			got := []any{(effect.MayAdd & (c.may | c.mayNot)).Names(), effect.Settled}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s: %s", c.line, diff)
			}
		})
	}
}

// Each word of each example with a guarded effect is hidden in turn. The effect must remain, or be foreseen.
func TestAComputedWordHidesNoEffect(t *testing.T) {
	compared := 0
	for _, name := range builtin.Table.Names() {
		if name.Command() == nil || name.Name != name.Main {
			continue
		}
		for _, example := range name.Command().Program.Guarded() {
			want := describeTexts(example...).Effects & fact.Guarded
			for at := 1; at < len(example); at++ {
				words := Words(example)
				words[at] = Word{Text: fact.Unknown, Splits: true}
				var effect Effect
				Describe(builtin.Table, words, Input{}, &effect)
				lost := want &^ (effect.Effects | effect.MayAdd)
				if effect.Effects&fact.Executes != 0 { // no more is known of code that is computed
					lost &^= RemoteEffects
				}
				compared++
				if lost != 0 {
					t.Errorf("%q loses %s without %q", example, lost, example[at])
				}
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d lines were compared", compared)
	}
}
