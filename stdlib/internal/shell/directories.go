package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
)

func (w *walker) changeDir(c *call, s state) outcome {
	name, arguments := c.words[0].Text, c.words[1:]
	for len(arguments) > 0 && slices.Contains([]string{"-P", "-L", "-e", "--"}, arguments[0].Text) {
		arguments = arguments[1:]
	}
	target := commands.Word{Text: w.variable("HOME", s).text}
	if len(arguments) > 0 {
		target = arguments[0]
	}
	stays := name == "cd" && w.namesCurrentDir(target.Text, s)
	w.reportCd(c, target.Text, stays)
	w.addBuiltin(c, true, s)
	after := s
	switch goesBack := name == "popd" || target.Text == "-" || name == "pushd" && len(arguments) == 0; {
	case goesBack && w.seen.Cds > 0 && !w.cdSearches:
		after.dirs = union(s.dirs, w.visited)
	case goesBack || len(arguments) > 1 || target.Glob || w.cdSearches || strings.IndexAny(target.Text, "+-") == 0:
		after.dirs = []string{unknownDir}
	default:
		after.dirs = w.moved(s.dirs, target.Text, len(arguments) < len(c.words)-1)
		if w.checks(c, commands.CheckPaths) {
			w.touch(operand{Path: Path{Name: target.Text}, access: paths.Reading | w.visibility(), lists: true}, s.dirs)
		}
	}
	if !slices.Equal(after.dirs, s.dirs) || w.CdMayFail && !stays {
		w.seen.Cds++
		w.visited = union(w.visited, s.dirs)
		if w.entered == nil {
			w.entered = after.dirs
		}
		w.entered = union(w.entered, after.dirs)
	}
	// Each cd that may fail doubles the directories to judge from.
	if w.seen.Cds > maxNesting {
		after.dirs = []string{unknownDir}
		return unchanged(after)
	}
	if w.CdMayFail {
		after.dirs = union(s.dirs, after.dirs)
	}
	return outcome{after, s}
}

func (w *walker) namesCurrentDir(target string, s state) bool {
	return len(s.dirs) == 1 && !strings.Contains(target, "..") && w.join(s.dirs[0], target) == s.dirs[0]
}

// reportCd reports a change of directory whose atom comes next.
func (w *walker) reportCd(c *call, target string, stays bool) {
	w.report(Cd, target, 0)
	if len(c.words) > 2 {
		w.report(LongCd, "", 0)
	}
	if stays && c.marks&fromTilde == 0 && w.needsApproval(c) {
		w.report(IdleCd, w.shown(c), len(w.out.Atoms))
	}
}

// moved returns the directories after a change to the target. cd reads link/.. as text; a program does not.
func (w *walker) moved(dirs []string, target string, physical bool) (after []string) {
	goesUp, isAbsolute := strings.Contains(target, ".."), strings.HasPrefix(target, "/")
	for _, dir := range dirs {
		next := w.join(dir, target)
		if isComputed(target) || isComputed(dir) && !isAbsolute || len(next) > paths.MaxSize || physical && goesUp ||
			len(w.clobbered) > 0 && w.passesClobbered(dir, target+"/.", false) {
			next = unknownDir
		}
		after = union(after, []string{next})
		// cd follows links before .. too: after cd -P or set -P, and when the other reading does not exist.
		if goesUp && next != unknownDir && w.follows(LinkParents) {
			uncleaned := target
			if !isAbsolute {
				uncleaned = dir + "/" + target
			}
			if other := w.world.Real(uncleaned); other != w.world.Real(next) && w.modeOf(other).IsDir() {
				after = union(after, []string{other})
			}
		}
	}
	return after
}

// inOwnRepository reports whether git would obey the configuration of the repository that the call starts in.
func (w *walker) inOwnRepository(gitDir string, s state) bool {
	dirs := s.dirs
	if gitDir != "" {
		dirs = w.moved(dirs, gitDir, true)
	}
	for _, dir := range dirs {
		if dir == w.out.Dir {
			continue
		}
		project := w.world.Real(w.world.Project)
		for dir = w.world.Real(dir); dir != project; dir = dir[:strings.LastIndexByte(dir, '/')] {
			if !strings.HasPrefix(dir, project+"/") || w.exists(dir+"/.git") || w.exists(dir+"/HEAD") {
				return false
			}
		}
	}
	return true
}

// join returns the canonical path of a name in a directory.
func (w *walker) join(dir, name string) string { return w.world.JoinIn(w.out.Texts, dir, name) }

func (w *walker) exists(path string) bool {
	_, err := w.world.Lstat(path)
	return err == nil
}
