package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// wrappers are the commands that run another command, or shell text.
var wrappers = []row{
	{names: "timeout", is: transparent | closed, operands: "text command", options: timeoutOptions},
	{names: "gtimeout", is: closed, operands: "text command", options: timeoutOptions},
	{names: "time", is: transparent | closed, operands: "command",
		options: "-p,--portability,-v,--verbose,-q,--quiet,-a,--append,-l,-h -f,--format= -o,--output=write"},
	{names: "nice", is: transparent | closed, operands: "command", options: "-n,--adjustment= " + numbers},
	{names: "nohup builtin noglob", is: transparent | closed, operands: "command"},
	{names: "stdbuf", is: transparent | closed, operands: "command", options: "-i,--input,-o,--output,-e,--error="},
	{names: "command", is: transparent | closed, operands: "command", options: "-p -v,-V:query"},
	{names: "xargs", is: transparent | closed, operands: "command", then: xargs,
		options: `-0,--null,-r,--no-run-if-empty,-t,--verbose,-p,--interactive,-x,--exit,-o,--open-tty
			-a,--arg-file=read -d,--delimiter,-E,-P,--max-procs,-s,--max-chars,-R,-S= -L,-n,--max-args=:other
			-e,--eof=? -l,--max-lines=?:other -I=value -J=value:other -i,--replace=?value:special`},

	{names: "env", is: closed | assigns, operands: "command", then: splitString,
		options: "-i,--ignore-environment,-0,--null,-v,--debug -u,--unset,-a,--argv0,-P= -C,--chdir=dir " +
			"-S,--split-string=value:opaque --block-signal,--default-signal,--ignore-signal=?"},
	{names: "sudo", is: closed | assigns, operands: "command", then: loginShell,
		options: `-A,--askpass,-b,--background,-B,--bell,-E,-H,--set-home,-k,--reset-timestamp,-K,-n,--non-interactive
			-P,--preserve-groups,-S,--stdin,-v,--validate,-l,--list,-V,--version,-N --preserve-env=?
			-i,--login,-s,--shell:special -D,--chdir=dir
			-u,--user,-g,--group,-h,--host,-p,--prompt,-C,--close-from,-r,--role,-t,--type,-T,--command-timeout,-U,--other-user,-R,--chroot=`},
	{names: "doas", is: closed, operands: "command", options: "-n,-L -s:special -u,-a,-C=", then: loginShell},
	{names: "pkexec", is: closed | opensShell, operands: "command", options: "--keep-cwd,--disable-internal-agent -u,--user="},
	{names: "su", operands: "text...", options: switchUserOptions, then: switchUser},
	{names: "runuser", is: closed, operands: "command", options: switchUserOptions + " -u,--user=:special", then: runUser},
	{names: "exec", is: closed, operands: "command", options: "-c,-l -a="},
	{names: "nocorrect busybox toybox unbuffer chronic torsocks eatmydata", is: closed, operands: "command"},
	{names: "fakeroot", is: closed | opensShell, operands: "command"},
	{names: "caffeinate", is: closed, operands: "command", options: "-d,-i,-m,-s,-u -t,-w="},
	{names: "proxychains proxychains4", is: closed, operands: "command", options: "-q -f="},
	{names: "xvfb-run", is: closed, operands: "command",
		options: "-a,--auto-servernum,-l,--listen-tcp -e,--error-file=write -f,--auth-file,-n,--server-num,-p,-s,--server-args,-w,--wait="},
	{names: "valgrind", operands: "command", options: "-q,--quiet,-v,--verbose,-s"},
	{names: "entr", operands: "command", options: "-a,-c,-d,-n,-p,-r,-z -s:special", then: shellMode},
	{names: "ssh-agent dbus-run-session systemd-inhibit rlwrap", operands: "command"},
	{names: "firejail", is: opensShell, operands: "command"},
	{names: "systemd-run", is: fullNames, operands: "command", options: "--user,--scope,--wait,-t,--pty,-P,--pipe,-q,--quiet"},
	{names: "gosu su-exec", operands: "text command"},
	{names: "setarch", is: opensShell, operands: "text command", then: setarch},
	{names: "cross-env", is: assigns, operands: "command"},
	{names: "sg", is: opensShell, operands: "text joined", options: "-c"},
	{names: "perf: stat record trace", operands: "command", options: "-a,-g"},
	{names: "hyperfine", operands: "script...",
		options: "-p,--prepare,-s,--setup,-c,--cleanup,--conclude,--reference=script " +
			"-w,--warmup,-r,--runs,-m,--min-runs,-M,--max-runs,-n,--command-name= --export-json,--export-csv,--export-markdown=poke"},
	{names: "arch", is: readOnly | singleDash, operands: "command", options: "-arch,-d,-e= -arm64,-x86_64"},

	{names: "watch", is: closed | exactOnly, operands: "joined",
		options: "-b,--beep,-c,--color,-e,--errexit,-g,--chgexit,-p,--precise,-t,--no-title,-w,--no-wrap " +
			"-x,--exec:special -d,--differences=? -n,--interval,-q,--equexit="},
	{names: "setsid", is: closed | exactOnly, operands: "command", options: "-c,--ctty,-f,--fork,-w,--wait"},
	{names: "ionice", is: closed | exactOnly, operands: "command", options: "-t,--ignore -c,--class,-n,--classdata,-p,--pid,-P,--pgid,-u,--uid="},
	{names: "flock", is: closed | exactOnly, operands: "poke command",
		options: "-s,--shared,-x,-e,--exclusive,-u,--unlock,-n,--nb,--nonblock,-o,--close,-F,--no-fork,--verbose " +
			"-w,--wait,--timeout,-E,--conflict-exit-code= -c,--command=script"},
	{names: "taskset", is: closed, operands: "text command", options: "-a,--all-tasks,-c,--cpu-list,-p,--pid"},
	{names: "chrt", is: closed, operands: "text command", options: "-a,-b,--batch,-f,--fifo,-i,--idle,-o,--other,-r,--rr,-R,-v,-m,-p", then: chrt},
	{names: "chroot", is: closed | opensShell, operands: "text command", options: "--skip-chdir --userspec,--groups="},
	{names: "nsenter", is: closed | opensShell, operands: "command",
		options: "-a,--all,-F,--no-fork,--preserve-credentials -t,--target,-S,--setuid,-G,--setgid= " + namespaces},
	{names: "unshare", is: closed | opensShell, operands: "command",
		options: "-f,--fork,-r,--map-root-user,-c,--map-current-user --mount-proc,--kill-child=? -R,--root,-S,--setuid,-G,--setgid= -w,--wd=dir " + namespaces},
	{names: "prlimit", is: closed, operands: "command", options: "--as,--core,--cpu,--data,--fsize,--memlock,--nofile,--nproc,--stack,-n,-u,-v=? -p,--pid="},
	{names: "setpriv", is: closed, operands: "command", options: "--clear-groups,--init-groups,--keep-groups,--no-new-privs,--reset-env --reuid,--regid,--groups,--inh-caps,--bounding-set="},
	{names: "numactl", is: closed, operands: "command", options: "-l,--localalloc,-H,--hardware,-s,--show -i,--interleave,-m,--membind,-N,--cpunodebind,-C,--physcpubind,-p,--preferred="},
	{names: "ltrace", is: closed, operands: "command", options: "-c,-C,-f,-i,-L,-r,-S,-t,-T -o,--output=write -a,-A,-e,-F,-l,-n,-p,-s,-u,-w,-x="},
	{names: "strace", is: closed, operands: "command", then: outputPipe,
		options: "-f,-F,-c,-C,-d,-D,-i,-k,-q,-r,-t,-T,-v,-w,-x,-y,-z,-Z -o,--output=write -a,-b,-e,--trace,-E,-I,-l,-O,-p,-P,-s,-u,-X="},
	{names: "script", is: opensShell, operands: "poke command", options: "-c,--command=script -a,-e,-f,-q -I,--log-in,-O,--log-out,-B,--log-io,-T,--log-timing=poke -E,-m,-o="},
	{names: "parallel", is: closed, operands: "joined", then: parallel,
		options: "-0,--null,-k,--keep-order,-u,--ungroup,-m,-X,--bar,--eta,--tag,--will-cite -j,--jobs,-P,-n,-N,--halt,--timeout="},

	{names: "uv", is: closed | fullNames | inOrder, options: "-V,--version:query --directory=dir", then: alone},
	{names: "uv: run", is: fullNames, operands: "command",
		options: `--with,--with-requirements,-p,--python,--project,--package,--extra,--group,--env-file= --directory=dir
			-q,--quiet,-v,--verbose,-m,--module,-s,--script,-n,--no-cache,-U,--upgrade,--frozen,--locked,--no-sync,--no-project,--isolated
			--all-extras,--all-groups,--all-packages,--dev,--no-dev,--only-dev,--no-default-groups,--active,--offline,--exact,--refresh
			--reinstall,--no-editable,--no-env-file,--no-config,--no-progress,--native-tls`},
	{names: "poetry: run", operands: "command", options: "-q,--quiet,-v,--verbose,-n,--no-interaction,--no-ansi"},
	{names: "pipenv: run", operands: "command"},
	{names: "pdm: run", operands: "command"},
	{names: "conda: run", operands: "command", options: condaOptions},
	{names: "mamba: run", operands: "command", options: condaOptions},
	{names: "micromamba: run", operands: "command", options: condaOptions},
	{names: "bundle: exec exe ex e", operands: "command", options: "--keep-file-descriptors"},
	{names: "pnpm", is: closed | fullNames, options: "-C,--dir=dir"},
	{names: "pnpm: exec", is: fullNames, operands: "command", options: "-C,--dir=dir -r,--recursive,--parallel,-w,--workspace-root,--silent -c,--shell-mode:special",
		then: shellMode},
	{names: "yarn: exec", operands: "command"},
	{names: "npm: exec x", operands: "command", options: "-c,--call=script -y,--yes,--no"},
	{names: "npx", is: inOrder, options: "-c,--call=script -p,--package="},
	{names: "nix-shell", operands: "text...", options: "--run,--command=script", then: func(c *call) { c.out.RunsStdin = len(c.out.Runs) == 0 }},
	{names: "dotenv", operands: "command", options: "-e,-v,-f,--file=", then: dotenv},
	{names: "dotenv: run", operands: "command", options: "--override,--no-override"},
	{names: "devbox: run", operands: "command", options: "-c,--config,-e,--env="},
	{names: "direnv: exec", operands: "text command"},
	{names: "mise: exec x", operands: "text...", options: "-c,--command=script", then: afterDashes},

	{names: "sh bash zsh dash ksh mksh ash rbash csh tcsh", is: noOptions, operands: "text...", then: shell},
	{names: "fish", is: inOrder, operands: "peek text...", then: fish,
		options: "-c,--command=script:special -C,--init-command=script -d,--debug,-f,--features,-o,--debug-output,-p,--profile= --version:query"},
	{names: "compgen complete", operands: "text...", options: "-C=script:opaque -W,-F=:opaque -A,-G,-P,-S,-X,-o="},
	{names: "fc", operands: "text...", options: "-e=:opaque -s:opaque"},
	{names: "bind", operands: "text...", options: "-x=:opaque"},
	{names: "jobs", is: closed, operands: "command", options: "-l,-n,-p,-r,-s,-x"},
	{names: "eval", is: inOrder, operands: "joined"},
	{names: "trap", is: inOrder, operands: "text...", then: trap},
	{names: "source .", is: inOrder, operands: "read text...", then: func(c *call) { c.out.RunsStdin = true }},
}

const (
	condaOptions   = "-n,--name,-p,--prefix= --cwd=dir --no-capture-output,--live-stream"
	numbers        = "-0,-1,-2,-3,-4,-5,-6,-7,-8,-9"
	timeoutOptions = "-f,--foreground,-p,--preserve-status,-v,--verbose -k,--kill-after,-s,--signal="
	namespaces     = "-m,-u,-i,-n,-p,-C,-U,-T --mount,--uts,--ipc,--net,--pid,--cgroup,--user,--time=?"

	switchUserOptions = "-l,--login,-m,-p,--preserve-environment,-P,--pty -c,--command,--session-command=script " +
		"-s,--shell=value -g,--group,-G,--supp-group,-w="
)

func xargs(c *call) {
	if len(c.out.Runs) == 0 {
		c.out.ReadOnly = true // it runs echo
		return
	}
	run := &c.out.Runs[0]
	run.Transparent = run.Transparent && len(run.Words) == len(c.words)-1
	if c.marks&special != 0 && len(c.values) == 0 {
		c.values = append(c.values, argument{text: "{}"})
	}
	run.MoreWords = len(c.values) == 0 || c.marks&other != 0 // a count can cancel -I
	if len(c.values) > 0 {
		placeholder := c.values[len(c.values)-1].text
		if placeholder == "" || unknown(placeholder) {
			c.marks |= opaque
			return
		}
		run.Words = Replaced(run.Words, placeholder, fact.Unknown)
	}
}

// splitString shows deny rules the text of env -S, which env splits much as a shell would.
func splitString(c *call) {
	for _, v := range c.values {
		c.runScript(v.text + " " + Join(c.words[v.at+1:]))
		return
	}
}

func loginShell(c *call) { c.out.RunsStdin = c.marks&special != 0 && len(c.out.Runs) == 0 }

// switchUser follows su to the shell, which may be any program and gets the words after the user.
func switchUser(c *call) {
	arguments := c.operands
	if len(arguments) > 0 && c.words[arguments[0]].Text == "-" {
		arguments = arguments[1:]
	}
	if len(c.values) == 0 && len(arguments) < 2 || len(c.out.Runs) > 0 {
		c.out.RunsStdin = len(c.out.Runs) == 0
		return
	}
	words := []Word{{Text: "sh"}}
	for _, v := range c.values {
		words[0].Text = v.text
	}
	for _, at := range arguments[min(1, len(arguments)):] {
		words = append(words, c.words[at])
	}
	c.out.Runs = append(c.out.Runs, Run{Words: words})
}

// chrt needs no priority for some policies.
func chrt(c *call) {
	if len(c.operands) == 1 && !match.MadeOf(c.words[c.operands[0]].Text, digits+fact.Unknown) {
		c.out.Runs = append(c.out.Runs[:0], Run{Words: c.words[c.operands[0]:]})
	}
}

// setarch needs no architecture after an option.
func setarch(c *call) {
	if len(c.operands) > 0 && c.operands[0] > 1 { // every option is a flag, so there is one reading
		c.out.RunsStdin = false
		c.out.Runs = append(c.out.Runs[:0], Run{Words: c.words[c.operands[0]:]})
	}
}

// shellMode gives the command to a shell if the option marked special says so.
func shellMode(c *call) {
	for i := range c.out.Runs {
		if run := &c.out.Runs[i]; c.marks&special != 0 {
			run.Words, run.Script, run.IsScript = nil, Join(run.Words), true
		}
	}
}

// outputPipe finds the command in strace -o '|command'.
func outputPipe(c *call) {
	for _, o := range c.out.Operands {
		if o.Path[0] == '|' || o.Path[0] == '!' {
			c.runScript(o.Path[1:])
		}
	}
}

// runUser handles the form without -u, which takes a user and options as su does.
func runUser(c *call) {
	if n := len(c.out.Runs); c.marks&special == 0 && n > 0 && !c.out.Runs[n-1].IsScript {
		run := &c.out.Runs[n-1]
		run.Words = append([]Word{{Text: "su"}}, run.Words...)
	}
}

// parallel builds its commands from a template and from input, so only the template shows.
func parallel(c *call) {
	c.marks |= opaque
	for i := range c.out.Runs {
		c.out.Runs[i].Script, _, _ = strings.Cut(c.out.Runs[i].Script, " :::")
	}
}

// dotenv adds what follows --, which the options of its several makers may have hidden.
func dotenv(c *call) {
	if n := len(c.out.Runs); n > 0 && count(c.out.Runs[n-1].Words, "--") > 0 {
		afterDashes(c)
	}
}

func afterDashes(c *call) {
	if at := slices.IndexFunc(c.words, func(w Word) bool { return w.Text == "--" }); at > 0 && at+1 < len(c.words) {
		c.out.Runs = append(c.out.Runs, Run{Words: c.words[at+1:]})
	}
}

func trap(c *call) {
	if len(c.operands) == 0 {
		return
	}
	if action := c.words[c.operands[0]]; action.Splits || len(c.operands) > 1 && action.Text != "-" {
		c.runScript(action.Text)
	}
}
