package agent

import "strings"

// SplitRules reads lists of rules as the agent's command line takes them: with commas or spaces between.
func SplitRules(lists []string) []string {
	var rules []string
	for _, list := range lists {
		rules = append(rules, splitList(list)...)
	}
	return rules
}

// splitList splits at the commas and spaces that are outside parentheses.
func splitList(list string) []string {
	var rules []string
	depth, start := 0, 0
	for i := 0; i <= len(list); i++ {
		switch {
		case i >= len(list) || depth == 0 && strings.IndexByte(", \t\r\n", list[i]) >= 0:
			if start < i {
				rules = append(rules, list[start:i])
			}
			start = i + 1
		case list[i] == '\\' && i+1 < len(list):
			i++
		case list[i] == '(':
			depth++
		case list[i] == ')':
			depth = max(depth-1, 0)
		}
	}
	return rules
}
