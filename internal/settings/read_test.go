//go:build unix

package settings

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestReadWaitsForASave(t *testing.T) {
	const whole = `{"permissions":{"deny":["Read(.env)"]}}`
	for name, test := range map[string]struct {
		file    string        // an entry for tree
		age     time.Duration // since the last change
		savedIn time.Duration // when an editor finishes the save, if it does
		want    string
		wantErr error
	}{
		"whole":                    {file: "a.json=" + whole, want: whole},
		"emptied, then saved":      {file: "a.json=", savedIn: 102 * time.Millisecond, want: whole},
		"cut off, then saved":      {file: "a.json=" + whole[:len(whole)-1], savedIn: 102 * time.Millisecond, want: whole},
		"moved aside, then saved":  {file: "a.json~", savedIn: 102 * time.Millisecond, want: whole},
		"deleted, then saved":      {file: "other", savedIn: 12 * time.Millisecond, want: whole},
		"stays empty":              {file: "a.json=", wantErr: ErrJustEmptied},
		"stays blank":              {file: "a.json=\ufeff\r\n", wantErr: ErrJustEmptied},
		"stays at a comment":       {file: "a.json=// rules\n", wantErr: ErrJustEmptied},
		"stays cut off":            {file: "a.json={", want: "{"},
		"stays moved aside":        {file: "a.json~", wantErr: fs.ErrNotExist},
		"emptied by a clock ahead": {file: "a.json=", age: -time.Second, wantErr: ErrJustEmptied},
		"empty for a while":        {file: "a.json=", age: time.Minute},
		"empty, with a wrong time": {file: "a.json=", age: -time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			tree(t, test.file)
			synctest.Test(t, func(t *testing.T) {
				changed := time.Now().Add(-test.age)
				_ = os.Chtimes("a.json", changed, changed) // it is missing if it was moved aside
				must(t, os.Chtimes(".", changed, changed))
				if test.savedIn > 0 {
					time.AfterFunc(test.savedIn, func() { must(t, os.WriteFile("a.json", []byte(whole), 0o644)) })
				}
				got, err := Read("a.json")
				if !errors.Is(err, test.wantErr) {
					t.Fatalf("got the error %v, want %v", err, test.wantErr)
				}
				if diff := cmp.Diff(test.want, string(got)); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		})
	}
}

func TestFindWaitsForARulesFileThatIsBeingSaved(t *testing.T) {
	const path = ".permc/a.rules"
	for name, test := range map[string]struct {
		file    string // an entry for tree
		savedIn time.Duration
		want    []string
	}{
		"moved aside, then saved": {path + "~", 102 * time.Millisecond, []string{"deny Agent"}},
		"deleted, then saved":     {".permc/other", 12 * time.Millisecond, []string{"deny Agent"}},
		"only a backup":           {path + "~=allow Bash", 0, nil},
	} {
		t.Run(name, func(t *testing.T) {
			tree(t, test.file)
			synctest.Test(t, func(t *testing.T) {
				must(t, os.Chtimes(".permc", time.Now(), time.Now()))
				if test.savedIn > 0 {
					time.AfterFunc(test.savedIn, func() { must(t, os.WriteFile(path, []byte("deny Agent"), 0o644)) })
				}
				files, err := Find(Places{Project: "."})
				must(t, err)
				var got []string
				for _, file := range files {
					if file.Path == path {
						got = append(got, string(file.Data))
					}
				}
				if diff := cmp.Diff(test.want, got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		})
	}
}
