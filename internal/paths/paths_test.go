package paths_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
)

type pathCase struct {
	tool, path string
	mode       permc.Mode
	want       string // the verdict and the kind of reason
}

const (
	edits, bypass      = permc.ModeAcceptEdits, permc.ModeBypass
	inside, unapproved = "allow working-directory", "ask no-rule"
	denied, protected  = "deny rule", "ask protected-path"
	network            = "ask network-path"
)

func check(t *testing.T, options permc.Options, cases []pathCase) {
	t.Helper()
	policy, err := permc.Compile(options)
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range cases {
		d := policy.Decide(permc.Call{Tool: tt.tool, Argument: tt.path, Mode: tt.mode})
		if got := string(d.Verdict) + " " + string(d.Reason.Kind); got != tt.want {
			t.Errorf("%s %.60q %s: got %s (%s), want %s", tt.tool, tt.path, tt.mode, got, d.Reason, tt.want)
		}
	}
}

func TestJoinCleansAsPathDoes(t *testing.T) {
	world := paths.NewWorld(paths.Config{FS: paths.NewMemFS(nil), OS: "linux", Project: "/p"})
	names := []string{""}
	for i := 0; len(names[i]) < 6; i++ {
		names = append(names, names[i]+"/", names[i]+".", names[i]+"a")
	}
	for _, name := range names {
		if got, want := world.Join("/", name), path.Clean("/"+name); got != want {
			t.Errorf("Join(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestLinuxPaths(t *testing.T) {
	files := map[string]string{
		"/home/me/p/.env": "", "/home/me/p/.git/": "", "/out/sub/": "", "/home/me/p/hop0": "",
		"/home/me/p/link": "-> /out/sub", "/home/me/p/alias": "-> .env", "/home/me/p/loop": "-> loop",
		"/home/me/p/gone": "-> /out/new", "/home/me/p/meta": "-> .git",
	}
	for i := range 41 {
		files[fmt.Sprint("/home/me/p/hop", i+1)] = fmt.Sprint("-> hop", i)
	}
	check(t, permc.Options{
		OS: "linux", Home: "/home/me", Project: "/home/me/p", FS: paths.NewMemFS(files),
		DisallowedTools: []string{"Read(.env)", "Read(//out/secret)"}, AllowedTools: []string{"Edit(src/**)"},
	}, []pathCase{
		{"Read", "a/../b", "", inside},
		{"Read", "~/p/b", "", inside},
		{"Read", "//home/me/p/b", "", inside},
		{"Read", "routes/$id.tsx", "", inside},
		{"Read", "/home/me/p2/b", "", unapproved},
		{"Read", "/HOME/me/p/b", "", unapproved},
		{"Read", "link/f", "", unapproved},
		{"Read", "link/../f", "", unapproved},
		{"Read", "~root/f", "", unapproved},
		{"Read", "$HOME/f", "", unapproved},
		{"Read", "link/../secret", bypass, denied},
		{"Read", "alias", bypass, denied},
		{"Read", "hop40", "", inside},
		{"Read", "hop41", bypass, "ask limit"},
		{"Read", "loop", bypass, "ask limit"},
		{"Read", strings.Repeat("a", 4096), "", inside},
		{"Read", strings.Repeat("a", 4097), bypass, "ask limit"},
		{"Read", "//host/share/f", bypass, network},
		{"Read", `\\host\share\f`, bypass, network},
		{"Write", "src/a.go", "", "allow rule"},
		{"Write", "SRC/a.go", "", unapproved},
		{"Write", "src/*.go", "", unapproved},
		{"Write", "gone/f", edits, unapproved},
		{"Write", "nope/../link/made", edits, unapproved},
		{"Write", "meta/config", bypass, protected},
		{"Write", ".vſcode/tasks.json", bypass, protected},
		{"Write", "~/.claude/settings.json", bypass, protected},
		{"Write", ".claude/worktrees/w/a.go", edits, "allow mode"},
		{"Write", ".claude/worktrees/w/.git/config", edits, protected},
	})
}

func TestWindowsPaths(t *testing.T) {
	check(t, permc.Options{
		OS: "windows", Home: `C:\Users\me`, Project: `C:\Users\me\p`,
		FS:              paths.NewMemFS(map[string]string{`C:\Users\me\p\link`: `-> D:\out`, `C:\Users\me\p\up`: `-> ..\.ssh`, `D:\out\`: ""}),
		DisallowedTools: []string{"Read(.env)", "Read(~/.ssh/**)", "Read(//d/vault/**)", "Read(//**/*.pem)"},
		AllowedTools:    []string{"Edit(src/**)"},
	}, []pathCase{
		{"Read", `C:\Users\me\p\a.go`, "", inside},
		{"Read", `c:/users/ME/P/a.go`, "", inside},
		{"Read", `/c/Users/me/p/a.go`, "", inside},
		{"Read", `\Users\me\p\a.go`, "", inside},
		{"Read", `D:\Users\me\p\a.go`, "", unapproved},
		{"Read", `..\second`, "", unapproved},
		{"Read", `link\f`, "", unapproved},
		{"Read", `C:a.go`, "", unapproved},
		{"Read", `%USERPROFILE%\f`, "", unapproved},
		{"Read", `sub\NUL`, "", unapproved},
		{"Read", `com1.txt`, "", unapproved},
		{"Read", `CONIN$`, "", unapproved},
		{"Read", `nul .txt`, "", unapproved},
		{"Read", `\\?\C:\Users\me\p\a.go`, "", unapproved},
		{"Write", `SRC\a.go`, "", "allow rule"},

		{"Read", `sub\.ENV`, bypass, denied},
		{"Read", `.env.`, bypass, denied},
		{"Read", `.env `, bypass, denied},
		{"Read", `.env::$DATA`, bypass, denied},
		{"Read", `C:.env`, bypass, denied},
		{"Read", `~\.ssh\id`, bypass, denied},
		{"Read", `up\id`, bypass, denied},
		{"Read", `up.\id`, bypass, denied},
		{"Read", `\Users\me\.ssh\id`, bypass, denied},
		{"Read", `/Users/me/.ssh/id`, bypass, denied},
		{"Read", `\\?\C:\Users\me\.ssh\id`, bypass, denied},
		{"Read", `\??\D:\Vault\k`, bypass, denied},
		{"Read", `E:\a\key.pem`, bypass, denied},
		{"Read", `ENV~1`, bypass, "ask possible-rule"},

		{"Read", `\\host\share\f`, bypass, network},
		{"Read", `//host/share/f`, bypass, network},
		{"Read", `/\host/share\f`, bypass, network},
		{"Read", `\\host@SSL@443\dav\f`, bypass, network},
		{"Read", `\\höst\share`, bypass, network},
		{"Read", `\\?\UNC\host\share\f`, bypass, network},
		{"Read", `\\.\pipe\p`, bypass, network},

		{"Write", `.GIT\config`, bypass, protected},
		{"Write", `.git.\config`, bypass, protected},
		{"Write", `.git::$INDEX_ALLOCATION\config`, bypass, protected},
	})
}

func TestWindowsShortNames(t *testing.T) {
	check(t, permc.Options{OS: "windows", Home: `C:\Users\RUNNER~1`, Project: `C:\Users\RUNNER~1\p`, FS: paths.MemFS(nil)}, []pathCase{
		{"Write", `a.go`, edits, "allow mode"},
		{"Write", `GIT~1\config`, edits, unapproved},
	})
}

func TestMacPaths(t *testing.T) {
	check(t, permc.Options{
		OS: "darwin", Home: "/Users/me", Project: "/tmp/p",
		FS:              paths.NewMemFS(map[string]string{"/tmp": "-> private/tmp", "/etc": "-> private/etc", "/private/tmp/p/": "", "/private/etc/": ""}),
		DisallowedTools: []string{"Read(//etc/secret)", "Read(//private/etc/key)", "Read(/vault/**)"},
		AllowedTools:    []string{"Edit(//tmp/out/**)", "Edit(src/**)"},
	}, []pathCase{
		{"Read", "/tmp/p/a", "", inside},
		{"Read", "/private/tmp/p/a", "", inside},
		{"Read", "/Private/TMP/P/a", "", inside},
		{"Read", "/private/tmp/q", "", unapproved},
		{"Read", "/private/etc/secret", bypass, denied},
		{"Read", "/etc/KEY", bypass, denied},
		{"Read", "/private/tmp/p/Vault/k", bypass, denied},
		{"Write", "/tmp/out/f", "", "allow rule"},
		{"Write", "SRC/a.go", "", "allow rule"},
		{"Write", "/users/me/.Claude/settings.json", bypass, protected},
	})
}

func TestCritical(t *testing.T) {
	for _, tt := range []struct {
		os, home           string
		critical, ordinary []string
	}{
		{"linux", "/home/me", []string{"/", "/usr", "/home/me", "/home/me/a", "/home/me/a/p", "/mnt/c"}, []string{"/usr/x", "/home/me/b", "/home/me/a/p/x", "/mnt/data"}},
		{"darwin", "/Users/me", []string{"/private/etc", "/Volumes/Disk", "/users/ME"}, []string{"/private/tmp/x", "/Volumes/Disk/x"}},
		{"windows", `C:\Users\me`, []string{`C:\`, `d:/`, `D:\Data`, `c:\users\ME`, `\\?\C:\Windows`}, []string{`D:\Data\x`, `C:\Users\me\b`}},
	} {
		world := paths.NewWorld(paths.Config{FS: paths.MemFS(nil), OS: tt.os, Home: tt.home, Project: tt.home + "/a/p", Traits: &profile.Guard.Tools})
		for want, names := range map[bool][]string{true: tt.critical, false: tt.ordinary} {
			for _, name := range names {
				if got := world.Critical(world.Join(world.Project, name), false); got != want {
					t.Errorf("%s on %s: got %t", name, tt.os, got)
				}
			}
		}
	}
}
