package compiler

import (
	"errors"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// path translates a gitignore pattern with its anchor, once, so that matching need not.
func (r reader) path(space program.Space, text string, source program.Source) (entries, error) {
	path := &match.Path{Anchor: match.Relative}
	text, path.Negated = strings.CutPrefix(trimUnescapedSpaces(text), "!")
	if text == "" {
		return nil, errors.New("the rule names no path")
	}
	pinned := text[0] == '/' // a negation has no anchor, but a slash keeps it at the top
	if !path.Negated {
		path.Anchor, text = cutAnchor(text, source)
	}
	names := strings.FieldsFunc(strings.TrimPrefix(text, "./"), func(r rune) bool { return r == '/' })
	if slices.Contains(names, ".") || slices.Contains(names, "..") {
		return nil, errors.New(`paths are matched with "." and ".." resolved, so these never match`)
	}
	for _, name := range names {
		segment, ok := r.segment(name)
		if !ok && (!r.restricts() || !r.BrokenPatternsGuard) {
			return nil, errors.New("the pattern has an unclosed [ or a final backslash")
		}
		if segment != match.AnyDepth || !endsInAnyDepth(path.Segments) {
			path.Segments = append(path.Segments, segment)
		}
	}
	path.DirOnly = strings.HasSuffix(text, "/") && len(names) > 0
	r.settleDepth(path, pinned)
	return entries{{Space: space, Path: path}}, nil
}

func endsInAnyDepth(segments []string) bool {
	return len(segments) > 0 && segments[len(segments)-1] == match.AnyDepth
}

// settleDepth removes a final "**", since a match covers all below it anyway, and lets a
// lone relative name match at any depth. An allow rule `dir/**` stays at the top.
func (r reader) settleDepth(path *match.Path, pinned bool) {
	floats := path.Anchor == match.Relative && !pinned
	if endsInAnyDepth(path.Segments) {
		path.Segments = path.Segments[:len(path.Segments)-1]
		switch last := len(path.Segments) - 1; {
		case last < 0 && floats:
			path.Segments = []string{"*"}
		case last >= 0 && !r.restricts():
			floats = false
			path.DirOnly = path.DirOnly || r.StrictDirectories && !match.Outline(path.Segments[last]).Exact()
		}
	}
	if floats && len(path.Segments) == 1 {
		path.Segments = []string{match.AnyDepth, path.Segments[0]}
	}
}

func cutAnchor(text string, source program.Source) (match.Anchor, string) {
	switch {
	case strings.HasPrefix(text, "//"):
		return match.Root, text[2:]
	case strings.HasPrefix(text, "~/"):
		return match.Home, text[2:]
	case text[0] != '/':
		return match.Relative, text
	case source == program.UserSettings:
		return match.Config, text[1:]
	case source == program.FlagSettings:
		return match.FlagDir, text[1:]
	}
	return match.Project, text[1:]
}

func trimUnescapedSpaces(text string) string {
	trimmed := strings.TrimRight(text, " ")
	if backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); backslashes%2 == 1 && trimmed != text {
		return trimmed + " "
	}
	return trimmed
}

// segment translates one name of a pattern for doublestar. If the name is no valid
// pattern, it returns false and the segment that matches its text.
func (r reader) segment(name string) (string, bool) {
	if len(name) > 1 && strings.Trim(name, "*") == "" {
		return match.AnyDepth, true
	}
	if !strings.ContainsAny(name, `\[]{}`) && !strings.Contains(name, "**") {
		return name, true
	}
	var segment strings.Builder
	for rest, valid := name, true; rest != ""; {
		text, length := match.Literal(rest[:1]), 1
		switch rest[0] {
		case '\\':
			valid = len(rest) > 1
			if valid {
				text, length = match.Literal(rest[1:2]), 2
			}
		case '*':
			text, length = "*", len(rest)-len(strings.TrimLeft(rest, "*"))
		case '?':
			text = "?"
		case '[':
			text, length, valid = r.class(rest)
		}
		if !valid {
			return match.Literal(name), false
		}
		segment.WriteString(text)
		rest = rest[length:]
	}
	if !doublestar.ValidatePattern(segment.String()) {
		return match.Literal(name), false
	}
	return segment.String(), true
}

var namedClasses = [][2]string{
	{"[:alnum:]", "0-9A-Za-z"}, {"[:alpha:]", "A-Za-z"}, {"[:blank:]", " \t"}, {"[:cntrl:]", "\x01-\x1f\x7f"},
	{"[:digit:]", "0-9"}, {"[:graph:]", `\!-~`}, {"[:lower:]", "a-z"}, {"[:print:]", " -~"},
	{"[:punct:]", "\\!-.:-@\\[-`\\{-~"}, {"[:space:]", " \t-\r"}, {"[:upper:]", "A-Z"}, {"[:xdigit:]", "0-9A-Fa-f"},
}

// class translates the class at the start of the text. As in the host, a leading "!" or
// "^" is a member and does not negate.
func (r reader) class(text string) (class string, length int, closed bool) {
	members := []byte{'['}
	for i := 1; i < len(text); i++ {
		named := slices.IndexFunc(namedClasses, func(c [2]string) bool { return strings.HasPrefix(text[i:], c[0]) })
		switch c := text[i]; {
		case c == ']' && i > 1:
			return string(members) + "]", i + 1, true
		case named >= 0 && r.NamedClasses:
			members = append(members, namedClasses[named][1]...)
			i += len(namedClasses[named][0]) - 1
		case c == '\\' && i+1 < len(text):
			i++
			members = append(members, '\\', text[i])
		case strings.IndexByte("!^[]{}", c) >= 0:
			members = append(members, '\\', c)
		default:
			members = append(members, c)
		}
	}
	return "", 0, false
}
