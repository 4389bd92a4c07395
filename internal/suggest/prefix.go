package suggest

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib"
)

// These lists say how many words tell what a command does, and which commands get no rule with a star.
const (
	// nested have subcommands of subcommands, tooled have subcommands, and flat have none.
	nested match.List = "gh,aws,az,docker compose,docker container,docker image,docker volume,docker network," +
		"docker system,docker buildx,go mod,go tool,uv pip,uv tool,git stash,git worktree,git remote,git submodule," +
		"git bisect,mise tasks,prisma db,supabase db"
	tooled match.List = "git,go,cargo,npm,pnpm,yarn,bun,deno,uv,pip,pip3,poetry,docker,docker-compose,podman," +
		"kubectl,helm,terraform,brew,apt,apt-get,dotnet,mvn,gradle,gradlew,make,just,task,mix,rake,rails,composer," +
		"bundle,mise,rustup,flutter,dart,zig,turbo,nx,supabase,vercel,prisma,gcloud,systemctl"
	flat match.List = "pytest,tsc,eslint,prettier,jest,mocha,mypy,pyright,black,flake8,pylint,rspec,rubocop," +
		"phpunit,gofmt,goimports,shellcheck"
	// modules are what `python -m` may be trusted with.
	modules match.List = "pytest,unittest,mypy,ruff,black,json.tool,py_compile"

	destructive match.List = "rm,rmdir,unlink,shred,dd,mkfs,truncate,mv,cp,ln,tee,kill,pkill,killall,chmod," +
		"chown,shutdown,reboot,dropdb,launchctl,systemctl,crontab,rimraf,patch,git checkout,git rebase,git branch," +
		"git tag,git stash,git worktree,git config,git filter-branch,git filter-repo,git reflog,git gc,git remote," +
		"git switch,docker rmi"
	publishing match.List = "git push,twine,gh api,gh auth,gh secret,gh alias,gh extension,aws,az,gcloud,vercel," +
		"netlify,heroku,fly,flyctl,wrangler"
	networked match.List = "curl,wget,scp,rsync,sftp,nc,ncat,socat,telnet,ftp,http,psql,mysql,redis-cli,mongosh," +
		"sqlite3,duckdb,open,xdg-open,ping,host,dig,nslookup,printenv,security,op,pass,vault,gpg,openssl," +
		"invoke-webrequest,invoke-restmethod"
	installing match.List = "npm install,npm i,npm add,npm init,pnpm install,pnpm i,pnpm add,yarn add,bun add," +
		"bun install,bun i,pip install,pip3 install,uv add,uv pip install,uv tool install,poetry add,cargo add," +
		"cargo install,go install,go get,gem install,brew install,apt install,apt-get install,composer require," +
		"mise install,mise use"
	// versatile commands are mostly harmless, but some operand makes them run code, write a file or print a variable.
	versatile match.List = "find,fd,sed,tar,zip,unzip,sort,rg,less,man,vi,vim,nano,emacs,code,gdb,lldb,claude," +
		"codex,echo,printf,export,declare,typeset,local,readonly,set,unset,read,alias,let,test,cd,pushd,cat,head," +
		"tail,grep,jq,yq,ps,git clone,git grep,git difftool,git mergetool,git submodule foreach,git bisect run," +
		"go generate,go env"

	// riskyVerbs make any subcommand, script or tool destructive or publishing.
	riskyVerbs match.List = "delete,del,remove,rm,destroy,drop,prune,purge,reset,restore,revert,rollback,clean," +
		"cleanup,clear,flush,erase,nuke,uninstall,kill,stop,restart,down,teardown,wipe,truncate,publish,unpublish," +
		"deprecate,yank,push,deploy,ship,release,upload,send,apply,merge,create,close,cancel,comment,edit,update," +
		"upgrade,set,write,review,ready,rerun,archive,rename,transfer,fork,disable,login,logout,token,secret,secrets," +
		"credential,migrate,seed,exec,execute,eval,shell,prod,production"
	// readingVerbs are the only ones by which the tools of a remote service are trusted.
	readingVerbs match.List = "view,list,ls,status,diff,checks,watch,search,get,read,find,show,describe,resolve," +
		"docs,logs,version"
	// remote services are changed by most of their subcommands.
	remote match.List = "gh,kubectl,helm"
)

var programs = stdlib.Vocabulary()

func isAssignment(word string) bool { return strings.IndexByte(word, '=') > 0 }

func isSubcommand(word string) bool {
	return word != "" && match.MadeOf(word, match.Letters+match.Digits+"-_:") && match.MadeOf(word[:1], match.Letters)
}

// isPlain reports whether a word means itself, in a shell and in a rule.
func isPlain(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./+:@", r)
	})
}

// safeLength returns how many of a command's first words make a prefix that is safe to offer as a rule, or 0.
func safeLength(words []string) int {
	n := prefixLength(words)
	if n == 0 || slices.ContainsFunc(words[:n], func(word string) bool { return !isPlain(word) }) ||
		programs.RunsAnything(match.Glob{strings.Join(words[:n], " ") + " ", ""}, true) {
		return 0
	}
	return n
}

// prefixLength returns how many words say what a command does, or 0 if it has too few.
func prefixLength(words []string) int {
	if len(words) == 0 || isAssignment(words[0]) {
		return 0
	}
	runner := programs.Runner(words)
	named := runner.Words
	n := 0
	switch {
	case networked.Leading(named) > 0:
	case runner.Length == 0:
		n = subcommandLength(named)
	case runner.Interprets:
		n = scriptLength(named, runner.Length)
	case runner.Length == runner.Launcher:
		if inner := prefixLength(named[runner.Length:]); inner > 0 {
			n = runner.Length + inner
		}
	}
	if n == 0 {
		return 0
	}
	return n + len(words) - len(named)
}

func scriptLength(named []string, interpreter int) int {
	rest := named[interpreter:]
	takesCode := match.List("awk,gawk,deno eval").Has(strings.Join(named[:interpreter], " "))
	switch {
	case len(rest) > 1 && named[0] == "python" && rest[0] == "-m" && modules.Has(rest[1]):
		return interpreter + 2
	case len(rest) == 0 || strings.HasPrefix(rest[0], "-") || strings.HasPrefix(rest[0], "/dev/") || takesCode:
		return 0
	}
	return interpreter + 1
}

func subcommandLength(named []string) int {
	n := 1
	switch {
	case strings.HasPrefix(named[0], "-"):
		return 0
	case nested.Leading(named) > 0:
		n = 3
	case tooled.Leading(named) > 0:
		n = 2
	case flat.Leading(named) == 0 && !programs.Knows(named[0]) && len(named) > 1 && isSubcommand(named[1]):
		n = 2
	}
	if n > len(named) || slices.ContainsFunc(named[1:n], func(word string) bool { return !isSubcommand(word) }) {
		return 0
	}
	return n
}

// whyWithheld says why no rule should be learnt for a command, or returns "" if one may be.
func whyWithheld(words []string) string {
	runner := programs.Runner(words)
	named := runner.Words
	if len(named) == 0 || isAssignment(words[0]) {
		return "sets variables that can change what runs"
	}
	n := safeLength(words)
	switch {
	case runner.Launcher > 0 && n > 0:
		return whyWithheld(named[runner.Launcher:])
	case publishing.Leading(named) > 0:
		return "publishes, or acts with your credentials"
	case destructive.Leading(named) > 0:
		return "can destroy work"
	case networked.Leading(named) > 0:
		return "can send data elsewhere, or print a secret"
	case installing.Leading(named) > 0:
		return "installs any package, which can run its own code"
	case versatile.Leading(named) > 0:
		return "has forms that run code, overwrite a file or print a secret"
	case n == 0 && runner.Length > 0:
		return "runs any code"
	case n == 0:
		return "has no prefix that is safe to allow"
	case slices.ContainsFunc(words[:n], isScratchFile):
		return "runs a temporary file, which anything could replace"
	case slices.ContainsFunc(words[:n], func(word string) bool { return hasVerb(riskyVerbs, path.Base(word)) }),
		remote.Leading(named) > 0 && words[1] != "search" && !hasVerb(readingVerbs, words[n-1]):
		return "can publish, or change or destroy something"
	}
	return ""
}

func isScratchFile(word string) bool {
	return strings.HasPrefix(word, "/") && (strings.Contains(word, "/tmp/") || strings.Contains(word, "/var/folders/"))
}

// onlyReads reports whether the name of a server's tool, such as get_issue, says that it changes nothing.
func onlyReads(name string) bool { return hasVerb(readingVerbs, name) && !hasVerb(riskyVerbs, name) }

// hasVerb looks at each word of a name such as db:reset, deploy.sh or deleteAll.
func hasVerb(verbs match.List, name string) bool {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	parts := strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(parts, verbs.Has)
}
