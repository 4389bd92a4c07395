package lint

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

var (
	// A port or a remote path, as in localhost:*/api, is a colon that was meant.
	innerPrefix = lazyRegexp(`^(?:[\w.-]+ )*[\w./-]+:\*[ ,:]|^[\w-]+:\*[^*]`)
	braceList   = lazyRegexp(`(?:^|[^\\$])\{[^{}"':]*,[^{}"':]*\}`)
	scriptRule  = lazyRegexp(`^((?:npm run|(?:pnpm|yarn|bun)(?: run)?) )([\w:-]+):\*$`)
)

// lazyRegexp compiles on first use, so that a hook does not pay for it at start-up.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func checkWildcard(p *pass, r *rule) {
	if r.hasPath() {
		p.checkPathWildcard(r)
	} else if r.isShell() && !r.exact() {
		p.checkShellWildcard(r)
	}
}

func hasBraceList(text string) bool {
	return strings.Contains(text, "{") && braceList().MatchString(text)
}

const literalBraces, eachChoice = "braces are plain text in a rule, not a choice", "write one rule for each choice"

func (p *pass) checkPathWildcard(r *rule) {
	switch path := strings.ReplaceAll(r.content, `\[`, ""); {
	case strings.Contains(path, "[!") || strings.Contains(path, "[^"):
		p.reportRule(r, "! and ^ do not negate a class here: they are members of it",
			"list the characters that should match")
	case strings.Contains(path, "/!(") || strings.HasPrefix(path, "!("):
		p.reportUseless(r, `!(…) is plain text in a rule, not "all but"`, "match all, then add a negation")
	case hasBraceList(path):
		p.reportUseless(r, literalBraces, eachChoice)
	case strings.HasSuffix(path, ":*"):
		f := p.reportUseless(r, ":* is for commands; in a path it matches only names with a colon", "")
		p.replace(f, r.with(strings.TrimSuffix(r.content, ":*")))
	}
}

func (p *pass) checkShellWildcard(r *rule) {
	head, isPrefix := strings.CutSuffix(r.content, ":*")
	switch quoted := strings.ContainsAny(head, `"'`); {
	case strings.Contains(head, ":*") && innerPrefix().MatchString(r.content) && !strings.Contains(head, "localhost:*"):
		f := p.reportUseless(r, ":* has its meaning only at the end of a rule; here the command must hold a colon",
			"write one rule for each command")
		if !strings.Contains(head, ":*,") {
			p.replace(f, r.with(strings.ReplaceAll(r.content, ":*", " *")))
		}
	case isPrefix && !quoted && strings.Contains(strings.ReplaceAll(head, `\*`, ""), "*"):
		// `rm -rf /*:*` may well mean the star that the shell expands.
		if strings.HasSuffix(head, "/*") || strings.Contains(head, "*.") || strings.Contains(" "+head, " rm ") {
			return
		}
		f := p.reportUseless(r, "a * before a final :* is plain text, not a wildcard", "")
		p.replace(f, r.with(strings.TrimSuffix(head, "*")+"*"))
	case !quoted && strings.Contains(" "+head, " {") && hasBraceList(head):
		p.reportRule(r, literalBraces, eachChoice)
	case isPrefix:
		p.checkScriptPrefix(r)
	}
}

// checkScriptPrefix finds `npm run test:*` where it may be meant for test:unit.
func (p *pass) checkScriptPrefix(r *rule) {
	match := scriptRule().FindStringSubmatch(r.content)
	if match == nil {
		return
	}
	runner, script := match[1], match[2]
	family := r.with(runner + script + ":**")
	if p.twin(r, family) != nil || p.twin(r, r.with(runner+script+"*")) != nil {
		return
	}
	missed, severity := "", Warning
	for _, name := range p.scripts() {
		if strings.HasPrefix(name, script+":") && !p.namesScript(r, runner+name) {
			missed = name
			break
		}
	}
	// Without a package.json it is a guess, and only worth making for the usual case.
	if p.scripts() == nil && (script == "test" || r.Behavior != program.Allow) && strings.HasSuffix(runner, "run ") {
		missed, severity = script+":unit", Note
	}
	if missed != "" {
		p.reportRule(r, ":* stands for further words, so this rule does not match "+runner+missed,
			"if it should, add "+family).Severity = severity
	}
}

func (p *pass) namesScript(r *rule, command string) bool {
	isListed := func(ending string) bool { return p.twin(r, r.with(command+ending)) != nil }
	return slices.ContainsFunc([]string{"", ":*", " *", "*"}, isListed)
}

// readScripts returns the names of the project's package scripts, or nil if it has no package.json.
func (p *pass) readScripts() []string {
	read := settings.Read
	if p.FS != nil {
		read = p.FS.ReadFile
	}
	data, _ := read(filepath.Join(p.Places.Project, "package.json")) // many projects have none
	var manifest struct{ Scripts map[string]any }
	if json.Unmarshal(data, &manifest) != nil {
		return nil
	}
	return append([]string{}, slices.Sorted(maps.Keys(manifest.Scripts))...)
}
