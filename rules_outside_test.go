package permc_test

import (
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

func TestRunRulesEndAtTheWorkingDirectories(t *testing.T) {
	files := paths.NewMemFS(map[string]string{"/h/app/.git/config": "", "/h/app/src/a.go": "", "/h/other/a.go": ""})
	const curl = "allow run curl\n when host localhost"
	for _, c := range []struct {
		name, rules, command string
		want                 permc.Verdict
	}{
		{"inside", "use go", "go build -o bin/a .", permc.Allow},
		{"temporary", "use go", "go test -coverprofile=/tmp/c.out ./...", permc.Allow},
		{"device", "use go", "go build -o /dev/null ./...", permc.Allow},
		{"glob", "use go", "gofmt -w src/*.go", permc.Allow},
		{"home", "use go", "go build -o ~/bin/a .", permc.Ask},
		{"parent", "use go", "gofmt -w ../other", permc.Ask},
		{"through temporary", "use go", "go build -o /tmp/../opt/a .", permc.Ask},
		{"computed", "use go", `go build -o "/opt/$NAME" .`, permc.Ask},
		{"behind a wrapper", "use go", "timeout 60 go build -o /opt/a .", permc.Ask},
		{"behind a runner", "use node", "npx prettier --write ~/other", permc.Ask},
		{"another project's packages", "use go", "go generate ../other/...", permc.Ask},
		{"another project's configuration", "use node", "tsc -p ../other/tsconfig.json", permc.Ask},
		{"an argument of a script", "use node", "npm run build -- --outDir=/h/site", permc.Ask},
		{"an argument that is no path", "use node", "npm test -- -t /api/users", permc.Allow},
		{"packages above", "use go", "cd src && go test ../...", permc.Allow},
		{"a script that the rule names", "allow run bun /h/other/a.ts", "bun /h/other/a.ts", permc.Allow},
		{"download inside", curl, "curl -o a.json localhost/a", permc.Allow},
		{"download outside", curl, "curl -o ~/bin/a localhost/a", permc.Ask},
		{"directory inside", "use git", "git -C src commit -m a", permc.Allow},
		{"directory inside, from above", "use git", "git -C ../app commit -m a", permc.Allow},
		{"directory outside", "use git", "git -C ~/other commit -m a", permc.Ask},
		{"directory that the rule names", "allow run git\n when in ~/other", "git -C ~/other commit -m a", permc.Allow},
		{"rule for the text", "allow Bash(go build *)", "go build -o ~/bin/a .", permc.Allow},
		{"file command", "allow run tee\nallow Edit(~/other/**)", "tee ~/other/a", permc.Allow},
	} {
		t.Run(c.name, func(t *testing.T) {
			options := permc.Options{Home: "/h", Project: "/h/app", Trusted: true, OS: "linux", FS: files}
			policy, err := permc.Compile(options, permc.Settings{Path: "p.rules", Data: []byte(c.rules)})
			if err != nil {
				t.Fatal(err)
			}
			if got := policy.Decide(permc.Call{Tool: "Bash", Argument: c.command}); got.Verdict != c.want {
				t.Errorf("%s: got %v, want %v", c.command, got.Verdict, c.want)
			}
		})
	}
}
