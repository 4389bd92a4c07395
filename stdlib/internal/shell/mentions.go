package shell

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
)

// mentions shows Read rules the files that are named in words which go to code that permc cannot see.
// Such a file may be read, so a rule on it forces an ask.
func (w *walker) mentions(c *call, effect *commands.Effect, s state) {
	if len(effect.Mentions) == 0 || !w.watchesMentions() || !w.checks(c, commands.CheckPaths) {
		return
	}
	dirs := s.dirs
	if effect.Dir != "" {
		dirs = union(dirs, w.moved(dirs, effect.Dir, true))
	}
	for _, at := range effect.Mentions {
		for _, dir := range dirs {
			w.mention(c.words[at], dir)
		}
	}
}

func (a *Analyzer) watchesMentions() bool { return a.needs.Paths&fact.Read != 0 && a.follows(Mentions) }

// mention looks at a word, and at its parts as in --config=.env, -f.env, file=@.env and .env:/app/.env.
func (w *walker) mention(word commands.Word, dir string) {
	const separators = "=@:,<"
	text := word.Text
	if len(text) > paths.MaxSize || strings.Contains(text, "\n") {
		return
	}
	switch {
	case word.Glob && !word.IsComputed():
		for _, match := range w.matches(text, dir) {
			w.mentionFile(match, dir)
		}
	case !commands.IsFlag(word):
		w.mentionFile(text, dir)
	case text[1] != '-' && strings.ContainsAny(text, "./"):
		w.mentionFile(text[2:], dir)
	}
	if !strings.ContainsAny(text, separators) {
		return
	}
	if _, value, _ := strings.Cut(text, "="); strings.ContainsAny(value, separators) {
		w.mentionFile(value, dir)
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part[0] != '-' {
			name, _ := w.world.ExpandHome(part) // many programs do that themselves
			w.mentionFile(name, dir)
		}
	}
}

func (w *walker) mentionFile(name, dir string) {
	if name == "" || isComputed(name) || strings.HasPrefix(name, "//") || w.world.IsNetwork(name) {
		return
	}
	if !w.spend(len(dir)+len(name)) || dir == unknownDir && name[0] != '/' {
		return
	}
	// Joining would hide what link/.. leads to.
	if w.exists(w.join(dir, name)) || strings.Contains(name, "/../") {
		w.world.Add(w.out, dir, name, paths.Reading|paths.Shell|paths.Hidden|paths.Maybe)
	}
}
