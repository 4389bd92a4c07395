package permc

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// Update is a change to permissions, for [Save] or [Session.Apply].
// As JSON it has the shape of Claude Code's PermissionUpdate.
type Update struct {
	Kind UpdateKind
	// Destination is LocalSettings, ProjectSettings or UserSettings, which are files,
	// or SessionSource or CLIArg, which last as long as a Session.
	Destination Source
	// Behavior and Rules are for the kinds about rules. Rules are written as in settings.
	Behavior Verdict
	Rules    []string
	// Mode is for SetMode.
	Mode Mode
	// Directories are for the kinds about additional working directories.
	Directories []string
}

// UpdateKind says what an update does.
type UpdateKind string

// The kinds of update.
const (
	AddRules          UpdateKind = "addRules"
	ReplaceRules      UpdateKind = "replaceRules" // the destination's whole list for one behavior
	RemoveRules       UpdateKind = "removeRules"
	SetMode           UpdateKind = "setMode"
	AddDirectories    UpdateKind = "addDirectories"
	RemoveDirectories UpdateKind = "removeDirectories"
)

func (u *Update) aboutRules() bool {
	return u.Kind == AddRules || u.Kind == ReplaceRules || u.Kind == RemoveRules
}

func (u *Update) removes() bool { return u.Kind == RemoveRules || u.Kind == RemoveDirectories }

func (u *Update) inMemory() bool { return u.Destination == SessionSource || u.Destination == CLIArg }

func (u *Update) check() error {
	switch u.Destination {
	case LocalSettings, ProjectSettings, UserSettings, SessionSource, CLIArg:
	case PolicySettings, FlagSettings:
		return fmt.Errorf("%s is read-only", u.Destination)
	default:
		return fmt.Errorf("unknown destination %q: use localSettings, projectSettings, userSettings, session or cliArg", u.Destination)
	}
	switch u.Kind {
	case AddRules, ReplaceRules, RemoveRules:
		return u.checkRules()
	case SetMode:
		return u.checkMode()
	case AddDirectories, RemoveDirectories:
		for _, dir := range u.Directories {
			if !u.removes() && (strings.TrimSpace(dir) == "" || strings.Contains(dir, "\x00") || !utf8.ValidString(dir)) {
				return fmt.Errorf("%q is no directory's name", dir)
			}
		}
		return nil
	}
	return fmt.Errorf("unknown type of update %q: use addRules, replaceRules, removeRules, setMode, addDirectories or removeDirectories", u.Kind)
}

func (u *Update) checkRules() error {
	if !slices.Contains(verdicts[:], u.Behavior) {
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
		if strings.ContainsAny(rule.Tool, " \t\r\n") {
			return fmt.Errorf("rule %d has a space in its tool name: write Tool or Tool(content), as in Bash(make *)", i+1)
		}
	}
	return nil
}

func (u *Update) checkMode() error {
	switch mode, err := parseMode(u.Mode); {
	case err != nil:
		return err
	case mode == 0:
		return errors.New("setMode needs a mode")
	case u.inMemory():
	case mode == program.Bypass || mode == program.Bubble:
		return fmt.Errorf("mode %s is never saved", mode)
	case mode == program.Auto && u.Destination != UserSettings:
		return errors.New("a project's settings cannot choose auto mode: use userSettings")
	}
	return nil
}

// edit says what an update does to a list of rules or directories: the indexes to drop, then
// the items to add. It adds nothing that the list has, in any spelling.
func (u *Update) edit(list []string) (drop []int, add []string) {
	items, key := u.Directories, directoryKey
	if u.aboutRules() {
		items, key = u.Rules, ruleKey
	}
	if u.Kind == ReplaceRules && slices.ContainsFunc(items, isNegation) {
		return replaceInOrder(list, items)
	}
	named, present := map[string]bool{}, map[string]bool{}
	for _, item := range items {
		named[key(item)] = true
	}
	for i, item := range list {
		k := key(item)
		if present[k] = true; u.removes() && named[k] || u.Kind == ReplaceRules && !named[k] {
			drop = append(drop, i)
		}
	}
	for _, item := range items {
		if k := key(item); !u.removes() && !present[k] {
			add, present[k] = append(add, item), true
		}
	}
	return drop, add
}

func isNegation(rule string) bool {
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
