package commands

import "slices"

// watchedRows are commands that allow rules treat as unknown programs. Their rows only show
// deny and ask rules, and safety checks, the paths that they name.
var watchedRows = []row{
	{names: "gzip gunzip bzip2 bunzip2 xz unxz pigz", is: watched, operands: "read...", then: compress,
		options: "-c,--stdout,--to-stdout,-k,--keep,-t,--test,-l,--list:special -r,--recursive:tree -S,--suffix,-T,--threads= --files,--files0=?names"},
	{names: "zstd unzstd zstdcat", is: watched, operands: "read...", options: "-o=write -D=read -r:tree --rm:inPlace"},
	{names: "sudoedit", is: watched, operands: "write...", options: "-u,--user,-g,--group,-h,--host,-p,--prompt,-C,-R,-r,-t,-T= -D,--chdir=dir"},

	{names: "git: rm", is: watched, operands: "remove...", options: "-r:tree --cached,-n,--dry-run:special --no-cached,--no-dry-run:other" + pathspecFile, then: gitSparesFiles},
	{names: "git: mv", is: watched, operands: "remove... write", options: "-n,--dry-run:special --no-dry-run:other", then: gitSparesFiles},
	{names: "git: restore", is: watched, operands: "write...", options: "-s,--source= -S,--staged:special -W,--worktree,--no-staged:other" + pathspecFile, then: gitSparesFiles},
	{names: "git: checkout", is: watched, operands: "write...", then: gitCheckout},
}

// Git prints the lines of such a file that name no path.
const pathspecFile = " --pathspec-from-file=read"

// gnuNames are GNU's programs as macOS installs them. Each is watched, with the row of its name without the g.
const gnuNames = "gcat ghead gtail gtac gnl gcut gpaste gsort guniq god gbase64 gwc gshuf " +
	"grm grmdir gunlink gcp gmv gln ginstall gtee gtouch gmkdir gchmod gchown gtruncate gshred gdd " +
	"genv gnice gnohup gstdbuf gtime gxargs"

// onlyWatch leaves what can only make a verdict stricter, and only by a rule or a safety check.
func (e *Effect) onlyWatch() {
	e.ReadOnly, e.Edits, e.ExactOnly, e.Uncertain, e.Filter.FollowLinks = false, false, false, "", false
	if !e.CriticalCheck { // under any path rule, an unknown operand would ask
		e.Operands = slices.DeleteFunc(e.Operands, func(o Operand) bool { return unknown(o.Path) })
	}
	for i := range e.Operands {
		e.Operands[i].Role = e.Operands[i].Role&^Destination | Unchecked
	}
	for i := range e.Runs {
		e.Runs[i].Transparent = false
	}
}

// compress replaces its files, unless an option keeps them.
func compress(c *call) {
	if len(c.operands) == 0 { // even with -r it reads its input
		c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return o.Word < 0 })
	} else if c.marks&special == 0 {
		c.marks |= inPlace
		c.deepen(c.out.Operands)
	}
}

// gitSparesFiles drops the operands of a dry run, or of a change to the index alone.
func gitSparesFiles(c *call) {
	if c.marks&(special|other) == special {
		c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return o.Role&Reads == 0 })
	}
}

// gitCheckout keeps the operands after --. One before it may be a branch.
func gitCheckout(c *call) {
	dashes := slices.IndexFunc(c.words, func(w Word) bool { return w.Text == "--" })
	c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return dashes < 0 || o.Word < dashes })
}
