package shell

import (
	"io/fs"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
)

// list returns a directory's entries, while the line's budget lasts.
func (w *walker) list(dir string) []fs.DirEntry {
	if w.entries > maxEntries {
		return nil
	}
	entries, _ := w.world.ReadDir(dir) // what cannot be listed cannot be found by the command either
	w.entries += len(entries) + 1
	if w.entries > maxEntries {
		w.uncertain("its globs reach past the limit of 10,000 directory entries, in " + w.world.Native(dir) +
			": name fewer directories")
		return nil
	}
	return entries
}

// matchName reports whether a shell glob for one name matches. One that is not understood matches everything.
func matchName(glob, name string) bool {
	matched, err := doublestar.Match(strings.ReplaceAll(strings.ReplaceAll(glob, "{", `\{`), "}", `\}`), name)
	return matched || err != nil && strings.Contains(glob, "]") || commands.ContainsAny(glob, "[:", "[=", "[[.")
}

// matchesParent reports whether a glob for one name matches .., as .* does before bash 5.2.
func matchesParent(glob string) bool {
	return glob[0] == '.' && glob != ".." && matchName(glob, "..")
}

// fitsName is matchName under the options that the line may have set.
func (w *walker) fitsName(glob, name string) bool {
	if w.world.ComposesNames() && matchName(norm.NFC.String(glob), norm.NFC.String(name)) {
		return true
	}
	return matchName(glob, name) || w.globsChanged && matchName(strings.ToLower(glob), strings.ToLower(name))
}

// deepMatches returns what a glob also matches in zsh, where **/ is any number of directories.
// It does not look into node_modules.
func (w *walker) deepMatches(glob, dir string) (found []string) {
	head, tail, ok := strings.Cut(glob, "**/")
	if !ok || len(glob) > paths.MaxSize || head != "" && !strings.HasSuffix(head, "/") {
		return nil
	}
	for queue := w.matches(head, dir); len(queue) > 0 && w.entries <= maxEntries; queue = queue[1:] {
		here := w.join(dir, queue[0])
		entries := w.entries
		for _, match := range append(w.matches(tail, here), w.deepMatches(tail, here)...) {
			if match != "" && w.exists(w.join(here, match)) {
				found = append(found, queue[0]+match)
			}
		}
		if !strings.Contains(tail, "/") && w.entries <= maxEntries {
			w.entries = entries // the same entries count once
		}
		for _, entry := range w.list(here) {
			if name := entry.Name(); entry.IsDir() && name != "node_modules" && (name[0] != '.' || w.globsChanged) {
				queue = append(queue, queue[0]+name+"/")
			}
		}
	}
	return found
}

// matches returns the names that a glob expands to, as the command gets them.
func (w *walker) matches(glob, dir string) []string {
	// The directories before the first wildcard stand as they are, so most globs that match nothing allocate nothing.
	wildcard := strings.IndexAny(glob, "*?[")
	if wildcard < 0 {
		return []string{glob}
	}
	literal := glob[:strings.LastIndexByte(glob[:wildcard], '/')+1]
	first, rest, isLonger := strings.Cut(glob[len(literal):], "/")
	found := w.appendMatches(nil, literal, first, isLonger, dir)
	for isLonger && found != nil {
		var name string
		name, rest, isLonger = strings.Cut(rest, "/")
		var longer []string
		for _, head := range found {
			longer = w.appendMatches(longer, head, name, isLonger, dir)
		}
		found = longer
	}
	if w.globsChanged && strings.Contains(glob, "**") {
		found = append(found, fact.Unknown)
	}
	return found
}

// appendMatches appends the matches of a glob for one name, each after a head that is empty or ends in a slash.
func (w *walker) appendMatches(found []string, head, glob string, isDir bool, dir string) []string {
	slash := ""
	if isDir {
		slash = "/"
	}
	if !strings.ContainsAny(glob, "*?[") {
		return append(found, head+glob+slash)
	}
	if isDir && matchesParent(glob) && w.entries <= maxEntries {
		found = append(found, head+"../")
	}
	for _, entry := range w.list(w.join(dir, head)) {
		// An option such as dotglob may be on.
		visible := entry.Name()[0] != '.' || glob[0] == '.' || w.globsChanged
		if visible && (!isDir || !entry.Type().IsRegular()) && w.fitsName(glob, entry.Name()) {
			found = append(found, head+entry.Name()+slash)
		}
	}
	return found
}

// withMatches returns the words with each glob expanded, or nil if none matches.
func (w *walker) withMatches(words []commands.Word, dir string) []commands.Word {
	var expanded []commands.Word
	copied := 0 // how many of the words it stands for
	for i, word := range words {
		var matches []string
		if word.Glob && !isComputed(word.Text) && dir != unknownDir {
			matches = w.matches(word.Text, dir)
		}
		if word.Glob && len(matches) == 0 && w.globsChanged {
			matches = []string{fact.Unknown} // under nullglob it is no word at all
		}
		if len(matches) == 0 {
			continue
		}
		expanded = append(expanded, words[copied:i]...)
		copied = i + 1
		for _, match := range matches {
			expanded = append(expanded, commands.Word{Text: match})
		}
	}
	if copied == 0 {
		return nil
	}
	return append(expanded, words[copied:]...)
}

// changeTree judges the removal or replacement of a tree without a walk: by the paths that
// rules name below it, and by the protected names directly in like.
func (w *walker) changeTree(dir, like string) {
	if !w.follows(Trees) {
		return
	}
	if info, err := w.world.Lstat(like); err == nil && !info.IsDir() {
		return
	}
	if w.needs.Paths&fact.Write != 0 {
		for _, alias := range w.world.Aliases(dir) {
			for _, named := range w.rules.Anchored(fact.Write, &w.out.Start, alias) {
				if dir != like && !w.exists(like+named.Path[min(len(alias), len(named.Path)):]) {
					continue // the copy has nothing to put there
				}
				w.out.Add(fact.Write, named.Path, fact.Hidden)
				if named.Whole {
					w.out.Spell(named.Path+"/", fact.Restrict)
				} else {
					w.out.Spell(named.Path+"/"+fact.Unknown, fact.Possible)
				}
			}
		}
	}
	for _, rest := range w.world.ProtectedBelow(dir) {
		if w.exists(like + rest) {
			w.world.Add(w.out, "/", dir+rest, paths.Writing|paths.Shell|paths.Hidden|paths.NoFollow)
		}
	}
	entries, _ := w.world.ReadDir(like)
	for _, entry := range entries {
		child, isCopy := dir+"/"+entry.Name(), dir != like && w.needs.Paths != 0
		if w.world.ProtectedChild(dir, entry.Name()) || isCopy && w.rules.Restricts(fact.Write, &w.out.Start, child) {
			w.world.Add(w.out, "/", child, paths.Writing|paths.Shell|paths.Hidden|paths.NoFollow)
		}
	}
}
