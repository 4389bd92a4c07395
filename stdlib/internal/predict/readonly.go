package predict

import (
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/languages"
)

// onlyReads reports whether the host lets a command run with no rule.
func (p *program) onlyReads(name string, arguments []commands.Word) bool {
	switch {
	case name == "jq":
		return len(arguments) > 0 && !p.exactOnly.fits(arguments) && !slices.ContainsFunc(arguments, mentionsEnv)
	case name == "find":
		return !hasWord(arguments, "!")
	case p.is&harmless != 0:
		return true
	case p.readOnly.fits(arguments):
		return name != "sed" || !slices.ContainsFunc(arguments, looksExpanded)
	case slices.ContainsFunc(arguments, looksExpanded):
		return false
	}
	for depth := min(2, len(arguments)); depth >= 0; depth-- {
		command := commands.Join(append([]commands.Word{{Text: name}}, arguments[:depth]...))
		if flags := flagsByCommand()[command]; flags != nil {
			operands, ok := flags.check(name, arguments[depth:])
			return ok && operandsOnlyRead(command, arguments, operands)
		}
	}
	return false
}

// MayApprove reports whether the host lets some command run with no rule, in some mode, that has this program and
// these subcommands.
func MayApprove(path []string) bool {
	p := programNamed(path[0])
	if p.is&harmless != 0 || p.edits != "" || p.skipped != "" || path[0] == "jq" || path[0] == "find" {
		return true
	}
	if path[0] == "docker" && len(path) > 2 && (path[2] == "ls" || path[2] == "logs" || path[2] == "inspect") {
		return true // the host knows these by their short names
	}
	for depth := range min(3, len(path)) {
		if flagsByCommand()[strings.Join(path[:depth+1], " ")] != nil {
			return true
		}
	}
	return p.readOnly != "" && (len(path) == 1 || path[0] != "docker" || path[1] == "ps" || path[1] == "images")
}

func mentionsEnv(w commands.Word) bool {
	return languages.Mentions(strings.ReplaceAll(w.Text, ".", " "), []string{"env", "ENV"})
}

// looksExpanded reports whether the host suspects a word of an expansion, even if it is quoted.
func looksExpanded(w commands.Word) bool {
	hasBraces := strings.Contains(w.Text, "{") && (strings.Contains(w.Text, ",") || strings.Contains(w.Text, ".."))
	return hasBraces || strings.ContainsAny(w.Text, "$`\n") || strings.Contains(w.Text, "%G")
}

// operandsOnlyRead rejects the operands that make a listing command change something.
func operandsOnlyRead(command string, arguments, operands []commands.Word) bool {
	switch command {
	case "git branch", "git tag":
		lists := func(w commands.Word) bool { return match.List("-l,--list,--merged,--no-merged").Has(w.Text) }
		return len(operands) == 0 || slices.ContainsFunc(arguments, lists)
	case "git remote", "git ls-remote", "hostname":
		return len(operands) == 0
	case "git remote show":
		return hasWord(arguments, "-n")
	case "git reflog":
		return len(operands) == 0 || operands[0].Text == "show" || commands.IsFlag(arguments[1])
	case "xargs":
		return len(operands) == 0 || programNamed(operands[0].Text).is&feedable != 0
	case "date":
		return !slices.ContainsFunc(operands, func(w commands.Word) bool { return !strings.HasPrefix(w.Text, "+") })
	case "ps":
		return !slices.ContainsFunc(operands, func(w commands.Word) bool {
			return match.MadeOf(w.Text, match.Letters) && strings.Contains(w.Text, "e")
		})
	}
	return true
}

// flagSet gives each flag's kind of value: '=' for any, '#' for a number, or ' ' for none.
type flagSet map[string]byte

var flagsByCommand = sync.OnceValue(func() map[string]flagSet {
	byCommand := map[string]flagSet{}
	for _, row := range flagRows {
		for command := range strings.SplitSeq(row.names, ",") {
			if byCommand[command] == nil {
				byCommand[command] = flagSet{}
			}
			for flag := range strings.FieldsSeq(row.flags) {
				name := strings.TrimRight(flag, "=#")
				byCommand[command][name] = (flag + " ")[len(name)]
			}
		}
	}
	return byCommand
})

// check reports whether every flag is listed and has its value, and returns the operands.
func (flags flagSet) check(name string, words []commands.Word) (operands []commands.Word, ok bool) {
	for i := 0; i < len(words); i++ {
		flag, value, attached := strings.Cut(words[i].Text, "=")
		switch kind := flags[flag]; {
		case words[i].Text == "--":
			return append(operands, words[i+1:]...), true
		case !commands.IsFlag(words[i]) && name == "xargs":
			return words[i:], true
		case !commands.IsFlag(words[i]):
			operands = append(operands, words[i])
		case kind == 0 && !attached && flags.isShorthand(name, flag), kind == ' ' && !attached:
		case kind == 0, kind == ' ', !attached && i+1 == len(words):
			return nil, false
		default:
			if !attached {
				i++
				value = words[i].Text
			}
			if kind == '#' && !match.MadeOf(value, match.Digits) || strings.HasPrefix(value, "-") && flag != "--sort" {
				return nil, false
			}
		}
	}
	return operands, true
}

// isShorthand accepts git's -5, the -A3 of grep and rg, and a cluster of flags that take no value.
func (flags flagSet) isShorthand(name, flag string) bool {
	switch {
	case name == "git" && match.MadeOf(flag[1:], match.Digits):
		return true
	case match.MadeOf(flag[2:], match.Digits) && programNamed(name).is&scripted != 0:
		return flags[flag[:2]] > ' '
	}
	return !strings.ContainsFunc(flag[1:], func(letter rune) bool { return flags["-"+string(letter)] != ' ' })
}
