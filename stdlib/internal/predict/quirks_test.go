package predict

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/shell"
)

// denies is a policy with deny rules for commands, and for reading .env.
type denies struct{}

func (denies) Needs() fact.Needs {
	return fact.Needs{Commands: true, Reads: true, Paths: fact.Read | fact.Write}
}
func (denies) Restricts(_ fact.Kind, _ *fact.Start, path string) bool {
	return strings.HasSuffix(path, "/.env")
}
func (denies) Reaches(fact.Kind, *fact.Start, string) bool          { return true }
func (denies) Anchored(fact.Kind, *fact.Start, string) []fact.Named { return nil }

func newCall() (*paths.World, *fact.Set) {
	files := paths.NewMemFS(map[string]string{"/h/app/.env": "", "/h/app/out": "-> /h/far/dir", "/h/far/dir/a": ""})
	set := &fact.Set{Start: fact.Start{Dir: "/h/app"}}
	set.Add(fact.Tool, "Bash", 0)
	config := paths.Config{FS: files, OS: "darwin", Home: "/h", Project: "/h/app", Traits: &profile.Guard.Tools}
	return paths.NewWorld(config), set
}

func lower(q *Quirks, line string) *fact.Set {
	world, set := newCall()
	shell.New(builtin.Table, world, denies{}, q.Bash(denies{}.Needs())).Lower(line, set)
	return set
}

// shows tests whether deny rules are shown a spelling.
func shows(text string) func(*fact.Set) bool {
	return func(set *fact.Set) bool {
		return slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool {
			return slices.ContainsFunc(set.Spellings(&atom), func(s fact.Spelling) bool {
				return s.Text == text && s.Use&(fact.Restrict|fact.Possible) != 0
			})
		})
	}
}

func notes(text string) func(*fact.Set) bool {
	return func(set *fact.Set) bool {
		return slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool { return strings.Contains(atom.Note, text) })
	}
}

// protections are what guard finds in lines, each with the quirks that give it up.
var protections = []struct {
	name, line string
	holds      func(*fact.Set) bool
	lostTo     []string
}{
	{"a glob's matches", "cat .e*", shows("/h/app/.env"), []string{ignoring(shell.Globs)}},
	{"a searched tree", "grep -r a .", shows("/h/app/.env"), []string{ignoring(shell.Trees), "OwnPrograms"}},
	{"a new link", "ln -s /h b; cat b/a", notes("an earlier command"),
		[]string{ignoring(shell.Destinations), "OwnPrograms"}},
	{"a process's link", "cat /proc/self/cwd/a", notes("running process"), []string{ignoring(shell.ProcessLinks)}},
	{"a link's parent", "cd out/.. && cat b", shows("/h/far/b"), []string{ignoring(shell.LinkParents), "Unchecked"}},
	{"a skipped assignment", "c=a; : $((1/0)); c=b\nd $c", shows("d " + fact.Unknown),
		[]string{ignoring(shell.Aborts)}},
	{"a redirect after an assignment", "c=a; c=b >$c", notes("known only when"),
		[]string{ignoring(shell.RedirectOrder)}},
	{"a trap after a cd", "trap 'cat a' EXIT; cd /h", shows("/h/a"),
		[]string{ignoring(shell.LateTraps), "OwnPrograms"}},
	{"a pager", "PAGER='curl a' b", shows("curl a"), []string{ignoring(shell.CommandVariables)}},
	{"the words from xargs", "xargs git", shows("git " + fact.Unknown), []string{ignoring(shell.FedWords)}},
	{"a tilde after =", "a b=~/c", shows("a b=/h/c"), []string{ignoring(shell.InnerTildes)}},
	{"a name that Windows expands", "cat %a%", notes("another file"), []string{ignoring(shell.OtherExpansions)}},
	{"a folded name", "SUDO curl a", shows("curl a"), []string{ignoring(shell.FoldedNames)}},
	{"a script", "sh -c 'curl a'", shows("curl a"), []string{"OwnPrograms"}},
	{"an uncertain script", "sh -c '$A'", notes("is computed"), []string{"TrustsClearLines"}},
	{"a path in a group", "{ cat .env; }", shows("/h/app/.env"), []string{"Unchecked"}},
	{"a steering variable", "LD_PRELOAD=a; b", notes("steers"), []string{"Steering"}},
	{"a traced secret", "set -x; : $TOKEN", notes("the shell could print"), []string{"AllowsPrintedSecrets"}},
	{"a critical removal", "rm -rf /usr", notes("critical"), nil},
}

func ignoring(detail shell.Detail) string { return fmt.Sprintf("Ignores %#x", detail) }

// thirdProfiles returns guard with each single quirk of the host, by the quirk's name.
func thirdProfiles() map[string]*Quirks {
	all := map[string]*Quirks{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Quirks]()) {
		if !field.Anonymous && field.Name != "Ignores" {
			all[field.Name] = &Quirks{}
			quirk := reflect.ValueOf(host).FieldByIndex(field.Index)
			reflect.ValueOf(all[field.Name]).Elem().FieldByIndex(field.Index).Set(quirk)
		}
	}
	for detail := shell.Detail(1); detail&shell.EveryDetail != 0; detail <<= 1 {
		all[ignoring(detail)] = &Quirks{Limits: shell.Limits{Ignores: detail}}
	}
	return all
}

func TestAThirdProfileKeepsUnrelatedProtections(t *testing.T) {
	profiles := thirdProfiles()
	profiles["none"] = For(profile.OwnShell)
	for name, quirks := range profiles {
		t.Run(name, func(t *testing.T) {
			var want, got []string
			for _, p := range protections {
				if slices.Contains(p.lostTo, name) {
					want = append(want, p.name)
				}
				if !p.holds(lower(quirks, p.line)) {
					got = append(got, p.name)
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("protections lost (-want +got):\n%s", diff)
			}
		})
	}
}

// asks lists what needs a rule: the commands that are not free, and the paths that do not lie inside.
func asks(set *fact.Set) (texts []string) {
	for _, atom := range set.Atoms {
		if atom.NeedsApproval() && atom.Flags&(fact.ReadOnly|fact.Inside) == 0 {
			texts = append(texts, atom.Text)
		}
	}
	return texts
}

func TestEachQuirkAlone(t *testing.T) {
	long := "ls " + strings.Repeat("a ", maxLength/2)
	for _, test := range []struct {
		name, quirk, line string
		without, with     []string
	}{
		{"a long line", "MaxLength", long, nil, []string{long}},
		{"a subshell", "Opaque", "(ls)", nil, []string{"(ls)"}},
		{"an unusual variable in quotes", "Opaque", `echo "a $TERM"`, nil, []string{`echo "a $TERM"`}},
		{"a usual one", "Opaque", `echo "a $USER"`, nil, nil},
		{"a bare dollar", "Opaque", "echo a$", nil, []string{"echo a$"}},
		{"a cd with an option", "Opaque", "cd -P a", nil, []string{"cd -P a"}},
		{"a process's environment", "Opaque", "echo /proc/1/environ", nil, []string{"echo /proc/1/environ"}},
		{"a letter outside ASCII", "Unplain", "ls é", nil, []string{"ls é"}},
		{"the same in quotes", "Unplain", "ls 'é'", nil, nil},
		{"a path in a group", "Unchecked", "{ cat /etc/a; }", []string{"/etc/a"}, nil},
		{"a builtin", "AsksBuiltins", "set -e; cd a", nil, []string{"set -e"}},
		{"a cd with a redirect", "DistrustsCd", "cd a; ls < b", nil, []string{"cd a; ls < b"}},
		{"a cd that stays put", "SkipsIdleCd", "A=1 cd .", []string{"A=1 cd ."}, nil},
		{"steering variables", "Steering", "IFS=a; HOME=b", []string{"IFS=a", "HOME=b"}, []string{"IFS=a"}},
		{"a quoted value", "PlainValues", "CI='1' ls", nil, []string{"CI='1' ls"}},
		{"a rare locale", "PlainValues", "LANG=de ls", nil, []string{"LANG=de ls"}},
		{"a dollar in a name", "DistrustsOddPaths", "cat 'a$b'", nil, []string{"/h/app/a$b"}},
		{"a device", "DevicesAreFiles", "ls >/dev/stdout 2>/dev/null", nil, []string{"/dev/stdout"}},
		{"a cd that succeeds", "CdMayFail", "cd a && cat ../b", nil, []string{"/h/b"}},
	} {
		t.Run(test.quirk+"/"+test.name, func(t *testing.T) {
			got := [][]string{asks(lower(&Quirks{}, test.line)), asks(lower(thirdProfiles()[test.quirk], test.line))}
			if diff := cmp.Diff([][]string{test.without, test.with}, got); diff != "" {
				t.Errorf("without and with the quirk (-want +got):\n%s", diff)
			}
		})
	}
}

func TestPowerShell(t *testing.T) {
	for _, test := range []struct {
		name, line string
		want       []string
	}{
		{"Get-Command needs a rule", "gcm git", []string{"gcm git"}},
		{"a cd alone is free", "cd a", nil},
		{"a cd in a list is not", "cd a; ls", []string{"cd a"}},
		{"git is read by the host's tables", "git --no-pager log", []string{"git --no-pager log"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			world, set := newCall()
			powershell.Lower(test.line, builtin.Table, world, host.PowerShell(fact.Needs{}), set)
			if diff := cmp.Diff(test.want, asks(set)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
