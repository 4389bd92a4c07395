//go:build unix

package settings

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/program"
)

// tree creates files in a new current directory, which it returns and which $ stands for.
// An entry is "name", "name=text", "name/" for a directory, "name|" for a FIFO, or "name=->target" for a link.
func tree(t *testing.T, entries ...string) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(root)
	for _, entry := range entries {
		name, text, hasText := strings.Cut(entry, "=")
		if !hasText {
			text = "{}"
		}
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		if fifo, ok := strings.CutSuffix(name, "|"); ok {
			must(t, syscall.Mkfifo(fifo, 0o644))
		} else if target, ok := strings.CutPrefix(text, "->"); ok {
			must(t, os.Symlink(target, name))
		} else if !strings.HasSuffix(name, "/") {
			must(t, os.WriteFile(name, []byte(strings.ReplaceAll(text, "$", root)), 0o644))
		}
	}
	return root
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withEnvironment completes places from $HOME and $CLAUDE_CONFIG_DIR, given relative to the root.
func withEnvironment(t *testing.T, root, home, config string, places Places) Places {
	for name, dir := range map[string]string{"HOME": home, "CLAUDE_CONFIG_DIR": config} {
		if dir != "" {
			dir = filepath.Join(root, dir)
		}
		t.Setenv(name, dir)
	}
	places, err := places.WithDefaults()
	must(t, err)
	return places
}

const (
	managedFile = "etc/managed-settings.json"
	userFile    = "home/.claude/settings.json"
	projectFile = "p/.claude/settings.json"
	localFile   = "p/.claude/settings.local.json"
)

// worktree returns the files of a repository p with a linked worktree w, and more.
func worktree(more ...string) []string {
	return append(more, "p/.git/HEAD", "w/.git=gitdir: $/p/.git/worktrees/w\n",
		"p/.git/worktrees/w/gitdir=$/w/.git\n", "p/.git/worktrees/w/commondir=../..\n")
}

func TestFind(t *testing.T) {
	for name, test := range map[string]struct {
		files        []string
		home, config string
		places       Places
		want         []string // besides the managed file
		err          string
	}{
		"in order of precedence": {
			files: []string{userFile, projectFile, localFile, "flag.json"}, home: "home", places: Places{Project: "p", Flag: "flag.json"},
			want: []string{"flagSettings flag.json", "localSettings " + localFile, "projectSettings " + projectFile, "userSettings " + userFile},
		},
		"CLAUDE_CONFIG_DIR": {files: []string{userFile, "c/settings.json"}, home: "home", config: "c", want: []string{"userSettings c/settings.json"}},
		"no HOME":           {files: []string{userFile, projectFile}, places: Places{Project: "p"}, want: []string{"projectSettings " + projectFile}},
		"home as project":   {files: []string{userFile}, home: "home", places: Places{Project: "home"}, want: []string{"userSettings " + userFile}},
		"below the git root": {
			files: []string{"p/.git/", projectFile, localFile, "p/sub/.claude/settings.local.json"}, places: Places{Project: "p/sub"},
			want: []string{"localSettings " + localFile, "localSettings p/sub/.claude/settings.local.json"},
		},
		"home as git root": {files: []string{"p/.git/", localFile, "p/sub/"}, home: "p", places: Places{Project: "p/sub"}},
		"worktree":         {files: worktree(localFile), places: Places{Project: "w"}, want: []string{"localSettings " + localFile}},
		"drop-ins": {
			files: []string{"etc/managed-settings.d/1.json", "etc/managed-settings.d/2.json", "etc/managed-settings.d/.3.json", "etc/managed-settings.d/4.bak"},
			want:  []string{"policySettings etc/managed-settings.d/2.json", "policySettings etc/managed-settings.d/1.json"},
		},
		"some sources": {
			files: []string{userFile, projectFile, localFile}, home: "home", places: Places{Project: "p", Only: []program.Source{program.UserSettings}},
			want: []string{"userSettings " + userFile},
		},
		"from a server": {
			files: []string{"c/remote-settings.json"}, config: "c", places: Places{Only: []program.Source{}},
			want: []string{"policySettings c/remote-settings.json"},
		},
		"a link to a file": {
			files: []string{"dotfiles/a.json", ".claude/settings.json=->../dotfiles/a.json"},
			want:  []string{"projectSettings .claude/settings.json"},
		},
		"a link to a folder without the file": {files: []string{"dotfiles/", ".claude=->dotfiles"}},
		"a broken link":                       {files: []string{".claude/settings.json=->moved.json"}, err: "link to moved.json, which does not exist"},
		"a broken link to the folder":         {files: []string{".claude=->moved"}, err: "link to moved, which does not exist"},
		"a broken link to the user's folder":  {files: []string{"home/.claude=->moved"}, home: "home", err: "link to moved"},
		"a chain that ends nowhere":           {files: []string{".claude/settings.local.json=->a", ".claude/a=->b"}, err: "link to a"},
		"a broken link to the drop-ins":       {files: []string{"etc/managed-settings.d=->moved"}, err: "link to moved"},
		"a broken drop-in":                    {files: []string{"etc/managed-settings.d/1.json=->moved"}, err: "link to moved"},
		"a loop":                              {files: []string{".claude/settings.json=->settings.json"}, err: "too many"},
		"inline JSON":                         {places: Places{Flag: " {}"}, want: []string{"flagSettings " + InlineName}},
		".claude is a file":                   {files: []string{".claude"}},
		"missing flag file":                   {places: Places{Flag: "flag.json"}, err: "no such file"},
		"FIFO":                                {files: []string{projectFile + "|"}, places: Places{Project: "p"}, err: "not a regular file"},
		"directory":                           {files: []string{projectFile + "/"}, places: Places{Project: "p"}, err: "is a directory"},
		"too large":                           {files: []string{projectFile + "=" + strings.Repeat(" ", 2<<20+1)}, places: Places{Project: "p"}, err: "limit of 2 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			root := tree(t, append(test.files, managedFile)...)
			test.places.Managed = managedFile
			files, err := Find(withEnvironment(t, root, test.home, test.config, test.places))
			if (err != nil) != (test.err != "") || err != nil && !strings.Contains(err.Error(), test.err) {
				t.Fatalf("got the error %v, want %q", err, test.err)
			}
			var got []string
			for _, file := range files {
				if file.Path != root+"/"+managedFile {
					got = append(got, string(file.Source)+" "+strings.TrimPrefix(file.Path, root+"/"))
				}
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTrusted(t *testing.T) {
	const record = `.claude.json={"projects":{"$/p":{"hasTrustDialogAccepted":true},"$/q":{"hasTrustDialogAccepted":false}}}`
	for name, test := range map[string]struct {
		files                 []string
		home, config, project string
		want, fails           bool
	}{
		"accepted":                   {files: []string{"home/" + record}, home: "home", project: "p", want: true},
		"declined":                   {files: []string{"home/" + record}, home: "home", project: "q"},
		"no record":                  {home: "home", project: "p"},
		"no HOME":                    {files: []string{record}, project: "p"},
		"CLAUDE_CONFIG_DIR":          {files: []string{"c/" + record}, home: "home", config: "c", project: "p", want: true},
		"CLAUDE_CONFIG_DIR alone":    {files: []string{"home/" + record}, home: "home", config: "c", project: "p"},
		"below the git root":         {files: []string{"home/" + record, "p/.git/"}, home: "home", project: "p/sub", want: true},
		"below a plain directory":    {files: []string{"home/" + record}, home: "home", project: "p/sub"},
		"nested repository":          {files: []string{"home/" + record, "p/.git/", "p/sub/.git/"}, home: "home", project: "p/sub"},
		"worktree":                   {files: worktree("home/" + record), home: "home", project: "w", want: true},
		"unregistered worktree":      {files: worktree("home/"+record, "x/.git=gitdir: $/p/.git/worktrees/w"), home: "home", project: "x"},
		"record that does not parse": {files: []string{"home/.claude.json={"}, home: "home", project: "p", fails: true},
		"FIFO":                       {files: []string{"home/.claude.json|"}, home: "home", project: "p", fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Trusted(withEnvironment(t, tree(t, test.files...), test.home, test.config, Places{Project: test.project}))
			if got != test.want || (err != nil) != test.fails {
				t.Errorf("got %t, %v", got, err)
			}
		})
	}
}
