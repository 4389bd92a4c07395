package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// destroys reports whether a removal can lose work for good: it is recursive or its paths are unknown, and it can reach
// something outside the working and temporary directories, or an existing directory that git does not ignore.
func (w *walker) destroys(op operand, dirs []string) bool {
	// Not every policy asks for this, and it must not change what else is found. So it has a budget of its own.
	spent, uncertain, constructs := w.budget, w.seen.Uncertain, w.seen.Constructs
	defer func() { w.budget, w.seen.Uncertain, w.seen.Constructs = spent, uncertain, constructs }()
	known, _, isUnknown := strings.Cut(op.Name, fact.Unknown)
	if op.tree == nil && !isUnknown {
		return false
	}
	if isUnknown && !strings.Contains(known, "/") {
		return true
	}
	return slices.ContainsFunc(dirs, func(dir string) bool {
		switch {
		case isUnknown:
			return w.holdsWork(w.join(dir, path.Dir(known)))
		case !op.Glob:
			return w.holdsWork(w.join(dir, op.Name))
		}
		return w.matchesWork(op.Name, dir)
	})
}

// matchesWork is holdsWork for what a glob matches. A lone star is as good as its directory.
func (w *walker) matchesWork(glob, dir string) bool {
	parent := w.join(dir, path.Dir(glob[:strings.IndexAny(glob+"*", "*?[")]))
	empties := path.Base(glob) == "*" && w.holdsWork(parent)
	isOutside := !w.world.Inside(parent) && !w.world.Temporary(parent+"/x")
	holdsWork := func(match string) bool { return w.holdsWork(w.join(dir, match)) }
	return empties || isOutside || slices.ContainsFunc(w.matches(glob, dir), holdsWork)
}

// holdsWork reports whether removing all at a canonical path can lose work.
func (w *walker) holdsWork(canonical string) bool {
	if isComputed(canonical) {
		return true
	}
	target := path.Join(w.world.Real(path.Dir(canonical)), path.Base(canonical))
	if !w.world.Inside(target) {
		return !w.world.Temporary(target)
	}
	return w.modeOf(w.world.Real(target)).IsDir() && !w.gitIgnores(target)
}

// checkDiscards looks whether a word names a file, or a directory that holds work.
func (w *walker) checkDiscards(c *call, effect *commands.Effect, s state) {
	if len(effect.Discards) == 0 || !w.needsEffects() {
		return
	}
	dirs := s.dirs
	if effect.Dir != "" {
		dirs = w.moved(dirs, effect.Dir, true)
	}
	isLost := func(name string) bool {
		if name == "" || !w.mayExist(operand{Path: Path{Name: name}}, dirs) {
			return false
		}
		return slices.ContainsFunc(dirs, func(dir string) bool {
			target := w.world.RealFrom(dir, name)
			return !w.modeOf(target).IsDir() || w.holdsWork(target)
		})
	}
	if slices.ContainsFunc(effect.Discards, isLost) {
		w.noteDestroys(c)
	}
}

// diskNames start the names of disks and their partitions below /dev, on Linux, macOS and the BSDs.
var diskNames = []string{
	"sd", "hd", "vd", "xvd", "nvme", "mmcblk", "md", "dm-", "loop", "mapper/", "disk", "rdisk", "ada", "da",
}

// noteDiskWrite gives a redirect to a disk the effect that dd would have there.
func (w *walker) noteDiskWrite(name string, dirs []string) {
	isDisk := func(dir string) bool {
		device, isDevice := strings.CutPrefix(w.join(dir, name), "/dev/")
		startsSo := func(start string) bool { return strings.HasPrefix(device, start) }
		return isDevice && slices.ContainsFunc(diskNames, startsSo)
	}
	if slices.ContainsFunc(dirs, isDisk) {
		atom := &w.out.Atoms[w.out.Add(fact.Command, "> "+commands.Shown(name), fact.Hidden)]
		atom.Effects, atom.Invocation = fact.Destroys, w.out.NewInvocation()
		atom.Invocation.Effects = fact.Destroys
	}
}
