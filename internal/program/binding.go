package program

import (
	"slices"

	"github.com/permc/permc/internal/match"
)

// Binding ties a program's anchors to canonical directories.
type Binding struct {
	// Anchors lists each name of each anchor's directory. Root needs none.
	Anchors [match.Anchors][]string
	// Dirs lists each name of each additional working directory.
	Dirs []string
	// Worktrees lists each name of the directory whose children are copies of the project, with a final slash.
	Worktrees []string
	// FoldsCase says that the file system ignores case.
	FoldsCase bool
	// ComposesNames says that it also takes é for the same name as e with a combining accent.
	ComposesNames bool
	// SkipIndexes leaves each index until it is needed.
	SkipIndexes bool
	// Aliases returns the names of a path once its symlinks are resolved.
	Aliases func(path string) []string
}

// DirsOf returns the directories that an anchor's patterns start in. A relative deny or ask
// rule, which restricts, also starts in each additional working directory.
func (b *Binding) DirsOf(anchor match.Anchor, restricts bool) []string {
	switch {
	case anchor == match.Root:
		return []string{"/"}
	case anchor == match.Relative && restricts:
		return slices.Concat(b.Anchors[anchor], b.Dirs)
	}
	return b.Anchors[anchor]
}
