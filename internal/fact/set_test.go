package fact

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSpellMergesEqualNeighbours(t *testing.T) {
	for _, tt := range []struct {
		name        string
		added, want []Spelling
	}{
		{"same text", []Spelling{{"a", Restrict}, {"a", Grant}}, []Spelling{{"a", Restrict | Grant}}},
		{"other text", []Spelling{{"a", Grant}, {"b", Grant}}, []Spelling{{"a", Grant}, {"b", Grant}}},
		{"only one is exact", []Spelling{{"a", Run}, {"a", Exact}}, []Spelling{{"a", Run}, {"a", Exact}}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var set Set
			set.Add(Tool, "a", 0)
			set.Spell("a", Possible) // another atom's is never merged
			atom := set.Add(Command, "a", 0)
			for _, spelling := range tt.added {
				set.Spell(spelling.Text, spelling.Use)
			}
			got := set.Spellings(&set.Atoms[atom])
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestSetKeepsUnionsAndFirstNoteUntilReset(t *testing.T) {
	var set Set
	describe := func() []any { return []any{set.Kinds.String(), set.Flags.String(), set.Uses, len(set.Atoms)} }
	set.Add(Tool, "Bash", Sandboxed)
	atom := set.Add(Write, "/etc/a", 0)
	set.Spell("/etc/a", Restrict)
	set.Mark(atom, Outside, "first")
	set.Mark(atom, Protected, "second")
	if diff := cmp.Diff([]any{"tool|write", "sandboxed|outside|protected", Restrict, 2}, describe()); diff != "" {
		t.Error(diff)
	}
	if got := set.Atoms[atom]; got.Note != "first" || got.Flags != Outside|Protected {
		t.Errorf("the atom has the note %q and the flags %s", got.Note, got.Flags)
	}
	set.Reset()
	if diff := cmp.Diff([]any{"", "", Use(0), 0}, describe()); diff != "" {
		t.Errorf("after Reset:\n%s", diff)
	}
}

func TestNeedsApproval(t *testing.T) {
	for _, tt := range []struct {
		name string
		atom Atom
		want bool
	}{
		{"command", Atom{Kind: Command}, true},
		{"read-only command", Atom{Kind: Command, Flags: ReadOnly}, true},
		{"hidden command", Atom{Kind: Command, Flags: Hidden}, false},
		{"path", Atom{Kind: Read}, true},
		{"whole line", Atom{Kind: Line}, false},
		{"parameter", Atom{Kind: Param}, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := tt.atom.NeedsApproval()
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

// askedDirs finds no worktree, and records what it is asked.
type askedDirs []string

func (a *askedDirs) Worktree(dir string) []string {
	*a = append(*a, dir)
	return nil
}

func TestStartLooksForItsWorktreeOnce(t *testing.T) {
	var asked askedDirs
	start := Start{Dir: "/app", Worktrees: &asked}
	start.Worktree()
	start.Worktree()
	if diff := cmp.Diff(askedDirs{"/app"}, asked); diff != "" {
		t.Error(diff)
	}
}
