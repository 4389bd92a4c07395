package predict

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
)

// program is what the host was seen to do with one or more programs. Flags that it checks are in flags.go.
type program struct {
	names string
	is    trait
	// readOnly, edits and exactOnly are the forms that need no rule, that acceptEdits approves, and that no rule
	// with a star allows.
	readOnly, edits, exactOnly form
	// skipped is the form of a wrapper's own words with which allow rules skip it.
	skipped form
	// passes are the checks that look through a wrapper.
	passes commands.Check
	// values are the flags whose next word is no path, pairs take two such words, and the value of paths is one.
	values, pairs, paths match.List
}

type trait uint8

const (
	harmless trait = 1 << iota // it is read-only with any arguments
	globs                      // it stays read-only when an argument is a glob
	feedable                   // it stays read-only behind xargs
	neverFed                   // behind xargs its own rules do not allow it
	reads                      // each word that is no flag is a file that it reads
	scripted                   // the same, but the first is a pattern or a program
	writes                     // each word that is no flag is a file that it writes
	copies                     // no rule allows it with a flag or a glob
)

const (
	seesPaths = commands.CheckRules | commands.CheckPaths | commands.CheckCritical

	noWords       = `$`
	anyWords      = `(?s).*`
	sedPrint      = `(-[nErz]*n[nErz]*|--quiet|--silent)( -[Erz]+)? (\d+(,\d+)?)?p(;␣?(\d+(,\d+)?)?p)*( [^-]\S*)*`
	sedSubstitute = `s/(([^/\\;#!{}\s[:^ascii:]]|␣|\\[^/{}x])*/){2}[gpimIM1-9]*`
	searchValues  = "-A,-B,-C,-m,--max-count,--after-context,--before-context,--context"
)

var programs = []program{
	{names: "ls cat stat strings hexdump od nl tac cmp", is: harmless | globs | reads},
	{names: "head tail", is: harmless | globs | reads | feedable},
	{names: "wc", is: harmless | globs | reads | feedable, paths: "--files0-from"},
	{names: "cut", is: harmless | globs | reads, values: "-d,-f,-c,-b,--delimiter"},
	{names: "column", is: harmless | globs | reads, values: "-s,-o,-c"},
	{names: "diff", is: harmless | globs | reads, paths: "--from-file,--to-file"},
	{names: "paste", is: harmless | reads, values: "-d"},
	{names: "rev fold fmt expand unexpand comm pr tsort numfmt", is: harmless | reads},
	{names: "md5sum sha1sum sha256sum", is: reads | globs},
	{names: "file base64 man", is: reads},
	{names: "sort", is: reads, paths: "--files0-from"},
	{names: "uniq", is: reads, readOnly: `( ?(-[a-zA-Z]+|--[a-zA-Z-]+(=\S+)?|-[fsw] \d+))*`},
	{names: "find", is: neverFed, paths: "-path,-wholename,-samefile"},

	{names: "grep egrep fgrep", is: scripted | globs | feedable, paths: "-f,--file,--exclude-from",
		values: searchValues + ",--include,--exclude"},
	{names: "rg", is: scripted, paths: "-f,--file",
		values: searchValues + ",-g,-t,-T,-r,--glob,--type,--type-not,--max-depth,--replace"},
	{names: "sed", is: scripted | neverFed, paths: "-f,--file", readOnly: sedPrint + `|(-[Er] )?` + sedSubstitute,
		edits: `((-[Eri]+|--in-place) )*` + sedSubstitute + `( [^-]\S*)*`, exactOnly: `(?s).*\\\n.*`},
	{names: "awk gawk mawk", is: scripted, values: "-F,-v", paths: "-f",
		exactOnly: `(?s).*(system␣*\(|\|␣*("|getline)|"␣*\|[^|]|@(load|include)).*|(.* )?-[fi] .*`},
	{names: "jq", is: scripted, values: "--indent", pairs: "--arg,--argjson", paths: "-f,--from-file",
		exactOnly: `(?s).*\b(system␣*\(|(include|import)␣*").*|` +
			`(.* )?(-[a-zA-Z]*[fL]|--(from-file|rawfile|slurpfile|library-path))( .*)?`},

	{names: "mkdir rm rmdir", is: writes | neverFed, edits: `.*`},
	{names: "touch", is: writes | neverFed, edits: `([^-]\S* ?)*`},
	{names: "tee", is: writes | neverFed},
	{names: "cp", is: writes | neverFed | copies, edits: `([^-*\s][^*\s]* ?)*`},
	{names: "mv", is: writes | neverFed | copies},
	{names: "ln", is: neverFed},

	{names: "id uname free locale groups nproc tr true false sleep type expr seq cal uptime", is: harmless},
	{names: "df du basename dirname realpath readlink", is: harmless | globs},
	{names: "echo", is: harmless | globs | feedable},
	{names: "printf", is: feedable,
		readOnly: `(|-- \S*|([^-%\s]|%%|%[sqb])([^%\s]|%%|%[sqb])*)( (?s:.*))?|(%d|[^-%\s])+( \d+)*`},
	{names: "test", readOnly: `(! )?(-[b-hknprstuwxzLS] \S*|\d+ -(eq|ne|lt|le|gt|ge) \d+)`,
		exactOnly: `(.* )?\D\S* -(eq|ne|lt|le|gt|ge) .*`},
	{names: "pwd whoami arch", readOnly: noWords},
	{names: "history", readOnly: `\d*`},
	{names: "ifconfig", readOnly: `([a-zA-Z][\w-]*)?`},
	{names: "ip", readOnly: `addr`},
	{names: "node", readOnly: `-v|--version`},
	{names: "python python3", readOnly: `--version`},
	{names: "claude", readOnly: `-h|--help`},
	{names: "docker", readOnly: `(ps|images)( .*)?`},

	{names: "timeout", passes: commands.EveryCheck,
		skipped: `((--foreground|--preserve-status|-v|--verbose|-[ks] ?[\w.+-]+|--(kill-after|signal)[= ][\w.+-]+) )*` +
			`\d+(\.\d+)?[smhd]?`},
	{names: "command", passes: commands.EveryCheck, skipped: `(-p|--)?`},
	{names: "builtin", passes: commands.EveryCheck, skipped: `(--)?`},
	{names: "noglob", passes: commands.EveryCheck, skipped: noWords},
	{names: "nice", passes: seesPaths | commands.CheckEdits, skipped: `(-n -?\d+|-\d+)?`},
	{names: "time nohup", passes: seesPaths, skipped: noWords},
	{names: "stdbuf", passes: seesPaths, skipped: `( ?-[ioe][LN0-9]+)+`},
	{names: "env", passes: seesPaths, exactOnly: `(.* )?-[SC].*`},
	{names: "xargs", passes: commands.CheckRules, skipped: noWords},
	{names: "nocorrect sudo doas pkexec", passes: commands.CheckRules},
	{names: "exec watch setsid ionice flock strace ltrace taskset chrt nsenter unshare script",
		passes: commands.CheckRules, exactOnly: anyWords},
	{names: "sh bash zsh dash", passes: commands.CheckCritical},
	{names: "eval source . trap alias hash enable bind zmodload coproc mapfile readarray let complete",
		exactOnly: anyWords},
}

var programsByName = sync.OnceValue(func() map[string]*program {
	byName := map[string]*program{}
	for i := range programs {
		for name := range strings.FieldsSeq(programs[i].names) {
			byName[name] = &programs[i]
		}
	}
	return byName
})

var unlisted program

func programNamed(name string) *program { return cmp.Or(programsByName()[name], &unlisted) }

// form is a regular expression for all of a command's arguments, joined by spaces. In it, ␣ stands for a space inside
// a word, or for unknown text. The empty form fits nothing.
type form string

var compiledForms sync.Map

func (f form) fits(words []commands.Word) bool {
	const mostWords = 5_000 // in a line that the host still reads; beyond that, matching only costs time
	if f == "" || f == anyWords || len(words) > mostWords {
		return f == anyWords
	}
	const inner = "\uFFFD" // as regexp reads fact.Unknown
	compiled, ok := compiledForms.Load(f)
	if !ok {
		compiled = regexp.MustCompile(`^(?:` + strings.ReplaceAll(string(f), "␣", inner) + `)$`)
		compiledForms.Store(f, compiled)
	}
	return compiled.(*regexp.Regexp).MatchString(commands.Join(commands.Replaced(words, " ", inner)))
}

func hasWord(words []commands.Word, text string) bool {
	return slices.ContainsFunc(words, func(w commands.Word) bool { return w.Text == text })
}
