package stdlib

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/program"
)

func userSpecs(texts ...string) []program.Spec {
	var specs []program.Spec
	for i, text := range texts {
		specs = append(specs, program.Spec{Source: program.UserSettings, File: string(rune('a' + i)), Text: text})
	}
	return specs
}

func TestFaultsInUsersSpecs(t *testing.T) {
	const push = "program git\ncommand push"
	for _, c := range []struct{ name, text, place, about string }{
		{"lifting an effect", push + ": not publishes", "2:15", `"not publishes" cannot apply`},
		{"a dry run", push + "\n  options --zq: dry-run", "3:17", `"dry-run" cannot apply`},
		{"read-only", push + "\nwhen --tags: read-only", "3:14", `"read-only" cannot apply`},
		{"accept-edits", "program tee: accept-edits", "1:14", `"accept-edits" cannot apply`},
		{"transparent in a form", "program sudo\nkind k\nform a: transparent", "3:9", `"transparent" cannot apply`},
		{"help in a set", push + "\nuse s\nset s\noptions --zq: help", "5:15", `"help" cannot apply`},
		{"a shared option that lifts", "program git\nshared-options --zq: dry-run", "2:22", `"dry-run" cannot`},
		{"implying a dry run", push + ": implies -n", "2:23", "-n lifts an effect"},
		{"an alias that lifts", "program git\nalias git p = git push: dry-run", "2:25", `"dry-run" cannot apply`},
		{"operands", push + "\noperands text...", "3:1", "would change how the words"},
		{"syntax", "program rm\nsyntax no-options", "2:1", "would change how the words"},
		{"a value for a flag", push + "\noptions --tags=text", "3:9", "takes its values in another way"},
		{"another meaning", push + "\noptions --force: means --tags", "3:9", "cannot mean other options"},
		{"two options as one", push + "\noptions --tags|--force", "3:16", "different options"},
		{"a cluster", push + "\noptions -fu", "3:9", "would change how words are read"},
		{"an abbreviation", push + "\noptions --mirr", "3:9", "would change how words are read"},
		{"a subcommand for an operand", "program rm\ncommand src", "2:9", "is an operand"},
		{"a name that is taken", "program git\ncommand status|push", "2:16", "there is a command push"},
		{"an alias over a subcommand", "program git\nalias git push = git status", "2:11", "there is a command push"},
		{"an alias over a program", "program ls\nalias rm = ls", "2:7", "rm is described already"},
		{"a program under a new name", "program tool|rm: read-only", "1:14", "rm is described already"},
		{"adding to an alias", "program gunzip", "1:9", "another name for 'gzip"},
		{"a failing example", "program tool: changes\n example tool => read-only", "2:2", "results are: changes"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := VocabularyWith(userSpecs(c.text))
			fault, isFault := errors.AsType[*SpecError](err)
			if !isFault || !strings.HasPrefix(err.Error(), "a:"+c.place+": ") || !strings.Contains(fault.Message, c.about) {
				t.Errorf("the error is %v, want %q at %s", err, c.about, c.place)
			}
		})
	}
}

func TestALaterSpecCannotLiftAnEarlierOne(t *testing.T) {
	_, err := VocabularyWith(userSpecs("program tool: destroys", "program tool: not destroys", "frob"))
	want := `b:1:15: "not destroys" cannot apply to a command that is described already: a spec can only add to that
c:1:1: a spec has one 'program' line, which is its first
c:1:1: a spec starts with 'program NAME'`
	if err == nil {
		t.Fatal("there is no error")
	}
	if diff := cmp.Diff(want, err.Error()); diff != "" {
		t.Error(diff)
	}
}

func TestTheManualsSpecsLoadAsPeopleSaveThem(t *testing.T) {
	page, err := os.ReadFile("../docs/specs.md")
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, found := range regexp.MustCompile("(?s)```\n((?:#[^\n]*\n)?program .*?)```").FindAllSubmatch(page, -1) {
		texts = append(texts, "\ufeff"+strings.ReplaceAll(string(found[1]), "\n", "\r\n"))
	}
	known, err := VocabularyWith(userSpecs(texts...))
	if err != nil {
		t.Fatal(err)
	}
	got := []string{known.MainName("shipit"), known.MainName("k"), Vocabulary().MainName("k")}
	if diff := cmp.Diff([]string{"shipit", "kubectl", ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNoSpecsCostNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(1, func() { _, _ = VocabularyWith(nil) }); allocations > 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

func FuzzVocabularyWith(f *testing.F) {
	f.Add("program p\ncommand a|b: destroys\nexample p a => destroys", "program p\nalias p c = p a", "p c")
	f.Add("program git\nshared-options --zq=script", "program git\ncommand x y\noperands command", "git x y ls")
	f.Add("program p\ndefault a\ncommand a\noperands code", "program q.*\nalias r = q.", "p -a")
	f.Fuzz(func(t *testing.T, first, second, line string) {
		known, err := VocabularyWith(userSpecs(first, second))
		if fault, isFault := errors.AsType[*SpecError](err); err != nil && (!isFault || fault.Line*fault.Column < 1) {
			t.Fatalf("the error has no place: %v", err)
		}
		words := strings.Fields(line)
		if err != nil || len(words) == 0 {
			return
		}
		glob := []string{line + " ", ""}
		known.MainName(words[0])
		known.Prefix(slices.Clone(words))
		known.Respellings(words, false)
		known.RunsAnything(glob, true)
		known.Risks(glob, func([]string) bool { return false })
	})
}
