package commands

import (
	"strings"

	"github.com/permc/permc/internal/match"
)

var gitRows = []row{
	{names: "git", is: closed | fullNames | repository, then: gitGlobals,
		options: `-P,--no-pager,--no-optional-locks,--literal-pathspecs,--no-replace-objects,--no-advice -v,--version:query
			-C=dir -c=value --config-env=:opaque --git-dir,--work-tree,--namespace,--super-prefix,--attr-source,--shallow-file=:unsafe
			-p,--paginate,--bare,--glob-pathspecs,--noglob-pathspecs,--icase-pathspecs,--no-lazy-fetch,-h,--help:unsafe --exec-path=?:unsafe`},

	{names: "git: status", is: readOnly, operands: "value...", options: "-v,--verbose:special -u,-M=? " + gitHelp, then: gitLog},
	{names: "git: ls-files ls-tree rev-parse merge-base describe name-rev show-ref show-branch count-objects cherry check-ignore check-attr check-ref-format version",
		is: readOnly, operands: "text...", options: "--exclude -X,--exclude-from,--exclude-per-directory=peek " + gitHelp},
	{names: "git: for-each-ref", is: readOnly, operands: "text...", options: "--format,--sort,--count= " + gitHelp},
	{names: "git: log whatchanged shortlog rev-list", is: readOnly, operands: "value...", options: logOptions + " -L=value:special", then: gitLog},
	{names: "git: show diff-tree diff-index diff-files range-diff", is: readOnly, operands: "revision...", options: logOptions},
	{names: "git: diff", is: readOnly, operands: "revision...", options: logOptions + " --no-index:tree", then: gitDiff},
	{names: "git: blame annotate", is: readOnly, operands: "revision...",
		options: "-L= --contents,-S,--ignore-revs-file=read --ignore-rev= --output=write " + gitHelp},
	{names: "git: cat-file", is: readOnly, operands: "revision...", options: "--textconv,--filters,--batch,--batch-command:unsafe --batch-check=? " + gitHelp},
	{names: "git: grep", is: readOnly | recursive | here, operands: "text read...", then: gitGrep,
		options: `-e=:given -f=read:given -O,--open-files-in-pager=?script:unsafe --text --textconv:unsafe
			--no-index,--no-exclude-standard:ignored -A,--after-context,-B,--before-context,-C,--context,-m,--max-count,--max-depth,--threads= ` + gitHelp},
	{names: "git: ls-remote", is: readOnly | closed, operands: "value text...", then: gitRemoteName,
		options: "-h,--heads,-b,--branches,-t,--tags,--refs,-q,--quiet,--exit-code,--get-url,--symref --sort= --upload-pack,--exec=script"},
	{names: "git: symbolic-ref", is: readOnly | closed, operands: "text", options: "-q,--quiet,--short"},

	{names: "git: branch", is: readOnly | closed, operands: "text...", then: gitListing,
		options: listOptions + " -q,--quiet,-a,--all,-r,--remotes,-v,--verbose,--show-current,--no-abbrev --abbrev=?"},
	{names: "git: tag", is: readOnly | closed, operands: "text...", options: listOptions + " -n=?:special", then: gitListing},
	{names: "git: remote", is: readOnly | closed, options: "-v,--verbose"},
	{names: "git remote: get-url", is: readOnly | closed, operands: "text", options: "--push,--all"},
	{names: "git remote: show", is: closed, operands: "text...", options: "-n:query"},
	{names: "git stash: list show", is: readOnly, operands: "value...", options: logOptions, then: gitLog},
	{names: "git notes: list show", is: readOnly | closed, operands: "text"},
	{names: "git bisect: log", is: readOnly | closed},
	{names: "git sparse-checkout: list", is: readOnly | closed},
	{names: "git worktree: list", is: readOnly | closed, options: "-v,--verbose,--porcelain,-z --expire="},
	{names: "git: reflog", is: readOnly, operands: "value...", options: logOptions, then: gitReflog},
	{names: "git: submodule", is: readOnly | closed, options: "-q,--quiet"},
	{names: "git submodule: status", is: readOnly | closed, operands: "text...", options: "--cached,--recursive"},
	{names: "git: config", is: readOnly | closed | inOrder, operands: "value...", then: gitConfig,
		options: "--get,--get-all:special --local,--global,--system,--worktree,--bool,--int,--bool-or-int,--path,--expiry-date " +
			"-z,--null,--name-only,--show-origin,--show-scope --type,--default= -f,--file=peek:unsafe"},

	{names: "git submodule: foreach", operands: "joined"},
	{names: "git bisect: run", operands: "command"},
	{names: "git: rebase", operands: "text...", options: "-x,--exec=script -s,--strategy,-X,--onto="},
	{names: "git: difftool", operands: "revision...", options: "-x,--extcmd=script -t,--tool="},
	{names: "git: fetch pull push", operands: "text...", options: "--upload-pack,--receive-pack,--exec=script"},
	{names: "git: clone", operands: "text...", options: "-u,--upload-pack=script -c,--config=value", then: gitClone},
	{names: "git: archive", operands: "revision...", options: "--exec=script --add-file=peek -o,--output=poke --prefix,--format,--remote="},
	{names: "git: format-patch", operands: "revision...", options: "-o,--output-directory,--output=poke"},
	{names: "git: filter-branch", operands: "text...",
		options: "--setup,--env-filter,--tree-filter,--index-filter,--parent-filter,--msg-filter,--commit-filter,--tag-name-filter=script"},
}

const (
	gitHelp = "--help:unsafe" // it starts the configured viewer

	logOptions = gitHelp + ` --output=write --ext-diff,--textconv,--show-signature:unsafe --text -O=peek
		-p,-u,--patch,-c,--cc,--patch-with-stat,--patch-with-raw,-W,--function-context,--binary,--dd,--remerge-diff,--check:special
		-U,--unified,--diff-merges,--word-diff,--word-diff-regex,--color-words=?:special --color=?
		-S,-G,-I,--grep,--author,--committer,--since,--after,--until,--before,--max-count,--skip,--date,--diff-filter=
		-M,-C,-B=?`

	listOptions = "-l,--list:special --contains,--no-contains,--merged,--no-merged=?:special --points-at=:special " +
		"--sort,--format= --color,--column=? --no-color,--no-column,-i,--ignore-case"
)

// gitGlobals shows deny rules the command without its global options, and judges -c.
func gitGlobals(c *call) {
	if len(c.operands) == 0 {
		return
	}
	at := c.operands[0]
	if at > 1 {
		c.out.Plain = append(append(make([]Word, 0, 1+len(c.words)-at), c.words[0]), c.words[at:]...)
		if c.unlisted { // the subcommand may be the option's value
			c.marks |= opaque
		}
	}
	for _, v := range c.values {
		key, setting, _ := strings.Cut(v.text, "=")
		c.gitSetting(strings.ToLower(key), setting, unknown(key))
	}
	if c.marks&opaque != 0 {
		c.out.Uncertain = "the options of git can change what its subcommand means"
	}
}

// gitClone judges the settings that the new repository starts with.
func gitClone(c *call) {
	for _, v := range c.values {
		if key, setting, _ := strings.Cut(v.text, "="); namesProgram(strings.ToLower(key)) {
			c.runScript(strings.TrimPrefix(setting, "!"))
		}
	}
}

// namesProgram reports whether git runs the value of a setting.
func namesProgram(key string) bool {
	switch name := key[strings.LastIndexByte(key, '.')+1:]; name {
	case "pager", "editor", "fsmonitor", "external", "textconv", "askpass", "helper", "cmd", "driver", "program",
		"gitproxy", "uploadpack", "receivepack", "difffilter":
		return true
	default:
		return strings.HasSuffix(name, "command") || strings.HasPrefix(key, "pager.") || strings.HasPrefix(key, "filter.")
	}
}

func (c *call) gitSetting(key, setting string, computed bool) {
	section, _, _ := strings.Cut(key, ".")
	switch name := key[strings.LastIndexByte(key, '.')+1:]; {
	case computed || section == "include" || section == "includeif" || key == "help.autocorrect":
		c.marks |= opaque
	case section == "alias":
		c.marks |= opaque
		if script, ok := strings.CutPrefix(setting, "!"); ok {
			c.runScript(script)
		} else if c.words[c.operands[0]].Text == name && len(c.out.Runs) == 0 {
			c.runScript("git " + setting + " " + Join(c.words[c.operands[0]+1:]))
		}
	case section == "color" || section == "advice" || key == "core.quotepath" || key == "core.abbrev",
		name == "pager" && (setting == "cat" || setting == ""):
	case namesProgram(key):
		c.runScript(strings.TrimPrefix(setting, "!"))
	default:
		c.marks |= unsafe
	}
}

// gitListing tells the listing forms of branch and tag from those where an operand is a name to create.
func gitListing(c *call) {
	if len(c.operands) > 0 && c.marks&special == 0 {
		c.marks |= unsafe
	}
}

// gitRemoteName accepts a configured remote but no address, which could carry text away or name a program.
func gitRemoteName(c *call) {
	for _, v := range c.values {
		if !match.MadeOf(v.text, letters+digits+"_-") {
			c.marks |= unsafe
		}
	}
}

func gitReflog(c *call) {
	gitLog(c)
	for _, v := range c.values {
		if v.text == "expire" || v.text == "delete" || v.text == "drop" || v.text == "write" || unknown(v.text) || c.words[v.at].Glob {
			c.marks |= unsafe
		}
	}
}

// gitConfig reads one key, unless it is one that often holds a token.
func gitConfig(c *call) {
	keys := c.values
	if len(keys) == 2 && keys[0].text == "get" {
		keys = keys[1:]
	}
	if len(keys) == 0 || len(keys) > 1 && c.marks&special == 0 {
		c.marks |= unsafe
		return
	}
	key := keys[0]
	if !strings.Contains(key.text, ".") || unknown(key.text) || c.words[key.at].Glob ||
		ContainsAny(strings.ToLower(key.text), "token", "pass", "secret", "extraheader", "apikey", "api-key") {
		c.marks |= unsafe
	}
}
