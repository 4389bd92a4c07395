package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// system holds builtins and small programs that touch no file's content.
var system = []row{
	{names: "echo true false test [ expr sleep seq yes tr basename dirname :", is: readOnly | noOptions, operands: "text...", then: builtin},
	{names: `pwd whoami id groups uname nproc uptime free cal locale getconf tty who w users logname lscpu sw_vers vm_stat
		which whereis type df realpath readlink numfmt factor`, is: readOnly, operands: "text..."},
	{names: "printf", is: readOnly | inOrder, operands: "text...", options: "-v=:unsafe", then: printf},
	{names: "date", is: readOnly, operands: "value", then: date,
		options: "-d,--date,-v,-r,--reference,--rfc-3339= -f,--file=read -I,--iso-8601=? -s,--set=:unsafe -j:special"},
	{names: "hostname", is: readOnly | closed, options: "-a,-A,-d,-f,-i,-I,-s,--fqdn,--long,--short,--domain,--ip-address,--all-ip-addresses"},
	{names: "history", is: readOnly | closed, operands: "text"},
	{names: "help", is: readOnly, operands: "text..."},
	{names: "man", is: readOnly | closed, operands: "value...", options: "-a,-d,-f,-h,-k,-w -s,-S= -P,--pager=script -l,--local-file:unsafe:special", then: man},
	{names: "tput", is: readOnly | closed, operands: "value text...", options: "-T= -x,-V", then: tput},
	{names: "ps", is: readOnly, operands: "value...", then: ps,
		options: "-o,-O,-p,-q,-C,-G,-U,-t,--pid,--ppid,--sort,--format,--user,--cols,--width= -E:unsafe"},
	{names: "pgrep", is: readOnly, operands: "text...", options: "-F,--pidfile=read --signal=:unsafe"},
	{names: "lsof", is: readOnly, operands: "value...", options: "-i,-s,-c,-p,-u,-g,-d,-F=? -D=?:unsafe", then: lsof},
	{names: "netstat", is: readOnly, operands: "text...", options: "-z:unsafe"},
	{names: "ss", is: readOnly, operands: "text...", options: "-K,--kill:unsafe -D,--diag=write -F,--filter=read -f,--family,-A,--query="},
	{names: "ifconfig", is: readOnly | closed, operands: "text", options: "-a,-l,-s,-v"},
	{names: "ip", is: closed | singleDash, options: "-4,-6,-br,-brief,-c,-d,-j,-o,-p,-s"},
	{names: "ip: a addr address l link r route neigh", is: readOnly | closed},
	{names: "ip a: s show list", is: readOnly | closed, operands: "text..."},
	{names: "ip addr: s show list", is: readOnly | closed, operands: "text..."},
	{names: "ip address: s show list", is: readOnly | closed, operands: "text..."},
	{names: "ip l: show list", is: readOnly | closed, operands: "text..."}, // here s means set
	{names: "ip link: show list", is: readOnly | closed, operands: "text..."},
	{names: "ip r: show list get", is: readOnly | closed, operands: "text..."},
	{names: "ip route: show list get", is: readOnly | closed, operands: "text..."},
}

// builtin refuses the forms of test that evaluate a subscript, and with it a substitution.
func builtin(c *call) {
	if name := c.words[0].Text; name != "test" && name != "[" {
		return
	}
	for _, w := range c.words[1:] {
		if w.Text == "-v" || w.Text == "-R" {
			c.marks |= unsafe
		}
	}
}

// printf refuses %n, which sets a variable.
func printf(c *call) {
	if len(c.operands) == 0 {
		return
	}
	format := strings.ReplaceAll(c.words[c.operands[0]].Text, "%%", "")
	for found := true; found; {
		_, format, found = strings.Cut(format, "%")
		if strings.HasPrefix(strings.TrimLeft(format, digits+"-+ #.*'hlLjzt"), "n") {
			c.marks |= unsafe
		}
	}
}

// date sets the clock when given anything but a format.
func date(c *call) {
	for _, v := range c.values {
		if !strings.HasPrefix(v.text, "+") && c.marks&special == 0 {
			c.marks |= unsafe
		}
	}
}

// man shows a file, not a page, when given a slash or -l.
func man(c *call) {
	for _, v := range c.values {
		if unknown(v.text) {
			c.marks |= unsafe
		} else if strings.Contains(v.text, "/") || c.marks&special != 0 {
			c.marks |= unsafe
			c.take(peek, v)
		}
	}
}

func tput(c *call) {
	for _, v := range c.values {
		if v.text == "init" || v.text == "reset" || unknown(v.text) { // they run the terminal's programs
			c.marks |= unsafe
		}
	}
}

// ps prints other processes' environments with the BSD option e, or the column environ.
func ps(c *call) {
	for _, v := range c.values {
		previous := c.words[v.at-1].Text
		isColumns := v.at == 2 && match.MadeOf(previous, "auxwo") && strings.IndexByte(previous, 'o') == len(previous)-1
		if strings.ContainsAny(v.text, "eE") && !isColumns || unknown(v.text) {
			c.marks |= unsafe
		}
	}
	// After -x, which is no UNIX option, procps reads every cluster as BSD options.
	hasOption := func(letter string) bool {
		return slices.ContainsFunc(c.words[1:], func(w Word) bool {
			return IsFlag(w) && match.MadeOf(w.Text[1:], letters) && strings.Contains(w.Text, letter)
		})
	}
	if hasOption("e") && hasOption("x") || slices.ContainsFunc(c.words[1:], func(w Word) bool { return strings.Contains(w.Text, "env") }) {
		c.marks |= unsafe
	}
}

// lsof writes a file with +m.
func lsof(c *call) {
	for _, v := range c.values {
		if strings.HasPrefix(v.text, "+m") {
			c.marks |= unsafe
		}
	}
}
