package commands

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/pattern"
)

// Each list holds commands between commas: a program, perhaps with its first words.
const (
	// runners run whatever their next operand names.
	runners = "python,pypy,node,nodejs,deno,deno run,deno eval,deno task,tsx,ts-node,ruby,perl,php,lua,luajit,rscript,julia," +
		"osascript,java,groovy,scala,elixir,swift,tclsh,expect,awk,gawk,bash,sh,zsh,dash,ksh,fish,csh,tcsh,pwsh,powershell,cmd,wsl," +
		"eval,exec,source,.,trap,env,xargs,sudo,doas,su,pkexec,runuser,chroot,nsenter,unshare,ssh,mosh,watch,setsid,flock,parallel," +
		"script,strace,timeout,time,nice,nohup,stdbuf,command,builtin,busybox,npx,bunx,pnpx,uvx,pipx run,npm run,npm run-script," +
		"npm exec,npm x,yarn run,yarn exec,yarn dlx,pnpm run,pnpm exec,pnpm dlx,bun run,bun x,uv run,uv tool run,poetry run," +
		"pipenv run,pdm run,hatch run,conda run,pixi run,bundle exec,devbox run,direnv exec,mise exec,mise x,mise run,nix run,nix-shell," +
		"nix develop,go run,docker exec,docker run,docker compose exec,docker compose run,docker-compose exec,docker-compose run," +
		"podman exec,podman run,kubectl exec,kubectl run,invoke-expression,iex,invoke-command,start-process"
	// reachers can reach other machines with the user's credentials.
	reachers = "gh,gh api,curl,wget,git,kubectl,aws"

	destructive = "rm,rmdir,unlink,shred,dd,mkfs,truncate,mv,kill,pkill,killall,chmod,chown,shutdown,reboot,dropdb,launchctl,systemctl," +
		"git reset,git clean,git checkout,git restore,git rm,git rebase,git branch,git tag,git stash,git worktree,git config,git filter-branch," +
		"git update-ref,git reflog,git gc,git remote,git switch,docker rm,docker rmi,docker kill,docker stop,docker compose down"
	publishing = "git push,npm publish,pnpm publish,yarn publish,bun publish,cargo publish,docker push,twine,gem push,gh api,gh auth,gh secret"
	networked  = "curl,wget,scp,rsync,sftp,nc,ncat,telnet,ftp,http,psql,mysql,redis-cli,mongosh,sqlite3,duckdb,open,printenv"
	// riskyVerbs make any tool's subcommand or script destructive or publishing.
	riskyVerbs = "delete,remove,rm,destroy,drop,prune,purge,reset,clean,uninstall,kill,down,wipe,publish,push,deploy,release,upload," +
		"apply,merge,create,close,comment,edit,review,ready,rerun,login,migrate"

	// nested have subcommands of subcommands, and tooled have subcommands.
	nested = "gh,aws,gcloud,az,docker compose,docker container,docker image,docker volume,docker network,docker system," +
		"go mod,go tool,uv pip,git stash,git worktree,git remote,git submodule,mise tasks"
	tooled = "git,go,cargo,npm,pnpm,yarn,bun,deno,uv,pip,pip3,poetry,docker,docker-compose,podman,kubectl,helm,terraform,brew,apt,apt-get," +
		"dotnet,mvn,gradle,gradlew,make,just,task,mix,rake,rails,composer,bundle,mise,rustup,flutter,dart,zig,turbo,nx,supabase,vercel"
)

func among(list, command string) bool { return strings.Contains(","+list+",", ","+command+",") }

// programName drops a directory, a version and .exe: /usr/bin/python3.12 is python.
func programName(word string) string {
	name := strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(word, `\`, "/"))), ".exe")
	if bare := strings.TrimRight(name, digits+"."); bare != "" && among(runners, bare) {
		return bare
	}
	return name
}

// leading returns how many of the first words are an entry of the list, the most it can be, or 0.
func leading(list string, words []string) int {
	for n := min(len(words), 3); n > 0; n-- {
		if among(list, strings.Join(words[:n], " ")) {
			return n
		}
	}
	return 0
}

// canonical returns the words without leading assignments, with the program by its plain name.
func canonical(words []string) []string {
	for len(words) > 0 && strings.IndexByte(words[0], '=') > 0 {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	return append([]string{programName(words[0])}, words[1:]...)
}

// Dangerous reports whether a rule for commands lets anything run.
func Dangerous(glob pattern.Glob, extended bool) bool {
	if glob.Exact() {
		return false
	}
	head := strings.ToLower(strings.TrimLeft(glob[0], " "))
	words := canonical(strings.Fields(head))
	if len(words) == 0 {
		return true
	}
	open := !strings.HasSuffix(head, " ") // the star goes on within the last word
	if open && len(words) == 1 && slices.Contains([]string{"/bin/", "/usr/bin/", "/usr/", "/"}, head) {
		return true
	}
	return leavesOpen(runners, words, open) || extended && leavesOpen(reachers, words, open)
}

// leavesOpen reports whether the words, followed by a star, do not yet say what an entry of the list is to run.
func leavesOpen(list string, words []string, open bool) bool {
	start := strings.Join(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.HasPrefix(word, "-") }), " ")
	if !open {
		start += " "
	}
	if strings.Contains(","+list, ","+start) && (len(words) == 1 || !strings.HasPrefix(words[len(words)-1], "--version")) {
		return true
	}
	n := leading(list, words)
	if n == 0 {
		return false
	}
	rest := words[n:]
	for len(rest) > 0 && (strings.HasPrefix(rest[0], "-") || madeOf(rest[0], digits+"smh") && words[0] == "timeout") {
		if rest[0] == "--version" || rest[0] == "-v" && words[0] == "command" {
			return false
		}
		rest = rest[1:]
	}
	takesTarget := among("ssh,mosh,exec,run", words[n-1]) && among("ssh,mosh,docker,docker-compose,podman,kubectl", words[0]) || words[0] == "flock"
	if takesTarget && len(rest) > 0 {
		rest = rest[1:]
	}
	inline := slices.ContainsFunc(words[n:len(words)-len(rest)], func(flag string) bool { return among("-c,-e,-p,-r,--eval,-command,-lc", flag) })
	return len(rest) == 0 || inline || len(canonical(rest)) == 0 || !open && leavesOpen(list, canonical(rest), false)
}

func isSubcommand(word string) bool {
	return madeOf(word, letters+digits+"-_:") && madeOf(word[:1], letters)
}

// Generalize returns how many of a command's first words make a prefix that is safe to offer as a rule, or 0.
func Generalize(words []string) int {
	named := canonical(words)
	if len(named) != len(words) || len(words) == 0 || !madeOf(words[0], letters+digits+"-_./+") || leading(networked, named) > 0 {
		return 0
	}
	n := 1
	if runner := leading(runners, named); runner > 0 {
		if n = runner + 1; n > len(words) || !madeOf(words[n-1], letters+digits+"-_:./@") || words[n-1][0] == '-' {
			return moduleRun(words)
		}
	} else if depth := leading(nested, named); depth > 0 {
		n = 3
	} else if leading(tooled, named) > 0 || index().subcommands[named[0]] == nil && len(words) > 1 && isSubcommand(words[1]) {
		n = 2
	}
	if n > len(words) || n > 1 && leading(runners, named) == 0 && slices.ContainsFunc(words[1:n], func(w string) bool { return !isSubcommand(w) }) ||
		Dangerous(pattern.Glob{strings.Join(words[:n], " ") + " ", ""}, true) {
		return 0
	}
	return n
}

// moduleRun generalises `python -m pytest`.
func moduleRun(words []string) int {
	if len(words) > 2 && programName(words[0]) == "python" && words[1] == "-m" && among("pytest,unittest,mypy,ruff,json.tool,py_compile", words[2]) {
		return 3
	}
	return 0
}

// Withheld says why no rule should be learnt for a command, or returns "" if one may be.
func Withheld(words []string) string {
	named := canonical(words)
	n := Generalize(words)
	switch {
	case len(named) != len(words):
		return "sets variables that can change what runs"
	case leading(publishing, named) > 0:
		return "publishes, or acts with your credentials"
	case leading(destructive, named) > 0:
		return "can destroy work"
	case leading(networked, named) > 0:
		return "can send data elsewhere, or print a secret"
	case n == 0 && leading(runners, named) > 0:
		return "runs any code"
	case n == 0:
		return "has no prefix that is safe to allow"
	}
	for _, word := range words[:n] {
		for part := range strings.FieldsFuncSeq(path.Base(word), func(r rune) bool { return strings.ContainsRune(":-_.", r) }) {
			if among(riskyVerbs, part) {
				return "can publish, or change or destroy something"
			}
		}
	}
	if runner := leading(runners, named); runner > 0 && n > runner {
		if why := Withheld(words[runner:]); why != "" && leading(destructive+","+networked, canonical(words[runner:])) > 0 {
			return why
		}
	}
	return ""
}
