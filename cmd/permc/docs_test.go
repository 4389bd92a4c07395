package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	pageLink     = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

// TestManual runs each page's console blocks in a copy of the examples, and follows its links.
func TestManual(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	starts, err := filepath.Glob("../../docs/start/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(append(pages, starts...), "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			for _, link := range pageLink.FindAllStringSubmatch(string(text), -1) {
				checkLink(t, page, link[1], link[2])
			}
			if page == filepath.FromSlash(guidePage) { // its commands build on one another, so TestGuide runs them
				return
			}
			project, home := t.TempDir(), t.TempDir()
			if err := os.CopyFS(filepath.Join(project, "examples"), os.DirFS("../../examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
				for _, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					checkStep(t, step, project, home)
				}
			}
		})
	}
}

// checkLink fails unless the file exists, and has a heading for the anchor. An empty file is the page itself.
func checkLink(t *testing.T, page, file, anchor string) {
	if file != "" {
		page = filepath.Join(filepath.Dir(page), file)
	}
	if anchor == "" {
		if _, err := os.Stat(page); err != nil {
			t.Error(err)
		}
		return
	}
	text, err := os.ReadFile(page)
	if err != nil {
		t.Error(err)
		return
	}
	for _, title := range heading.FindAllStringSubmatch(string(text), -1) {
		plain := notInAnchor.ReplaceAllString(strings.ToLower(title[1]), "")
		if strings.ReplaceAll(plain, " ", "-") == anchor {
			return
		}
	}
	t.Errorf("%s has no heading for #%s", page, anchor)
}

// checkStep runs a command line, and compares its output with the lines after it.
func checkStep(t *testing.T, step, project, home string) {
	line, want, _ := strings.Cut(step, "\n")
	command := exec.Command("sh", "-c", strings.Replace(line, "go run ./cmd/permc", "permc", 1))
	command.Dir, command.Env = project, environment(home)
	got, _ := command.CombinedOutput() // a deny or a finding is a status other than 0
	if diff := cmp.Diff(strings.TrimSpace(want), strings.TrimSpace(string(got))); diff != "" {
		t.Errorf("$ %s (-manual +actual):\n%s", line, diff)
	}
}
