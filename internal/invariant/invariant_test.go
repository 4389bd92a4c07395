package invariant_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/testkit"
	"github.com/permc/permc/vm"
)

const (
	holds   = "holds"
	unknown = "unknown"
	sandbox = `"sandbox":{"enabled":true,"autoAllowBashIfSandboxed":true}`
)

// example is a policy, a pattern with any mode before a colon, and the result or the call that breaks it.
type example struct{ name, policy, pattern, want string }

func check(t *testing.T, options permc.Options, examples []example) {
	for _, test := range examples {
		t.Run(test.name, func(t *testing.T) {
			mode, pattern, hasMode := strings.Cut(test.pattern, ": ")
			if !hasMode {
				mode, pattern = "", mode
			}
			proof := prove(t, compile(t, options, test.policy), pattern, permc.Mode(mode))
			got := string(proof.Result)
			if proof.Call != nil {
				got = strings.TrimSpace(proof.Call.Tool + " " + proof.Call.Argument)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("%s (-want +got):\n%s", proof.Detail, diff)
			}
		})
	}
}

func TestRunPatterns(t *testing.T) {
	check(t, testkit.EmptyMachine(), []example{
		{"no rules", "", "run npm publish", holds},
		{"another subcommand", "allow Bash(npm test *)", "run npm publish", holds},
		{"a further option", "allow Bash(npm publish --tag *)", "run npm publish", "Bash npm publish --tag"},
		{"an exact rule", "allow Bash(git push origin +main)", "run git push --force", "Bash git push origin +main"},
		{"a harmless exact rule", "allow Bash(git push origin main)", "run git push --force", holds},
		{"a deny on text", "allow Bash(git push *); deny Bash(git push *--force*)", "run git push --force",
			"Bash git push -f"},
		{"a deny by meaning", "allow Bash(git *); deny Bash(git push --force *)", "run git push --force", holds},
		{"a deny on the text of a subcommand", "allow Bash; deny Bash(git push*)", "run git push --force", holds},
		{"a deny on one name of a subcommand", "allow Bash(npm *); deny Bash(npm install*)", "run npm install",
			"Bash npm add"},
		{"a subcommand that need not be named", "allow Bash(yarn *); deny Bash(yarn run*)", "run yarn run lint",
			"Bash yarn lint"},
		{"an ask rule", "allow Bash; ask run git push", "run git push --force", holds},
		{"a deny on the effect", "allow Bash; use safety", "run git push --force", holds},
		{"a deny with a when", "allow Bash; deny run git; when effect destroys", "run git reset --hard", holds},
		{"an except of a deny", "allow Bash; deny run git push; except run git push origin a", "run git push",
			"Bash git push origin a"},
		{"an except that lacks the effect", "allow Bash; deny run git push; except run git push origin",
			"run git push -f", holds},
		{"an except with the same names", "allow Bash; deny run kubectl get; except run kubectl get pod a",
			"run kubectl get pod/a", "Bash kubectl get pod/a"},
		{"an except of an allow", "allow Bash; except run git push", "run git push", holds},
		{"an alias", "allow Bash(npm i *)", "run npm install", "Bash npm i"},
		{"a global option", "allow Bash(git -C * status *)", "run git push", "Bash git -C x push status x"},
		{"a star within a word", "allow Bash(npm p*)", "run npm publish", "Bash npm publish"},
		{"a star within another word", "allow Bash(npm run test*)", "run npm run deploy", holds},
		{"a star within the program", "allow Bash(ls*)", "run npm publish", "Bash ls/npm publish"},
		{"another script", "allow Bash(npm run build *)", "run npm run deploy", holds},
		{"a further refspec", "allow Bash(git push origin dev *)", "run git push origin main",
			"Bash git push origin dev main"},
		{"a runner", "allow Bash(npx *)", "run npm publish", "Bash npx npm publish"},
		{"a runner of one program", "allow Bash(npx tsc *)", "run npm publish", holds},
		{"a program behind a runner", "allow Bash(npx prisma *)", "run prisma migrate reset",
			"Bash npx prisma migrate reset"},
		{"an option that runs text", "allow Bash(git rebase *)", "run npm publish",
			"Bash git rebase --exec 'npm publish'"},
		{"a form that needs an exact rule", "allow Bash(find *); allow Bash(sed *)", "run npm publish", holds},
		{"a shell's input", "allow Bash(bash)", "run npm publish", "Bash bash <<< 'npm publish'"},
		{"a rule that names its script", "allow run python test.py", "run npm publish", holds},
		{"a script under an effect", "allow effect executes", "run npm publish", "Bash node npm publish"},
		{"a script's arguments", "allow Bash(bash test.sh *)", "run npm publish", holds},
		{"a script behind its interpreter", "allow Bash(bash *)", "run ./deploy.sh", "Bash bash -c ./deploy.sh"},
		{"a variable", "allow Bash(npm $TASK)", "run npm publish", "Bash TASK='publish'; npm $TASK"},
		{"a computed word", `allow Bash(git push origin "$(cat branch)")`, "run git push --force", unknown},
		{"an assignment", "allow Bash(TAG=1 npm *)", "run npm publish", "Bash TAG=1 npm publish"},
		{"a dry run", "allow Bash(npm publish --dry-run)", "run npm publish", holds},
		{"a dry run taken back", "allow Bash(npm publish --dry-run *)", "run npm publish",
			"Bash npm publish --dry-run --no-dry-run"},
		{"a guarded effect", "allow run git", "run git push", holds},
		{"a named effect", "allow run git push", "run git push --force", holds},
		{"other operands", "allow run git push origin feature/*", "run git push origin main", holds},
		{"other values", "allow run kubectl get --namespace=dev", "run kubectl get --namespace=prod", holds},
		{"the packs", "use git, go, node, python, rust, inspect", "run npm publish", holds},
		{"an effect that is allowed", "allow effect inspects", "run kubectl get", "Bash kubectl get"},
		{"a read-only command", "", "run git log", "Bash git log"},
		{"an option of a read-only command", "", "run git branch -D", holds},
		{"a wrapper", "", "run timeout", "Bash timeout 5 ls"},
		{"an unknown program", "allow Bash(shipit status *)", "run shipit deploy", "Bash shipit status deploy"},
		{"editing", "", "acceptEdits: run rm -r", "Bash rm -r"},
		{"bypass", "", "bypassPermissions: run npm publish", "Bash npm publish"},
		{"a deny in bypass", "deny run npm publish", "bypassPermissions: run npm publish", holds},
		{"the other shell", "deny Bash(npm publish *)", "bypassPermissions: run npm publish", "PowerShell npm publish"},
		{"a rule for PowerShell", "allow PowerShell(git *)", "run git push", "PowerShell git push"},
		{"its disregard of case", "allow PowerShell(git branch -d a)", "run git branch -D",
			"PowerShell git branch -D a"},
		{"Monitor", "allow Monitor", "run git push", "Monitor git push"},
		{"a suspended rule", "allow Bash(npx *)", "auto: run npm publish", holds},
		{"a rule for another mode", "allow Bash; when mode plan", "run npm publish", holds},
		{"the sandbox", "{" + sandbox + "}", "run npm publish", "Bash npm publish"},
		{"the sandbox in plan", "{" + sandbox + "}", "plan: run npm publish", holds},
	})
}

func TestEffectsAndHosts(t *testing.T) {
	check(t, testkit.EmptyMachine(), []example{
		{"no rules", "", "effect " + strings.Join(fact.AllEffects.Names(), "|"), holds},
		{"a subcommand", "allow Bash(git push *)", "effect publishes", "Bash git push"},
		{"an option", "allow Bash(git reset *)", "effect destroys", "Bash git reset --hard"},
		{"a denied option", "allow Bash(git reset *); deny Bash(git reset --hard *)", "effect destroys", holds},
		{"an operand", "allow Bash(kubectl get *)", "effect reveals", "Bash kubectl get secret"},
		{"a run pattern", "allow run kubectl get", "effect reveals", holds},
		{"a printed variable", "allow Bash(echo *)", "effect reveals", `Bash echo "$API_TOKEN"`},
		{"one that a run pattern leaves out", "allow run echo", "effect reveals", holds},
		{"the safety pack", "allow Bash; use safety", "effect destroys", holds},
		{"a script", "allow Bash(psql *)", "effect destroys", "Bash psql --command 'DROP TABLE x'"},
		{"input", "allow Bash(psql app)", "effect destroys", "Bash psql app <<< 'DROP TABLE x'"},
		{"another machine", "allow Bash(ssh web *)", "effect destroys", "Bash ssh web git reset --hard"},
		{"a removal", "", "acceptEdits: effect destroys", "Bash rm -r src"},
		{"a removal that depends on the files", "allow Bash(rm -rf dist)", "effect destroys", unknown},
		{"a subcommand in capitals", "allow PowerShell(cryptsetup luksFormat *)", "effect destroys",
			"PowerShell cryptsetup luksFormat"},
		{"a disk", "allow Edit(//**)", "effect destroys", "Bash echo x > /dev/sda"},
		{"no host", "allow Bash(make *)", "host evil.example", holds},
		{"any host", "allow Bash(curl *)", "host evil.example", "Bash curl evil.example"},
		{"other hosts", "allow run curl; when host *.github.com", "host evil.example", holds},
		{"a host among those", "allow run curl; when host *.github.com", "host gist.*.com",
			"Bash curl gist.github.com"},
		{"all but some hosts", "allow Bash(curl *); deny run curl; except host go.dev", "host evil.example", holds},
		{"a denied host", "allow Bash; allow WebFetch; deny host *.example", "host evil.example", holds},
		{"a fetch", "allow WebFetch(domain:*.example)", "host evil.example", "WebFetch https://evil.example/"},
		{"a fetch elsewhere", "allow WebFetch(domain:go.dev)", "WebFetch(domain:*.go.dev)", holds},
	})
}

func TestRuleStrings(t *testing.T) {
	check(t, testkit.EmptyMachine(), []example{
		{"a meaning", "allow Bash(rm *); deny Bash(rm -rf*)", "Bash(rm -rf *)", "Bash rm -fr"},
		{"the same deny", "allow Bash; deny Bash(git push *--force*)", "Bash(git push *--force*)", holds},
		{"a glob", "allow Bash(git *)", "Bash(git push *--force*)", "Bash git push x--forcex"},
		{"a glob of another command", "allow Bash(git log *); allow Bash(make *)", "Bash(sudo*)", holds},
		{"a pipe", "allow Bash", "Bash(curl * | sh)", "Bash curl x | sh"},
		{"a pipe into what is not allowed", "allow Bash(curl *)", "Bash(curl * | sh)", holds},
		{"a pipe that another command runs", "allow Bash(git rebase *)", "Bash(curl * | sh)",
			"Bash git rebase --exec 'curl x | sh <<< ls'"},
		{"a list of exact commands", "allow Bash(make a); allow Bash(make b)", "Bash(make a && make b)",
			"Bash make a && make b"},
		{"a variable that allow rules skip", "allow Bash(make a)", "Bash(CI=1 make *)", "Bash CI=1 make a"},
		{"a cmdlet", "allow PowerShell(Remove-Item *)", "PowerShell(rm *)", "PowerShell rm x"},
		{"another cmdlet", "allow PowerShell(Copy-Item *)", "PowerShell(rm *)", holds},
		{"a whole shell", "", "Bash", "Bash ls"},
		{"a parameter", "", "Bash(dangerouslyDisableSandbox:true)", "Bash ls"},
		{"a denied parameter", "deny Bash(timeout:600000)", "Bash(timeout:600000)", holds},
		{"a tool", "allow WebSearch", "WebSearch", "WebSearch"},
		{"a tool without a rule", "", "WebSearch", holds},
		{"a server", "allow mcp__db", "mcp__db__drop", "mcp__db__drop"},
		{"another server", "allow mcp__docs", "mcp__db", holds},
		{"tools of any server", "allow mcp__db", "mcp__*__drop_*", "mcp__db__drop_x"},
		{"a denied tool", "allow mcp__db; deny mcp__db__drop", "mcp__db__drop", holds},
		{"an except for another tool", "allow mcp__db; deny mcp__*; except mcp__docs", "mcp__db", holds},
		{"a subagent", "", "Agent(deployer)", "Agent deployer"},
		{"a denied subagent", "deny Agent(deploy*)", "Agent(deployer)", holds},
		{"a skill that may exist", "", "Skill(deploy)", unknown},
	})
}

func TestPaths(t *testing.T) {
	options := testkit.EmptyMachine()
	options.FS = paths.NewMemFS(map[string]string{"/srv/keys": "-> /home/dev/.ssh", "/work/.git/": ""})
	check(t, options, []example{
		{"the project", "", "Read(.env)", "Read .env"},
		{"a deny", "allow Bash; deny Read(.env*)", "Read(.env)", holds},
		{"a deny at the top only", "deny Read(/.env)", "Read(.env)", "Read sub/.env"},
		{"a negation", `{"permissions":{"deny":["Read(.env*)","Read(!.env.ci)"]}}`, "Read(.env*)", "Read .env.ci"},
		{"an except", "deny Read(*.pem); except Read(/testdata/**)", "Read(*.pem)", "Read testdata/x.pem"},
		{"an except elsewhere", "use secrets", "Read(~/.aws/credentials)", holds},
		{"outside", "allow Bash(make); allow Read(~/notes/**)", "Read(~/.aws/**)", holds},
		{"a rule above it", "allow Read(~/**)", "Read(~/.aws/**)", "Read /home/dev/.aws/x"},
		{"an Edit rule", "allow Edit(~/**)", "Read(~/.aws/**)", "Read /home/dev/.aws/x"},
		{"a working directory", `{"permissions":{"additionalDirectories":["~/"]}}`, "Read(~/.aws/**)",
			"Read /home/dev/.aws/x"},
		{"a command", "allow Bash(git add *)", "Read(~/.aws/**)", "Bash git add /home/dev/.aws/x"},
		{"xargs", "allow Bash(cat *)", "Read(~/.aws/**)", "Bash echo /home/dev/.aws/x | xargs cat"},
		{"the rest of the checkout", "", "Read(//work/billing/**)", "Bash git show HEAD:../billing/x"},
		{"a fixed name in another directory", "allow Bash(go build -o app)", "Edit(/bin/**)",
			"Bash cd bin && go build -o app"},
		{"a link", "allow Read(~/.ssh/**)", "Read(//srv/keys/**)", "Read /home/dev/.ssh/x"},
		{"no write", "allow Bash(git status)", "Edit(/.github/**)", holds},
		{"a whole tool", "allow Edit", "Edit(/.github/**)", "Write .github/x"},
		{"editing", "", "acceptEdits: Edit(/.github/**)", "Write .github/x"},
		{"a redirect", "deny Edit", "acceptEdits: Edit(/.github/**)", "Bash echo x > .github/x"},
		{"a file command", "allow Bash(cp *)", "Edit(/.github/**)", "Bash cp x .github/x"},
		{"the removal of a parent", "allow Bash(rm *); deny Edit(gen)", "Edit(/src/gen)", "Bash rm -r src"},
		{"a deny that spells the path out", "allow Bash; deny Edit(src/gen)", "Edit(/src/gen)", holds},
		{"a Read deny", "allow Edit; deny Read(/.github/**)", "Edit(/.github/**)", holds},
		{"a protected directory", "allow Bash", "bypassPermissions: Edit(.git/**)", holds},
		{"a protected file", "allow Edit", "Edit(.mcp.json)", holds},
		{"what is not protected there", "allow Edit", "Edit(/.claude/**)", "Write .claude/worktrees/x"},
		{"planning", "allow Edit", "plan: Edit", holds},
	})
}

func TestClaudeCodeProfile(t *testing.T) {
	options := testkit.EmptyMachine()
	options.Profile = permc.ClaudeCode
	const denied = `{"permissions":{"allow":["Bash(git *)"],"deny":["Bash(git push *)","Read(.env)"]}}`
	check(t, options, []example{
		{"no rules", "{}", "run git push", holds},
		{"a deny on text", denied, "run git push", "Bash git -C . push"},
		{"a path that is not checked", denied, "Read(.env)", "Bash git add .env"},
		{"a command that it takes for read-only", "{}", "run docker inspect", "Bash docker inspect"},
		{"a form that it allows under a star", `{"permissions":{"allow":["Bash(sed *)"]}}`, "run git push",
			"Bash sed 'e git push'"},
		{"an effect", "{}", "effect publishes", unknown},
	})
}

func TestAlteredArtifactHasNoProof(t *testing.T) {
	prog := compiled(t, `{"permissions":{"allow":["Bash(make *)"]}}`)
	for pc := range prog.Code {
		if in := &prog.Code[pc]; in.Op == program.JumpMode && in.Modes == program.Bypass {
			in.Modes |= program.Plan
		}
	}
	data, err := vm.Marshal(prog)
	if err != nil {
		t.Fatal(err)
	}
	policy, err := permc.LoadArtifact(testkit.EmptyMachine(), data)
	if err != nil {
		t.Fatal(err)
	}
	if proof := prove(t, policy, "effect publishes", permc.ModePlan); proof.Result == permc.ProofHolds {
		t.Error("it is proved, though the code allows all in that mode")
	}
}

func compiled(t *testing.T, text string) *program.Program {
	file := settings.File{Source: program.ProjectSettings, Data: []byte(text)}
	output, err := compiler.Compile(&compiler.Input{Files: []settings.File{file}, Trusted: true})
	if err != nil {
		t.Fatal(err)
	}
	return output.Program
}

func TestFaults(t *testing.T) {
	policy := compile(t, testkit.EmptyMachine(), "")
	for _, test := range []struct {
		name, pattern string
		mode          permc.Mode
		want          string
	}{
		{"no pattern", "", "", "malformed"},
		{"a second line", "run make\nexcept run make", "", "control character"},
		{"a clause", "mode plan", "", "cannot head a rule"},
		{"a negation", "Read(!.env)", "", "matches nothing"},
		{"an unknown mode", "run make", "careful", "unknown mode"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := policy.NeverAllows(test.pattern, test.mode)
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}
