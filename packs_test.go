package permc_test

import (
	"os"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/testkit"
)

// A pack's examples are not checked where it is used, so it is compiled here as a file of the user's.
func TestPackExamplesHold(t *testing.T) {
	for _, pack := range permc.Packs() {
		t.Run(pack.Name, func(t *testing.T) {
			if !strings.Contains(pack.Text, "matches ") || !strings.Contains(pack.Text, "misses ") || pack.Summary == "" {
				t.Error("it lacks a summary, a matches line or a misses line")
			}
			policy := compileRules(t, testkit.EmptyMachine(), pack.Text)
			for _, failed := range policy.FailedExamples() {
				t.Error(failed)
			}
		})
	}
}

// The compiler relies on this: it does not ask whether auto mode should suspend a pack's rule.
func TestPacksGrantNoGuardedEffect(t *testing.T) {
	for _, pack := range permc.Packs() {
		file := settings.File{Source: program.UserSettings, Path: pack.Name + ".rules", Data: []byte(pack.Text)}
		output, err := compiler.Compile(&compiler.Input{Files: []settings.File{file}})
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range output.Program.Rules {
			if rule.Behavior == program.Allow {
				checkGrant(t, &rule)
			} else if rule.Message == "" {
				t.Errorf("%s does not say what to do instead", rule.Place())
			}
		}
	}
}

func checkGrant(t *testing.T, rule *program.Rule) {
	if rule.Test().Effects&fact.Guarded != 0 || rule.Dangerous {
		t.Errorf("%s names a guarded effect", rule.Place())
	}
	if rule.Test().Words == nil {
		return
	}
	for _, reading := range rule.Test().Readings() {
		if reading.Effects&fact.Guarded != 0 {
			t.Errorf("%s: %q names %s", rule.Place(), reading.Words, reading.Effects)
		}
		if !reading.IsKnown || len(reading.Spelt)+len(reading.Plain) > 0 {
			t.Errorf("%s: no spec understands %q", rule.Place(), reading.Words)
		}
	}
}

func TestPacksOnEverydayCommands(t *testing.T) {
	data, err := os.ReadFile("testdata/packs/everyday.tsv")
	if err != nil {
		t.Fatal(err)
	}
	policy := compileRules(t, everydayMachine(), "use safety, secrets, inspect, git, go, node, python, rust")
	labels := map[string]struct {
		mode    permc.Mode
		allowed bool
	}{
		"asks": {permc.ModeDefault, false}, "stopped": {permc.ModeBypass, false},
		"allowed": {permc.ModeDefault, true}, "unstopped": {permc.ModeBypass, true},
	}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		label, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		command, _, isMiss := strings.Cut(rest, "\t")
		want, isKnown := labels[label]
		if !isKnown {
			t.Fatalf("unknown label %q", label)
		}
		decision := policy.Decide(permc.Call{Tool: "Bash", Argument: command, Mode: want.mode})
		fitsLabel := (decision.Verdict == permc.Allow) == want.allowed
		if fitsLabel == isMiss {
			t.Errorf("%s: got %v: %s", strings.TrimSpace(line), decision.Verdict, decision.Reason.Detail)
		}
	}
}

// everydayMachine has a project, another one beside it, and some credentials.
func everydayMachine() permc.Options {
	const names = `proj/.git/config proj/.env proj/.env.local proj/.env.example proj/README.md proj/package.json
		proj/src/a.go proj/src/a.ts proj/src/a.js proj/src/a.py proj/docs/a.md proj/tests/test_a.py proj/web/package.json
		proj/notes.txt proj/scripts/check.sh proj/node_modules/a/index.js proj/dist/a.js proj/.venv/bin/activate
		other/.git/config other/main.go other/x.py other/src/a.ts Documents/a.txt
		.ssh/id_ed25519 .aws/credentials .docker/config.json`
	files := map[string]string{
		"/h/proj/.gitignore": ".env\n.env.local\nnode_modules\ndist\n.venv\n",
		"/proc/1/environ":    "", "/opt/a": "", "/var/www/a": "", "/tmp/a": "",
	}
	for name := range strings.FieldsSeq(names) {
		files["/h/"+name] = ""
	}
	return permc.Options{Home: "/h", Project: "/h/proj", Trusted: true, OS: "linux", FS: paths.NewMemFS(files)}
}
