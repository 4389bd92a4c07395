package commands

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/spec"
)

// eachCommand visits every built-in command, with the words that name it.
func eachCommand(visit func(words []string, command *spec.Command)) {
	for _, name := range builtin.Table.Names() {
		if name.Command() == nil || name.Name != name.Main {
			continue
		}
		for path, command := range name.Command().Walk() {
			visit(append([]string{name.Name}, path...), command)
		}
	}
}

func describeTexts(texts ...string) *Effect {
	var effect Effect
	Describe(builtin.Table, Words(texts), Input{}, &effect)
	return &effect
}

func TestAnUnknownOptionIsNeverHarmless(t *testing.T) {
	eachCommand(func(words []string, command *spec.Command) {
		effect := describeTexts(append(words, "--zq-no-such-option")...)
		takesAny := command.Syntax&spec.NoOptions != 0 || slices.ContainsFunc(command.Options(), func(list *spec.Options) bool {
			return slices.ContainsFunc(list.Prefixes, func(o spec.Option) bool { return o.Name == spec.AnyOther })
		})
		if !takesAny && (effect.Understood || effect.ReadOnly || effect.Edits) {
			t.Errorf("%v with an unknown option is: %s", words, effect.Summary())
		}
	})
}

// Options are picked at random, and given twice: each time in a random spelling, with its value attached or not.
func TestSpellingNeverChangesMeaning(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	compared := 0
	eachCommand(func(words []string, command *spec.Command) {
		var usages []*spec.Option
		for option := range command.AllOptions() {
			isPlain := !option.Usage.Optional && option.Usage.Values[1] == spec.None && option.Usage.Values[0] < spec.Exec
			if isPlain && option.Name == option.Main {
				usages = append(usages, option)
			}
		}
		if len(usages) == 0 || command.BSD != nil || command.Syntax&spec.NoOptions != 0 {
			return
		}
		picked := []*spec.Option{usages[random.IntN(len(usages))], usages[random.IntN(len(usages))]}
		spell := func() []string {
			line := slices.Clone(words)
			for _, option := range picked {
				line = append(line, randomSpelling(random, command, option)...)
			}
			return line
		}
		first, second := spell(), spell()
		compared++
		if diff := cmp.Diff(meaningOf(describeTexts(first...)), meaningOf(describeTexts(second...))); diff != "" {
			t.Errorf("%v and %v differ: %s", first, second, diff)
		}
	})
	if compared < 500 {
		t.Errorf("only %d commands were compared", compared)
	}
}

func randomSpelling(random *rand.Rand, command *spec.Command, option *spec.Option) []string {
	var names []string
	for other := range command.AllOptions() {
		if other.Main == option.Main && other.Usage == option.Usage {
			names = append(names, other.Name)
		}
	}
	switch name := names[random.IntN(len(names))]; {
	case option.Usage.Values[0] == spec.None:
		return []string{name}
	case strings.HasPrefix(name, "--") && random.IntN(2) == 0:
		return []string{name + "=v"}
	default:
		return []string{name, "v"}
	}
}

func meaningOf(effect *Effect) []any {
	var meaning fact.Meaning
	effect.Mean(&meaning, nil)
	meaning.Words = nil // they are what is respelt
	return []any{meaning, effect.Effects, effect.ReadOnly, effect.Understood, len(effect.Operands), len(effect.Runs)}
}

// anyWords reads each question mark as computed text.
func anyWords(line string) []Word {
	var words []Word
	for text := range strings.SplitSeq(strings.ReplaceAll(line, "?", fact.Unknown), " ") {
		isComputed := strings.Contains(text, fact.Unknown)
		words = append(words, Word{Text: text, Splits: isComputed && len(text)%2 == 1, Glob: strings.Contains(text, "*")})
	}
	return words
}

// checkLaws holds for any words, under any spec.
func checkLaws(t *testing.T, table *spec.Table, line string) {
	words := anyWords(line)
	var effect Effect
	Describe(table, words, Input{}, &effect)
	if effect.ReadOnly && (!effect.Understood || effect.Effects != 0 || effect.Writes() || effect.Uncertain != "") {
		t.Errorf("%q is read-only, and also: %s", line, effect.Summary())
	}
	if effect.MayAdd&effect.Effects != 0 || effect.Settled && (effect.MayAdd != 0 || !effect.Understood) {
		t.Errorf("%q may add %s, and is: %s", line, effect.MayAdd, effect.Summary())
	}
	for _, operand := range effect.Operands {
		if operand.Word >= len(words) {
			t.Errorf("%q has a path in word %d", line, operand.Word)
		}
	}
	if !effect.Known {
		return
	}
	var meaning fact.Meaning
	effect.Mean(&meaning, nil)
	effect.Search()
	isLiteral := !strings.ContainsAny(line, "?*") && !strings.Contains(line, fact.Unknown)
	pattern := Pattern(table, strings.Split(line, " "), true)
	if isLiteral && pattern != nil && pattern.Inner == nil && match.Meaning(pattern, &meaning) != match.Fits {
		t.Errorf("%q does not match itself: %+v, %+v", line, pattern, meaning)
	}
}

func FuzzDescribe(f *testing.F) {
	for _, name := range builtin.Table.Names() {
		if name.Command() != nil && name.Name == name.Main && len(name.Command().Program.Guarded()) > 0 {
			f.Add(strings.Join(name.Command().Program.Guarded()[0], " "))
		}
	}
	for _, line := range []string{
		"find . ( -name a -o ! -type f ) -exec cat {} + -print", "xargs -I ? cat", "git grep a HEAD -- *.go :!b",
		"sed -i  a b",
		"tar cIf a", "rg -g  --iglob !a", "fd -x", "su - a b", "env - A=1 ??", "git -c ? ?",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) { checkLaws(t, builtin.Table, line) })
}

func FuzzSpecs(f *testing.F) {
	f.Add("options -a|--all -o=k: implies -a\nkind k\nform <k>,<k>|@<read>: also k {}\nform *\noperands k... -- command", "p -o a,@b c -- d")
	f.Add("default a\ncommand a|b, c: read-only\nwhen 2 operands: operands text package\nalias p d = p a", "p d x y")
	f.Add("command * a-*\nanalyser find\nuse s\nset s\noptions -exec=exec -name=text\nbsd options -f", "p x a-b -exec")
	f.Add("analyser sed\noptions --in-place[=text] --expression=text\noperands text edit...", "p --in-place a b c")
	f.Fuzz(func(t *testing.T, text, line string) {
		file, err := spec.Parse("p.spec", []byte("program p\nchecked p\n"+text))
		if err != nil {
			return
		}
		if table, err := spec.NewTable([]*spec.File{file}); err == nil {
			checkLaws(t, table, line)
		}
	})
}
