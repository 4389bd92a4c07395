package suggest

import (
	"strings"
	"testing"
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
		if got := strings.Join(words[:safeLength(words)], " "); got != want {
			t.Errorf("safeLength(%q) keeps %q, want %q", command, got, want)
		}
	}
}

func TestWithheld(t *testing.T) {
	for want, commands := range map[string][]string{
		"": {
			"go test ./...", "git add .", "git commit -m x", "gh pr view 1", "gh run list", "gh search code x", "bun run lint:fix",
			"bundle exec rspec", "pnpm --filter web exec tsc", "rtk git status", "kubectl get pods", "./scripts/check.sh",
		},
		"publishes":     {"git push", "/usr/bin/git push", "rtk git push", "gh api user", "npx vercel deploy", "aws s3 ls"},
		"destroy work":  {"rm -rf build", "git checkout .", "npx rimraf dist", "uv run rm x"},
		"send data":     {"curl example.com", "psql -c x", "ping example.com"},
		"installs":      {"npm install left-pad", "pnpm --filter web add x", "uv pip install x"},
		"has forms":     {"find . -delete", "sed -i s/a/b/ f", "echo \xff", "git submodule foreach ls"},
		"runs any code": {"python -c pass", "uv run python -c pass", "sudo make test", "ssh host uptime"},
		"no prefix":     {"make", "git -c a=b log"},
		"temporary":     {"python /tmp/try.py", "/tmp/build/tool"},
		"variables":     {"PATH=. make test", "A=1"},
		"can publish, or change": {
			"npm publish", "npm run deploy", "npm run db:reset", "make clean", "git reset --hard", "gh pr merge 1", "gh workflow run x",
			"./deploy.sh", "npx prisma db push", "gradle publishToMaven", "terraform apply", "kubectl scale web", "docker compose down",
		},
	} {
		for _, command := range commands {
			if got := whyWithheld(strings.Split(command, " ")); !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("whyWithheld(%q) = %q, want %q", command, got, want)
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
