package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Every command runs on settings and calls that hold a secret and control characters, in every format.
func TestNoOutputCarriesASecretOrAControl(t *testing.T) {
	t.Parallel()
	const leak, controls = "fake4f9c2a71d0b8", "\u009b\u202e"
	const command = "DEPLOY_TOKEN=" + leak + " ./publish " + controls
	toJSON := func(value any) string {
		data, _ := json.Marshal(value) // it holds only strings
		return string(data)
	}
	type object = map[string]any
	call := toJSON(object{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": object{"command": command}})
	dir := t.TempDir()
	for name, text := range map[string]string{
		".claude/settings.json": toJSON(object{"permissions": object{
			"allow": []string{"Bash(" + command + " x)", "Bash(" + command, "Deploy", "PowerShell(echo API_KEY=" + leak + ")"},
			"ask": []string{
				"Deploy(api_key:" + leak + ")", `Bash(curl -H "Authorization: Bearer ` + leak + `" *)`, "PowerShell(aws AKIA" + strings.ToUpper(leak) + ")",
			},
			"deny": []string{"Bash(" + command + " *)", "Bash(" + command + " *)"},
		}}),
		"loose.json":  `{"permissions":{"allow":["Deploy","Bash","PowerShell"]}}`,
		"a.permtest":  "allow Bash " + command + "\ndeny Bash " + command + "\n",
		"calls.jsonl": call + "\n",
	} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const settings = ".claude/settings.json"
	for name, test := range map[string]struct {
		args    []string
		formats string
	}{
		"check":          {[]string{"check", "Bash", command}, "text json"},
		"a suggestion":   {[]string{"check", "PowerShell", "zed AKIA" + strings.ToUpper(leak)}, "text json"},
		"check an error": {[]string{"check", command}, "text"},
		"eval":           {[]string{"eval"}, ""},
		"hook":           {[]string{"hook"}, ""},
		"test":           {[]string{"test", "-v", "a.permtest"}, "text json"},
		"disasm":         {[]string{"disasm"}, "text json"},
		"lint":           {[]string{"lint"}, "text json github sarif"},
		"lint's patch":   {[]string{"lint", "--fix", "--diff"}, ""},
		"diff":           {[]string{"diff", settings, "loose.json"}, "text json markdown"},
		"diff back":      {[]string{"diff", "loose.json", settings}, "text json markdown"},
		"compile":        {[]string{"compile", "-o", "a.permc"}, "text"},
		"replay":         {[]string{"replay", "calls.jsonl"}, "text json"},
		"suggest":        {[]string{"suggest", "--setting-sources=", "calls.jsonl"}, "text json"},
		"rule add":       {[]string{"rule", "add", "--to", "project", "allow", "Bash(" + command + " x)"}, "text"},
	} {
		for format := range strings.SplitSeq(test.formats, " ") {
			t.Run(name+"/"+format, func(t *testing.T) {
				run := exec.Command("permc", test.args...)
				if format != "" {
					run.Args = append(run.Args, "--format", format)
				}
				run.Dir, run.Env, run.Stdin = dir, environment(t.TempDir()), strings.NewReader(call)
				data, _ := run.CombinedOutput() // most report a fault
				output := string(data)
				if strings.Contains(strings.ToLower(output), leak) || strings.ContainsAny(output, controls) {
					t.Errorf("it prints the secret or a control character:\n%+q", output)
				}
				if !strings.Contains(output, "redacted") && name != "suggest" {
					t.Errorf("it does not get as far as the secret:\n%s", output)
				}
			})
		}
	}
}
