package fuzz

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// ignorePattern leaves out where the host is known to differ from git: negated classes,
// upper case, a final "**", and a negation with a slash.
func (c *choices) ignorePattern() string {
	name := func() string {
		return pick(c, "a", "b", "ab", "*", "a*", "*b", "?", "a?", "[ab]", "[a-c]b", "[[:digit:]]", "{a,b}", `\[a]`, "a**")
	}
	if c.below(6) == 0 {
		return "!" + name()
	}
	start := pick(c, "", "", "/", "**/", "a/", "*/", "a/**/", "/b/***/")
	return start + strings.Replace(name(), "**", "*", len(start)) + pick(c, "", "", "", "/", " ", "/b", "/*")
}

func FuzzGitIgnore(f *testing.F) {
	git, err := exec.LookPath("git")
	if err != nil {
		f.Skip("git is not installed")
	}
	dir := f.TempDir()
	run := func(stdin string, args ...string) ([]byte, error) {
		cmd := exec.Command(git, args...)
		cmd.Dir, cmd.Env, cmd.Stdin = dir, []string{"HOME=" + dir, "GIT_CONFIG_NOSYSTEM=1"}, strings.NewReader(stdin)
		return cmd.Output()
	}
	if _, err := run("", "init"); err != nil {
		f.Fatal(err)
	}
	fuzzChoices(f, 100, func(t *testing.T, c *choices) {
		var patterns, denies, files []string
		for i := range 1 + c.below(3) {
			patterns = append(patterns, strings.Replace(c.ignorePattern(), "a**/", "a*/", 1))
			if patterns[i] == "*" {
				patterns[i] = "**/*" // Read(*) is the whole tool, and no pattern
			}
			// A negation takes back only relative patterns, so it is not put after an anchored one.
			if patterns[i][0] == '!' && slices.ContainsFunc(patterns, func(p string) bool { return p[0] == '/' }) {
				patterns[i] = patterns[i][1:]
			}
			denies = append(denies, "Read("+patterns[i]+")")
		}
		for range 40 {
			files = append(files, c.several(4, "/", "a", "b", "ab", "1", "{a,b}", "[a]"))
		}
		if err := os.WriteFile(filepath.Join(dir, ".gitignore"), []byte(strings.Join(patterns, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		output, err := run(strings.Join(files, "\x00"), "-c", "core.ignoreCase=false", "check-ignore", "--no-index", "--stdin", "-z")
		if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
			t.Fatal(err)
		}
		ignored, policy := strings.Split(string(output), "\x00"), rules{permc.Deny: denies}.compile(t, permc.Guard)
		for _, file := range files {
			got := policy.Decide(permc.Call{Tool: "Read", Argument: file})
			if want := slices.Contains(ignored, file); (got.Verdict == permc.Deny) != want {
				t.Fatalf("%q on %s: git ignores it: %t; got %s: %s", patterns, file, want, got.Verdict, got.Reason)
			}
		}
	})
}
