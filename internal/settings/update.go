package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// Update is a change to permissions. permc.Update documents the fields.
type Update struct {
	Kind        string
	Destination program.Source
	Behavior    string
	Rules       []string
	Mode        string
	Directories []string
}

// The kinds of update.
const (
	AddRules          = "addRules"
	ReplaceRules      = "replaceRules"
	RemoveRules       = "removeRules"
	SetMode           = "setMode"
	AddDirectories    = "addDirectories"
	RemoveDirectories = "removeDirectories"
)

// AboutRules reports whether the update changes a list of rules.
func (u *Update) AboutRules() bool {
	return u.Kind == AddRules || u.Kind == ReplaceRules || u.Kind == RemoveRules
}

func (u *Update) removes() bool { return u.Kind == RemoveRules || u.Kind == RemoveDirectories }

// WritesRules reports whether the update puts a rule in a list.
func (u *Update) WritesRules() bool { return u.AboutRules() && !u.removes() && len(u.Rules) > 0 }

// Grants reports whether the update adds an allow rule or a working directory.
func (u *Update) Grants() bool {
	return u.WritesRules() && u.Behavior == program.Allow.String() || u.Kind == AddDirectories
}

// InMemory reports whether the destination is kept in no file.
func (u *Update) InMemory() bool {
	return u.Destination == program.Session || u.Destination == program.CLIArg
}

// Check says why the update cannot be made anywhere.
func (u *Update) Check() error {
	switch u.Destination {
	case program.LocalSettings, program.ProjectSettings, program.UserSettings, program.Session, program.CLIArg:
	case program.PolicySettings, program.FlagSettings:
		return fmt.Errorf("%s is read-only", u.Destination)
	default:
		const known = "localSettings, projectSettings, userSettings, session or cliArg"
		return fmt.Errorf("unknown destination %q: use %s", u.Destination, known)
	}
	switch u.Kind {
	case AddRules, ReplaceRules, RemoveRules:
		return u.checkRules()
	case SetMode:
		return u.checkMode()
	case RemoveDirectories:
		return nil
	case AddDirectories:
		for _, dir := range u.Directories {
			if strings.TrimSpace(dir) == "" || strings.Contains(dir, "\x00") || !utf8.ValidString(dir) {
				return fmt.Errorf("%q is no directory's name", dir)
			}
		}
		return nil
	}
	const known = "addRules, replaceRules, removeRules, setMode, addDirectories or removeDirectories"
	return fmt.Errorf("unknown type of update %q: use %s", u.Kind, known)
}

func (u *Update) checkRules() error {
	if !slices.Contains([]string{"allow", "ask", "deny"}, u.Behavior) {
		return fmt.Errorf("unknown behavior %q: use allow, ask or deny", u.Behavior)
	}
	if u.removes() {
		return nil // a malformed rule can be removed
	}
	for i, text := range u.Rules {
		// The rule's text is left out: it may hold a secret.
		rule, err := lang.ParseRule(text)
		if err != nil {
			return fmt.Errorf("rule %d is malformed: %w", i+1, err)
		}
		first, _, hasSpace := strings.Cut(rule.Tool, " ")
		if hasSpace && slices.Contains([]string{"run", "effect", "host"}, first) {
			return fmt.Errorf("rule %d does not work in settings: write it in a rules file, such as .permc/policy.rules", i+1)
		}
		if strings.ContainsAny(rule.Tool, " \t\r\n") {
			return fmt.Errorf("rule %d has a space in its tool name: write Tool or Tool(content), as in Bash(make *)", i+1)
		}
	}
	return nil
}

func (u *Update) checkMode() error {
	mode, err := program.ModeNamed(u.Mode)
	switch {
	case err != nil:
		return err
	case mode == 0:
		return errors.New("setMode needs a mode")
	case u.InMemory():
	case mode == program.Bypass || mode == program.Bubble:
		return fmt.Errorf("mode %s is never saved", mode)
	case mode == program.Auto && u.Destination != program.UserSettings:
		return errors.New("a project's settings cannot choose auto mode: use userSettings")
	}
	return nil
}

// Edit says what an update does to a list of rules or directories: the indexes to drop, then
// the items to add. It adds nothing that the list has, in any spelling.
func (u *Update) Edit(list []string) (drop []int, add []string) {
	items, key := u.Directories, directoryKey
	if u.AboutRules() {
		items, key = u.Rules, ruleKey
	}
	if u.Kind == ReplaceRules && slices.ContainsFunc(items, IsNegation) {
		return replaceInOrder(list, items)
	}
	named, present := map[string]bool{}, map[string]bool{}
	for _, item := range items {
		named[key(item)] = true
	}
	for i, item := range list {
		k := key(item)
		present[k] = true
		if u.removes() && named[k] || u.Kind == ReplaceRules && !named[k] {
			drop = append(drop, i)
		}
	}
	for _, item := range items {
		if k := key(item); !u.removes() && !present[k] {
			add = append(add, item)
			present[k] = true
		}
	}
	return drop, add
}

// IsNegation reports whether a rule takes back part of those before it.
func IsNegation(rule string) bool {
	_, content, _ := strings.Cut(rule, "(")
	return strings.HasPrefix(content, "!")
}

// replaceInOrder turns a list into the wanted one, order and repeats included, since they
// decide what a negation takes back.
func replaceInOrder(list, wanted []string) (drop []int, add []string) {
	for i, item := range list {
		if len(wanted) > 0 && ruleKey(item) == ruleKey(wanted[0]) {
			wanted = wanted[1:]
		} else {
			drop = append(drop, i)
		}
	}
	return drop, wanted
}

func directoryKey(dir string) string {
	if len(dir) > 1 {
		return strings.TrimSuffix(dir, "/")
	}
	return dir
}

// ruleKey is the same for Tool and Tool(*), and for rules that differ only in optional escapes.
func ruleKey(text string) string {
	rule, err := lang.ParseRule(text)
	switch {
	case err != nil:
		return text
	case !rule.Parens || rule.RawContent() == "*":
		return rule.Tool
	}
	var content strings.Builder
	for _, token := range rule.Content {
		if token.Kind != lang.Star {
			token.Text = lang.Escape(token.Text)
		}
		content.WriteString(token.Text)
	}
	return rule.Tool + "(" + content.String() + ")"
}
