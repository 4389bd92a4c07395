package commands

import (
	"slices"
	"strings"
)

// ripgrep turns -g and -t into a filter. A glob that selects files overrides the rules that
// skip hidden and ignored ones. Without a path it searches a pipe, if it is given one.
func ripgrep(c *call) {
	filter := &c.out.Filter
	filter.AnyCase = c.marks&anyCase != 0
	selects := false
	for _, v := range c.values {
		switch glob, negated := strings.CutPrefix(v.text, "!"); {
		case !negated:
			selects, filter.SkipHidden, filter.SkipIgnored = true, false, false
			filter.Exclude, filter.ExcludeDirs = nil, nil
			c.includeGlob(glob)
		case !strings.ContainsAny(glob, "/{\\") && !unknown(glob):
			filter.Exclude, filter.ExcludeDirs = append(filter.Exclude, glob), append(filter.ExcludeDirs, glob)
		}
	}
	if selects && filter.AnyCase { // --iglob overrides -g, wherever it stands
		filter.Exclude, filter.ExcludeDirs = nil, nil
	}
	if c.marks&other != 0 || c.selectsAny { // --type-add may widen a type
		filter.Include = filter.Include[:0]
	}
	if c.marks&special != 0 { // --files
		for i := range c.out.Operands {
			if o := &c.out.Operands[i]; o.Role&Tree != 0 {
				o.Role = Lists
			}
		}
	}
	mayBeOption := func(w Word) bool { return w.Glob || unknown(w.Text) }
	if n := len(c.out.Operands); n > 0 && c.marks&(special|usesInput|unsafe) == 0 && !slices.ContainsFunc(c.words, mayBeOption) {
		if last := &c.out.Operands[n-1]; last.Word < 0 && last.Path == "." {
			last.Role |= UnlessPiped
		}
	}
}

// includeGlob selects the names that the last part of a glob matches.
func (c *call) includeGlob(glob string) {
	slash := strings.LastIndexByte(glob, '/')
	dirs, name := glob[:slash+1], glob[slash+1:]
	splitsCleanly := !strings.ContainsAny(dirs, `[\`) && strings.Count(dirs, "{") == strings.Count(dirs, "}")
	// Ripgrep reads a glob as a line of an ignore file, where # starts a comment and blanks are trimmed.
	if !splitsCleanly || unknown(glob) || name == "" || glob[0] == '#' || strings.Contains(name, `\`) || strings.TrimSpace(name) != name {
		c.selectsAny = true
		return
	}
	c.out.Filter.Include = append(c.out.Filter.Include, name)
}

// typeGlob returns a glob for the files of one of ripgrep's common types, or else "".
func typeGlob(name string) string {
	switch name {
	case "go":
		return "*.go"
	case "swift":
		return "*.swift"
	case "py", "python":
		return "*.{py,pyi}"
	case "ts", "typescript":
		return "*.{ts,tsx,cts,mts}"
	case "js":
		return "*.{js,jsx,cjs,mjs,vue}"
	case "rust":
		return "*.rs"
	case "java":
		return "*.{java,jsp,jspx,properties}"
	case "kotlin":
		return "*.{kt,kts}"
	case "css":
		return "*.{css,scss}"
	case "html":
		return "*.{htm,html,ejs}"
	case "yaml":
		return "*.{yaml,yml}"
	case "md", "markdown":
		return "*.{markdown,md,mdown,mdwn,mdx,mkd,mkdn}"
	case "json":
		return "{*.json,*.sarif,composer.lock}"
	case "toml":
		return "{*.toml,Cargo.lock}"
	case "c":
		return "*.{c,h,H,in,cats}"
	case "cpp":
		return "*.{C,h,H,cc,hh,cpp,hpp,cxx,hxx,inl,in}"
	case "cs", "csharp":
		return "*.cs"
	case "sql":
		return "*.{sql,psql}"
	}
	return ""
}
