package lint

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

const dropsFile = ", so Claude Code ignores the whole file, its deny rules too"

func checkJSON(p *pass) {
	for _, l := range p.layers {
		effect := dropsFile
		if l.Source == program.PolicySettings {
			effect = ", so Claude Code refuses to start"
		}
		if l.Document == nil {
			p.report(l.Problems[0].Pos, "the file is not JSON"+effect+": "+l.Problems[0].Message, "")
			continue
		}
		// They have one cause and one cure, so the first of each kind stands for all.
		for kind, name := range [...]string{lang.Comment: "comment", lang.TrailingComma: "trailing comma"} {
			isOther := func(e lang.Extra) bool { return int(e.Kind) != kind }
			extras := slices.DeleteFunc(slices.Clone(l.Document.Extras), isOther)
			if len(extras) == 0 {
				continue
			}
			fix := "remove it"
			if len(extras) > 1 {
				fix += fmt.Sprintf(", and the %d after it", len(extras)-1)
			}
			f := p.report(extras[0].Pos, "JSON has no "+name+"s"+effect, fix)
			f.Edit = &Edit{file: l.Path, document: l.Document, text: erase(l.Data, extras)}
		}
	}
}

// erase removes extras with the blanks before them, and the lines that they leave empty.
func erase(data []byte, extras []lang.Extra) []settings.Edit {
	edits := make([]settings.Edit, len(extras))
	for i, extra := range extras {
		start := len(bytes.TrimRight(data[:extra.Pos.Offset], " \t"))
		end := len(bytes.TrimRight(data[:extra.End], "\r\n"))
		rest := bytes.TrimPrefix(data[end:], []byte("\r"))
		if (start == 0 || data[start-1] == '\n') && bytes.HasPrefix(rest, []byte("\n")) {
			end = len(data) - len(rest) + 1
		}
		if i > 0 {
			start = max(start, edits[i-1].End)
		}
		edits[i] = settings.Edit{Start: start, End: end}
	}
	return edits
}

func checkSettings(p *pass) {
	for _, l := range p.layers {
		for _, problem := range l.Problems {
			switch rejected := problem.Fault == settings.BadPermission || problem.Fault == settings.BadOtherKey; {
			case rejected && l.Source == program.PolicySettings:
				p.report(problem.Pos, problem.Message+", so Claude Code ignores it", "")
			case rejected:
				p.report(problem.Pos, problem.Message+dropsFile, "")
			case problem.Fault == settings.DuplicateKey:
				p.report(problem.Pos, problem.Message, "merge the two into one")
			}
		}
		if l.Document != nil && l.Document.Root != nil {
			p.checkRootKeys(l)
			p.checkPermissionKeys(l)
			p.checkVoidValues(l)
		}
	}
}

const managedOnlyKey = "allowManagedPermissionRulesOnly"

// permissionKey returns the key of "permissions" that was probably meant, or "".
func permissionKey(key string) string {
	switch strings.ToLower(key) {
	case "allowed", "allowedtools", "allowlist":
		return "allow"
	case "denied", "disallow", "disallowed", "disallowedtools", "deniedtools", "denylist", "block", "blocked":
		return "deny"
	}
	return nearest(key, settings.PermissionKeys)
}

func (p *pass) checkRootKeys(l *settings.Layer) {
	root := l.Document.Root
	for _, member := range root.Members {
		if meant := nearest(member.Key, []string{"permissions", managedOnlyKey}); meant != "" && meant != member.Key {
			p.reportMisspelt(l, root, member, meant)
		} else if meant := permissionKey(member.Key); meant != "" && meant != "disableAutoMode" {
			f := p.reportKey(member, "has no effect at the top level",
				fmt.Sprintf(`move its value to %q inside "permissions"`, meant))
			f.Severity = keySeverity(meant, member.Value)
		}
	}
}

func (p *pass) checkPermissionKeys(l *settings.Layer) {
	permissions := l.Document.Root.Get("permissions")
	if permissions == nil {
		return
	}
	for _, member := range permissions.Members {
		switch meant := permissionKey(member.Key); {
		case meant == member.Key, strings.IndexAny(member.Key, "_/$#") == 0, strings.Contains(member.Key, "comment"):
		case meant != "":
			p.reportMisspelt(l, permissions, member, meant)
		case member.Key == managedOnlyKey:
			p.reportKey(member, `has no effect inside "permissions"`, "move it to the top level")
		case member.Key == "default" || member.Key == "mode":
			p.reportKey(member, "is no permission key, and is ignored",
				`did you mean "defaultMode"?`).Severity = Warning
		default:
			p.reportKey(member, "is no permission key, and is ignored", "").Severity = Warning
		}
	}
}

// keySeverity makes it an error to lose a key that restricts.
func keySeverity(key string, value *lang.Value) Severity {
	isEmpty := value.Kind == lang.Array && len(value.Items) == 0
	if key == "allow" || key == "additionalDirectories" || key == "defaultMode" || isEmpty {
		return Warning
	}
	return Error
}

func (p *pass) reportKey(member lang.Member, message, fix string) *Finding {
	f := p.report(member.Pos, fmt.Sprintf("%q %s", member.Key, message), fix)
	f.EndColumn += len([]rune(member.Key)) + 1
	return f
}

func (p *pass) reportMisspelt(l *settings.Layer, object *lang.Value, member lang.Member, meant string) {
	f := p.reportKey(member, "is no key that Claude Code knows, and is ignored", fmt.Sprintf("did you mean %q?", meant))
	f.Severity = keySeverity(meant, member.Value)
	// A value of the wrong type under the right key would cost the whole file.
	isList := slices.Contains(settings.PermissionKeys[:program.Behaviors], meant) && member.Value.Kind == lang.Array
	start := member.Pos.Offset + 1
	if object.Get(meant) == nil && (isList || meant == "permissions" && member.Value.Kind == lang.Object) &&
		bytes.HasPrefix(l.Data[start:], []byte(member.Key+`"`)) {
		respelt := settings.Edit{Start: start, End: start + len(member.Key), Text: meant}
		f.Edit = &Edit{file: l.Path, document: l.Document, text: []settings.Edit{respelt}}
	}
}

// checkVoidValues finds values that are valid, but not from this source.
func (p *pass) checkVoidValues(l *settings.Layer) {
	root := l.Document.Root
	if l.Source.InProject() && l.DefaultMode&(program.Bypass|program.Auto) != 0 {
		mode := root.Get("permissions").Get("defaultMode")
		p.report(mode.Pos, "a project's settings cannot choose the mode "+l.DefaultMode.String(),
			"choose it in user settings, or with --permission-mode").Severity = Warning
	}
	if l.ManagedRulesOnly && l.Source != program.PolicySettings {
		p.report(root.Get(managedOnlyKey).Pos, `"`+managedOnlyKey+`" has effect in managed settings only`,
			"if that is what this file is, lint it with --as managed").Severity = Warning
	}
}
