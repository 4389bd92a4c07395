package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// noteOutside tells run and effect rules that a command acts outside the working and temporary directories.
// The paths of the file commands are left to path rules, which approve each by itself.
func (w *walker) noteOutside(c *call, effect *commands.Effect, s state) {
	owner := max(c.owner, w.owner)
	if !w.needs.Invocations || owner == 0 {
		return
	}
	atom := &w.out.Atoms[owner]
	if atom.Invocation == nil || atom.Effects&(fact.Changes|fact.Builds) == 0 {
		return
	}
	dirs, invocation := s.dirs, atom.Invocation
	if effect.Dir != "" {
		dirs = w.moved(dirs, effect.Dir, false)
		moves := w.isOutside(operand{Path: Path{Name: effect.Dir}}, s.dirs)
		invocation.WorksOutside = invocation.WorksOutside || moves
	}
	// A rule that lets code run has named it, wherever it lies.
	onlyBuilds := atom.Effects&(fact.Builds|fact.Executes) == fact.Builds
	if w.writesOutside(c, effect, dirs) || onlyBuilds && w.buildsOutside(c, effect, dirs) {
		invocation.NamesOutside = true
	}
	if invocation.NamesOutside || invocation.WorksOutside {
		w.out.Mark(owner, 0, "it may act outside the working directories, and no allow rule for its text covers it")
	}
}

func (w *walker) writesOutside(c *call, effect *commands.Effect, dirs []string) bool {
	return effect.WritesUnknown || slices.ContainsFunc(effect.Operands, func(o commands.Operand) bool {
		isChanged := o.Role&(commands.Writes|commands.Removes) != 0
		return isChanged && w.isUncheckedOutside(c, effect, o, dirs)
	})
}

// buildsOutside reports whether a build tool is given a path outside, where it may run code or leave its results.
func (w *walker) buildsOutside(c *call, effect *commands.Effect, dirs []string) bool {
	for _, o := range effect.Operands {
		if !isComputed(o.Path) && w.isUncheckedOutside(c, effect, o, dirs) {
			return true
		}
	}
	for _, at := range effect.Mentions {
		name := c.words[at].Text
		if commands.IsFlag(c.words[at]) {
			_, name, _ = strings.Cut(name, "=")
		}
		if w.looksLikePath(name) && w.isOutside(operand{Path: Path{Name: name}}, dirs) {
			return true
		}
	}
	return false
}

// looksLikePath tells an argument that may lead out of a directory from other text, such as the route /api/users.
func (w *walker) looksLikePath(text string) bool {
	if isComputed(text) || strings.HasPrefix(text, "/dev/") || w.world.IsNetwork(text) {
		return false
	}
	if rest, isAbsolute := strings.CutPrefix(text, "/"); isAbsolute {
		top, _, _ := strings.Cut(rest, "/")
		return top != "" && w.exists(path.Join("/", top))
	}
	return strings.HasPrefix(text, "~/") || strings.Contains("/"+text+"/", "/../")
}

func (w *walker) isUncheckedOutside(c *call, effect *commands.Effect, o commands.Operand, dirs []string) bool {
	if o.Role&commands.Unchecked == 0 {
		return false
	}
	op := w.operandOf(c, effect, o)
	return !w.isFree(op) && w.isOutside(op, dirs)
}

// isOutside reports whether a path, or a match of it, may lie outside the working and temporary directories.
func (w *walker) isOutside(op operand, dirs []string) bool {
	if isComputed(op.Name) || mayExpand(op.Name) {
		return true
	}
	for _, dir := range dirs {
		if isComputed(dir) && !strings.HasPrefix(op.Name, "/") {
			return true
		}
		if w.isOwnTemporary(op, dir) {
			continue
		}
		names := []string{op.Name}
		if op.Glob {
			names = append(names, w.matches(op.Name, dir)...)
		}
		for _, name := range names {
			target := w.world.RealFrom(dir, name)
			isNear := w.world.Inside(target) || w.world.Temporary(target+"/x")
			if !isNear || len(w.clobbered) > 0 && w.passesClobbered(dir, name+"/.", false) {
				return true
			}
		}
	}
	return false
}
