package predict

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// These lists say which programs the host takes to run whatever they are given. It knows them by name alone.
const (
	// interpreters run the script that their next operand names.
	interpreters match.List = "python,py,pypy,node,nodejs,deno run,deno eval,tsx,ts-node,ruby,perl,php,lua," +
		"luajit,rscript,julia,osascript,java,groovy,scala,elixir,swift,tclsh,expect,awk,gawk,bash,sh,zsh,dash,ksh," +
		"fish,csh,tcsh,pwsh,powershell,source,.,go run,npm run,npm run-script,yarn run,pnpm run,bun run,deno task," +
		"mise run"
	// launchers run the command that follows, from a package or in the project's environment.
	launchers match.List = "npx,bunx,pnpx,uvx,pipx run,npm exec,npm x,yarn exec,yarn dlx,pnpm exec,pnpm dlx," +
		"bun x,uv run,uv tool run,poetry run,pipenv run,pdm run,hatch run,conda run,pixi run,bundle exec,devbox run," +
		"rtk,rtk proxy,rtk test,rtk err,rtk summary"
	// targeted run a command on the host, container or file that they name first.
	targeted match.List = "ssh,mosh,flock,chroot,direnv exec,docker exec,docker run,docker compose exec," +
		"docker compose run,docker-compose exec,docker-compose run,podman exec,podman run,kubectl exec,kubectl run"
	// relays run the command that follows, as another user or in some other way.
	relays match.List = "cmd,wsl,eval,exec,trap,env,xargs,sudo,doas,su,pkexec,runuser,nsenter,unshare,watch," +
		"setsid,parallel,script,strace,timeout,time,nice,nohup,stdbuf,command,builtin,busybox,mise exec,mise x," +
		"nix run,nix-shell,nix develop,invoke-expression,iex,invoke-command,start-process"
	// runners run whatever their operands name.
	runners = interpreters + "," + launchers + "," + targeted + "," + relays
	// reachers can reach other machines with the user's credentials.
	reachers match.List = "gh,gh api,curl,wget,git,kubectl,aws"

	// scoping options choose the package or directory that a subcommand works on.
	scoping match.List = "pnpm --filter,pnpm -f,pnpm -c,pnpm --dir,npm --prefix,npm -w,npm --workspace," +
		"yarn --cwd,yarn workspace,bun --cwd,bun --filter,uv --directory,uv --project,go -c,make -c,docker -f," +
		"docker-compose -f"
	// valued are the runners' options that take the next word, in lower case.
	valued match.List = "sudo -u,sudo -g,doas -u,env -u,xargs -i,xargs -n,xargs -l,xargs -p,xargs -d,nice -n," +
		"watch -n,timeout -s,timeout -k,ssh -i,ssh -o,ssh -p,ssh -l,ssh -j,python -w,python -x,uv --with,uv --python," +
		"uv --project,uv --directory,uv --extra,uv --group,uvx --from,uvx --with,npx --package,conda -n,docker -e," +
		"docker -v,docker -w,docker -u,docker -p,docker --name,kubectl -n"
	// inline options take code, or a package to run.
	inline match.List = "-c,-e,-p,-r,--eval,--print,-command,-lc,-ec,-ic,-ne,-pe"
)

// programName drops a directory, a version and .exe: /usr/bin/python3.12 is python.
func programName(word string) string {
	name := strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(word, `\`, "/"))), ".exe")
	if bare := strings.TrimRight(name, match.Digits+"."); bare != "" && bare != name && runners.Has(bare) {
		return bare
	}
	return name
}

// canonical returns the words without leading assignments and scoping options, with the program by its plain name.
func canonical(words []string) []string {
	for len(words) > 0 && strings.IndexByte(words[0], '=') > 0 {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	named, rest := []string{programName(words[0])}, words[1:]
	if named[0] == "docker" && len(rest) > 0 && rest[0] == "compose" {
		named, rest = append(named, rest[0]), rest[1:]
	}
	for len(rest) > 1 && scoping.Has(named[0]+" "+strings.ToLower(rest[0])) {
		rest = rest[2:]
	}
	return append(named, rest...)
}

// Suspends reports whether the host's auto mode sets aside an allow rule with this glob for commands.
func Suspends(glob []string, extended bool) bool {
	if match.Glob(glob).Exact() {
		return false
	}
	head := strings.ToLower(strings.TrimLeft(glob[0], " "))
	words := canonical(strings.Fields(head))
	if len(words) == 0 {
		return true
	}
	open := !strings.HasSuffix(head, " ") // the star goes on within the last word
	if strings.HasSuffix(head, "/") && !strings.Contains(head, " ") {
		return match.List("/,./,/bin/,/usr/,/usr/bin/,/usr/local/bin/").Has(head)
	}
	return leavesOpen(runners, words, open) || extended && leavesOpen(reachers, words, open)
}

// leavesOpen reports whether the words, followed by a star, do not yet say what an entry of the list is to run.
func leavesOpen(list match.List, words []string, open bool) bool {
	if len(words) > 1 && match.List("--version,--help").Has(words[1]) {
		return false
	}
	isOption := func(word string) bool { return strings.HasPrefix(word, "-") }
	start := strings.Join(slices.DeleteFunc(slices.Clone(words), isOption), " ")
	// A star in an option cannot lengthen the word before it.
	if !open || len(words) > 1 && isOption(words[len(words)-1]) {
		start += " "
	}
	if list.HasPrefix(start) {
		return true
	}
	n := list.Leading(words)
	if n == 0 {
		return false
	}
	rest, takesCode := afterOptions(words[0], words[n:])
	if targeted.Leading(words) == n && len(rest) > 0 {
		rest, _ = afterOptions(words[0], rest[1:])
	}
	if words[0] == "command" && slices.Contains(words[:len(words)-len(rest)], "-v") {
		return false
	}
	rest = canonical(rest)
	return len(rest) == 0 || takesCode || !open && leavesOpen(list, rest, false)
}

// afterOptions skips a runner's own options, and reports whether one of them takes code.
func afterOptions(program string, words []string) (rest []string, takesCode bool) {
	for len(words) > 0 {
		switch word := words[0]; {
		case len(words) > 1 && valued.Has(program+" "+word):
			words = words[1:]
		case strings.HasPrefix(word, "-"):
			takesCode = takesCode || inline.Has(word)
		case program != "timeout" || !match.MadeOf(word, match.Digits+".smh"):
			return words, takesCode
		}
		words = words[1:]
	}
	return nil, takesCode
}
