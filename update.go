package permc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/policy"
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
	case mode == policy.Bypass || mode == policy.Bubble:
		return fmt.Errorf("mode %s is never saved", mode)
	case mode == policy.Auto && u.Destination != UserSettings:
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

// updateJSON has pointers, to tell an empty list from a missing one.
type updateJSON struct {
	Kind        UpdateKind       `json:"type"`
	Rules       *[]ruleValueJSON `json:"rules,omitempty"`
	Behavior    Verdict          `json:"behavior,omitempty"`
	Mode        Mode             `json:"mode,omitempty"`
	Directories *[]string        `json:"directories,omitempty"`
	Destination Source           `json:"destination"`
}

// ruleValueJSON holds a rule's content without its escapes, except that `\*` stays a literal star.
type ruleValueJSON struct {
	Tool    string  `json:"toolName"`
	Content *string `json:"ruleContent,omitempty"`
}

func newRuleValueJSON(text string) (ruleValueJSON, error) {
	rule, err := lang.ParseRule(text)
	if err != nil || len(rule.Content) == 0 {
		return ruleValueJSON{Tool: rule.Tool}, err
	}
	var content strings.Builder
	for _, token := range rule.Content {
		if token.Kind == lang.Escaped && token.Text == "*" {
			content.WriteByte('\\')
		}
		content.WriteString(token.Text)
	}
	return ruleValueJSON{rule.Tool, new(content.String())}, nil
}

func (v ruleValueJSON) text() (string, error) {
	switch {
	case v.Tool == "" || strings.ContainsAny(v.Tool, "()"):
		return "", errors.New(`each rule needs a "toolName" without parentheses; the rest goes in "ruleContent"`)
	case v.Content == nil || *v.Content == "":
		return v.Tool, nil
	}
	return v.Tool + "(" + strings.NewReplacer(`\*`, `\*`, `\`, `\\`, "(", `\(`, ")", `\)`).Replace(*v.Content) + ")", nil
}

// MarshalJSON writes a PermissionUpdate.
func (u Update) MarshalJSON() ([]byte, error) {
	wire := updateJSON{Kind: u.Kind, Destination: u.Destination}
	switch {
	case u.aboutRules():
		values := make([]ruleValueJSON, len(u.Rules))
		for i, text := range u.Rules {
			var err error
			if values[i], err = newRuleValueJSON(text); err != nil {
				return nil, fmt.Errorf("rule %d is malformed: %w", i+1, err)
			}
		}
		wire.Behavior, wire.Rules = u.Behavior, &values
	case u.Kind == SetMode:
		wire.Mode = u.Mode
	default:
		wire.Directories = new(append([]string{}, u.Directories...))
	}
	return json.Marshal(wire)
}

// UnmarshalJSON reads a PermissionUpdate. An unknown key or a missing list is an error:
// a misspelt "ruleContent" would allow a whole tool, and a misspelt "rules" would empty a list.
func (u *Update) UnmarshalJSON(data []byte) error {
	var wire updateJSON
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&wire); err != nil {
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return fmt.Errorf("%s cannot be a JSON %s", strings.TrimSuffix("the update's "+mistyped.Field, "'s "), mistyped.Value)
		}
		return err
	}
	update := Update{Kind: wire.Kind, Destination: wire.Destination, Behavior: wire.Behavior, Mode: wire.Mode}
	switch {
	case update.aboutRules() && wire.Rules == nil:
		return fmt.Errorf(`%s needs "rules"`, wire.Kind)
	case update.aboutRules():
		for _, value := range *wire.Rules {
			text, err := value.text()
			if err != nil {
				return err
			}
			update.Rules = append(update.Rules, text)
		}
	case wire.Directories != nil:
		update.Directories = *wire.Directories
	case wire.Kind == AddDirectories || wire.Kind == RemoveDirectories:
		return fmt.Errorf(`%s needs "directories"`, wire.Kind)
	}
	*u = update
	return u.check()
}
