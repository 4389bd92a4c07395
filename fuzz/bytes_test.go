package fuzz

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

var settingsSeeds = []string{
	"", "{}", "[1, -2.5e3, true, null]", `{"b": "\u00e9\ud83d\/", "a": 1, "a": ["x", "y", {}]}`, "\ufeff{\r\n// c\r\n\"a\": [1,],}", `["a" "b"]`, "[[", `{"a"}`,
	`{"permissions": {"allow": ["Bash(x *)", "Read(~/a/**)"], "deny": ["Bash(a | b)", "WebFetch(domain:*.a)"], "defaultMode": "plan"}}`,
}

// decoded returns a value as encoding/json would.
func decoded(v *lang.Value) any {
	switch v.Kind {
	case lang.Bool:
		return v.Text == "true"
	case lang.Number:
		return json.Number(v.Text)
	case lang.String:
		return v.Text
	case lang.Array:
		items := []any{}
		for _, item := range v.Items {
			items = append(items, decoded(item))
		}
		return items
	case lang.Object:
		members := map[string]any{}
		for _, member := range v.Members {
			members[member.Key] = decoded(member.Value)
		}
		return members
	}
	return nil
}

func FuzzJSON(f *testing.F) {
	for _, seed := range settingsSeeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		document, err := lang.ParseSettings("", data)
		if fault, ok := errors.AsType[*lang.Error](err); ok && fault.Limit {
			return
		}
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
		strict := err == nil && document.Root != nil && len(document.Extras) == 0
		if valid := json.Valid(data) && utf8.Valid(data); strict != valid {
			t.Fatalf("%q: valid is %t, but the parser says %v", data, valid, err)
		}
		if !strict {
			return
		}
		var want any
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, decoded(document.Root)); diff != "" {
			t.Fatalf("%q\n%s", data, diff)
		}
	})
}

// An edit is refused, or leaves a file that parses and has the new rule last.
func FuzzEditor(f *testing.F) {
	for _, seed := range settingsSeeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const rule = `Bash(say "\*")`
		document, err := lang.ParseSettings("", data)
		if err != nil {
			return
		}
		edits, err := settings.EditorOf(document).Append([]string{"permissions", "allow"}, rule)
		if err != nil {
			return
		}
		edited, err := settings.ApplyEdits(data, edits)
		if err == nil {
			document, err = lang.ParseSettings("", edited)
		}
		if err != nil {
			t.Fatalf("%q became %q: %v", data, edited, err)
		}
		if list := document.Root.Get("permissions").Get("allow"); list == nil || len(list.Items) == 0 || list.Items[len(list.Items)-1].Text != rule {
			t.Fatalf("%q became %q", data, edited)
		}
	})
}

// Whatever compiles also survives being written as an artifact and loaded again.
func FuzzCompile(f *testing.F) {
	for _, seed := range settingsSeeds {
		f.Add([]byte(seed), "x a | b")
	}
	f.Fuzz(func(t *testing.T, data []byte, line string) {
		for _, profile := range profiles {
			policy, err := permc.Compile(optionsFor(profile), permc.Settings{Data: data})
			if err != nil {
				continue
			}
			artifact, err := policy.MarshalBinary()
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := permc.LoadArtifact(optionsFor(profile), artifact)
			if err != nil {
				t.Fatalf("%q: %v", data, err)
			}
			if want, got := policy.Decide(bash(line, "")), loaded.Decide(bash(line, "")); got.Verdict != want.Verdict {
				t.Fatalf("%q on %q: %s from settings, %s from the artifact", data, line, want.Verdict, got.Verdict)
			}
		}
	})
}

// Any text, given to any tool, gets the same verdict with and without an explanation.
func FuzzArgument(f *testing.F) {
	r := rules{permc.Allow: {"Bash(x *)", "PowerShell(x *)"}, permc.Deny: {"Bash(y *)", "Bash(x | z)", "Read(.env)", "WebFetch(domain:a.example)"}}
	windows := optionsFor(permc.Guard)
	windows.OS, windows.Home, windows.Project = "windows", `C:\me`, `C:\me\p`
	onWindows, err := permc.Compile(windows, r.settings(f))
	if err != nil {
		f.Fatal(err)
	}
	policies := []*permc.Policy{r.compile(f, permc.Guard), r.compile(f, permc.ClaudeCode), onWindows}
	for _, seed := range []string{
		"", "x a && cat .e* | z > ~/f", "for v in a {b,c}; do x \"${v:-$(y)}\"; done", "cat <<E\n$v\nE", `\\?\C:\a\..\b~1`, "https://a.example./",
		"gci -Path:a,b | sls 'x' 2>&1", "find . -exec sh -c 'rm -r a' {} +", "cd a; git -C b log -p -- c; sed -i s/a/b/ f",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, argument string) {
		for _, policy := range policies {
			for _, tool := range []string{"Bash", "PowerShell", "Write", "Grep", "WebFetch", "Skill"} {
				call := permc.Call{Tool: tool, Argument: argument}
				decision := policy.Decide(call)
				if explained := policy.Explain(call); explained.Verdict != decision.Verdict || decision.Err != nil && decision.Verdict != permc.Deny {
					t.Fatalf("%s %q: %s, but explained as %s", tool, argument, decision.Verdict, explained.Verdict)
				}
			}
		}
	})
}
