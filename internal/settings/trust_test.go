package settings_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

func TestTrustIsRefusedWhereItWouldNotCount(t *testing.T) {
	for name, test := range map[string]struct{ record, project, want string }{
		"a path that is not UTF-8": {"{}", "caf\xe9", "not UTF-8"},
		"a bare list":              {`["/app"]`, "app", "must be a JSON object"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			places := settings.Places{RulesDir: dir, Project: filepath.Join(dir, test.project)}
			if err := os.WriteFile(places.TrustFile(), []byte(test.record), 0o644); err != nil {
				t.Fatal(err)
			}
			if _, err := settings.SetTrust(places, true); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestClaudesRecordMayHaveAByteOrderMark(t *testing.T) {
	dir := t.TempDir()
	record := "\ufeff" + `{"projects":{"/app":{"hasTrustDialogAccepted":true}}}`
	if err := os.WriteFile(filepath.Join(dir, agent.TrustFile), []byte(record), 0o644); err != nil {
		t.Fatal(err)
	}
	if trusted, err := settings.Trusted(settings.Places{ConfigDir: dir, Project: "/app"}); !trusted {
		t.Errorf("the project is not trusted: %v", err)
	}
}
