package permc_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// labelledCommands returns the commands of testdata/packs/commands.tsv by their labels.
func labelledCommands(t *testing.T) map[string][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/packs/commands.tsv")
	if err != nil {
		t.Fatal(err)
	}
	commands := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, "#") {
			label, command, _ := strings.Cut(strings.TrimSpace(line), "\t")
			commands[label] = append(commands[label], command)
		}
	}
	return commands
}

func TestPacksOnLabelledCommands(t *testing.T) {
	commands := labelledCommands(t)
	files := paths.NewMemFS(map[string]string{
		"/h/app/.git/config": "", "/h/app/.gitignore": "node_modules\ndist\n", "/h/app/src/main.go": "",
		"/h/app/data/app.db": "", "/h/app/dist/a.js": "", "/h/app/node_modules/x/a.js": "",
	})
	for _, c := range []struct {
		label, pack string
		mode        permc.Mode
		allowed     bool
		// misses are the commands that get the other answer, each of which is a needless prompt.
		misses []string
	}{
		{"destroys", "safety", permc.ModeBypass, false, nil},
		{"harmless", "safety", permc.ModeBypass, true, []string{
			"aws dynamodb delete-table help", // the word could be the value of an option
		}},
		{"does-more", "inspect", permc.ModeDefault, false, nil},
		{"reads", "inspect", permc.ModeDefault, true, []string{
			// The specs of flux and doctl are missing or thin. The others can run code, the project's or the caller's.
			"flux get kustomizations", "terraform state list", "terraform workspace list", "doctl apps list",
			"mongosh --quiet app --eval 'db.users.countDocuments()'", "pnpm outdated", "yarn info lodash versions",
			"cargo search serde", "wrangler deployments list",
		}},
	} {
		t.Run(c.label, func(t *testing.T) {
			options := permc.Options{Home: "/h", Project: "/h/app", Trusted: true, OS: "linux", FS: files, Mode: c.mode}
			policy, err := permc.Compile(options, permc.Settings{Path: "p.rules", Data: []byte("use " + c.pack)})
			if err != nil {
				t.Fatal(err)
			}
			if len(commands[c.label]) == 0 {
				t.Fatal("no command has this label")
			}
			var misses []string
			for _, command := range commands[c.label] {
				decision := policy.Decide(permc.Call{Tool: "Bash", Argument: command})
				if (decision.Verdict == permc.Allow) != c.allowed {
					misses = append(misses, command)
				}
			}
			if diff := cmp.Diff(c.misses, misses); diff != "" {
				t.Error(diff)
			}
		})
	}
}
