package powershell_test

import (
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

type lines struct {
	mode  permc.Mode
	want  permc.Verdict
	lines []string
}

func check(t *testing.T, options permc.Options, groups []lines) {
	t.Helper()
	options.FS = paths.MemFS(nil)
	options.AllowedTools = []string{"PowerShell(npm run *)", "PowerShell(Copy-Item *)"}
	options.DisallowedTools = []string{"PowerShell(Invoke-WebRequest *)", "PowerShell(git push *)", "Read(.env)"}
	policy, err := permc.Compile(options)
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range groups {
		for _, line := range group.lines {
			if d := policy.Decide(permc.Call{Tool: "PowerShell", Argument: line, Mode: group.mode}); d.Verdict != group.want {
				t.Errorf("%.80q in %s: got %s (%s), want %s", line, group.mode, d.Verdict, d.Reason, group.want)
			}
		}
	}
}

func TestOnWindows(t *testing.T) {
	check(t, permc.Options{OS: "windows", Home: `C:\Users\me`, Project: `C:\Users\me\p`}, []lines{
		{permc.ModeDefault, permc.Allow, []string{
			"Get-ChildItem", "GCI -Recurse src", "dir | sort Name | select -First 3", `cat 'src\a b.txt'`, "git status",
			"NPM run build 2>&1 | Out-Null", "npm run a && npm run b; pwd # note", "npm run a > $null", "npm run a |\r\n sls error",
			`sls -Pattern x -Path src\a.go`, `cd src; gc a.go`, `cp a b`, `gc a.go | sls x`, "ls; gc a.go | sls x", "sls -AllMatches '-x' a.go",
			`cp -r src\a b`, "cp .mcp.json b.txt", `Join-Path \\host\share a`, "gcm git",
		}},
		{permc.ModeDefault, permc.Ask, []string{
			"npm install", "npm run a; npm install", "npm run a\nnpm install", "npm run a > out.txt", "Set-Content a x",
			`gc ..\second`, `gc a,D:\b`, `cd ..; gc x`, `gc Env:TOKEN`, "echo $env:TOKEN", `.\ls`, "ls -OutVariable x",
			"echo x -ov y", `cp a D:\b`, "git -c core.pager=x log", "Join-Path .. * -Resolve", "gps -ComputerName a", "gci -Filter ../*", `gci -fi:..\*`,
		}},
		{permc.ModeAcceptEdits, permc.Allow, []string{"Set-Content a.txt x", "ac -Path a.txt -Value x", `Remove-Item -Recurse build\out`}},
		{permc.ModeAcceptEdits, permc.Ask, []string{`sc D:\a\b x`, `rm ..\p`, "ls | rm", "rm *.txt", `sc -Value a, b ..\x`, `sc -Value: a ..\x`, `sc -v a ..\x`, `sc -s a ..\x b`}},
		{permc.ModeBypass, permc.Ask, []string{
			"Invoke-Expression $x", "iex 'ls'", "pwsh -EncodedCommand bABzAA==", "powershell.exe -enc bABzAA==", "& $x", "& { ls }",
			"ls | % { $_.Delete() }", "echo $(ls)", `echo "$(ls)"`, "ls &", "ls |", "ls && && ls", "npm run @rest", "npm run --% x", "cd..", "D:",
			"[IO.File]::Delete('a')", "git $x", "gc –Path a", "echo 'open", "Set-Alias ls rm", strings.Repeat("a", 256<<10+1),
			`gc \\host\share\f`, `sc .git\config x`, `echo x > .GIT\config`, "gc .e*", "gc $x",
			`Out-File -Width 5 .git\config`, "git log --output=.git/config",
			`git rm .git\config`, "ni . -Name .mcp.json", "ni -n .mcp.json", "ni .mcp.json -f -Value a", `cp a\.mcp.json .`, `md b; cp a\.mcp.json b`, `sc -v a .git\config`,
			`gcm \\host\share\a`, `Join-Path -Resolve \\host\share a`, `Split-Path \\host\share\a -Resolve`,
			"gci -Recurse -Force | sls KEY", "gci | sort Name | Select-String -Pattern KEY",
		}},
		{permc.ModeBypass, permc.Deny, []string{
			"Invoke-WebRequest x", "IWR x", "ls; iwr x", "ls | iwr x", "& { iwr x }", "iex 'iwr x'", "$a = iwr x", "i`wr x",
			`Microsoft.PowerShell.Utility\Invoke-WebRequest x`, `git.exe push`, "git 'push'", "git -C . push", "cmd /c git push",
			"gc .env", `type -Path:sub\.ENV`, "gc a, .env", "sls KEY .env", "cp .env b", "gc -LiteralPath '.env'",
			"sls '-e' .env", "gc '-head' .env", "gc -PSPath:.env", "git rebase -x 'iwr x'",
			`Remove-Item C:\`, `rm -Recurse -Force C:\Windows`, "ri ~", `del C:\Users\ME`, "rm *", `rd build\*`, `if ($x) { rm C:\ }`,
		}},
	})
}

// Outside Windows, sort and ps are the system's programs and no aliases.
func TestOnLinux(t *testing.T) {
	check(t, permc.Options{OS: "linux", Home: "/home/me", Project: "/home/me/p"}, []lines{
		{permc.ModeDefault, permc.Allow, []string{`gc src\a.go`, "gci | Sort-Object Name", "gci -Filter *.go"}},
		{permc.ModeDefault, permc.Ask, []string{"sort -o out in", "sort /etc/passwd", "ps e", `gc ..\x`}},
		{permc.ModeBypass, permc.Deny, []string{`gc sub\.env`, "Remove-Item /", "Remove-Item /usr", "Remove-Item ~"}},
	})
}
