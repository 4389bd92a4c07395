package suggest

import (
	"strings"
	"testing"

	"github.com/permc/permc/stdlib"
)

func TestGeneralize(t *testing.T) {
	for command, want := range map[string]string{
		"go test ./...":                      "go test",
		"go mod tidy -v":                     "go mod tidy",
		"go run ./cmd/tool list":             "go run ./cmd/tool",
		"bun run test src":                   "bun run test",
		"npm run test:unit":                  "npm run test:unit",
		"gh pr view 12":                      "gh pr view",
		"pnpm --filter web build --watch":    "pnpm --filter web build",
		"pnpm --filter web exec tsc -b":      "pnpm --filter web exec tsc",
		"uv run pytest tests":                "uv run pytest",
		"uv run python -m pytest -q":         "uv run python -m pytest",
		"npx prisma generate":                "npx prisma generate",
		"python3 scripts/données.py --fast":  "python3 scripts/données.py",
		"pytest tests":                       "pytest",
		"mkdir build":                        "mkdir",
		"mytool check --all":                 "mytool check",
		"docker compose -f dev.yml logs web": "docker compose -f dev.yml logs",

		"": "", "gh": "", "gh pr": "", "bun run": "", "make": "", "git -c a=b log": "", "python -c pass": "", "python -m http.server": "",
		"python /dev/stdin": "", "uv run python": "", "npx -y tool": "", "bash -c ls": "", "sudo make test": "", "ssh host uptime": "",
		"docker exec web ls": "", "xargs make test": "", "awk 1 file": "", "curl example.com": "", "A=1 make test": "",
		"npm run \xff": "", "npm run a*": "", "\xff build": "", "go  test": "",
	} {
		words := strings.Split(command, " ")
		length, _ := judgePrefix(stdlib.Vocabulary(), words)
		if got := strings.Join(words[:length], " "); got != want {
			t.Errorf("the prefix of %q is %q, want %q", command, got, want)
		}
	}
}

func TestWithheld(t *testing.T) {
	for want, commands := range map[string][]string{
		"": {
			"go test ./...", "git add .", "git commit -m x", "bun run lint:fix", "bun run test", "aws s3 ls",
			"bundle exec rspec", "pnpm --filter web exec tsc", "rtk git status", "./scripts/check.sh",
		},
		"publishes": {
			"git push", "/usr/bin/git push", "rtk git push", "npx vercel deploy", "npm publish", "gh pr merge 1",
			"gh workflow run x", "npx prisma db push", "gradle publishToMaven", "terraform apply", "kubectl scale web",
		},
		"destroy work": {"rm -rf build", "git checkout .", "npx rimraf dist", "git reset --hard"},
		"send data":    {"curl example.com", "ping example.com", "ssh host uptime"},
		"installs": {
			"npm install left-pad", "pnpm --filter web add x", "uv pip install x", "bunx tool@latest add",
		},
		"would also allow": {
			"docker compose down", "kubectl get pods", "psql -c x", "git fetch", "git checkout -b a",
		},
		"acts on any": {
			"find . -delete", "sed -i s/a/b/ f", "echo \xff", "uv run rm x", "kill 1", "export A",
		},
		"runs any code": {
			"python -c pass", "uv run python -c pass", "sudo make test", "git submodule foreach ls",
		},
		"no prefix":              {"make", "git -c a=b log", "gh api user"},
		"temporary":              {"python /tmp/try.py", "/tmp/build/tool"},
		"variables":              {"PATH=. make test", "A=1"},
		"can publish, or change": {"npm run deploy", "npm run db:reset", "make clean", "./deploy.sh"},
	} {
		for _, command := range commands {
			if _, got := judgePrefix(stdlib.Vocabulary(), strings.Split(command, " ")); !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("%q is withheld as %q, want %q", command, got, want)
			}
		}
	}
}

func TestOnlyReads(t *testing.T) {
	for name, want := range map[string]bool{
		"get_issue": true, "listPages": true, "query-docs": true,
		"create_issue": false, "get_and_delete": false, "getSecret": false, "budget": false, "query": false,
	} {
		if got := onlyReads(name); got != want {
			t.Errorf("onlyReads(%q) = %v, want %v", name, got, want)
		}
	}
}
