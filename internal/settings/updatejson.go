package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// updateJSON has pointers, to tell an empty list from a missing one.
type updateJSON struct {
	Kind        string           `json:"type"`
	Rules       *[]ruleValueJSON `json:"rules,omitempty"`
	Behavior    string           `json:"behavior,omitempty"`
	Mode        string           `json:"mode,omitempty"`
	Directories *[]string        `json:"directories,omitempty"`
	Destination program.Source   `json:"destination"`
}

// ruleValueJSON is one rule. Its content is as RuleContent gives it.
type ruleValueJSON struct {
	Tool    string  `json:"toolName"`
	Content *string `json:"ruleContent,omitempty"`
}

// RuleContent returns a rule's content as the host holds it: without its escapes, except that `\*` stays.
func RuleContent(content []lang.Token) string {
	if len(content) == 1 && content[0].Kind == lang.Text {
		return content[0].Text
	}
	var text strings.Builder
	for _, token := range content {
		if token.Kind == lang.Escaped && token.Text == "*" {
			text.WriteByte('\\')
		}
		text.WriteString(token.Text)
	}
	return text.String()
}

func newRuleValueJSON(text string) (ruleValueJSON, error) {
	rule, err := lang.ParseRule(text)
	if err != nil || len(rule.Content) == 0 {
		return ruleValueJSON{Tool: rule.Tool}, err
	}
	for i, token := range rule.Content[1:] {
		if token.Kind == lang.Star && strings.HasSuffix(rule.Content[i].Text, `\`) {
			return ruleValueJSON{}, errors.New(`"ruleContent" cannot tell a backslash before a wildcard from a literal star`)
		}
	}
	return ruleValueJSON{rule.Tool, new(RuleContent(rule.Content))}, nil
}

func (v ruleValueJSON) text() (string, error) {
	switch {
	case v.Tool == "" || strings.ContainsAny(v.Tool, "()"):
		return "", errors.New(`each rule needs a "toolName" without parentheses; the rest goes in "ruleContent"`)
	case v.Content == nil || *v.Content == "":
		return v.Tool, nil
	}
	escaper := strings.NewReplacer(`\*`, `\*`, `\`, `\\`, "(", `\(`, ")", `\)`)
	return v.Tool + "(" + escaper.Replace(*v.Content) + ")", nil
}

// MarshalJSON writes a PermissionUpdate. That shape cannot hold a backslash just before a wildcard.
func (u Update) MarshalJSON() ([]byte, error) {
	wire := updateJSON{Kind: u.Kind, Destination: u.Destination}
	switch {
	case u.AboutRules():
		values := make([]ruleValueJSON, len(u.Rules))
		for i, text := range u.Rules {
			value, err := newRuleValueJSON(text)
			if err != nil {
				return nil, fmt.Errorf("rule %d: %w", i+1, err)
			}
			values[i] = value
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
			what := strings.TrimSuffix("the update's "+mistyped.Field, "'s ")
			return fmt.Errorf("%s cannot be a JSON %s", what, mistyped.Value)
		}
		if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return fmt.Errorf("the update has an unknown key, %s", key)
		}
		return err
	}
	update := Update{Kind: wire.Kind, Destination: wire.Destination, Behavior: wire.Behavior, Mode: wire.Mode}
	switch {
	case update.AboutRules() && wire.Rules == nil:
		return fmt.Errorf(`%s needs "rules"`, wire.Kind)
	case update.AboutRules():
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
	return u.Check()
}
