package main

import (
	"debug/buildinfo"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func mustRead(t *testing.T, path string) string {
	t.Helper()
	text, err := readText(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func generate(t *testing.T, goos, goarch string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new", "NOTICES.txt")
	if err := run([]string{goos, goarch, path}); err != nil {
		t.Fatal(err)
	}
	return mustRead(t, path)
}

// releaseList returns the items of a one-line list in the release's configuration.
func releaseList(t *testing.T, key string) []string {
	t.Helper()
	list := regexp.MustCompile(key + `: \[(.+)\]`).FindStringSubmatch(mustRead(t, "../../.goreleaser.yaml"))
	if list == nil {
		t.Fatalf(".goreleaser.yaml has no list %q", key)
	}
	return strings.Split(list[1], ", ")
}

func TestEveryTargetHasItsNotices(t *testing.T) {
	for _, goos := range releaseList(t, "goos") {
		for _, goarch := range releaseList(t, "goarch") {
			t.Run(goos+"/"+goarch, func(t *testing.T) {
				t.Parallel()
				text := generate(t, goos, goarch)
				for part, want := range map[string]bool{
					runtime.Version() + ": LICENSE\n": true,
					"Sun Microsystems":                true,              // in the source of package math
					"Vita Nuova":                      goarch == "amd64", // in the runtime's memmove
					"inconshreveable/mousetrap":       goos == "windows", // which cobra links only there
					"google/go-cmp":                   false,             // only tests use it
					"github.com/permc/permc":          false,
				} {
					if strings.Contains(text, part) != want {
						t.Errorf("holds %q: %v, want %v", part, !want, want)
					}
				}
			})
		}
	}
}

func TestEachModuleInTheBinaryHasItsLicence(t *testing.T) {
	t.Parallel()
	binary := filepath.Join(t.TempDir(), "permc")
	if _, err := goCommand(nil, "build", "-buildvcs=false", "-o", binary, program); err != nil {
		t.Fatal(err)
	}
	info, err := buildinfo.ReadFile(binary)
	if err != nil || len(info.Deps) == 0 {
		t.Fatalf("the binary names no modules: %v", err)
	}
	text := generate(t, runtime.GOOS, runtime.GOARCH)
	for _, module := range info.Deps {
		heading := regexp.QuoteMeta(module.Path+" "+module.Version) + `: (LICENSE|COPYING).*\n=+\n\n\s*\S`
		if !regexp.MustCompile(heading).MatchString(text) {
			t.Errorf("%s has no licence in the notices", module.Path)
		}
	}
}

func TestArchivesHoldWhatTheBuildWrites(t *testing.T) {
	config := mustRead(t, "../../.goreleaser.yaml")
	written := regexp.MustCompile(`go run ./internal/notices {{\.Os}} {{\.Arch}} (\S+)`).FindStringSubmatch(config)
	if written == nil || !strings.Contains(config, "- src: "+written[1]+"\n") {
		t.Errorf(".goreleaser.yaml does not pack the notices of each build: %q", written)
	}
}

func TestCollect(t *testing.T) {
	const (
		header  = "// Copyright 2020 A. Use of this code is\n// governed by the LICENSE file.\n\npackage p\n"
		foreign = "/*\n * Copyright (c) 1999 B. Keep this notice.\n */"
	)
	for _, test := range []struct {
		name  string
		files map[string]string
		want  []string // nil for an error
	}{
		{"no licence", map[string]string{"p/a.go": header, "p/license.go": ""}, nil},
		{"the usual header", map[string]string{"LICENSE": "terms\r\n", "p/a.go": header}, []string{"LICENSE terms"}},
		{
			"licences on the way to the package",
			map[string]string{"NOTICE.md": "n", "p/LICENSE-MIT": "m", "unused/LICENSE": "u", "p/a.go": ""},
			[]string{"NOTICE.md n", "p/LICENSE-MIT m"},
		},
		{
			"a notice in the source, once",
			map[string]string{"COPYING": "c", "p/a.go": header + foreign + "\n" + foreign},
			[]string{"COPYING c", "p/a.go " + foreign},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			root, tree := t.TempDir(), fstest.MapFS{}
			for name, text := range test.files {
				tree[name] = &fstest.MapFile{Data: []byte(text)}
			}
			if err := os.CopyFS(root, tree); err != nil {
				t.Fatal(err)
			}
			p := goPackage{Dir: filepath.Join(root, "p"), GoFiles: []string{"a.go"}, Module: &goModule{Dir: root}}
			notices, err := collect([]goPackage{p}, "")
			var got []string
			for _, n := range notices {
				got = append(got, n.file+" "+n.text)
			}
			if diff := cmp.Diff(test.want, got); diff != "" || (err != nil) != (test.want == nil) {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}
