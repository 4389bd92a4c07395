package diff

import (
	"slices"
	"sync"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// shared is what the two directions of a comparison in one profile have in common.
type shared struct {
	causes  *causes
	secrets func() *engine.Engine
	// asked are the modes that examples are tried in, and inUse those that a side then runs in.
	asked []program.Mode
	inUse program.Mode
	// hasArtifact says that a side has no files.
	hasArtifact bool
}

func (s *shared) compare(old, updated *side) []Change {
	lower := stdlib.TextOnlyWith(updated.Program.Profile, updated.Vocabulary)
	looser, stricter := shadow.Compare(inModes(old.Program, s.inUse), inModes(updated.Program, s.inUse), lower)
	changes := append(
		s.newComparison(old.Engine, updated.Engine, Widened).changes(looser),
		s.newComparison(updated.Engine, old.Engine, Narrowed).changes(stricter)...)
	if s.hasArtifact {
		return append(changes, artifactKeyChanges(old, updated)...)
	}
	return append(changes, keyChanges(s.causes.files)...)
}

// comparison looks for the ways in which loose may be looser than strict. Run from the new
// policy to the old, it finds the narrowings.
type comparison struct {
	*shared
	strict, loose *engine.Engine
	direction     Direction
	examples      maker
	found         []Change
	// failedSearches counts the gaps for which every stage was tried in vain.
	failedSearches int
}

func (s *shared) newComparison(strict, loose *engine.Engine, direction Direction) *comparison {
	examples := maker{
		World: strict.World, Anchors: strict.Binding.Anchors, AsWords: strict.Program.Profile.Rules.MatchWords,
		Vocabulary: strict.Vocabulary,
		samples:    sync.OnceValue(func() []fact.Sample { return strict.Vocabulary.Samples(nil) }),
	}
	return &comparison{shared: s, strict: strict, loose: loose, direction: direction, examples: examples}
}

// worded picks the wording for the direction.
func (c *comparison) worded(widened, narrowed string) string {
	if c.direction == Widened {
		return widened
	}
	return narrowed
}

func (c *comparison) changes(gaps []program.Gap) []Change {
	c.gaps(slices.DeleteFunc(gapsInModes(gaps, c.inUse), c.isNeedless))
	c.specs()
	c.usedFiles()
	c.directories()
	c.links()
	c.limits()
	c.modes()
	c.code()
	return c.found
}

func (c *comparison) limits() {
	strict, loose := &c.strict.Program.Settings, &c.loose.Program.Settings
	lifted := func(name string, calls []fact.Call) {
		detail := name + c.worded(" is lifted", " is set")
		c.reportWorst(Change{Detail: detail, Cause: c.causes.ofKeys(detail, settingKey{"permissions", name})}, calls)
	}
	if strict.BlockReadsOutside && !loose.BlockReadsOutside {
		calls := append(c.examples.inDir("/srv/elsewhere"), c.credentialReads("/", &match.Path{})...)
		lifted("blockReadsOutsideWorkingDirectories", calls)
	}
	if strict.BlockWritesOutside && !loose.BlockWritesOutside {
		lifted("blockWritesOutsideWorkingDirectories", c.examples.inDir("/srv/elsewhere"))
	}
}

// code looks at an artifact's instructions. The proof is about rules, so it holds only for
// code that is the same on both sides, or that is what the rules compile to.
func (c *comparison) code() {
	strict, loose := c.strict.Program, c.loose.Program
	if c.direction != Widened || sameCode(strict, loose) {
		return
	}
	if !compiler.FollowsItsRules(strict) || !compiler.FollowsItsRules(loose) {
		const detail = "an artifact's code is not what its rules compile to: it was altered, or is from another release"
		change := Change{Detail: detail, Cause: Cause{Text: "the code of an artifact changes"}}
		c.report(change, c.examples.forModes(loose.Rules))
	}
}

func sameCode(a, b *program.Program) bool {
	return a.Blocks == b.Blocks && slices.Equal(a.Code, b.Code)
}
