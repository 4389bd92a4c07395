package lint

import (
	"slices"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

func (r *rule) hasPath() bool {
	return r.content != "" && (r.parsed.Tool == agent.Read || r.parsed.Tool == agent.Edit)
}

// path returns the pattern of a Read or Edit rule, or nil.
func (r *rule) path() *match.Path {
	if !r.hasPath() || len(r.guard.entries) == 0 {
		return nil
	}
	return r.guard.entries[0].Path
}

// variables are those whose meaning a rule can say in another way.
var variables = [...]struct{ written, meant string }{
	{"$HOME", "~"}, {"${HOME}", "~"}, {"%USERPROFILE%", "~"}, {"$env:USERPROFILE", "~"},
	{"$PWD", ""}, {"${PWD}", ""}, {"$CLAUDE_PROJECT_DIR", ""}, {"${CLAUDE_PROJECT_DIR}", ""},
}

func checkAnchor(p *pass, r *rule) {
	if !r.hasPath() {
		return
	}
	path := r.content
	slashed := strings.ReplaceAll(strings.ReplaceAll(path, `\\`, "/"), `\`, "/")
	first, _, _ := strings.Cut(slashed, "/")
	const absolute = "start the path with // for the root, or with ~/ for the home directory"
	switch {
	case isVariable(first):
		f := p.reportUseless(r, "variables are not expanded in a rule, so this is a file named "+first, absolute)
		for _, v := range variables {
			if first == v.written && (v.meant != "" || anchorName(r.anchoredAs()) == theProject) {
				p.replace(f, r.with(v.meant+"/"+strings.TrimPrefix(slashed[len(first):], "/")))
			}
		}
	case startsWithDrive(strings.TrimLeft(slashed, "/")):
		slashed = strings.TrimLeft(slashed, "/")
		f := p.reportUseless(r, "a rule takes no drive letter, so this path never matches", "")
		p.replace(f, r.with("//"+strings.ToLower(slashed[:1])+slashed[2:]))
	case slices.Contains(strings.Split(slashed, "/"), ".."):
		p.reportUseless(r, `paths are matched with ".." resolved, so this one never matches`, absolute)
	case hasBackslashSeparator(path):
		p.replace(p.reportUseless(r, "a backslash is an escape here, not a separator", ""), r.with(slashed))
	case path == "~" || len(first) > 1 && first[0] == '~' && unicode.IsLetter(rune(first[1])) && first != path:
		p.reportUseless(r, "only ~/ stands for a home directory, so this is a file named "+first, absolute)
	case path[0] == '/' && !strings.HasPrefix(path, "//"):
		p.checkSingleSlash(r)
	}
}

func startsWithDrive(path string) bool {
	return strings.HasPrefix(path[min(len(path), 1):]+"/", ":/") && unicode.IsLetter(rune(path[0]))
}

// isVariable tells $HOME and %APPDATA% from names such as $id.tsx.
func isVariable(name string) bool {
	if strings.HasPrefix(name, "${") || strings.HasPrefix(name, "$env:") || strings.HasPrefix(name, "$(") {
		return true
	}
	isUpper := name == strings.ToUpper(name) && !strings.Contains(name, ".")
	return len(name) > 2 && (name[0] == '%' && name[len(name)-1] == '%' || name[0] == '$' && isUpper)
}

// hasBackslashSeparator finds a backslash before a letter, which needs no escape, in a path without slashes.
func hasBackslashSeparator(path string) bool {
	parts := strings.Split(path, `\`)
	return !strings.Contains(path, "/") && slices.ContainsFunc(parts[1:], func(part string) bool {
		return part != "" && (unicode.IsLetter(rune(part[0])) || strings.HasPrefix(part, "**"))
	})
}

const theProject = "the project"

func anchorName(source program.Source) string {
	switch source {
	case program.UserSettings:
		return "the directory of the user's settings, ~/" + agent.Dir
	case program.FlagSettings:
		return "the directory of this file"
	}
	return theProject
}

// A project seldom has a directory named like one of systemRoots, and sometimes like one of commonRoots.
const (
	systemRoots match.List = "Users,home,root,etc,usr,proc,sys,mnt,Volumes,Applications,System,Windows,c,C,d,D"
	commonRoots match.List = "tmp,var,opt,dev,private,srv,Library,sbin,boot,nix,workspace,workspaces"
)

func (p *pass) checkSingleSlash(r *rule) {
	first, _, _ := strings.Cut(r.content[1:], "/")
	inConfig, anchor := r.anchoredAs() == program.UserSettings, p.Places.Project
	if inConfig {
		anchor = p.Places.ConfigDir
	}
	message := "one leading slash stands for " + anchorName(r.anchoredAs()) + ", not for the root"
	isUsers := strings.HasPrefix(first, "settings") || slices.Contains(agent.UserEntries, first)
	switch {
	case systemRoots.Has(first) || commonRoots.Has(first):
		// A project may have a directory named home, but hardly with the user's dotfiles in it.
		if p.exists(anchor, first) && !strings.Contains(r.content, "/.") {
			return
		}
		f := p.reportUseless(r, message, "")
		p.replace(f, r.with("/"+r.content))
		if commonRoots.Has(first) {
			f.Severity = Warning
		}
	case inConfig && !isUsers && !p.exists(anchor, first):
		p.reportRule(r, message+" or the project", "for a path in the project, write "+r.with(r.content[1:]))
	}
}
