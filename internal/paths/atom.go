package paths

import (
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
)

// MaxSize is the most bytes of a path that is looked up.
const MaxSize = 4096

// Access says how a path is used.
type Access uint16

// The ways to use a path.
const (
	Reading Access = 1 << iota
	Writing
	Removing
	// Operand is a write that its command's approval covers inside the working directories.
	Operand
	// NoFollow acts on a final link itself.
	NoFollow
	// Hidden is seen by deny and ask rules and safety checks, but needs no approval.
	Hidden
	// Maybe might not be touched, so a rule that matches it only forces an ask.
	Maybe
	// Unstable may mean something else when it is used, so neither rule nor directory approves it.
	Unstable
	// Shell is used by a command and not by a file tool.
	Shell
)

// Add adds the Read or Write atom for a name, and returns its index. The name has its ~ and
// variables resolved, and may hold fact.Unknown. Removal of a critical path is the caller's to mark.
func (w *World) Add(out *fact.Set, cwd, name string, access Access) int {
	kind := fact.Read
	if access&(Writing|Removing) != 0 {
		kind = fact.Write
	}
	absolute := w.absolute(out.Texts, cwd, name)
	a := pathAtom{World: w, out: out, access: access, kind: kind, lexical: clean(absolute)}
	a.at = out.Add(kind, w.Native(a.lexical), 0)
	if access&Hidden != 0 {
		out.Mark(a.at, fact.Hidden, "")
	} else if kind == fact.Write && (access&Shell == 0 || w.traits.PlanStopsShellWrites) {
		out.Mark(a.at, fact.Mutating, "")
	}
	switch {
	case len(name) > MaxSize:
		out.Atoms[a.at].Text = display.Brief(name, 200)
		a.distrust(fact.Oversized, "the path is over the limit of 4,096 bytes")
	case w.IsNetwork(name):
		out.Atoms[a.at].Text = name
		a.distrust(fact.Network, "is a network path, and opening one can leak credentials")
	case strings.Contains(absolute, fact.Unknown):
		out.Atoms[a.at].Text = strings.ReplaceAll(name, fact.Unknown, "…")
		a.distrust(0, "the path is known only when the command runs")
		out.Spell(absolute, fact.Possible)
	default:
		a.follow(cwd, name, absolute)
	}
	return a.at
}

// pathAtom is an atom that is being spelled.
type pathAtom struct {
	*World
	out     *fact.Set
	at      int
	kind    fact.Kind
	access  Access
	lexical string
	outside bool
}

// distrust ends an atom whose path is not looked up.
func (a *pathAtom) distrust(flags fact.Flag, note string) {
	a.out.Mark(a.at, flags, note)
	a.access |= Unstable
	a.outside = true
	a.spell(a.lexical, false, false)
	a.finish()
}

func (a *pathAtom) follow(cwd, name, absolute string) {
	byCommand := a.access&Shell != 0
	checksAliases := a.windows() || a.traits.WindowsNamesEverywhere && !byCommand
	if checksAliases && hasAliasName(a.belowWorkingDir()) || a.windows() && isWindowsSpecial(name, a.lexical) {
		a.access |= Unstable
		a.out.Mark(a.at, 0, "Windows may take this name for another file")
	}
	if a.windows() {
		a.spellWindows(cwd, name)
	}
	followLast := a.access&NoFollow == 0 || strings.HasSuffix(name, "/")
	r := a.resolve(a.lexical, followLast)
	// For a command's read, a link in a working directory is approved by lying there.
	readsLink := byCommand && a.access&Reading != 0 && r.target != a.lexical
	freeLink := readsLink && a.Inside(a.lexical) && !a.Inside(r.target)
	a.spell(a.lexical, r.isDir, !freeLink)
	a.spellRoute(&r)
	if strings.Contains(absolute, "..") && (byCommand || a.traits.BothReadings) {
		physical := a.resolve(absolute, followLast)
		a.spellRoute(&physical)
	}
	if r.isLink && a.kind == fact.Write && !byCommand {
		a.out.Mark(a.at, fact.Refused, "is a symlink: write to its target instead")
	}
	a.finish()
}

// spellWindows shows deny and ask rules the other files that Windows may open for the name.
func (a *pathAtom) spellWindows(cwd, name string) {
	readings := []string{plainWindowsPath(a.lexical)}
	if strings.HasPrefix(name, "/") && !startsWithDriveDir(a.lexical) && startsWithDriveDir(cwd) {
		readings = append(readings, cwd[:2]+readings[0]) // outside Git Bash, /a is on the current drive
	}
	for _, reading := range readings {
		if reading == a.lexical {
			continue
		}
		r := a.resolve(reading, a.access&NoFollow == 0)
		for _, alias := range append(r.hops, reading, r.target) {
			a.spell(alias, r.isDir, false)
		}
	}
	if hasShortName(a.belowWorkingDir()) {
		a.out.Spell(fact.Unknown, fact.Possible) // its long name is not looked up
	}
}

// belowWorkingDir leaves out the part of the path that the user chose, such as C:\Users\RUNNER~1.
func (a *pathAtom) belowWorkingDir() string {
	_, rest := a.start(a.lexical)
	return rest
}

func (a *pathAtom) spellRoute(r *route) {
	if r.tooManyHops {
		a.access |= Unstable
		a.out.Mark(a.at, fact.Oversized, "the path goes through more than the limit of 40 symlinks")
	}
	for _, hop := range r.hops {
		a.spell(hop, r.isDir, false)
	}
	if r.target != a.lexical {
		a.spell(r.target, r.isDir, r.target != a.privateAlias(a.lexical))
	}
}

// spell adds one name of the path. If it needs approval, it also counts for lying inside.
func (a *pathAtom) spell(canonical string, isDir, needsApproval bool) {
	if a.kind == fact.Write && a.Protected(canonical) {
		a.out.Atoms[a.at].Note = ""
		const note = "is a protected path: a write there can change what runs, or what is permitted"
		a.out.Mark(a.at, fact.Protected, note)
	}
	use := fact.Restrict
	if a.access&Maybe != 0 {
		use = fact.Possible
	}
	if needsApproval {
		use |= fact.Grant
		a.outside = a.outside || !a.Inside(canonical) && !a.readsSessionOutput(canonical)
	}
	if isDir && canonical != "/" {
		canonical = a.out.Texts.Concat(canonical, "/")
	}
	a.out.Spell(canonical, use)
}

// readsSessionOutput reports whether the agent reads its own output, which is as free as a working directory.
func (a *pathAtom) readsSessionOutput(canonical string) bool {
	return a.kind == fact.Read && agent.IsSessionOutput(canonical, a.Native(a.Project), a.ConfigDir)
}

func (a *pathAtom) finish() {
	if a.access&Unstable != 0 {
		spellings := a.out.Spellings(&a.out.Atoms[a.at])
		for i := range spellings {
			spellings[i].Use &^= fact.Grant
		}
		a.out.Mark(a.at, 0, "the path may mean another file when it is used")
	}
	switch {
	case a.access&Hidden != 0:
	case a.outside:
		a.out.Mark(a.at, fact.Outside, "lies outside the working directories, and no allow rule covers it")
	case a.access&Unstable != 0:
	case a.kind == fact.Read:
		a.out.Mark(a.at, fact.Inside, "")
	case a.access&Operand != 0:
		a.out.Mark(a.at, fact.Inside|fact.Editable, "")
	default:
		a.out.Mark(a.at, fact.Editable, "")
	}
}
