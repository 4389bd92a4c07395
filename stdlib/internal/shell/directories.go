package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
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
	stays := name == "cd" && len(s.dirs) == 1 && w.world.Join(s.dirs[0], target.Text) == s.dirs[0] && !strings.Contains(target.Text, "..")
	if w.traits.DistrustsCd && (len(c.words) > 2 || strings.Contains(target.Text, "/..") && !strings.HasPrefix(target.Text, "..")) {
		w.constructs |= profile.Suspect
	}
	c.unseen = c.unseen || stays && w.traits.DistrustsCd && c.marks&fromTilde == 0
	w.addBuiltin(c, name == "cd" || w.traits.KnowsBuiltins)
	after := s
	if goesBack := name == "popd" || target.Text == "-" || name == "pushd" && len(arguments) == 0; goesBack && w.cds > 0 && !w.cdSearches {
		after.dirs = union(s.dirs, w.visited)
	} else if goesBack || len(arguments) > 1 || target.Glob || w.cdSearches || strings.IndexAny(target.Text, "+-") == 0 {
		after.dirs = []string{unknownDir}
	} else {
		after.dirs = w.moved(s.dirs, target.Text, len(arguments) < len(c.words)-1)
		if (w.blind|c.blind)&commands.ToPaths == 0 {
			w.touch(operand{name: target.Text, access: paths.Reading | w.visibility(), namesOnly: true}, s.dirs)
		}
	}
	if !slices.Equal(after.dirs, s.dirs) || !stays && w.traits.DistrustsCd {
		w.cds++
		w.visited = union(w.visited, s.dirs)
		if w.entered == nil {
			w.entered = after.dirs
		}
		w.entered = union(w.entered, after.dirs)
	}
	// Each cd that may fail doubles the directories to judge from.
	if w.cds > maxNesting {
		after.dirs = []string{unknownDir}
		return unchanged(after)
	}
	if w.traits.DistrustsCd {
		after.dirs = union(s.dirs, after.dirs)
	}
	return outcome{after, s}
}

// moved returns the directories after a change to the target. cd reads link/.. as text; a program does not.
func (w *walker) moved(dirs []string, target string, physical bool) []string {
	var after []string
	for _, dir := range dirs {
		next := w.world.Join(dir, target)
		if strings.Contains(target, fact.Unknown) || strings.Contains(dir, fact.Unknown) && !strings.HasPrefix(target, "/") ||
			len(next) > paths.MaxSize || physical && strings.Contains(target, "..") {
			next = unknownDir
		} else if len(w.clobbered) > 0 && w.passesClobbered(dir, target+"/.", false) {
			next = unknownDir
		}
		after = union(after, []string{next})
		// cd follows links before .. too: after cd -P or set -P, and when the other reading does not exist.
		if w.traits.FollowsPaths && next != unknownDir && strings.Contains(target, "..") {
			if !strings.HasPrefix(target, "/") {
				dir += "/" + target
			} else {
				dir = target
			}
			if other := w.world.Real(dir); other != w.world.Real(next) && w.modeOf(other).IsDir() {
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

func (w *walker) exists(path string) bool {
	_, err := w.world.Lstat(path)
	return err == nil
}
