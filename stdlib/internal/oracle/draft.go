package oracle

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// drafted is an option as a program's help shows it.
type drafted struct {
	spellings []string
	arity     Arity
	optional  bool
}

// Draft returns the options of a real command as the lines of a spec. With probe it asks the program which take
// a value, which is slower but surer than its help.
func (s *Sandbox) Draft(command []string, probe bool) (string, error) {
	var options []drafted
	for _, request := range [][]string{{"--help-all"}, {"-h"}, {"--help"}, {"--help", "all"}, {"-help"}} {
		if found := parseHelp(s.Run(slices.Concat(command, request)).Output); len(found) > len(options) {
			options = found
		}
		if command[0] == "git" && len(options) > 0 { // its --help is a manual, with other commands' options in it
			break
		}
	}
	if len(options) == 0 {
		return "", errors.New("the help of " + strings.Join(command, " ") + " shows no options")
	}
	if probe {
		options = inParallel(options, func(o drafted) drafted {
			name := o.spellings[len(o.spellings)-1]
			if answer := s.Ask(Probe{Command: command, Option: name, Main: name, Want: o.arity}); answer != Unclear {
				o.arity, o.optional = answer, o.optional && answer == Flag
			}
			return o
		})
	}
	var flags, valued []string
	for _, o := range options {
		switch word := strings.Join(o.spellings, "|"); {
		case o.optional:
			valued = append(valued, word+"[=text]")
		case o.arity == TakesValue:
			valued = append(valued, word+"=text")
		default:
			flags = append(flags, word)
		}
	}
	return optionLines(flags) + optionLines(valued), nil
}

func optionLines(words []string) string {
	const width = 116
	var text, line string
	for _, word := range words {
		if len(line)+len(word) > width {
			text, line = text+line+"\n", ""
		}
		if line == "" {
			line = "options"
		}
		line += " " + word
	}
	if line != "" {
		text += line + "\n"
	}
	return text
}

var (
	// optionLine is the start of a line of help, up to the two blanks before its description.
	optionLine = regexp.MustCompile(`^\s{0,12}(-{1,2}[\w\[?.#@:](?:\S| \S|,\s+-)*)`)
	spelling   = regexp.MustCompile(`(?:^|[ ,|/]\s*)(-{1,2}(?:\[no-\])?[\w?.#@:][\w.+-]*)`)
	// A value is shown in brackets, in capitals, after "=", or as the name of a type.
	valueAfter = regexp.MustCompile(`^(=\S| ?<| [A-Z{"'][^a-z]|^ [A-Z]$| [a-z][\w\[\]|:=-]*(,|$|\[))`)
	defaultOff = regexp.MustCompile(`^=(false|true):?$`)
)

// parseHelp finds the options in a help text.
func parseHelp(help string) []drafted {
	var options []drafted
	seen := map[string]bool{}
	for line := range strings.Lines(help) {
		found := optionLine.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		head, option := found[1], drafted{arity: Flag}
		for _, at := range spelling.FindAllStringSubmatchIndex(head, -1) {
			name, rest := strings.Replace(head[at[2]:at[3]], "[no-]", "", 1), head[at[3]:]
			if name = strings.TrimRight(name, "."); len(name) > 1 && !seen[name] {
				option.spellings, seen[name] = append(option.spellings, name), true
			}
			switch {
			case strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, " [<") || strings.HasPrefix(rest, " [="):
				option.optional = true
			case valueAfter.MatchString(rest) && !defaultOff.MatchString(rest):
				option.arity = TakesValue
			}
			hasComma := strings.Contains(rest, ", -") || strings.HasPrefix(rest, ",")
			if !hasComma && !strings.HasPrefix(strings.TrimLeft(rest, " |/"), "-") {
				break // what follows is the description
			}
		}
		if option.spellings != nil {
			options = append(options, option)
		}
	}
	return options
}
