package permc_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestRelativeFilesStartAtTheDirectoryOfLoading(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("flag.json", `{"permissions":{"deny":["Bash(make *)"]}}`)
	t.Chdir(h.Options.Home)
	h.Options.SettingsFile, h.Options.ManagedSettingsFile, h.Options.ArtifactFile = "flag.json", "managed.json", "a.permc"
	s := h.Session(permc.SessionOptions{})
	t.Chdir(h.Options.Project)
	h.Must(s.Reload())
	h.Expect(s, "make", "deny rule")
	for _, name := range []string{"flag.json", "managed.json", "a.permc"} {
		h.Same(permc.ReasonProtectedPath, s.Policy().Decide(permc.Call{Tool: "Write", Argument: filepath.Join(h.Options.Home, name)}).Reason.Kind)
	}
}

func TestAMisspeltOSIsRefused(t *testing.T) {
	for _, name := range []string{"macos", "Windows"} {
		if _, err := permc.Compile(permc.Options{OS: name, Project: "/app"}); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

func TestRuleListsWithCRLF(t *testing.T) {
	options := testkit.EmptyMachine()
	options.DisallowedTools = []string{"WebSearch\r\nBash(make *)\r\n"}
	policy := testkit.Rules{}.Compiled(t, options)
	for _, call := range []permc.Call{{Tool: "WebSearch"}, {Tool: "Bash", Argument: "make"}} {
		if got := policy.Decide(call).Verdict; got != permc.Deny {
			t.Errorf("%s: got %s", call.Tool, got)
		}
	}
}

func TestEmbedSecretsCoversAllFreeText(t *testing.T) {
	const token = "API_TOKEN=9f8e7d6c5b4a39281706f5e4d3c2b1a0 deploy"
	for _, text := range []string{`{"autoMode":{"allow":["` + token + `"]}}`, `{"sandbox":{"excludedCommands":["` + token + `"]}}`} {
		for _, embed := range []bool{false, true} {
			options := testkit.EmptyMachine()
			options.EmbedSecrets = embed
			policy, err := permc.Compile(options, permc.Settings{Source: permc.UserSettings, Data: []byte(text)})
			if err == nil {
				_, err = policy.MarshalBinary()
			}
			if embed && err != nil || !embed && !errors.Is(err, permc.ErrSecret) {
				t.Errorf("%s, embedding %t: got %v", text, embed, err)
			}
		}
	}
}

func TestExtendDangerousInAnArtifactOutlivesAnUpdate(t *testing.T) {
	h, options := testkit.NewHome(t, ""), testkit.EmptyMachine()
	options.AllowedTools, options.ExtendDangerous = []string{"Bash(curl *)"}, true
	data, err := testkit.Rules{}.Compiled(t, options).MarshalBinary()
	h.Must(err)
	policy, err := permc.LoadArtifact(testkit.EmptyMachine(), data)
	h.Must(err)
	s, err := permc.NewSession(policy, permc.SessionOptions{})
	h.Must(err)
	h.Must(s.AllowForTurn("Bash(make)"))
	h.Same(permc.Ask, s.Policy().Decide(permc.Call{Tool: "Bash", Argument: "curl example.com", Mode: permc.ModeAuto}).Verdict)
}

func TestTheFirstOfSeveralFaultsIsReported(t *testing.T) {
	options := permc.Options{Home: t.TempDir(), Project: t.TempDir()}
	badProfile := options
	badProfile.Profile = "lax"
	unknown := permc.Revision{Settings: []permc.Settings{{Source: "elsewhere"}}}
	broken := permc.Revision{Settings: []permc.Settings{{Path: "old.json", Data: []byte("{")}}}

	_, fixErr := permc.Fix(badProfile, permc.FixOptions{Disable: []string{"nothing"}})
	_, lintErr := permc.Lint(options, unknown.Settings...)
	_, oldSideErr := permc.Diff(options, broken, unknown)
	_, artifactErr := permc.Diff(options, unknown, permc.Revision{Artifact: []byte{}})
	for want, err := range map[string]error{
		"unknown check": fixErr, "unknown source": lintErr, "old.json:": oldSideErr, "the artifact": artifactErr,
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got error %v, want one that starts with %q", err, want)
		}
	}
}
