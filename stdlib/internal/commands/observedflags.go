package commands

import (
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
)

// seenReadOnly reports whether the host lets a command run with no rule.
func seenReadOnly(name string, arguments []Word, seen *profile.Observed) bool {
	switch {
	case name == "jq":
		return len(arguments) > 0 && !fits(seen.ExactOnlyForms, name, arguments) &&
			!slices.ContainsFunc(arguments, func(w Word) bool { return mentions(strings.ReplaceAll(w.Text, ".", " "), []string{"env", "ENV"}) })
	case name == "find":
		return !slices.ContainsFunc(arguments, func(w Word) bool { return w.Text == "!" })
	case listed(seen.AnyArguments, name):
		return true
	case fits(seen.Forms, name, arguments):
		return name != "sed" || !slices.ContainsFunc(arguments, looksExpanded)
	case slices.ContainsFunc(arguments, looksExpanded):
		return false
	case name == "xargs":
		operands, ok := checkFlags(name, arguments, parseFlags(seen.XargsFlags), true)
		return ok && (len(operands) == 0 || listed(seen.XargsTargets, operands[0].Text))
	}
	for depth := min(2, len(arguments)); depth >= 0; depth-- {
		command := join(append([]Word{{Text: name}}, arguments[:depth]...))
		if flags := flagsOf(seen)[command]; flags != nil {
			operands, ok := checkFlags(family(name, seen), arguments[depth:], flags, false)
			return ok && operandsOnlyRead(command, arguments, operands, seen)
		}
	}
	return false
}

// looksExpanded reports whether the host suspects a word of an expansion, even if it is quoted.
func looksExpanded(w Word) bool {
	return containsAny(w.Text, "$", "`", "\n", "%G") || strings.Contains(w.Text, "{") && containsAny(w.Text, ",", "..")
}

// operandsOnlyRead rejects the operands that make a listing command change something.
func operandsOnlyRead(command string, arguments, operands []Word, seen *profile.Observed) bool {
	if flags, ok := seen.OperandsNeed[command]; ok {
		return len(operands) == 0 || slices.ContainsFunc(arguments, func(w Word) bool { return listed(flags, w.Text) })
	}
	switch command {
	case "git remote show":
		return count(arguments, "-n") > 0
	case "git reflog":
		return len(operands) == 0 || operands[0].Text == "show" || isFlag(arguments[1])
	case "date":
		return !slices.ContainsFunc(operands, func(w Word) bool { return !strings.HasPrefix(w.Text, "+") })
	case "ps":
		return !slices.ContainsFunc(operands, func(w Word) bool { return match.MadeOf(w.Text, letters) && strings.Contains(w.Text, "e") })
	}
	return true
}

// flagValues gives each flag's kind of value: '=' for any, '#' for a number, or ' ' for none.
type flagValues map[string]byte

var flagTables sync.Map

func flagsOf(seen *profile.Observed) map[string]flagValues {
	tables, ok := flagTables.Load(seen)
	if !ok {
		byCommand := map[string]flagValues{}
		for _, row := range seen.Flagged {
			for name := range strings.SplitSeq(row.Names, ",") {
				byCommand[name] = parseFlags(row.Flags)
			}
		}
		tables, _ = flagTables.LoadOrStore(seen, byCommand)
	}
	return tables.(map[string]flagValues)
}

func parseFlags(list string) flagValues {
	flags := flagValues{}
	for flag := range strings.FieldsSeq(list) {
		name := strings.TrimRight(flag, "=#")
		flags[name] = (flag + " ")[len(name)]
	}
	return flags
}

// checkFlags reports whether every flag is listed and has its value, and returns the operands.
func checkFlags(name string, words []Word, flags flagValues, stopAtOperand bool) (operands []Word, ok bool) {
	for i := 0; i < len(words); i++ {
		flag, value, attached := strings.Cut(words[i].Text, "=")
		switch kind := flags[flag]; {
		case words[i].Text == "--":
			return append(operands, words[i+1:]...), true
		case !isFlag(words[i]) && stopAtOperand:
			return words[i:], true
		case !isFlag(words[i]):
			operands = append(operands, words[i])
		case kind == 0 && !attached && isShorthand(name, flag, flags):
		case kind == 0, kind == ' ' && attached:
			return nil, false
		case kind != ' ':
			if !attached {
				if i++; i == len(words) {
					return nil, false
				}
				value = words[i].Text
			}
			if kind == '#' && !match.MadeOf(value, digits) || strings.HasPrefix(value, "-") && flag != "--sort" {
				return nil, false
			}
		}
	}
	return operands, true
}

// isShorthand accepts git's -5, grep's -A3, and a cluster of flags that take no value.
func isShorthand(name, flag string, flags flagValues) bool {
	switch {
	case name == "git" && match.MadeOf(flag[1:], digits):
		return true
	case (name == "grep" || name == "rg") && len(flag) > 2 && match.MadeOf(flag[2:], digits):
		return flags[flag[:2]] > ' '
	}
	return !strings.ContainsFunc(flag[1:], func(letter rune) bool { return flags["-"+string(letter)] != ' ' })
}
