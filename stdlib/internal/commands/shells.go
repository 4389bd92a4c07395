package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// shell reads a shell's own arguments, which getopt's rules do not fit: options may start
// with a plus, and -c and -o take later words while their cluster goes on.
func shell(c *call) {
	name := c.words[0].Text
	var letters string
	i := 1
	for ; i < len(c.words); i++ {
		word := c.words[i].Text
		if word == "--" || word == "-" {
			i++
			break
		}
		if word == "" || word[0] != '-' && word[0] != '+' {
			break
		}
		if strings.HasSuffix(name, "bash") && letters == "" {
			word = bashLongOption(word)
		}
		before, after, _ := strings.Cut(word, "o")
		switch {
		case unknown(word):
			c.marks |= opaque
		case word == "--version" || word == "--help":
			c.out.ReadOnly = len(c.words) == 2
			return
		case word == "--rcfile" || word == "--init-file" || word == "--emulate":
			i++
		case word == "--command":
			letters += "c"
		case strings.HasPrefix(word, "--"):
		case after != "" && (strings.HasSuffix(name, "zsh") || strings.HasSuffix(name, "ksh")): // -oerrexit
			letters += before
		default:
			letters += word
			i += strings.Count(word, "o") + strings.Count(word, "O")
		}
	}
	switch {
	case i < len(c.words) && strings.Contains(letters, "c"):
		c.runScript(c.words[i].Text)
	case i < len(c.words) && !strings.Contains(letters, "s"):
		c.out.RunsStdin = true
		c.take(peek, argument{i, c.words[i].Text})
		if mayBeOption(c.words[i]) && (c.words[i].Splits || c.words[i].Text == fact.Unknown && i+1 < len(c.words)) {
			c.marks |= opaque // it may be -c
		}
		if strings.HasSuffix(name, "ksh") {
			c.runMissingScript(c.words[i:])
		}
	default:
		c.out.RunsStdin = true
	}
}

// runMissingScript adds what ksh93 does when its script is no file: it runs the name as shell text.
func (c *call) runMissingScript(words []Word) {
	switch name := words[0]; {
	case name.Glob || unknown(name.Text):
	case match.MadeOf(name.Text, letters+digits+"_-./"):
		c.out.Runs = append(c.out.Runs, Run{Words: words})
	default:
		c.runScript(name.Text)
	}
}

// bashLongOption spells with two dashes a long option that bash also takes with one.
func bashLongOption(word string) string {
	switch word {
	case "-rcfile", "-init-file":
		return "--rcfile"
	case "-login", "-posix", "-noprofile", "-norc", "-noediting", "-verbose", "-restricted":
		return "--login"
	}
	return word
}

func fish(c *call) {
	if c.marks&query != 0 {
		alone(c)
		return
	}
	if c.out.RunsStdin = c.marks&special == 0; !c.out.RunsStdin {
		c.out.Operands = c.out.Operands[:0] // they are the script's arguments
	} else if c.spills {
		c.marks |= opaque // it may be -c
	}
}
