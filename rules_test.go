package permc_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/testkit"
)

func rulesFile(text string) permc.Settings {
	return permc.Settings{Path: "/work/app/.permc/policy.rules", Data: []byte(text)}
}

func compileRules(tb testing.TB, options permc.Options, text string) *permc.Policy {
	tb.Helper()
	policy, err := permc.Compile(options, rulesFile(text))
	if err != nil {
		tb.Fatal(err)
	}
	return policy
}

func projectWithFiles() permc.Options {
	options := testkit.EmptyMachine()
	options.FS = paths.NewMemFS(map[string]string{
		"/work/app/.git/HEAD": "", "/work/app/.gitignore": "dist/\n.env\n", "/work/app/.env": "", "/work/app/src/a.go": "",
		"/work/app/dist/a.js": "", "/work/app/a.o": "", "/work/app/keep.txt": "", "/work/app/scratch/a": "",
		"/work/app/scratch/out": "-> ../src", "/work/app/testdata/a.pem": "", "/work/app/certs/b.pem": "",
		"/home/dev/notes/a": "", "/home/dev/notes/private/b": "", "/work/app/odd/--force": "",
	})
	return options
}

// callOf reads "[mode:] [Tool:] argument", where the tool is Bash unless it is named.
func callOf(text string) permc.Call {
	call := permc.Call{Tool: "Bash", Argument: text}
	for {
		word, rest, _ := strings.Cut(call.Argument, " ")
		name, isLabel := strings.CutSuffix(word, ":")
		switch {
		case !isLabel:
			return call
		case name[0] >= 'a' && !strings.HasPrefix(name, "mcp__"):
			call.Mode = permc.Mode(name)
		default:
			call.Tool = name
		}
		call.Argument = rest
	}
}

var rulesCases = []struct {
	name, rules      string
	allow, ask, deny []string
}{
	{
		name:  "a star stands for subcommands",
		rules: "allow run gh * list|view\nallow run git s*\ndeny run aws * delete-*\ndeny run gh * delete --yes",
		allow: []string{"gh label ls", "git switch main", "git stash"},
		ask:   []string{"git stash drop", "git send-email a", "git commit", "aws ec2 run-instances", "gh repo delete a/b"},
		deny:  []string{"aws ec2 delete-vpc --vpc-id a", "aws --region b s3api delete-bucket", "gh release delete v1 -y"},
	},
	{
		name:  "a star names no effect of what it stands for",
		rules: "allow run git *\nallow run gh * create",
		allow: []string{"git commit -m a", "gh pr create --fill"},
		ask:   []string{"git push", "git reset --hard", "gh pr merge 1"},
	},
	{
		name:  "a star stands for programs",
		rules: "allow Bash\ndeny run mkfs*\ndeny run * --no-verify\ndeny run ./deploy/*",
		allow: []string{"mkdir a", "git commit -m --no-verify-x", "./build/a.sh"},
		deny:  []string{"mkfs.ext4 /dev/a", "mkfsx", "git commit -n", "tool a --no-verify", "deploy/a.sh", "./deploy/test"},
	},
	{
		name:  "an allow rule keeps to the program's directory",
		rules: "allow run make\nallow run ./scripts/*.sh\nallow run tool",
		allow: []string{"make", "./scripts/a.sh -x", "tool a"},
		ask:   []string{"./make", "/tmp/make", "./tool", "./scripts/../a.sh", "scripts.sh", "./scripts/a/b.sh"},
	},
	{
		name:  "each choice names its own effects",
		rules: "allow run docker inspect|compose",
		allow: []string{"docker inspect a", "docker compose up"},
		ask:   []string{"docker compose config"},
	},
	{
		name:  "operands that repeat take any of the choices",
		rules: "allow run git push origin dev|feature/*",
		allow: []string{"git push origin dev feature/a", "git push origin HEAD:dev"},
		ask: []string{
			"git push origin dev main", "git push origin feature/a:main", "git push origin :dev", "git push origin +dev",
			"git push origin feature/$X", "git push upstream dev", "git push origin",
		},
	},
	{
		name:  "a script's arguments are in order",
		rules: "allow run python tasks.py test",
		allow: []string{"python tasks.py test app --keepdb", "python3 ./tasks.py test"},
		ask:   []string{"python tasks.py flush test", "python other.py test", "auto: python tasks.py test"},
	},
	{
		name:  "an option is granted with each of its values",
		rules: "allow run kubectl apply --namespace=dev|test-*",
		allow: []string{"kubectl -n dev apply -f a", "kubectl apply -f a --namespace test-1"},
		ask:   []string{"kubectl apply -f a", "kubectl -n dev apply -f a -n prod", "kubectl -n DEV apply -f a", "kubectl -n dev apply $X"},
	},
	{
		name:  "an option that the spec lacks matches as spelt",
		rules: "allow Bash\ndeny run git commit --frob\ndeny run git --force push\ndeny run git frob now\ndeny run git checkout -- .",
		allow: []string{"git commit -m a", "git push", "git frob later", "git checkout ."},
		deny:  []string{"git commit --frob=1", "git push -f", "git -C src frob --x now", "git checkout -- ."},
	},
	{
		name:  "a program without a spec",
		rules: "allow Bash\ndeny run shipit deploy --env=prod*",
		allow: []string{"shipit deploy --env=dev", "shipit --env=prod", "other deploy --env=prod"},
		ask:   []string{"shipit deploy $X", `shipit "$X" --env prod`},
		deny:  []string{"shipit deploy --env prod-1", "./bin/shipit --env=prod -v deploy", "sudo shipit deploy --env=prod"},
	},
	{
		name:  "removing a tree is named by the words",
		rules: "allow run rm\nallow run rm -rf scratch/*|scratch",
		allow: []string{"rm a.o", "rm -rf dist", "rm -fr ./scratch/"},
		ask:   []string{"rm -rf src", "rm -rf scratch src", "rm -rf scratch/../src", "rm -rf $X"},
	},
	{
		name:  "what a wrapper runs counts",
		rules: "allow run uv\nallow run poetry run tool\nallow run sudo systemctl restart",
		allow: []string{"uv run pytest", "poetry run tool -x", "sudo systemctl restart a", "nice uv run pytest"},
		ask: []string{
			"uv run tool", "uv run git push", "uv run rm -rf src", "uv run pytest --frob", "uv run ./pytest", "poetry run other",
			"sudo systemctl stop a", "sudo A=1 systemctl restart a", "A=1 uv run pytest",
		},
	},
	{
		name:  "an effect is granted alone",
		rules: "allow effect inspects",
		allow: []string{"kubectl get pods | head", "/usr/bin/kubectl get pods"},
		ask:   []string{"kubectl get $X", "kubectl get pods --frob", "./kubectl get pods", "sudo kubectl get pods", "kubectl get pods > a"},
	},
	{
		name:  "a computed word could add an effect",
		rules: "allow Bash\ndeny effect destroys",
		allow: []string{`git commit -m "$M"`, "git log $X", "tool $X", "rm -rf dist"},
		ask:   []string{"git reset $X", "git $X", "$X a", "bypassPermissions: git push origin $X"},
		deny:  []string{"sudo rm -rf src", "bash -c 'cd src && git clean -fd'", "PowerShell: git reset --hard", "PowerShell: rm -r src", "cat a > /dev/sda"},
	},
	{
		name:  "a computed word could fit the when of a rule for a tool",
		rules: "allow Bash\nallow Read\ndeny Bash\nwhen run git push\nask Bash\nwhen host example.com",
		allow: []string{"git status", "git log $X", "curl https://example.org", "Read: src/a.go"},
		ask:   []string{"git $X", "$X push", `bypassPermissions: eval "$X"`, `curl "$URL"`},
		deny:  []string{"git push", "git push origin $X"},
	},
	{
		name:  "a glob that matches the name of an option adds its effect",
		rules: "allow Bash\ndeny effect destroys",
		allow: []string{"git push origin *.txt"},
		deny:  []string{"cd odd && git push origin *"},
	},
	{
		name:  "an except of a deny sees what allow rules see",
		rules: "allow Bash\ndeny run git push\nexcept run git push origin dev\ndeny run rm\nexcept run rm *.o",
		allow: []string{"git push origin dev | tail", "timeout 5 git push origin dev", "rm *.o", "rm a.o"},
		deny: []string{
			"git push -f origin dev", "bash -c 'git push origin dev'", "A=1 git push origin dev", "git push origin dev $X",
			"git push origin dev --frob", "rm *.o keep.txt", "rm *", "echo > -r.o; rm *.o",
		},
	},
	{
		name:  "an except narrows only its own rule",
		rules: "allow Bash\ndeny run git push\nexcept run git push origin dev\nask effect publishes",
		ask:   []string{"git push origin dev"},
		deny:  []string{"git push origin main"},
	},
	{
		name:  "an except of an allow names no effect",
		rules: "allow run git\nexcept run git push --force\nexcept effect destroys",
		allow: []string{"git commit"},
		ask:   []string{"git push", "git reset --hard"},
	},
	{
		name:  "a whole tool is allowed but for some commands",
		rules: "allow Bash\nexcept run git push\nexcept Bash(make deploy*)\nallow run git push origin dev",
		allow: []string{"tool a > /srv/log", "git push origin dev && tool", "sudo tool"},
		ask: []string{
			"git push", "sudo git push", "bash -c 'git push'", "git $X", "$X push", "nice make deploy-a", "make $X",
			"git push origin dev && tool > /srv/log", "GIT_PAGER='git push' git log", "ls; EDITOR='git push' tool",
		},
	},
	{
		name:  "a rule on text sees a script that has a spec",
		rules: "allow Bash\ndeny Bash(npm pub*)\ndeny Bash(rm*)",
		allow: []string{"python rm_old.py"},
		deny:  []string{"node /usr/bin/npm publish"},
	},
	{
		name:  "a script has its effects behind an interpreter",
		rules: "allow Bash\nask effect publishes",
		allow: []string{"node build.js publish", "node /usr/bin/npm view x"},
		ask:   []string{"node /usr/bin/npm publish"},
	},
	{
		name:  "a whole tool is denied but for some commands",
		rules: "deny Bash\nexcept run git|ls",
		allow: []string{"git status && ls", "timeout 5 ls"},
		ask:   []string{"git commit"},
		deny:  []string{"ls; pwd", "git push", "ls $(pwd)", "> a"},
	},
	{
		name:  "a rule string with a run clause",
		rules: "allow Bash\ndeny Bash(git push *)\nexcept run git push origin dev",
		allow: []string{"git push origin dev | tail"},
		deny:  []string{"git push origin main | tail", "git -C . push origin main"},
	},
	{
		name:  "a when names an effect",
		rules: "allow run curl\nwhen effect fetches|publishes\nwhen host localhost",
		allow: []string{"curl -d a=1 localhost:3000/x", `curl "http://localhost/$P"`},
		ask: []string{
			"curl -X DELETE localhost/x", "curl localhost example.com", "curl http://$H/", `curl 'http://localhost\@example.com/'`,
			"curl -x localhost:8080 localhost", "curl 'http://{localhost,example.com}/'", "curl --resolve localhost:80:192.0.2.1 localhost",
		},
	},
	{
		name:  "hosts of commands and of fetches",
		rules: "allow Bash\nallow WebFetch\ndeny host *.corp.example|192.0.2.1\nexcept host docs.corp.example",
		allow: []string{"curl https://docs.corp.example", "WebFetch: https://docs.corp.example/", "cat $X.md | wc", "echo http://a.corp.example"},
		ask:   []string{"curl https://$H/", "tool https://a.corp.example/x"},
		deny: []string{
			"ssh me@A.Corp.Example.", "curl http://3221225985/", "curl 'http://[::ffff:192.0.2.1]/'", "WebFetch: https://a.corp.example/",
			"curl docs.corp.example a.corp.example", "export https_proxy=a; curl https://docs.corp.example",
		},
	},
	{
		name:  "where a command runs",
		rules: "allow Bash\ndeny run git clean\nexcept in scratch\nask run make\nwhen in /src",
		allow: []string{"cd scratch && git clean -f", "make", "cd scratch && make"},
		ask:   []string{"cd src && make", "make -C src", "cd $X && make", "cd scratch/out && make"},
		deny:  []string{"cd scratch; git clean -f", "cd scratch/out && git clean -f", "cd $X && git clean -f", "cd scratch && git -C .. clean -f"},
	},
	{
		name:  "modes",
		rules: "deny run tool\nwhen mode bypassPermissions|auto\nallow run tool\nexcept mode plan\ndeny Read(.env)\nwhen mode plan",
		allow: []string{"tool", "grep -r a .", "cat .env"},
		ask:   []string{"plan: tool"},
		deny:  []string{"bypassPermissions: tool", "plan: grep -r a .", "plan: Read: .env"},
	},
	{
		name:  "an uncertain line asks only in the modes of a rule",
		rules: "deny run tool\nwhen mode plan",
		allow: []string{"bypassPermissions: $X"},
	},
	{
		name:  "a search meets the files that are not excepted",
		rules: "deny Read(*.pem)\nexcept Read(/testdata/**)",
		allow: []string{"grep -r a testdata", "cat testdata/*"},
		deny:  []string{"grep -r a .", "cat */*.pem", "Edit: certs/b.pem"},
	},
	{
		name:  "a directory is not granted if it holds an exception",
		rules: "allow Read(~/notes/**)\nexcept Read(~/notes/private/**)\nallow Edit\nexcept Edit(/src/**)",
		allow: []string{"cat ~/notes/a", "Write: keep.txt"},
		ask:   []string{"cat ~/notes/private/b", "grep -r a ~/notes", "Grep: ~/notes", "Write: src/a.go", "Write: scratch/out/a.go"},
	},
	{
		name:  "other tools",
		rules: "allow mcp__a\nexcept mcp__a__delete_*\ndeny WebFetch\nexcept host go.dev\nallow WebFetch\ndeny Agent\nexcept Agent(explore)",
		allow: []string{"mcp__a__get:", "WebFetch: https://go.dev/doc", "Agent: Explore"},
		ask:   []string{"mcp__a__delete_all:", "mcp__b__get:"},
		deny:  []string{"WebFetch: https://example.com/", "WebFetch: ftp://go.dev/", "WebFetch: go.dev", "Agent: other"},
	},
	{
		name:  "auto mode suspends what lets any code run",
		rules: "allow run npm install\nallow run git\nallow run sudo ls\nallow run git push",
		allow: []string{"npm i a", "auto: git commit", "auto: git push"},
		ask:   []string{"auto: npm i a", "auto: sudo ls"},
	},
	{
		name:  "an except under use",
		rules: "use safety, secrets\nexcept run git branch -D\nexcept Read(.env.test)",
		allow: []string{"bypassPermissions: git branch -d -f a", "cat .env.test"},
		ask:   []string{"bypassPermissions: git reset --hard"},
		deny:  []string{"cat .env"},
	},
	{
		name:  "a path after in has the wildcards of paths",
		rules: "allow Bash\ndeny run make\nwhen in /src/**\ndeny run git clean\nexcept in **/scratch/**",
		allow: []string{"make", "cd scratch/a && git clean -f"},
		deny:  []string{"cd src && make", "cd src/a/b && make", "cd scratch && git clean -f"},
	},
	{
		name:  "a rule for one script or command grants no other code",
		rules: "allow run python a.py\nallow run node a.js\nallow run ssh prod uptime\nallow run ssh dev",
		allow: []string{"python -u a.py -c 'a;b'", "ssh -o BatchMode=yes prod uptime -p", "ssh dev 'a && b'"},
		ask: []string{
			"python -c 1 a.py", "node -r ./b.js a.js", "ssh prod uptime '&& b'", `ssh prod uptime "$X"`, "ssh -o ProxyCommand=b prod uptime",
		},
	},
	{
		name:  "unknown text can lead out of a star",
		rules: "allow Bash\ndeny run git push * main\nask run rm -r\nexcept run rm -r scratch/*",
		allow: []string{"git push origin feature/a", "rm -r scratch/a"},
		ask:   []string{`git push origin "feature/$X"`, `rm -r "scratch/$X"`},
	},
	{
		name:  "each resource of kubectl counts",
		rules: "deny run kubectl get secret\nallow run kubectl rollout restart deploy/web",
		allow: []string{"kubectl rollout restart deployment/web"},
		ask:   []string{"kubectl rollout restart deploy/web deploy/db", "kubectl get pod secret"},
		deny:  []string{"kubectl get cm/a secret/b"},
	},
	{
		name:  "a file that git would check out",
		rules: "use git",
		allow: []string{"git checkout main", "git checkout -b src"},
		ask:   []string{"git checkout src", "git -C src checkout a.go"},
	},
	{
		name:  "hosts that a spec takes for text",
		rules: "allow Bash\ndeny host evil.example",
		allow: []string{"git commit -m 'see https://evil.example/a'", "curl -e https://evil.example/ https://a.example/"},
		ask:   []string{"pip install git+https://evil.example/a", "docker pull evil.example/a", "kubectl apply -f https://evil.example/a"},
	},
	{
		name:  "a script behind its interpreter",
		rules: "allow Bash\ndeny run ./scripts/deploy.sh prod",
		allow: []string{"bash scripts/deploy.sh dev", "cat scripts/deploy.sh prod"},
		deny:  []string{"bash -e scripts/deploy.sh prod", "sudo sh ./scripts/deploy.sh prod"},
	},
	{
		name:  "many wrappers and operands take little time",
		rules: "allow Bash\ndeny run" + strings.Repeat(" nice", 8) + " ls\ndeny run git push * main",
		allow: []string{strings.Repeat("nice ", 60) + "pwd", "git push" + strings.Repeat(" a", 20_000)},
		deny:  []string{strings.Repeat("nice sudo ", 30) + "ls"},
	},
	{
		name:  "quotes keep a star and a bar plain",
		rules: "allow Bash\ndeny run tool 'a*' \"b|c d\" e\\ f",
		allow: []string{"tool ax 'b|c d' 'e f'", "tool 'a*' b 'e f'"},
		deny:  []string{"tool 'a*' 'b|c d' 'e f'"},
	},
}

// Each case is decided with the indexes, without them, as an explanation, and from an artifact.
func TestRulesFiles(t *testing.T) {
	for _, tt := range rulesCases {
		t.Run(tt.name, func(t *testing.T) {
			options := projectWithFiles()
			policy := compileRules(t, options, tt.rules)
			artifact, err := policy.MarshalBinary()
			if err != nil {
				t.Fatal(err)
			}
			options.SkipIndexes = true
			loaded, err := permc.LoadArtifact(options, artifact)
			if err != nil {
				t.Fatal(err)
			}
			for want, calls := range map[permc.Verdict][]string{permc.Allow: tt.allow, permc.Ask: tt.ask, permc.Deny: tt.deny} {
				for _, text := range calls {
					call := callOf(text)
					decision := policy.Decide(call)
					got := []permc.Verdict{decision.Verdict, policy.Explain(call).Verdict, loaded.Decide(call).Verdict}
					if diff := cmp.Diff([]permc.Verdict{want, want, want}, got); diff != "" {
						t.Errorf("%s: want %s, got %s: %s", text, want, got, decision.Reason)
					}
				}
			}
		})
	}
}

func TestNegationInSettingsLeavesRulesFilesAlone(t *testing.T) {
	settings := testkit.Rules{"deny Read(!.env)"}.Settings()
	for _, files := range [][]permc.Settings{{settings, rulesFile("deny Read(.env)")}, {rulesFile("deny Read(.env)"), settings}} {
		policy, err := permc.Compile(projectWithFiles(), files...)
		if err != nil {
			t.Fatal(err)
		}
		if got := policy.Decide(callOf("Read: .env")); got.Verdict != permc.Deny {
			t.Errorf("got %s: %s", got.Verdict, got.Reason)
		}
	}
}

func TestClauseOnAParameter(t *testing.T) {
	policy := compileRules(t, projectWithFiles(), "allow Bash\ndeny run tool\nexcept Bash(run_in_background:true)")
	for background, want := range map[bool]permc.Verdict{true: permc.Allow, false: permc.Deny} {
		call := permc.Call{Tool: "Bash", Input: map[string]any{"command": "tool", "run_in_background": background}}
		if got := policy.Decide(call); got.Verdict != want {
			t.Errorf("in the background %t: got %s, want %s", background, got.Verdict, want)
		}
	}
}

func TestMessages(t *testing.T) {
	const reach = "The command would reach this file without naming it. "
	policy := compileRules(t, projectWithFiles(), "deny run git push -f\nbecause One.\nbecause Two.\ndeny Read(.env)\ndeny Read(*.pem)")
	for _, tt := range []struct{ name, call, want string }{
		{"because lines join", "git push --force", "One. Two."},
		{"a computed word", "git push $X", "One. Two. A word is known only when the command runs: write it out, and the rule may not apply."},
		{"a file that is named", "cat .env", ""},
		{"grep and a hidden file", "grep -r --exclude='*.pem' a .", reach + "Add --exclude=.env, or use rg, which skips it."},
		{"grep and another file", "grep -r a certs", reach + "Add --exclude=b.pem."},
		{"rg", "rg a certs", reach + "Add -g '!b.pem' after any other -g."},
		{"a copy", "cp -r certs dist", reach + "Name the files or the directories that you need."},
		{"a glob", "cat certs/*", "A glob matches this file. Use a narrower one, or name the files that you need."},
	} {
		t.Run(tt.name, func(t *testing.T) {
			reason := policy.Decide(callOf(tt.call)).Reason
			if diff := cmp.Diff(tt.want, reason.Message); diff != "" || !strings.HasSuffix(reason.String(), tt.want) {
				t.Errorf("%s\n%s", reason, diff)
			}
		})
	}
	for _, wayRound := range []string{"grep -r a certs --exclude=b.pem", "rg a certs -g '!b.pem'"} {
		if got := policy.Decide(callOf(wayRound)); got.Verdict != permc.Allow {
			t.Errorf("%s: got %s: %s", wayRound, got.Verdict, got.Reason)
		}
	}
}

func TestExplainSaysWhyARunRuleMissed(t *testing.T) {
	part := compileRules(t, projectWithFiles(), "allow run git").Explain(callOf("git push -f")).Parts[0]
	want := []string{"it publishes and destroys, and no allow rule for it names that", "run git"}
	if diff := cmp.Diff(want, []string{part.Reason.Detail, part.Nearest.Text}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFailedExamples(t *testing.T) {
	policy := compileRules(t, projectWithFiles(), `allow Bash
deny run git push -f
    matches git push origin +a
    matches git push
    misses git push --force
    misses git push $X
allow run make
    when mode bypassPermissions
    matches make a && ls
    matches make a && tool
deny Read(*.pem)
    matches certs/b.pem
    misses a.txt
deny host example.com
    matches https://example.com/a
    matches curl example.com
allow mcp__a
    except mcp__a__delete
    matches mcp__a__get
    misses mcp__a__delete
`)
	var lines []int
	for _, failed := range policy.FailedExamples() {
		lines = append(lines, failed.Line)
	}
	if diff := cmp.Diff([]int{4, 5, 10}, lines); diff != "" {
		t.Error(diff)
	}
}
