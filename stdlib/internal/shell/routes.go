package shell

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
)

// Some paths lead elsewhere when the line runs than they do now: through what an earlier
// command put there, or through the links by which a process names its own files.

// checkRoute adds an unknown path if the operand is one of those.
func (w *walker) checkRoute(op operand, dir string) {
	var note string
	switch {
	case len(op.Name) > paths.MaxSize:
		return
	case len(w.clobbered) > 0 && w.reachesClobbered(op, dir):
		note = "an earlier command put something here, so it may lead anywhere"
	case w.follows(ProcessLinks) && w.mayBeSystemPath(dir, op.Name) && w.passes(dir, op.Name, isProcessLink):
		note = "it goes through a link of the running process, so it may lead anywhere"
	default:
		return
	}
	at := w.world.Add(w.out, "/", fact.Unknown, op.access)
	w.out.Atoms[at].Text, w.out.Atoms[at].Note = w.join(dir, op.Name), note
}

// passes reports whether a directory on the way to a path meets a test, also one that a later .. leaves.
func (w *walker) passes(dir, name string, test func(canonical string) bool) bool {
	whole := w.join(dir, name)
	for at := range len(name) {
		if at > 0 && name[at] == '/' && w.spend(at) && test(w.join(dir, name[:at])) {
			return true
		}
	}
	for whole = path.Dir(whole); len(whole) > 1 && w.spend(len(whole)); whole = path.Dir(whole) {
		if test(whole) {
			return true
		}
	}
	return false
}

func (w *walker) reachesClobbered(op operand, dir string) bool {
	canonical := w.join(dir, op.Name)
	liesBelow := func(d destination) bool { return !d.isDir && strings.HasPrefix(d.path, canonical+"/") }
	isNamedLink := func(d destination) bool { return d.isLink && w.names(canonical, d.path, op.Glob) }
	searchesOne := op.tree != nil && op.tree.FollowLinks && slices.ContainsFunc(w.clobbered, liesBelow)
	if searchesOne || w.passesClobbered(dir, op.Name, op.Glob) {
		return true
	}
	followsLast := op.access&paths.NoFollow == 0
	return followsLast && (w.isClobbered(w.world.Real(canonical)) || slices.ContainsFunc(w.clobbered, isNamedLink))
}

// passesClobbered reports whether the way to a path leads through a destination.
func (w *walker) passesClobbered(dir, name string, glob bool) bool {
	return w.clobbered[0].path == "" || w.passes(dir, name, func(canonical string) bool {
		isNamed := func(d destination) bool { return !d.isDir && w.names(canonical, d.path, glob) }
		return !w.spend(len(w.clobbered)) || slices.ContainsFunc(w.clobbered, isNamed)
	})
}

// names reports whether a path, which may be a glob, stands for another.
func (w *walker) names(pattern, canonical string, glob bool) bool {
	return w.world.Fold(pattern) == w.world.Fold(canonical) || glob && w.fitsName(pattern, canonical)
}

func (w *walker) isClobbered(canonical string) bool {
	return slices.ContainsFunc(w.clobbered, func(d destination) bool {
		return d.isLink && d.path == canonical || !d.isDir && strings.HasPrefix(canonical, d.path+"/")
	})
}

func isSystemPath(canonical string) bool {
	return strings.HasPrefix(canonical, "/dev/") || strings.HasPrefix(canonical, "/proc/")
}

// mayBeSystemPath is a quick test that spares most paths a closer look.
func (w *walker) mayBeSystemPath(dir, name string) bool {
	switch {
	case strings.HasPrefix(dir, "/dev") || strings.HasPrefix(dir, "/proc"):
		return true
	case !strings.Contains(name, "dev/") && !strings.Contains(name, "proc/"):
		return false
	}
	return strings.Contains(name, "..") || isSystemPath(w.join(dir, name))
}

// isProcessLink reports whether a path names a descriptor, the directory or the root of a process.
func isProcessLink(canonical string) bool {
	parent, name := path.Split(canonical)
	isDescriptor := strings.HasSuffix(parent, "/fd/") || parent == "/dev/" && strings.HasPrefix(name, "std")
	isDir := strings.HasPrefix(parent, "/proc/") && (name == "cwd" || name == "root")
	return isSystemPath(canonical) && (isDescriptor || isDir)
}

// descriptors follows the files that redirects open. A write to /dev/stdout or /dev/fd/3 opens
// the descriptor's file anew, though the line may have opened it only to read.
type descriptors struct {
	movesOutput               bool // standard output or error may be one of the inputs
	writesOutput, writesOther bool // by the descriptor's name
}

type openedInput struct {
	operand
	dirs []string
}

func isOutput(descriptor string) bool {
	descriptor = strings.TrimLeft(descriptor, "0")
	return descriptor == "1" || descriptor == "2"
}

// noteCopy notes a redirect such as 2>&1.
func (d *descriptors) noteCopy(redirect *syntax.Redirect, source string) {
	toOutput := redirect.N == nil && redirect.Op == syntax.DplOut || redirect.N != nil && isOutput(redirect.N.Value)
	d.movesOutput = d.movesOutput || toOutput && !isOutput(source)
}

func (w *walker) noteInput(redirect *syntax.Redirect, file Path, s state) {
	if !w.follows(ProcessLinks) || file.Name == processFile || file.Name == "/dev/null" {
		return
	}
	w.inputs = append(w.inputs, openedInput{operand{Path: file, access: paths.Writing | w.visibility()}, s.dirs})
	if n := redirect.N; n != nil && (isOutput(n.Value) || "/dev/fd/"+strings.TrimLeft(n.Value, "0") == processFile) {
		w.descriptors.movesOutput = true
	}
}

// noteWritten notes a write to a path, which may name a descriptor.
func (w *walker) noteWritten(name string, dirs []string) {
	for _, dir := range dirs {
		switch {
		case name == "/dev/stdout" || name == "/dev/stderr" || name == processFile:
			w.descriptors.writesOutput = true
		case name != "/dev/null" && w.mayBeSystemPath(dir, name):
			target := w.join(dir, name)
			mayBeLink := isProcessLink(target) || isSystemPath(target) && strings.ContainsAny(target, "*?[")
			w.descriptors.writesOther = w.descriptors.writesOther || mayBeLink
		}
	}
}

// reopenInputs adds a write to each input, if the line writes to a descriptor that may hold one.
func (w *walker) reopenInputs() {
	if d := &w.descriptors; d.writesOther || d.writesOutput && d.movesOutput {
		for _, in := range w.inputs {
			w.touch(in.operand, in.dirs)
		}
	}
}
