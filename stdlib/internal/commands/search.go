package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

func grep(c *call) {
	for _, v := range c.values {
		if v.text != "skip" && v.text != "read" && c.marks&tree == 0 { // -d recurse
			c.marks |= tree
			c.bind()
		}
	}
	if slices.ContainsFunc(c.words, isUgrepAction) {
		c.marks |= unsafe
	}
	// GNU's --context takes the next word and BSD's does not, so there may be no file operand.
	if detached := count(c.words, "--context"); c.marks&tree != 0 && detached > 0 && len(c.operands) <= detached+1 {
		c.touch(argument{-1, "."}, Reads|Tree)
	}
	// Of --include and --exclude the last match wins, and a file that matches neither is
	// read unless the first is an --include. So only the usual order narrows the search.
	filter := &c.out.Filter
	if len(filter.Include) > 0 && (len(filter.Exclude) > 0 || c.marks&special != 0) {
		filter.Exclude = nil
		first := slices.IndexFunc(c.words, func(w Word) bool {
			return strings.HasPrefix(w.Text, "--inc") || strings.HasPrefix(w.Text, "--exclude") && !strings.HasPrefix(w.Text, "--exclude-dir")
		})
		if first < 0 || !strings.HasPrefix(c.words[first].Text, "--inc") {
			filter.Include = nil
		}
	}
	if slices.ContainsFunc(filter.Include, unknown) {
		filter.Include = nil
	}
}

// isUgrepAction finds the options with which ugrep, often installed as grep, runs or writes something.
// They are not in the row, where they would make every unknown pattern unsafe.
func isUgrepAction(w Word) bool {
	name, _, _ := strings.Cut(w.Text, "=")
	return name == "--filter" || name == "--pager" || name == "--view" || name == "--config" || name == "--save-config"
}

func count(words []Word, text string) (n int) {
	for _, w := range words {
		if w.Text == text {
			n++
		}
	}
	return n
}

func fd(c *call) {
	if c.marks&special == 0 {
		return
	}
	isExec := func(w Word) bool {
		return w.Text == "-x" || w.Text == "-X" || w.Text == "--exec" || w.Text == "--exec-batch"
	}
	at := slices.IndexFunc(c.words, isExec)
	if at < 0 || at+1 == len(c.words) || count(c.words[:len(c.words)-1], ";") > 0 { // options go on after a semicolon
		c.marks |= opaque
	}
	if at < 0 || at+1 == len(c.words) {
		return
	}
	c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return o.Word > at })
	c.out.Runs = append(c.out.Runs, Run{Words: Replaced(c.words[at+1:], "{}", fact.Unknown), MoreWords: true})
}

// find reads starting points and then an expression, whose actions may write or run.
func find(c *call) {
	i := 1
	for i < len(c.words) && isFindOption(c.words[i].Text) {
		if c.words[i].Text == "-D" && i+1 < len(c.words) && match.MadeOf(c.words[i+1].Text, letters+",") {
			i++
		}
		i++
	}
	found := "./" + fact.Unknown // what {} stands for
	for first := i; i < len(c.words) && !startsExpression(c.words[i].Text); i++ {
		if mayBeOption(c.words[i]) {
			c.marks |= unsafe
		}
		c.take(list, argument{i, c.words[i].Text})
		if found = fact.Unknown; i == first && !c.words[i].Glob {
			found = strings.TrimSuffix(c.words[i].Text, "/") + "/" + fact.Unknown
		}
	}
	if len(c.out.Operands) == 0 {
		c.take(list, argument{-1, "."})
	}
	for ; i < len(c.words); i++ {
		i = c.findPrimary(i, found)
	}
}

func isFindOption(word string) bool {
	return word == "--" || strings.HasPrefix(word, "-O") || len(word) > 1 && word[0] == '-' && match.MadeOf(word[1:], "DHLPEXdsx")
}

func startsExpression(word string) bool {
	return len(word) > 1 && word[0] == '-' || word == "(" || word == "!"
}

// findPrimary reads the test or action at i, and returns the index of its last word.
func (c *call) findPrimary(i int, found string) int {
	w := c.words[i]
	next := argument{text: ""}
	if i+1 < len(c.words) {
		next = argument{i + 1, c.words[i+1].Text}
	}
	if isFindExec(w) {
		return c.findExec(i, found)
	}
	switch w.Text {
	case "-delete", "-rm":
		c.touch(argument{-1, found}, Removes|NoFollow)
	case "-fprint", "-fprint0", "-fprintf", "-fls":
		c.take(write, next)
	case "-files0-from":
		c.take(read, next)
	case "-f": // a starting point, on BSD
		c.take(list, next)
		return i + 1
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename", "-regex", "-iregex", "-lname", "-ilname",
		"-type", "-maxdepth", "-mindepth", "-size", "-perm", "-user", "-group", "-printf", "-newer", "-newermt",
		"-mtime", "-mmin", "-atime", "-amin", "-ctime", "-cmin":
		// After a primary that this list lacks, w may be its value, and the next word an action.
		if next.at > 0 && (c.words[i+1].Splits || c.words[i+1].Glob && mayBeOption(c.words[i+1])) {
			c.marks |= unsafe
		}
		if c.unlisted {
			return i
		}
		return i + 1
	case "(", ")", "!", "-not", "-o", "-or", "-a", "-and", "-print", "-print0", "-prune", "-empty", "-depth":
		return i
	default:
		c.unlisted = true
		if mayBeOption(w) || w.Text != "" && w.Text[0] == '-' && (w.Glob || unknown(w.Text)) {
			c.marks |= unsafe
		}
		return i
	}
	c.marks |= unsafe
	c.out.ExactOnly = true
	return i
}

func isFindExec(w Word) bool {
	return w.Text == "-exec" || w.Text == "-execdir" || w.Text == "-ok" || w.Text == "-okdir"
}

func (c *call) findExec(i int, found string) int {
	c.marks |= unsafe
	c.out.ExactOnly = true
	end := i + 1
	for end < len(c.words) && c.words[end].Text != ";" && (c.words[end].Text != "+" || c.words[end-1].Text != "{}") {
		end++
	}
	// This -exec may be the value of a primary, and a later one the action.
	if slices.ContainsFunc(c.words[i+1:end], isFindExec) {
		c.marks |= opaque
	}
	if end > i+1 {
		run := Run{Words: Replaced(c.words[i+1:end], "{}", found)}
		if strings.HasSuffix(c.words[i].Text, "dir") {
			run.Dir = fact.Unknown
		}
		c.out.Runs = append(c.out.Runs, run)
	}
	return end
}
