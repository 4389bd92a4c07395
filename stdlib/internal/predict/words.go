package predict

import (
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/shell"
)

// knownVariables are the inherited variables that the host reads within quoted text.
const knownVariables match.List = "HOME,PWD,OLDPWD,USER,LOGNAME,SHELL,PATH,HOSTNAME,UID,EUID,PPID," +
	"RANDOM,SECONDS,LINENO,TMPDIR,?,$,#,!"

// constructsOf returns what the host makes of the text of an event.
func constructsOf(event shell.Event) (found shell.Construct) {
	switch text := event.Text; event.Kind {
	case shell.WordStart, shell.WordRest:
		hasBracket := text != "[" && strings.Count(text, "[") > strings.Count(text, `\[`)
		if hasBracket || strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
			found = shell.Decoration
		}
		endsInDollar := strings.HasSuffix(text, "$") && !strings.HasSuffix(text, `\$`)
		expandsInZsh := event.Kind == shell.WordStart && len(text) > 1 && text[0] == '=' && text[1] != '='
		if endsInDollar || expandsInZsh {
			found |= suspect
		}
	case shell.QuotedVariable:
		if !knownVariables.Has(text) {
			return shell.OtherVariable
		}
	case shell.Cd:
		if strings.Contains(text, "/..") && !strings.HasPrefix(text, "..") {
			return suspect
		}
	case shell.LongCd:
		return suspect
	}
	return found
}

// isOddValue reports whether the host does not skip the assignment of a variable that is harmless.
func isOddValue(name, value, source string) bool {
	if !match.MadeOf(value, match.Letters+match.Digits+"_./:-") || strings.ContainsAny(source, `'"`) {
		return true
	}
	isUnicode := strings.HasSuffix(value, ".UTF-8") || strings.HasSuffix(value, ".utf8")
	return (name == "LANG" || strings.HasPrefix(name, "LC_")) && !isUnicode && value != "C" && value != "POSIX"
}

func isOddPath(p shell.Path) bool {
	isOddTarget := p.Redirect && (p.Tilde || p.Glob || strings.Contains(p.Name, "/.."))
	return isOddTarget || strings.HasPrefix(p.Name, "~") || strings.Contains(p.Name, "$")
}
