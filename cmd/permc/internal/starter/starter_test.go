package starter

import (
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestStacks(t *testing.T) {
	for _, tt := range []struct {
		name        string
		files, want []string
	}{
		{"none", []string{"README.md"}, nil},
		{"at the top", []string{"Cargo.toml", "go.mod"}, []string{"go", "rust"}},
		{"a monorepo", []string{"apps/web/package.json", "api/requirements.txt"}, []string{"node", "python"}},
		{"too deep", []string{"a/b/c/go.mod"}, nil},
		{"other people's code", []string{"node_modules/a/setup.py", ".cache/go.mod", "testdata/Cargo.toml"}, nil},
		{"a directory of that name", []string{"go.mod/a"}, nil},
	} {
		t.Run(tt.name, func(t *testing.T) {
			project := fstest.MapFS{}
			for _, name := range tt.files {
				project[name] = &fstest.MapFile{}
			}
			if diff := cmp.Diff(tt.want, Stacks(project)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
