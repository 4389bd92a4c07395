package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// takeRevision records a word that may name a file: alone, as REV:path, or after a pathspec's magic.
func (c *call) takeRevision(arg argument) {
	if path, excluded, ok := magicPath(arg.text); ok {
		if !excluded {
			c.touch(argument{arg.at, path}, revision.role()|Revision)
		}
		return
	}
	path, ok := revisionPath(arg.text)
	if !ok || strings.Contains(arg.text[:len(arg.text)-len(path)], "/") && !unknown(arg.text) { // a file's name may hold a colon
		c.touch(arg, revision.role())
	}
	if !ok {
		return
	}
	if len(path) > 1 && path[1] == ':' && arg.text[0] == ':' { // :2:path, a stage of the index
		path = path[2:]
	}
	role := revision.role() | Revision
	if strings.HasPrefix(path, "./") || strings.HasPrefix(path, "../") {
		role &^= Revision
	}
	c.touch(argument{arg.at, path}, role)
}

// magicPath returns the path in :/path, :!path or :(top,exclude)path.
func magicPath(word string) (path string, excluded, ok bool) {
	if long, isLong := strings.CutPrefix(word, ":("); isLong {
		magic, path, closed := strings.Cut(long, ")")
		return path, strings.Contains(magic, "exclude") && !strings.Contains(magic, "attr"), closed
	}
	short, ok := strings.CutPrefix(word, ":")
	path = strings.TrimLeft(short, "/!^")
	magic := short[:len(short)-len(path)]
	return strings.TrimPrefix(path, ":"), strings.ContainsAny(magic, "!^"), ok && magic != ""
}

// revisionPath returns what follows the first colon outside braces, as in HEAD@{10:00}:path.
func revisionPath(word string) (string, bool) {
	depth := 0
	for i := range len(word) {
		switch {
		case word[i] == '{':
			depth++
		case word[i] == '}' && depth > 0:
			depth--
		case word[i] == ':' && depth == 0:
			return word[i+1:], true
		}
	}
	return "", false
}

// gitLog reads the files that it names only when it shows their changes.
func gitLog(c *call) {
	if c.marks&special == 0 {
		return
	}
	for _, v := range c.values {
		if _, isOperand := slices.BinarySearch(c.operands, v.at); isOperand {
			c.takeRevision(v)
		} else { // -L 1,5:path
			c.touch(argument{v.at, v.text[strings.LastIndexByte(v.text, ':')+1:]}, revision.role())
		}
	}
}

// gitDiff compares any two files if one lies outside the repository, even without --no-index.
func gitDiff(c *call) {
	for i := range c.out.Operands {
		if o := &c.out.Operands[i]; o.Role&Revision == 0 && (o.Path != fact.Unknown || c.marks&tree != 0) {
			o.Role &^= Unchecked
		}
	}
}

// gitGrep searches the whole tree if an operand is a pattern of git's own, or a revision with
// no path after it. One that names no file is taken for a revision when the files are looked at.
func gitGrep(c *call) {
	out := c.out
	out.Filter.SkipIgnored = c.marks&ignored == 0
	dashes := slices.IndexFunc(c.words, func(w Word) bool { return w.Text == "--" })
	isRevision := func(o Operand) bool { return o.Role&Tree != 0 && o.Word > 0 && o.Word < dashes }
	if n := len(out.Operands); n > 0 && out.Operands[n-1].Word > dashes && len(c.operands) > 0 && (c.marks&given != 0 || c.operands[0] < dashes) {
		out.Operands = slices.DeleteFunc(out.Operands, func(o Operand) bool { return isRevision(o) && match.MadeOf(o.Path, letters+digits+"_-/~^") })
	}
	whole, narrow := false, true
	for _, o := range out.Operands {
		if o.Role&Tree == 0 {
			continue
		}
		whole = whole || isRevision(o) || strings.ContainsAny(o.Path, "*?[:")
		// Git's star matches slashes too, so only the end of a pattern says what a file is called.
		ending := o.Path[max(0, strings.LastIndexByte(o.Path, '*')):]
		narrow = narrow && ending[0] == '*' && match.MadeOf(ending[1:], letters+digits+"_.-") && !strings.Contains(o.Path, ":") && !c.words[o.Word].Glob
		out.Filter.Include = append(out.Filter.Include, ending)
	}
	if !narrow || c.marks&unsafe != 0 {
		out.Filter.Include = out.Filter.Include[:0]
	}
	if whole {
		c.touch(argument{-1, "."}, Reads|Tree)
	}
}
