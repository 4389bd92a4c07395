package commands

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/spec"
)

func tableWith(t *testing.T, texts ...string) *spec.Table {
	t.Helper()
	table := builtin.Table
	for _, text := range texts {
		extended, _, faults := table.With("a.spec", text)
		if faults != nil {
			t.Fatal(faults)
		}
		table = extended
	}
	return table
}

func TestWhatUsersAdd(t *testing.T) {
	table := tableWith(t,
		"program shipit|ship: publishes\noptions --dry: dry-run",
		"program ship\noptions --wipe: destroys",
		`program git
		shared-options --trace-to=write
		alias g = git
		alias git co = git checkout
		alias git worktree ls = git worktree list
		command tidy: read-only
			operands read...
		command push|p
			options --force-with-lease: destroys
			options -o=read --quota=text
			when no operand: reveals
		command gc, fsck: elevates`,
		"program cat\noptions --tint",
		"program make\nwhen operand deploy: publishes",
		"program aws\ncommand ec2 describe-instances: reveals",
		"program gzip\noptions --decompress: installs",
		"program timeout: elevates",
	)
	for _, c := range []struct{ name, line, want string }{
		{"a new program", "shipit", "publishes"},
		{"a new program may lift", "shipit --dry", "nothing"},
		{"a second spec", "shipit --wipe", "publishes, destroys"},
		{"a new subcommand", "git tidy a", "read-only, reads a"},
		{"it gets shared options", "git tidy --help", "read-only"},
		{"a shared option reaches known commands", "git stash list --trace-to=a", "changes, writes a"},
		{"an effect on an option", "git push --force-with-lease=a o", "publishes, destroys"},
		{"a second kind, in each spelling", "git push --push-option a o", "publishes, reads a"},
		{"a condition", "git push", "publishes, reveals"},
		{"a new name", "git p o", "publishes"},
		{"an alias of the program", "g push -f o", "publishes, destroys"},
		{"an alias of a subcommand", "git worktree ls", "read-only"},
		{"two commands on a line", "git gc", "changes, elevates"},
		{"other commands stay", "git status", "read-only"},
		{"a new option of a reader", "cat --tint a", "read-only, reads a"},
		{"a new option lifts nothing", "git push -n --quota=1 o", "publishes"},
		{"a new option hides nothing", "git push --quota -f o", "publishes, destroys"},
		{"an operand", "make deploy", "builds, publishes"},
		{"one name of a pattern", "aws ec2 describe-instances", "inspects, reveals"},
		{"the pattern's other names", "aws ec2 describe-vpcs", "inspects"},
		{"through our alias", "gunzip -c", "installs"},
		{"a wrapper", "timeout 1 ls", "elevates, runs ls"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var effect Effect
			Describe(table, Words(strings.Fields(c.line)), Input{}, &effect)
			if diff := cmp.Diff(c.want, effect.Summary()); diff != "" {
				t.Errorf("%s: %s", c.line, diff)
			}
		})
	}
}

// chooser makes specs and lines for one built-in command.
type chooser struct {
	*rand.Rand
	path, options []string
}

func (c chooser) of(choices ...string) string { return choices[c.IntN(len(choices))] }

func (c chooser) option() string {
	if len(c.options) > 0 && c.IntN(2) == 0 {
		return c.of(c.options...)
	}
	return c.of("--zq", "--zq", "--zr", "-Y", "-9", "--forcex")
}

func (c chooser) actions() string {
	return c.of("", "", ": destroys", ": read-only", ": dry-run", ": transparent", ": accept-edits", ": unknown",
		": includes-hidden", ": also directory d", ": also exclude *", ": also write w", ": prints anything",
		": implies "+c.option(), ": means "+c.option(), ": input script", ": recursive", ": confines-reads")
}

func (c chooser) spec() string {
	lines := []string{"program " + c.path[0], "kind k", "form @<read>: reveals", "form <host>"}
	if len(c.path) > 1 {
		lines = append(lines, "command "+strings.Join(c.path[1:], " "))
	} else {
		lines = lines[:1]
	}
	for range 1 + c.IntN(3) {
		value := c.of("", "", "=text", "=text", "=read", "=k", "=directory", "=command", "=include", "[=text]", "=text,text")
		lines = append(lines, c.of(
			"options "+c.option()+value+c.actions(), "shared-options "+c.option()+value+c.actions(),
			"options --zq"+value, "when "+c.of("operand", "no operand", c.option())+c.actions(),
			"command "+strings.Join(append(slices.Clone(c.path[1:]), "zs"), " ")+c.actions()+"\noperands text...",
			"alias "+strings.Join(c.path, " ")+" zs = "+c.path[0],
		))
	}
	return strings.Join(lines, "\n")
}

func (c chooser) words() []Word {
	words := Words(c.path)
	for range c.IntN(5) {
		text := c.of(c.option(), c.option(), c.option(), "zs", "a", "@b", "h:c", "https://d/", "--", "*", fact.Unknown)
		at := len(words)
		if c.IntN(4) == 0 {
			at = 1 + c.IntN(len(words))
		}
		words = slices.Insert(words, at, Word{Text: text, Glob: text == "*", Splits: text == fact.Unknown && c.IntN(2) == 0})
	}
	return words
}

// dangers lists all that a later spec must keep.
func dangers(e *Effect) []string {
	all := (e.Effects | e.MayAdd).Names()
	for _, name := range e.Effects.Names() {
		all = append(all, "surely "+name)
	}
	for _, operand := range e.Operands {
		for _, role := range []Role{Reads, Lists, Writes, Removes, Reads | Tree, Removes | Tree, Critical} {
			if operand.Role&role == role {
				all = append(all, fmt.Sprint(role, " ", within(e.Dir, operand.Path)))
			}
		}
	}
	for _, run := range e.Runs {
		all = append(all, "runs "+run.Script+Join(run.Words))
	}
	for name, holds := range map[string]bool{
		"uncertain": e.Uncertain != "", "diverted": e.Diverted, "may name a host": e.MayNameHost,
		"exact only": e.ExactOnly, "runs its input": e.RunsStdin,
	} {
		if holds {
			all = append(all, name)
		}
	}
	return append(all, e.Hosts...)
}

// takenAway says what the later of two tables has lost of some words.
func takenAway(earlier, later *spec.Table, words []Word) []string {
	var before, after Effect
	Describe(earlier, words, Input{}, &before)
	Describe(later, words, Input{}, &after)
	kept := dangers(&after)
	lost := slices.DeleteFunc(dangers(&before), func(danger string) bool { return slices.Contains(kept, danger) })
	if !before.Understood {
		return lost
	}
	var was, is fact.Meaning
	before.Mean(&was, nil)
	after.Mean(&is, nil)
	isTransparent := func(e *Effect) bool { return slices.ContainsFunc(e.Runs, func(r Run) bool { return r.Transparent }) }
	for name, holds := range map[string]bool{
		"the reading": !cmp.Equal(was, is), "not read-only": after.ReadOnly && !before.ReadOnly,
		"not accept-edits": after.Edits && !before.Edits, "not settled": after.Settled && !before.Settled,
		"not transparent": isTransparent(&after) && !isTransparent(&before),
	} {
		if holds {
			lost = append(lost, name)
		}
	}
	return lost
}

func TestNoSpecTakesAway(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	accepted := 0
	eachCommand(func(path []string, command *spec.Command) {
		if len(path) > 1 && random.IntN(8) > 0 {
			return
		}
		choose := chooser{Rand: random, path: path}
		for option := range command.AllOptions() {
			choose.options = append(choose.options, option.Name)
		}
		table := builtin.Table
		for range 4 {
			text := choose.spec()
			extended, _, faults := table.With("a.spec", text)
			if faults != nil {
				continue
			}
			accepted++
			for range 20 {
				words := choose.words()
				lost := slices.Concat(takenAway(table, extended, words), takenAway(builtin.Table, extended, words))
				if len(lost) > 0 {
					t.Errorf("%q loses %q under:\n%s", Shown(Join(words)), lost, text)
				}
			}
			table = extended
		}
	})
	if accepted < 500 {
		t.Errorf("only %d specs were accepted", accepted)
	}
}

func FuzzUsersSpecs(f *testing.F) {
	f.Add("program git\nshared-options --zq=k: implies --zq\nkind k\nform <k>,<k>: also k {}\nform *", "git push --zq a,b")
	f.Add("program aws\ncommand * get-a|b: reveals\ncommand * x-*\nalias aws z = aws s3 ls", "aws z ?")
	f.Add("program find\noptions -zq=exec\nwhen -name: also read {}", "find . -zq a ; -name b")
	f.Add("program p\ndefault a\ncommand a\nanalyser xargs\noperands command\nalias q = p a", "q -x ?")
	f.Add("program sed\noptions --zq: means --in-place\nuse s\nset s\nwhen operand: changes", "sed --zq a b")
	f.Add("program sudo\nwhen -s: also directory d", "sudo --shell a b")
	f.Fuzz(func(t *testing.T, text, line string) {
		table, _, faults := builtin.Table.With("a.spec", text)
		if faults != nil {
			return
		}
		var effect Effect
		Describe(table, anyWords(line), Input{}, &effect)
		if effect.Known {
			effect.Search()
		}
		Pattern(table, strings.Split(line, " "), false)
		if lost := takenAway(builtin.Table, table, anyWords(line)); len(lost) > 0 {
			t.Errorf("%q loses %q", line, lost)
		}
	})
}
