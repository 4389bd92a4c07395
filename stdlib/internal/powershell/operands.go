package powershell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
)

// arguments are a cmdlet's paths.
type arguments struct {
	paths, destinations []string
	// item is the name that New-Item makes below its paths.
	item string
	// odd says that a parameter is not known to be harmless.
	odd bool
}

// readArguments reads the words of a cmdlet as they are written: one in quotes is never a parameter.
func readArguments(c cmdlet, written []string) arguments {
	var a arguments
	var positional []string
	needsPattern := c.effect == searches
	words := joinLists(written)
	for i := 0; i < len(words); i++ {
		name, isParameter := strings.CutPrefix(words[i], "-")
		if !isParameter || name == "" {
			positional = append(positional, unquote(words[i]))
			continue
		}
		name, value, attached := strings.Cut(name, ":")
		name = match.Fold(name)
		kind := parameterOf(name)
		switch {
		case c.name == "new-item" && abbreviates(name, "name"):
			kind = takesItem
		case c.name == "new-item" && name == "f": // it has no -FilePath
			kind = toggle
		case reachesOut(c, name):
			kind, a.odd = toggle, true
		case kind == toggle && len(name) == 1 && (c.effect == edits || c.effect == writes):
			kind = unlisted // -v is -Value here, and -s is -Stream
		}
		if value == "" && (attached || kind > toggle) && i+1 < len(words) {
			i++
			value = words[i]
		}
		switch value = unquote(value); kind {
		case takesPath:
			a.paths = append(a.paths, value)
		case takesDestination:
			a.destinations = append(a.destinations, value)
		case takesItem:
			a.item = value
		case takesPattern:
			needsPattern = false
		case unlisted:
			a.odd = a.odd || c.effect != pure || setsVariable(name)
		}
		// The file system joins a filter to the path, so one with a separator can lead anywhere.
		a.odd = a.odd || c.effect != pure && abbreviates(name, "filter") && strings.ContainsAny(value, `/\`)
	}
	if needsPattern && len(positional) > 0 && !a.odd {
		positional = positional[1:]
	}
	a.takePositional(c.effect, positional)
	return a
}

// joinLists makes one word of each list, such as a, b.
func joinLists(written []string) []string {
	var words []string
	for start, end := 0, 1; end <= len(written); end++ {
		if end == len(written) || !strings.HasSuffix(written[end-1], ",") && !strings.HasPrefix(written[end], ",") {
			words, start = append(words, strings.Join(written[start:end], "")), end
		}
	}
	return words
}

// takePositional takes every word for a path after an odd parameter, whose value may be among them.
func (a *arguments) takePositional(e effect, positional []string) {
	for _, value := range positional {
		switch {
		case len(a.paths) == 0 || e == reads || e == searches || e == removes:
			a.paths = append(a.paths, value)
		case e == copies || e == moves:
			a.destinations = append(a.destinations, value)
		case a.odd:
			a.paths = append(a.paths, value)
		}
	}
}

func (l *lowering) operands(c cmdlet, a arguments, access paths.Access) {
	var names []string
	for _, list := range a.paths {
		names = slices.AppendSeq(names, strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }))
	}
	switch {
	case c.effect == pure:
		for _, name := range names { // to look one up sends credentials
			if (a.odd || c.name == "get-command") && l.world.IsNetwork(name) {
				l.path(name, access|paths.Reading)
			}
		}
		return
	case len(names) == 0 && a.item != "":
		names, a.item = []string{a.item}, ""
	case len(names) > 0 || c.effect == searches && !l.pipesFiles:
	case c.name == "get-childitem":
		names = []string{"."}
	default:
		names = []string{fact.Unknown} // from the pipeline
	}
	for _, name := range names {
		switch c.effect {
		case reads, searches, copies:
			l.path(name, access|paths.Reading)
		case changesDir:
			l.changeDir(name)
		case removes:
			l.remove(name, access)
		default:
			l.path(name, access|paths.Writing|paths.Operand)
		}
		if a.item != "" {
			l.path(name+"/"+a.item, access|paths.Writing|paths.Operand)
		}
		if len(a.destinations) > 0 && (c.effect == copies || c.effect == moves) {
			l.land(c, name, a.destinations[len(a.destinations)-1], access)
		}
	}
	for _, name := range a.destinations {
		l.path(name, access|paths.Writing|paths.Operand)
	}
	l.madeItems = l.madeItems || c.name == "new-item" || len(a.destinations) > 0
}

// land adds where a source may end up: in the destination, or if it is renamed, beside itself.
func (l *lowering) land(c cmdlet, source, destination string, access paths.Access) {
	base := strings.LastIndexAny(strings.TrimRight(source, `/\`), `/\`) + 1
	if c.name == "rename-item" {
		l.path(source[:base]+destination, access|paths.Writing|paths.Hidden)
	} else if l.mayBeDir(destination) {
		l.path(destination+"/"+source[base:], access|paths.Writing|paths.Hidden)
	}
}

func (l *lowering) mayBeDir(name string) bool {
	return l.madeItems || strings.TrimRight(name, `./\`) != name || slices.ContainsFunc(l.dirs, func(dir string) bool {
		if l.world.IsNetwork(name) || l.world.IsNetwork(dir) { // to look would send credentials
			return true
		}
		info, err := l.world.Lstat(l.world.Join(dir, l.resolve(name)))
		return err == nil && !info.Mode().IsRegular()
	})
}

// resolve returns a name as a path. What another provider (Env:, HKLM:) holds is unknown.
func (l *lowering) resolve(name string) string {
	name, hasHome := l.world.ExpandHome(name)
	if drive, _, ok := strings.Cut(name, ":"); !hasHome || ok && len(drive) > 1 && !strings.ContainsAny(drive, `/\`) || strings.HasPrefix(name, fact.Unknown) {
		return "/" + fact.Unknown
	}
	if l.world.OS != "windows" && !l.world.IsNetwork(name) {
		return strings.ReplaceAll(name, `\`, "/")
	}
	return name
}

func (l *lowering) path(name string, access paths.Access) {
	name = l.resolve(name)
	for _, dir := range l.dirs {
		if !strings.ContainsAny(name, "*?[") {
			l.world.Add(l.out, dir, name, access|paths.Shell)
			continue
		}
		if access&paths.Reading == 0 {
			access |= paths.Unstable
		}
		l.world.Add(l.out, dir, name, access|paths.Shell)
		l.out.Spell(fact.Unknown, fact.Possible) // the matches are not looked up
	}
}

func (l *lowering) changeDir(name string) {
	const mostDirs = 8
	l.path(name, paths.Reading)
	if len(l.dirs) > mostDirs/2 || name == "-" || name == "+" {
		l.dirs = []string{"/" + fact.Unknown, l.out.Dir}
		return
	}
	for _, dir := range l.dirs {
		l.dirs = append(l.dirs, l.world.Join(dir, l.resolve(name)))
	}
}

// remove refuses, in every mode, to remove a root, what lies directly in one, home, or all of a directory.
func (l *lowering) remove(name string, access paths.Access) {
	resolved := l.resolve(name)
	for _, dir := range l.dirs {
		at := len(l.out.Atoms)
		l.path(name, access|paths.Removing|paths.Operand|paths.NoFollow)
		target := l.world.Join(dir, resolved)
		nearRoot := strings.Count(target, "/") == 1 || l.world.OS == "windows" && strings.Count(target, "/") == 2
		switch {
		case strings.HasSuffix(strings.ReplaceAll("/"+name, `\`, "/"), "/*"),
			!strings.Contains(target, fact.Unknown) && (nearRoot || strings.EqualFold(target, l.world.Home)):
			l.out.Atoms[at].Note = ""
			l.out.Mark(at, fact.Refused, "Remove-Item may not remove a root, a top-level directory, home, or all of a directory")
		case !strings.Contains(target, fact.Unknown) && l.world.Critical(target, false):
			l.out.Atoms[at].Flags &^= fact.Inside | fact.Editable
			l.out.Mark(at, 0, "removes the project, or a directory above it")
		}
	}
}
