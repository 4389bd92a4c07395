package compiler

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/vm"
)

func file(source program.Source, text string) settings.File {
	return settings.File{Source: source, Path: string(source) + ".json", Data: []byte(text)}
}

func ruleTexts(output *Output) []string {
	var texts []string
	for _, rule := range output.Program.Rules {
		texts = append(texts, rule.Behavior.String()+" "+rule.Text)
	}
	return texts
}

func TestDecodeLetsTheProfileChooseWhatLoads(t *testing.T) {
	const denies = `"permissions": {"deny": ["Read"]}`
	for name, test := range map[string]struct {
		file        settings.File
		guard, host string
	}{
		"sound":               {file(program.UserSettings, `{`+denies+`}`), "loads", "loads"},
		"a trailing comma":    {file(program.UserSettings, `{`+denies+`,}`), "warns", "dropped"},
		"another key is bad":  {file(program.UserSettings, `{"model": 1, `+denies+`}`), "warns", "dropped"},
		"cut short":           {file(program.UserSettings, `{`+denies), "error", "dropped"},
		"a bad mode":          {file(program.UserSettings, `{"permissions": {"deny": ["Read"], "defaultMode": 1}}`), "error", "dropped"},
		"a key twice":         {file(program.UserSettings, `{"permissions": {}, `+denies+`}`), "error", "warns"},
		"managed, loose":      {file(program.PolicySettings, `{`+denies+`,}`), "warns", "error"},
		"managed, a bad key":  {file(program.PolicySettings, `{"model": 1, `+denies+`}`), "warns", "warns"},
		"a rule is no string": {file(program.UserSettings, `{"permissions": {"deny": [1, "Read"]}}`), "warns", "warns"},
	} {
		t.Run(name, func(t *testing.T) {
			outcome := func(under *profile.Profile) string {
				output, err := Compile(&Input{Profile: under, Files: []settings.File{test.file}})
				switch {
				case err != nil:
					return "error"
				case len(output.Dropped) == 1 && len(output.Program.Rules) == 0:
					return "dropped"
				case len(output.Dropped) > 0 || len(output.Program.Rules) != 1:
					return "half loads"
				case len(output.Warnings) > 0:
					return "warns"
				}
				return "loads"
			}
			want, got := []string{test.guard, test.host}, []string{outcome(profile.Guard), outcome(profile.Host)}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestMergeRanksTheRulesThatCount(t *testing.T) {
	user := file(program.UserSettings, `{"permissions": {"allow": ["U"], "deny": ["u"]}}`)
	project := file(program.ProjectSettings, `{"permissions": {"allow": ["P"], "ask": ["p"]}}`)
	local := file(program.LocalSettings, `{"permissions": {"allow": ["L"], "deny": ["l"]}}`)
	lock := file(program.PolicySettings, `{"allowManagedPermissionRulesOnly": true, "permissions": {"allow": ["M"]}}`)
	flags := []program.Rule{
		{Text: "F", Behavior: program.Allow, Source: program.CLIArg},
		{Text: "f", Behavior: program.Deny, Source: program.CLIArg},
	}
	for name, test := range map[string]struct {
		input Input
		want  []string
	}{
		"by behavior, then source": {
			Input{Files: []settings.File{user, project, local}, Rules: flags, Trusted: true},
			[]string{"deny f", "deny l", "deny u", "ask p", "allow F", "allow L", "allow P", "allow U"},
		},
		"an untrusted project only restricts": {
			Input{Files: []settings.File{user, project, local}},
			[]string{"deny l", "deny u", "ask p", "allow U"},
		},
		"the host trusts the local file": {
			Input{Files: []settings.File{project, local}, Profile: profile.Host},
			[]string{"deny l", "ask p", "allow L"},
		},
		"a managed lock leaves only a flag's deny": {
			Input{Files: []settings.File{user, lock}, Rules: flags, Trusted: true},
			[]string{"deny f", "allow M"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			output, err := Compile(&test.input)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want, ruleTexts(output)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEmitLooksOnlyInTablesWithRules(t *testing.T) {
	for name, test := range map[string]struct {
		permissions string
		want        []string
	}{
		"no rules":             {``, nil},
		"a deny on a command":  {`"deny": ["Bash(curl *)"]`, []string{"deny.command"}},
		"a run of commands":    {`"ask": ["Bash(curl * | sh)"]`, []string{"ask.command", "ask.run"}},
		"auto mode suspends":   {`"allow": ["Bash(python *)", "Bash(make *)"]`, []string{"allow.command", "risky.command"}},
		"a rule that is dead":  {`"allow": ["Read(a)"], "deny": ["Read(a)"]`, []string{"allow.read", "deny.read"}},
		"a rule that is wrong": {`"deny": ["Bash(curl"]`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			user := file(program.UserSettings, `{"permissions": {`+test.permissions+`}}`)
			output, err := Compile(&Input{Files: []settings.File{user}})
			if err != nil {
				t.Fatal(err)
			}
			if err := vm.Verify(output.Program); err != nil {
				t.Error(err)
			}
			tables := map[string]bool{}
			for _, in := range output.Program.Code {
				if in.Looks() {
					tables[in.Table.String()] = true
				}
			}
			if diff := cmp.Diff(test.want, slices.Sorted(maps.Keys(tables))); diff != "" {
				t.Error(diff)
			}
		})
	}
}
