package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// section is an object with keys about permissions. Its value is nil if the file has none.
type section struct {
	layer *Layer
	path  string
	value *lang.Value
}

func (l *Layer) report(fault Fault, pos lang.Position, format string, args ...any) {
	l.Problems = append(l.Problems, Problem{fault, pos, fmt.Sprintf(format, args...)})
}

func (l *Layer) decodeRoot(value *lang.Value) {
	if value.Kind != lang.Object {
		l.report(BadPermission, value.Pos, "settings must be a JSON object")
		return
	}
	root := section{layer: l, value: value}
	l.decodePermissions(root.section("permissions"))
	l.AutoDisabled = root.disables("disableAutoMode") || l.AutoDisabled
	l.ManagedRulesOnly = root.isTrue("allowManagedPermissionRulesOnly")

	sandbox := root.section("sandbox")
	l.SandboxEnabled = sandbox.boolean("enabled")
	l.SandboxAutoAllow = sandbox.boolean("autoAllowBashIfSandboxed")
	l.AllowUnsandboxed = sandbox.boolean("allowUnsandboxedCommands")
	l.SandboxExcluded = sandbox.texts("excludedCommands")

	auto := root.section("autoMode")
	l.Auto = program.AutoMode{
		Environment: auto.texts("environment"), Allow: auto.texts("allow"),
		SoftDeny: auto.texts("soft_deny"), HardDeny: auto.texts("hard_deny"),
		ClassifyAllShell: auto.isTrue("classifyAllShell"),
	}

	for _, member := range value.Members {
		shape := profile.HostShape(member.Key)
		if !Fits(member.Value, shape) && value.Get(member.Key) == member.Value {
			l.report(BadOtherKey, member.Value.Pos, "%q must be %s", member.Key, shapeNames[shape])
		}
	}
}

// PermissionKeys are the keys of "permissions" that are read.
var PermissionKeys = []string{
	"allow", "ask", "deny", "defaultMode", "additionalDirectories", "disableBypassPermissionsMode", "disableAutoMode",
	"blockReadsOutsideWorkingDirectories", "blockWritesOutsideWorkingDirectories",
}

func (l *Layer) decodePermissions(permissions section) {
	for behavior := range program.Behaviors {
		isArray := func(v *lang.Value) bool { return v.Kind == lang.Array }
		list := permissions.get(behavior.String(), "an array of rules", isArray)
		if list == nil {
			continue
		}
		l.Rules = slices.Grow(l.Rules, len(list.Items))
		for _, item := range list.Items {
			if item.Kind != lang.String {
				l.report(NotARule, item.Pos, "a rule must be a string")
				continue
			}
			l.RuleValues = append(l.RuleValues, item)
			l.Rules = append(l.Rules, program.Rule{
				Text: item.Text, Behavior: behavior, Source: l.Source,
				File: l.Path, Line: item.Pos.Line, Column: item.Pos.Column,
			})
		}
	}
	const modes = "one of default, acceptEdits, plan, dontAsk, bypassPermissions and auto"
	if mode := permissions.get("defaultMode", modes, isSettingsMode); mode != nil {
		l.DefaultMode = program.ParseMode(mode.Text)
	}
	for _, dir := range permissions.texts("additionalDirectories") {
		l.Directories = append(l.Directories, program.Directory{Path: dir, Source: l.Source})
	}
	l.BypassDisabled = permissions.disables("disableBypassPermissionsMode")
	l.AutoDisabled = permissions.disables("disableAutoMode")
	l.BlockReadsOutside = permissions.isTrue("blockReadsOutsideWorkingDirectories")
	l.BlockWritesOutside = permissions.isTrue("blockWritesOutsideWorkingDirectories")
}

func isSettingsMode(v *lang.Value) bool {
	return v.Kind == lang.String && program.ParseMode(v.Text)&^program.Bubble != 0
}

// get returns the value of a key if it is valid, and reports it if it is not.
func (s section) get(key, expected string, valid func(*lang.Value) bool) *lang.Value {
	value := s.value.Get(key)
	if value == nil {
		return nil
	}
	for _, member := range s.value.Members {
		if member.Key == key && member.Value != value {
			const message = "%q is given again on line %d, which replaces this value"
			s.layer.report(DuplicateKey, member.Pos, message, s.path+key, value.Pos.Line)
		}
	}
	if !valid(value) {
		s.layer.report(BadPermission, value.Pos, "%q must be %s", s.path+key, expected)
		return nil
	}
	return value
}

func (s section) shaped(key string, shape profile.Shape) *lang.Value {
	return s.get(key, shapeNames[shape], func(v *lang.Value) bool { return Fits(v, shape) })
}

func (s section) section(key string) section {
	return section{s.layer, s.path + key + ".", s.shaped(key, profile.Object)}
}

func (s section) boolean(key string) *bool {
	if value := s.shaped(key, profile.Boolean); value != nil {
		return new(value.Text == "true")
	}
	return nil
}

func (s section) isTrue(key string) bool {
	value := s.boolean(key)
	return value != nil && *value
}

func (s section) disables(key string) bool {
	isDisable := func(v *lang.Value) bool { return v.Kind == lang.String && v.Text == "disable" }
	return s.get(key, `"disable"`, isDisable) != nil
}

func (s section) texts(key string) []string {
	value := s.shaped(key, profile.Texts)
	if value == nil {
		return nil
	}
	texts := make([]string, len(value.Items))
	for i, item := range value.Items {
		texts[i] = item.Text
	}
	return texts
}

var shapeNames = [...]string{
	profile.Text: "a string", profile.Boolean: "true or false", profile.Positive: "a whole number above zero",
	profile.Texts: "an array of strings", profile.Object: "an object",
	profile.Hooks:       "an object with an array for each event",
	profile.CommandLine: `an object with a "type" and a "command"`,
}

// Fits reports whether a value has a shape.
func Fits(v *lang.Value, shape profile.Shape) bool {
	switch shape {
	case profile.Text:
		return v.Kind == lang.String
	case profile.Boolean:
		return v.Kind == lang.Bool
	case profile.Positive:
		number, err := strconv.ParseFloat(v.Text, 64)
		return v.Kind == lang.Number && err == nil && number > 0 && number == math.Trunc(number)
	case profile.Texts:
		isOther := func(item *lang.Value) bool { return item.Kind != lang.String }
		return v.Kind == lang.Array && !slices.ContainsFunc(v.Items, isOther)
	case profile.Object:
		return v.Kind == lang.Object
	case profile.Hooks:
		return !slices.ContainsFunc(profile.HostHookEvents, func(event string) bool {
			return v.Get(event) != nil && v.Get(event).Kind != lang.Array
		})
	case profile.CommandLine:
		return v.Get("type") != nil && v.Get("command") != nil
	}
	return true
}
