package commands

import "strings"

// ripgrep turns -g and -t into a filter. A glob that selects files overrides the rules that
// skip hidden and ignored ones.
func ripgrep(c *call) {
	filter := &c.out.Filter
	for _, v := range c.values {
		switch glob, negated := strings.CutPrefix(v.text, "!"); {
		case !negated:
			filter.SkipHidden, filter.SkipIgnored = false, false
			filter.Exclude, filter.ExcludeDirs = nil, nil
			c.includeGlob(glob)
		case !strings.ContainsAny(glob, "/{\\") && !unknown(glob):
			filter.Exclude, filter.ExcludeDirs = append(filter.Exclude, glob), append(filter.ExcludeDirs, glob)
		}
	}
	if c.marks&other != 0 { // a glob in any case, or a new type, may bring back what was left out
		filter.Exclude, filter.ExcludeDirs = nil, nil
	}
	if c.marks&other != 0 || c.selectsAny {
		filter.Include = filter.Include[:0]
	}
	if c.marks&special != 0 { // --files
		for i := range c.out.Operands {
			if o := &c.out.Operands[i]; o.Role&Tree != 0 {
				o.Role = Lists
			}
		}
	}
}

// includeGlob selects the names that the last part of a glob matches.
func (c *call) includeGlob(glob string) {
	name := glob[strings.LastIndexByte(glob, '/')+1:]
	list, opens := strings.CutPrefix(name, "*.{")
	list, closes := strings.CutSuffix(list, "}")
	switch {
	case unknown(glob) || name == "" || strings.ContainsAny(glob[:len(glob)-len(name)], "[\\"):
		c.selectsAny = true
	case opens && closes:
		for extension := range strings.SplitSeq(list, ",") {
			c.includeExtension(extension)
		}
	case strings.ContainsAny(name, "{}\\ "):
		c.selectsAny = true
	default:
		c.out.Filter.Include = append(c.out.Filter.Include, name)
	}
}

// sourceGlobs are ready made, so that Describe need not allocate.
const sourceGlobs = "*.c *.cc *.cjs *.cpp *.cs *.css *.cts *.ejs *.go *.h *.hpp *.htm *.html *.java *.js *.json *.jsp *.jspx *.jsx " +
	"*.kt *.kts *.md *.mdx *.mjs *.mts *.php *.properties *.py *.pyi *.rb *.rs *.scss *.sh *.sql *.svelte *.swift " +
	"*.toml *.ts *.tsx *.txt *.vue *.xml *.yaml *.yml"

func (c *call) includeExtension(extension string) {
	for glob := range strings.SplitSeq(sourceGlobs, " ") {
		if glob[len("*."):] == extension {
			c.out.Filter.Include = append(c.out.Filter.Include, glob)
			return
		}
	}
	c.selectsAny = true
}

func (c *call) includeType(name string) {
	for extension := range strings.SplitSeq(typeExtensions(name), " ") {
		c.includeExtension(extension)
	}
}

// typeExtensions knows common types that ripgrep defines by extensions alone.
func typeExtensions(name string) string {
	switch name {
	case "go", "swift":
		return name
	case "py", "python":
		return "py pyi"
	case "ts", "typescript":
		return "ts tsx cts mts"
	case "js":
		return "js jsx cjs mjs vue"
	case "rust":
		return "rs"
	case "java":
		return "java jsp jspx properties"
	case "kotlin":
		return "kt kts"
	case "css":
		return "css scss"
	case "html":
		return "htm html ejs"
	case "yaml":
		return "yaml yml"
	}
	return ""
}
