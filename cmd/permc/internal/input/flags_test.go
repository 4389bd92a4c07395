package input

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

func TestSettingSources(t *testing.T) {
	for _, test := range []struct {
		name, list string
		isGiven    bool
		want       []permc.Source
	}{
		{"no flag means all", "", false, nil},
		{"an empty list means none", "", true, []permc.Source{}},
		{"short and long names", "user, localSettings", true, []permc.Source{permc.UserSettings, permc.LocalSettings}},
	} {
		t.Run(test.name, func(t *testing.T) {
			flags := Flags{Sources: test.list, IsGiven: func(string) bool { return test.isGiven }}
			checkError(t, flags.Complete(), "")
			if diff := cmp.Diff(test.want, flags.SettingSources); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestLoadRefusesWhatItWouldIgnore(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	for _, test := range []struct {
		name  string
		flags Flags
		given string
		paths []string
		want  string
	}{
		{"the library's mode", Flags{Options: permc.Options{Mode: permc.ModeBubble}}, "", nil, "parent session"},
		{"a missing project", Flags{Options: permc.Options{Project: "missing"}}, "", nil, "no such directory"},
		{"a source that always loads", Flags{Sources: "managed"}, "setting-sources", nil, "use user, project or local"},
		{"a sum alone", Flags{Pins: []string{"00"}}, "", nil, "needs --policy"},
		{"an artifact and files", Flags{Artifact: "a"}, "", []string{"b"}, "not both"},
		{"an artifact and trust", Flags{Artifact: "a"}, "untrusted", nil, "--untrusted cannot change an artifact"},
		{"files and --settings", Flags{Options: permc.Options{SettingsFile: "a"}}, "", []string{"b"}, "compiled alone"},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.flags.IsGiven = func(flag string) bool { return flag == test.given }
			_, err := test.flags.Load(test.paths...)
			checkError(t, err, test.want)
		})
	}
}
