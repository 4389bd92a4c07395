package powershell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

type effect uint8

const (
	unknown  effect = iota // needs a rule
	pure                   // read-only, and takes no paths
	reads                  // read-only; its operands are paths
	searches               // the same, but its first operand is a pattern
	edits                  // writes its first operand, and acceptEdits approves it
	writes                 // writes its first operand
	copies                 // reads its first operand and writes its second
	moves
	removes
	changesDir
	evaluates // runs text
)

type cmdlet struct {
	name    string
	aliases string
	effect  effect
}

var cmdlets = []cmdlet{
	{"get-childitem", "gci ls dir", reads}, {"get-content", "gc cat type", reads}, {"get-item", "gi", reads},
	{"get-filehash", "", reads}, {"test-path", "", reads}, {"resolve-path", "rvpa", reads}, {"select-string", "sls", searches},
	{"get-location", "gl pwd", pure}, {"get-date", "", pure}, {"get-process", "gps ps", pure}, {"get-command", "gcm", pure},
	{"write-output", "echo write", pure}, {"write-host", "", pure}, {"select-object", "select", pure},
	{"sort-object", "sort", pure}, {"measure-object", "measure", pure}, {"where-object", "where ?", pure},
	{"format-table", "ft", pure}, {"format-list", "fl", pure}, {"out-string", "", pure}, {"out-null", "", pure},
	{"convertto-json", "", pure}, {"convertfrom-json", "", pure}, {"join-path", "", pure}, {"split-path", "", pure},
	{"start-sleep", "sleep", pure},
	{"set-content", "sc", edits}, {"add-content", "ac", edits}, {"clear-content", "clc", edits},
	{"remove-item", "ri rm rmdir rd del erase", removes},
	{"new-item", "ni mkdir md", writes}, {"out-file", "", writes}, {"tee-object", "tee", writes},
	{"copy-item", "cpi cp copy", copies}, {"move-item", "mi mv move", moves}, {"rename-item", "rni ren", moves},
	{"set-location", "sl cd chdir", changesDir}, {"push-location", "pushd", changesDir}, {"pop-location", "popd", changesDir},
	{"invoke-expression", "iex", evaluates}, {"invoke-command", "icm", evaluates}, {"set-alias", "sal", evaluates},
	{"new-alias", "nal", evaluates}, {"start-process", "saps start", evaluates}, {"start-job", "sajb", evaluates},
	{"powershell", "", evaluates}, {"pwsh", "", evaluates}, {"cmd", "", evaluates}, {".", "", evaluates},
	{"invoke-webrequest", "iwr", unknown}, {"invoke-restmethod", "irm", unknown}, {"invoke-item", "ii", unknown},
	{"stop-process", "spps kill", unknown}, {"foreach-object", "foreach %", unknown},
}

func lookup(word string) cmdlet {
	name := match.Fold(word)
	for _, c := range cmdlets {
		if c.name == name || strings.Contains(c.aliases, name) && slices.Contains(strings.Fields(c.aliases), name) {
			return c
		}
	}
	return cmdlet{name: name}
}

// Name returns a command's name, folded, or its cmdlet's if it is an alias.
func Name(word string) string { return lookup(word).name }

// program returns the name of a command without its directory, module or extension.
func program(word string) string {
	return strings.TrimSuffix(match.Fold(word[strings.LastIndexAny(word, `/\`)+1:]), ".exe")
}

type parameter uint8

const (
	unlisted parameter = iota
	toggle
	takesValue
	takesPath
	takesDestination
	takesPattern
	takesItem
)

var parameters = []struct {
	kind  parameter
	names string
}{
	{takesPath, "path literalpath filepath lp pspath"},
	{takesDestination, "destination newname"},
	{takesPattern, "pattern"},
	{toggle, "recurse force raw file directory hidden name simplematch casesensitive quiet list notmatch nonewline append whatif confirm verbose allmatches noemphasis"},
	{takesValue, "value filter include exclude depth encoding totalcount head tail context itemtype pathtype algorithm erroraction ea"},
}

// parameterOf reads a parameter's name, which may be cut short.
func parameterOf(name string) parameter {
	for _, exact := range []bool{true, false} {
		for _, p := range parameters {
			for known := range strings.FieldsSeq(p.names) {
				if known == name || !exact && abbreviates(name, known) {
					return p.kind
				}
			}
		}
	}
	return unlisted
}

// abbreviates reports whether PowerShell could take the name for the parameter: any start will do.
func abbreviates(name, parameter string) bool { return strings.HasPrefix(parameter, name) }

// reachesOut reports whether a parameter makes a pure cmdlet look at files or at another machine.
func reachesOut(c cmdlet, name string) bool {
	switch c.name {
	case "join-path", "split-path":
		return abbreviates(name, "resolve")
	case "get-process":
		return abbreviates(name, "computername") || name == "cn"
	}
	return false
}

// setsVariable reports whether a parameter is a common one that writes a variable, such as -OutVariable.
func setsVariable(name string) bool {
	return slices.Contains([]string{"ov", "ev", "wv", "iv", "pv"}, name) ||
		slices.ContainsFunc([]string{"outv", "errorv", "warningv", "informationv", "pipelinev"},
			func(start string) bool { return strings.HasPrefix(name, start) })
}

// RunsText reports whether a name is that of a cmdlet which runs the text or the program that it is given.
func RunsText(name string) bool { return lookup(name).effect == evaluates }
