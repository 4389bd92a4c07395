package compiler

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// show writes a form's entries between semicolons: … is a wildcard, ␣ a space in a word, ¦ a boundary.
func show(list []program.Entry, ignored error) string {
	if len(list) == 0 {
		return "ignored: " + ignored.Error()
	}
	var entries []string
	for _, entry := range list {
		text := strings.Join(entry.Glob, "…")
		if path := entry.Path; path != nil {
			text = [match.Anchors]string{"root", "home", "project", "config", "flag", "."}[path.Anchor] + "/" + strings.Join(path.Segments, "/")
			for i, set := range []bool{path.DirOnly, path.Closed, path.Negated} {
				if set {
					text += []string{" dir", " closed", " negated"}[i]
				}
			}
		}
		entries = append(entries, entry.Space.String()+" "+text)
	}
	return strings.NewReplacer(fact.InnerSpace, "␣", fact.Boundary, "¦").Replace(strings.Join(entries, "; "))
}

func meaning(t *testing.T, text string, behavior program.Behavior, source program.Source, p *profile.Profile) string {
	t.Helper()
	rule, err := lang.ParseRule(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return show(Normalise(rule, &program.Rule{Behavior: behavior, Source: source}, p))
}

func TestOf(t *testing.T) {
	const allow, ask, deny = program.Allow, program.Ask, program.Deny
	for _, tt := range []struct {
		behavior    program.Behavior
		rule        string
		guard, host string // host is empty if it is the same; "ignored" stands for any reason
	}{
		{allow, "Bash(*)", "tool Bash", ""},
		{allow, "Bash()", "tool Bash", "ignored"},
		{allow, "Task", "tool Agent", ""},
		{allow, "mcp__a", "tool mcp__a; tool mcp__a__…", ""},
		{allow, "mcp__a__b", "tool mcp__a__b", ""},
		{deny, "mcp__a__b", "tool mcp__a__b; tool mcp__a__b__…", ""},
		{allow, "mcp__a__get_*", "tool mcp__a__get_…", ""},
		{allow, "mcp__*", "ignored", ""},
		{allow, "*", "ignored", ""},
		{deny, "*", "tool …", ""},
		{deny, "B*(ls)", "ignored", ""},

		{allow, "Bash(npm:*)", "command npm; command npm …", ""},
		{allow, "Bash(npm *)", "command npm; command npm …", ""},
		{allow, "Bash(npm*)", "command npm…", ""},
		{allow, "Bash(git * main)", "command git … main", ""},
		{allow, "Bash(git  status)", "command git status", "verbatim git  status"},
		{allow, `Bash(say "a b")`, "command say a␣b", `verbatim say "a b"`},
		{allow, `Bash(ls \*)`, "command ls *", `verbatim ls \*`},
		{allow, "Bash(a && b)", "verbatim a && b", ""},
		{allow, "Bash(say $X)", "verbatim say $X", ""},
		{allow, "Bash(say {a,b})", "verbatim say {a,b}", ""},
		{allow, "Bash(:*)", "ignored", ""},
		{allow, "Bash( )", "ignored", ""},
		{deny, `Bash(say "a b")`, `command say "a b"; command say a b`, `command say "a b"`},
		{deny, "Bash(curl * | sh)", "command curl … | sh; run …¦curl …¦|¦sh¦…; run …¦curl …¦|¦sh > …; run …¦curl …¦|¦sh < …", "command curl … | sh; run curl … | sh"},
		{allow, "PowerShell(GCI *)", "powershell gci; powershell gci …; powershell get-childitem; powershell get-childitem …", ""},

		{deny, "Read(.env)", "read ./**/.env", ""},
		{deny, "Read(.env  )", "read ./**/.env", ""},
		{deny, "Read(a/b)", "read ./a/b", ""},
		{deny, "Read(dir/)", "read ./**/dir dir", ""},
		{deny, "Read(dir/**)", "read ./**/dir", ""},
		{allow, "Read(dir/**)", "read ./dir", ""},
		{allow, "Edit(a/*/**)", "edit ./a/* dir", "edit ./a/*"},
		{deny, "Read(a/***/**/b)", "read ./a/**/b", ""},
		{deny, "Read(//etc/x)", "read root/etc/x", ""},
		{deny, "Read(~/.ssh/**)", "read home/.ssh", ""},
		{deny, "Read(!keep)", "read ./**/keep negated", ""},
		{deny, "Read(/é{a,b})", `read project/é\{a,b\}`, ""},
		{deny, "Read(/[[:digit:]])", "read project/[0-9]", `read project/[\[:digit:]\]`},
		{deny, "Read(/[a)", `read project/\[a`, "ignored"},
		{allow, "Read(/[a)", "ignored", ""},
		{deny, "Read(../x)", "ignored", ""},
		{allow, "Write(src/**)", "ignored", ""},
		{allow, "Glob(src/**)", "ignored", ""},

		{allow, "WebFetch(domain:Example.COM)", "domain root/com/example closed", ""},
		{allow, "WebFetch(domain:*.example.com)", "domain root/com/example/*", ""},
		{allow, "WebFetch(example.com)", "ignored", ""},
		{allow, "WebFetch(domain:https://example.com)", "ignored", ""},
		{deny, "Agent(Explore)", "agent explore", ""},
		{ask, "Agent(Explore)", "agent explore", "ignored"},
		{deny, "Agent(a*)", "agent a…", "ignored"},
		{allow, "Skill(/Deploy *)", "skill deploy", ""},
		{allow, "Skill(ops:*)", "skill ops…", ""},
		{deny, "Own(level: hi*)", "param Own¦level¦hi…", ""},
		{allow, "Own(level:high)", "ignored", ""},
	} {
		wants := []string{tt.guard, tt.host}
		if tt.host == "" {
			wants[1] = tt.guard
		}
		for i, p := range profile.All {
			got := meaning(t, tt.rule, tt.behavior, program.ProjectSettings, p)
			if why, isIgnored := strings.CutPrefix(got, "ignored: "); isIgnored && why != "" {
				got = "ignored"
			}
			if got != wants[i] {
				t.Errorf("%s %s in %s:\n got %s\nwant %s", tt.behavior, tt.rule, p.Name, got, wants[i])
			}
		}
	}
}

func TestSlashAnchorDependsOnSource(t *testing.T) {
	for source, want := range map[program.Source]string{
		program.UserSettings: "read config/x", program.FlagSettings: "read flag/x",
		program.LocalSettings: "read project/x", program.Session: "read project/x",
	} {
		if got := meaning(t, "Read(/x)", program.Deny, source, profile.Guard); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestExcluded(t *testing.T) {
	for _, entry := range []string{"docker", " docker:*", "docker *"} {
		globs := excludedGlobs(entry)
		for command, want := range map[string]bool{"docker": true, "docker ps": true, "dockerd": false} {
			if got := globs[0].Match(command) || globs[1].Match(command); got != want {
				t.Errorf("%q on %q: got %t", entry, command, got)
			}
		}
	}
}
