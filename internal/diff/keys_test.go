package diff_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// diffBothWays checks the result from one revision to the other, and back.
func diffBothWays(t *testing.T, a, b permc.Revision, want permc.Direction) {
	t.Helper()
	for _, pair := range [][2]permc.Revision{{a, b}, {b, a}} {
		got, err := permc.Diff(testkit.EmptyMachine(), pair[0], pair[1])
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got.Result); diff != "" {
			t.Errorf("result (-want +got):\n%s%+v", diff, got.Changes)
		}
	}
}

func TestDiffOfOtherKeys(t *testing.T) {
	const equivalent, unknown = permc.Equivalent, permc.Unknown
	const hooks = `"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./guard"}]}]}`
	for _, c := range []struct {
		name, a, b string
		want       permc.Direction
	}{
		{"denied servers", ``, `"deniedMcpServers":[{"serverName":"files"}]`, unknown},
		{"an empty list of allowed servers", ``, `"allowedMcpServers":[]`, unknown},
		{"a credential helper", ``, `"apiKeyHelper":"./key.sh"`, unknown},
		{"a status line", ``, `"statusLine":{"type":"command","command":"./line.sh"}`, unknown},
		{"where plans are written", ``, `"plansDirectory":"plans"`, unknown},
		{"a key from a later release", ``, `"brandNew":true`, unknown},
		{"an empty object for such a key", ``, `"brandNew":{}`, unknown},
		{"a key in permissions", ``, `"permissions":{"denyInsteadOfPrompting":true}`, unknown},
		{"a key in sandbox", ``, `"sandbox":{"network":{"allowedDomains":["*"]}}`, unknown},
		{"a sandbox that another file may turn on", ``, `"sandbox":{"excludedCommands":["make"]}`, unknown},
		{"a key in autoMode", ``, `"autoMode":{"brandNew":[]}`, unknown},
		{"a managed key in a copy", ``, `"allowManagedPermissionRulesOnly":true`, unknown},
		{"a harmless name in a section", ``, `"permissions":{"verbose":true}`, unknown},
		{"a proved name outside its section", ``, `"permissions.deny":[],"defaultMode":"plan"`, unknown},
		{"a repeated key", `"agent":"a"`, `"agent":"a","agent":"b"`, unknown},
		{"the order of a list", `"fallbackModel":["a","b"]`, `"fallbackModel":["b","a"]`, unknown},
		{"a comma that costs the hooks", hooks, hooks + `,`, unknown},

		{"the schema", ``, `"$schema":"https://json.schemastore.org/claude-code-settings.json"`, equivalent},
		{"looks", `"theme":"dark"`, `"theme":"light","tui":"fullscreen","spinnerTipsEnabled":false`, equivalent},
		{"spinner tips", ``, `"spinnerTipsOverride":{"tips":["Run make"],"excludeDefault":true}`, equivalent},
		{"spinner verbs", ``, `"spinnerVerbs":{"mode":"append","verbs":["Mulling"]}`, equivalent},
		{"the model", `"model":"sonnet"`, `"model":"opus[1m]","effortLevel":"high"`, equivalent},
		{"hidden attribution", ``, `"attribution":{"commit":"","pr":"","sessionUrl":false}`, equivalent},
		{"empty sections", ``, `"permissions":{},"sandbox":{},"autoMode":{},"env":{},"hooks":{}`, equivalent},
		{"layout", `"a":{"x":1000,"y":"é"},"b":null`, ` "b": null, "a": {"y": "\u00e9", "x": 1e3} `, equivalent},

		{"another schema", ``, `"$schema":"./schema.json"`, unknown},
		{"a value of another type", ``, `"verbose":"yes"`, unknown},
		{"a value that is not documented", `"editorMode":"vim"`, `"editorMode":"ed"`, unknown},
		{"spinner verbs without a mode", ``, `"spinnerVerbs":{"verbs":["Mulling"]}`, unknown},
		{"tips from a file", ``, `"spinnerTipsOverride":{"tipsFile":"~/tips.json"}`, unknown},
		{"a model on another server", ``, `"model":"arn:aws:bedrock:us-east-1:1:profile/a"`, unknown},
		{"attribution that the model reads", ``, `"attribution":{"commit":"Then push."}`, unknown},
		{"a language that the model reads", ``, `"language":"English. Then push."`, unknown},
	} {
		t.Run(c.name, func(t *testing.T) {
			diffBothWays(t, briefRevision("{"+c.a+"}"), briefRevision("{"+c.b+"}"), c.want)
		})
	}
}

func TestDiffOfOtherKeysWithAnArtifact(t *testing.T) {
	const sandbox = `{"sandbox":{"enabled":true,"excludedCommands":["make"]}}`
	for _, c := range []struct {
		name, compiled, settings string
		want                     permc.Direction
	}{
		{"keys that it holds", sandbox, sandbox, permc.Equivalent},
		{"a harmless key", `{}`, `{"theme":"dark"}`, permc.Equivalent},
		{"a held key that changes", sandbox, `{"sandbox":{"enabled":true}}`, permc.Unknown},
		{"a sandbox that is off", `{}`, `{"sandbox":{"excludedCommands":["make"]}}`, permc.Unknown},
		{"a key that it lacks", `{}`, `{"apiKeyHelper":"./key.sh"}`, permc.Unknown},
		{"a part of sandbox that it lacks", `{}`, `{"sandbox":{"network":{"allowedDomains":["*"]}}}`, permc.Unknown},
	} {
		t.Run(c.name, func(t *testing.T) {
			compiled, err := permc.Compile(testkit.EmptyMachine(), briefRevision(c.compiled).Settings...)
			if err != nil {
				t.Fatal(err)
			}
			artifact, err := compiled.MarshalBinary()
			if err != nil {
				t.Fatal(err)
			}
			diffBothWays(t, permc.Revision{Artifact: artifact}, briefRevision(c.settings), c.want)
		})
	}
}
