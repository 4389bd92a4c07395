package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// readers print files, or facts about them. An option that takes a value in GNU's version
// and none in BSD's is left out, so that the word after it is still judged as a file.
var readers = []row{
	{names: "cat rev bzcat md5 sum tsort", is: readOnly, operands: "read..."},
	{names: "zcat gzcat", is: readOnly, operands: "read...", options: "-r,--recursive:tree"},
	{names: "xzcat", is: readOnly, operands: "read...", options: "--files,--files0=?names"},
	{names: "zless zmore", operands: "peek..."},
	{names: "bat batcat", operands: "peek...", options: "--pager=script"},
	{names: "iconv", operands: "peek...", options: "-o,--output=poke"},
	{names: "sdiff diff3", operands: "peek...", options: "-o,--output=poke --diff-program=script"},
	{names: "colordiff", operands: "peek...", options: diffOptions, then: diff},
	{names: "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum shasum cksum", is: readOnly, operands: "read...",
		options: "-a,--algorithm="},
	{names: "head tail", is: readOnly | counts, operands: "read...", options: "-n,--lines,-c,--bytes,-s,--sleep-interval,--pid="},
	{names: "wc", is: readOnly, operands: "read...", options: "--files0-from=names"},
	{names: "tac", is: readOnly, operands: "read...", options: "-s,--separator="},
	{names: "nl", is: readOnly, operands: "read...", options: "-b,-d,-f,-h,-i,-l,-n,-s,-v,-w="},
	{names: "cut", is: readOnly, operands: "read...", options: "-b,--bytes,-c,--characters,-d,--delimiter,-f,--fields,--output-delimiter="},
	{names: "paste", is: readOnly, operands: "read...", options: "-d,--delimiters="},
	{names: "join", is: readOnly, operands: "read...", options: "-a,-e,-j,-o,-t,-v,-1,-2="},
	{names: "column", is: readOnly, operands: "read...", options: "-c,-s,--separator,-o,--output-separator,-N= -C,-E,-H,-O,-R,-S,-T,-W,-i,-l,-n,-p,-r=?"},
	{names: "fold fmt", is: readOnly, operands: "read...", options: "-w,--width= -p,-g,-d,-l,-t=?"},
	{names: "expand unexpand", is: readOnly, operands: "read...", options: "-t,--tabs="},
	{names: "comm pr", is: readOnly, operands: "read..."},
	{names: "cmp", is: readOnly, operands: "read...", options: "-i,--ignore-initial,-n,--bytes="},
	{names: "od", is: readOnly, operands: "read...", options: "-A,-j,-N,-t="},
	{names: "hexdump hd", is: readOnly, operands: "read...", options: "-e,-n,-s= -f,--format-file=read"},
	{names: "strings", is: readOnly, operands: "read...", options: "-n,-t,-e= -s,-T,-U=?", then: responseFiles},
	{names: "xxd", is: readOnly | singleDash | closed | inOrder, operands: "read write",
		options: "-a,-b,-C,-E,-e,-i,-p,-ps,-plain,-r,-u,-d -c,-cols,-g,-l,-len,-o,-s,-seek,-n,-R="},
	{names: "base64 base32", is: readOnly, operands: "read...", options: "-w,--wrap,-b,--break= --input=read -i=?read -o,--output=write"},
	{names: "less more", is: readOnly | closed, operands: "read...", options: "-N,-n,-R,-r,-S,-F,-X,-i,-I,-s,-E,-e -o,-O,--log-file,--LOG-FILE=write -k,--lesskey-file,--lesskey-src=read:unsafe", then: pager},
	{names: "uniq", is: readOnly, operands: "read write", options: "-f,--skip-fields,-s,--skip-chars,-w,--check-chars="},
	{names: "sort", is: readOnly, operands: "read...",
		options: "-k,--key,-t,--field-separator,-S,--buffer-size,--parallel,--batch-size,--sort= -o,--output=write " +
			"-T,--temporary-directory=:unsafe --compress-program=script --files0-from=names --random-source=read"},
	{names: "shuf", is: readOnly, operands: "read...", options: "-n,--head-count,-i,--input-range= -o,--output=write --random-source=read"},
	{names: "diff", is: readOnly, operands: "read...", options: diffOptions, then: diff},
	{names: "file", is: readOnly, operands: "read...",
		options: "-e,--exclude,-F,--separator,-P= -f,--files-from=names:unsafe -m,--magic-file=read:unsafe -C,--compile:unsafe"},
	{names: "stat", is: readOnly, operands: "list...", options: "-c,--format,--printf="},
	{names: "ls", is: readOnly | here, operands: "list...",
		options: "--ignore,--hide,--sort,--time,--time-style,--format,--width,--block-size="},
	{names: "tree", is: readOnly | here | fullNames, operands: "list...", then: treeOutput,
		options: "-L,-P,-I,-H,-T,--charset,--filelimit,--timefmt,--sort= -o=write -R:unsafe --fromfile,--fromtabfile:unsafe " +
			"--gitfile,--infofile,--hintro,--houtro=read"},
	{names: "du", is: readOnly, operands: "text...", options: "--files0-from,-X,--exclude-from=read"},
	{names: "sed gsed", is: readOnly | edits | closed, operands: "value read...", then: sed,
		options: "-n,--quiet,--silent,-E,-r,--regexp-extended,-s,--separate,-u,--unbuffered,-z,--null-data,--posix,--debug,--sandbox,--version " +
			"--help,--follow-symlinks --line-length= -e,--expression=value:given -f,--file=read:given:unsafe -i,-I,--in-place=?:inPlace"},
	{names: "awk gawk mawk nawk", is: readOnly | closed | inOrder, operands: "value read...", then: awk,
		options: "-F,--field-separator,-v,--assign= -e,--source=value:given -f,--file,-E=read:given:unsafe -i,--include=:unsafe:special " +
			"-W,-l,--load=:unsafe -o,--pretty-print,-p,--profile,-d,--dump-variables=?poke:unsafe --version"},
	{names: "jq", is: readOnly | fullNames, operands: "value read...", then: jq,
		options: "--indent= --arg,--argjson=:pair --slurpfile,--rawfile=read:pair -f,--from-file:given:unsafe " +
			"-L,--library-path=:unsafe --run-tests:given:unsafe"},
	{names: "yq", is: readOnly | closed | fullNames, operands: "value read...", then: yq,
		options: "-r,-e,-c,-y,-P,-N,-M,-C,--raw-output,--prettyPrint,--no-colors -o,--output-format,-p,--input-format,-I,--indent= " +
			"-i,--inplace,--in-place:inPlace --from-file=read:given:unsafe --version"},
}

// searchers look through trees.
var searchers = []row{
	{names: "grep egrep fgrep ggrep zgrep", is: readOnly, operands: "text read...", then: grep,
		options: `-e,--regexp=:given -f,--file=read:given -r,--recursive:tree -R,--dereference-recursive,-S:tree:follow
			-d,--directories=value -A,--after-context,-B,--before-context,-C,-m,--max-count,-D,--devices,-X= --context=?
			--binary --binary-files,--label,--group-separator=
			--include=include --exclude=exclude --exclude-dir=excludeDir --exclude-from=read:special`},
	{names: "rg", is: readOnly | recursive | here | skipsHidden | fullNames, operands: "text read...", then: ripgrep,
		options: `-e,--regexp=:given -f,--file=read:given:usesInput --files,--type-list:given:special -g,--glob=value --iglob=value:anyCase --glob-case-insensitive:anyCase
			-.,--hidden:hidden -u,--unrestricted:hidden:ignored -L,--follow:follow --ignore-file=read:hidden:ignored
			--no-ignore,--no-ignore-vcs,--no-ignore-dot,--no-ignore-parent,--no-ignore-exclude,--no-ignore-global:ignored
			--pre,--hostname-bin=script -t,--type=fileType:hidden --type-add=:hidden:other
			-A,--after-context,-B,--before-context,-C,--context,-m,--max-count,-d,--max-depth,--maxdepth,-M,--max-columns=
			-T,--type-not,--type-clear,-r,--replace,-E,--encoding,-j,--threads,--color,--colors,--sort,--sortr,--engine=
			--max-filesize,--pre-glob,--path-separator,--context-separator,--field-context-separator,--field-match-separator=
			--dfa-size-limit,--regex-size-limit,--hyperlink-format,--generate=`},
	{names: "fd fdfind", is: readOnly | here | fullNames, operands: "text list...", then: fd,
		options: `-x,--exec,-X,--exec-batch:unsafe:special --search-path=list -C,--base-directory=dir --ignore-file=read
			-d,--max-depth,--min-depth,--exact-depth,-t,--type,-e,--extension,-E,--exclude,-S,--size,-o,--owner,-c,--color=
			-j,--threads,--changed-within,--changed-before,--max-results,--path-separator,--format,--and=`},
	{names: "find gfind", is: readOnly | noOptions, operands: "text...", then: find},
}

// writers change files.
var writers = []row{
	{names: "mkdir", is: edits, operands: "write...", options: "-m,--mode=", then: makeParents},
	{names: "touch", is: edits, operands: "write...", options: "-d,--date,-t,-A,--time= -r,--reference=list"},
	{names: "rm", is: edits | critical, operands: "remove...", options: "-r,-R,--recursive:tree", then: removeTree},
	{names: "rmdir", is: edits | critical, operands: "remove..."},
	{names: "unlink", operands: "remove..."},
	{names: "cp", is: edits | closed, operands: "read... dest", then: copyOnto,
		options: copyOptions + ` -r,-R,--recursive,-a,--archive:tree -L,--dereference:follow -H,-P,--no-dereference,-d,-p,-x,-c
			--preserve,--reflink=? --no-preserve,--sparse= -T,--no-target-directory,--parents:unsafe:special`},
	{names: "mv", is: edits | closed | recursive, operands: "remove... dest", options: copyOptions},
	{names: "ln", operands: "peek... dest", options: "-t,--target-directory=dest -S,--suffix="},
	{names: "install", operands: "read... dest", then: install,
		options: "-t,--target-directory=dest -m,--mode,-o,--owner,-g,--group,-S,--suffix= -d,--directory:special --strip --strip-program=script"},
	{names: "tee", operands: "write..."},
	{names: "chmod", operands: "text write...", options: "-R,--recursive:tree --reference=list:given -r,-w,-x,-X,-s,-t,-u,-g,-o,-a," + numbers + ":given"},
	{names: "chown chgrp", operands: "text write...", options: "-R,--recursive:tree --reference=list:given --from="},
	{names: "truncate", operands: "write...", options: "-s,--size= -r,--reference=list"},
	{names: "shred", operands: "write...", options: "-n,--iterations,-s,--size= --random-source=read"},
	{names: "dd", is: noOptions, operands: "value...", then: dd},
}

const diffOptions = "--no-dereference:special -x,--exclude=exclude -X,--exclude-from,--from-file,--to-file=read " +
	"-C,-U,-D,-F,-I,--ignore-matching-lines,-L,--label,-S,-W,--width="

const copyOptions = "-f,--force,-i,--interactive,-n,--no-clobber,-u,-v,--verbose --update=? " +
	"-t,--target-directory=dest -S,--suffix=:unsafe"

// responseFiles adds the files that binutils read further arguments from.
func responseFiles(c *call) {
	for at, w := range c.words {
		if name, ok := strings.CutPrefix(w.Text, "@"); ok {
			c.marks |= unsafe
			c.touch(argument{at, name}, Reads)
		}
	}
}

// pager refuses +command, with which less runs anything.
func pager(c *call) {
	for _, at := range c.operands {
		if strings.HasPrefix(c.words[at].Text, "+") {
			c.marks |= unsafe
		}
	}
}

// diff compares the files directly inside two directories even without -r, through links,
// and its exclusions hold for directories too.
func diff(c *call) {
	c.out.Filter.FollowLinks = c.marks&special == 0
	c.out.Filter.ExcludeDirs = c.out.Filter.Exclude
	for i := range c.out.Operands {
		c.out.Operands[i].Role |= Tree
	}
}

// treeOutput finds -o and -R anywhere in a cluster: tree takes every value from the next
// word and reads on, so -Lo 2 out writes out.
func treeOutput(c *call) {
	for _, w := range c.words[1:] {
		if len(w.Text) > 1 && w.Text[0] == '-' && w.Text[1] != '-' && strings.ContainsAny(w.Text, "oR") {
			c.marks |= unsafe
		}
	}
}

// removeTree assumes that a word that may be an option is -r.
func removeTree(c *call) {
	if c.spills {
		c.marks |= tree
		c.deepen(c.out.Operands)
	}
}

// copyOnto takes all of the destination as written, where -T or --parents put the copy elsewhere in it.
func copyOnto(c *call) {
	for _, o := range c.out.Operands {
		if c.marks&special != 0 && o.Role&Destination != 0 {
			c.touch(argument{o.Word, o.Path}, Writes|Tree)
			return
		}
	}
}

// makeParents adds the directories that a path leaves again: mkdir -p a/../b makes a too.
func makeParents(c *call) {
	const mostDetours = 32
	for _, o := range c.out.Operands {
		path := o.Path + "/"
		if strings.Count(path, "/..") > mostDetours {
			c.touch(argument{-1, fact.Unknown}, Writes)
			continue
		}
		for end := strings.LastIndex(path, "/../"); end > 0; end = strings.LastIndex(path[:end+1], "/../") {
			if dir := path[:end]; strings.Trim(dir, "./") != "" && !strings.HasSuffix(dir, "/..") {
				c.touch(argument{o.Word, dir}, Writes)
			}
		}
	}
}

func install(c *call) {
	if c.marks&special != 0 {
		c.out.Operands = c.out.Operands[:0]
		for _, at := range c.operands {
			c.take(write, argument{at, c.words[at].Text})
		}
		makeParents(c)
	}
}

func dd(c *call) {
	for _, v := range c.values {
		switch key, path, _ := strings.Cut(v.text, "="); key {
		case "if":
			c.touch(argument{v.at, path}, Reads|Unchecked)
		case "of":
			c.touch(argument{v.at, path}, Writes)
		}
	}
}
