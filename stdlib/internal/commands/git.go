package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// takeRevision records a word that may name a file: alone, as REV:path, or after a pathspec's magic.
func (c *call) takeRevision(arg argv.Value) {
	if path, excluded, ok := magicPath(arg.Text); ok {
		if !excluded {
			c.touch(argv.Value{At: arg.At, Text: path}, Reads|Unchecked|Revision)
		}
		return
	}
	path, ok := revisionPath(arg.Text)
	// A file's name may hold a colon.
	if !ok || strings.Contains(arg.Text[:len(arg.Text)-len(path)], "/") && !isComputed(arg.Text) {
		c.touch(arg, Reads|Unchecked)
	}
	if !ok {
		return
	}
	if len(path) > 1 && path[1] == ':' && arg.Text[0] == ':' { // :2:path, a stage of the index
		path = path[2:]
	}
	role := Reads | Unchecked | Revision
	if strings.HasPrefix(path, "./") || strings.HasPrefix(path, "../") {
		role &^= Revision
	}
	c.touch(argv.Value{At: arg.At, Text: path}, role)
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

// gitDiff compares any two files if one lies outside the repository, even without --no-index.
func (c *call) gitDiff() {
	paths := c.ownPaths()
	for i := range paths {
		if o := &paths[i]; o.Role&Revision == 0 && (o.Path != fact.Unknown || c.marks&spec.Recursive != 0) {
			o.Role &^= Unchecked
		}
	}
}

// gitGrep searches the whole tree if an operand is a revision with no path after it.
// One that names no file is taken for a revision when the files are looked at.
func (c *call) gitGrep() {
	paths := c.ownPaths()
	hasPathspec := c.Dashes > 0 && len(paths) > 0 && paths[len(paths)-1].Word > c.Dashes
	isWhole := false
	for i := range paths {
		switch o := &paths[i]; {
		case o.Word < 0 || c.Dashes > 0 && o.Word > c.Dashes:
		case c.Dashes == 0:
			o.Role |= MayBeRevision
			isWhole = isWhole || strings.Contains(o.Path, ":")
		case hasPathspec && match.MadeOf(o.Path, letters+digits+"_-/~^"):
			o.Path = "" // a plain revision, which the paths after "--" narrow
		default:
			isWhole = true
		}
	}
	c.dropEmptyPaths()
	c.gitPaths()
	if isWhole {
		c.out.Filter.Include = c.out.Filter.Include[:0]
		c.touch(argv.Value{At: -1, Text: "."}, Reads|Tree)
	}
}

// gitPaths reads the whole tree if an operand is a pattern of git's own.
func (c *call) gitPaths() {
	filter := &c.out.Filter
	var role Role
	isNarrow := true
	for _, o := range c.ownPaths() {
		isShellGlob := o.Word >= 0 && c.Words[o.Word].Glob
		if strings.ContainsAny(o.Path, "*?[") || strings.HasPrefix(o.Path, ":") {
			role = o.Role &^ MayBeRevision
		}
		// Git's star matches slashes too, so only the end of a pattern says what a file is called.
		ending := o.Path[max(0, strings.LastIndexByte(o.Path, '*')):]
		isExtension := ending[0] == '*' && match.MadeOf(ending[1:], letters+digits+"_.-")
		isNarrow = isNarrow && isExtension && !strings.Contains(o.Path, ":") && (!isShellGlob || o.Path == ending)
		filter.Include = append(filter.Include, ending)
	}
	if !isNarrow || c.marks&spec.Unknown != 0 {
		filter.Include = filter.Include[:0]
	}
	if role&(Reads|Lists) != 0 {
		c.touch(argv.Value{At: -1, Text: "."}, role)
		c.roots = append(c.roots[:0], Operand{Word: -1, Path: "."})
	}
}
