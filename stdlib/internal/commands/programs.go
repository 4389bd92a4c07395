package commands

import (
	"slices"
	"strings"
)

// awk looks in the program for anything that could write, run or print the environment.
// It does not tell code from strings, so it errs towards asking.
func awk(c *call) {
	for _, v := range c.values {
		program := v.text
		if awkRuns(program) {
			c.out.ExactOnly = true
		}
		_, output, _ := strings.Cut(program, "print")
		output = strings.ReplaceAll(strings.ReplaceAll(output, "||", ""), ">=", "")
		if c.out.ExactOnly || c.words[v.at].Glob || unknown(program) || strings.ContainsAny(output, ">|") ||
			containsAny(program, "getline", "ENVIRON", "ARGV", "SYMTAB", "extension", "@", "\\\n") {
			c.marks |= unsafe
		}
	}
	c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool {
		name, _, assignment := strings.Cut(o.Path, "=")
		return assignment && madeOf(name, letters+"_")
	})
	for _, o := range c.out.Operands {
		if strings.HasPrefix(o.Path, "/inet") {
			c.marks |= unsafe
		}
	}
	if c.marks&special != 0 { // -i inplace
		c.marks |= inPlace
		c.deepen(c.out.Operands)
	}
}

// awkRuns reports whether the program calls system.
func awkRuns(program string) bool {
	for {
		_, after, found := strings.Cut(program, "system")
		if !found || strings.HasPrefix(strings.TrimLeft(after, " \t\\\n"), "(") {
			return found
		}
		program = after
	}
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func jq(c *call) { c.refuseFunctions("env", "ENV", "import", "include", "modulemeta") }

func yq(c *call) {
	c.refuseFunctions("env", "ENV", "strenv", "envsubst", "eval", "system", "import", "include",
		"load", "load_str", "load_xml", "load_props", "load_base64", "strload", "str_load", "xml_load", "loadstr", "loadxml", "loadprops")
	for _, v := range c.values {
		if v.text == "e" || v.text == "ea" { // the program is then the next word
			c.marks |= unsafe
		}
		if !strings.HasPrefix(v.text, ".") || len(c.operands) == 1 { // a lone operand may be a file
			c.touch(v, Reads|Unchecked)
		}
	}
}

// refuseFunctions makes the command unsafe if a jq program in it could call one of the functions.
func (c *call) refuseFunctions(functions ...string) {
	for _, v := range c.values {
		if unknown(v.text) || c.words[v.at].Glob && mayBeOption(c.words[v.at]) || mentions(v.text, functions) {
			c.marks |= unsafe
		}
	}
}

// mentions reports whether the program holds one of the names other than as a .field.
func mentions(program string, names []string) bool {
	for i := 0; i < len(program); i++ {
		rest := strings.TrimLeft(program[i:], letters+digits+"_")
		end := len(program) - len(rest)
		if end > i && slices.Contains(names, program[i:end]) && (i == 0 || program[i-1] != '.') {
			return true
		}
		i = end
	}
	return false
}
