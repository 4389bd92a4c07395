package vm

import (
	"slices"
	"testing"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Format1 lists the numbered values of format 1 that a compiled program can use.
func Format1() []any {
	// No instruction names the hidden flag, so the others fix its place.
	flags := slices.DeleteFunc(slices.Clone(flags1), func(flag fact.Flag) bool { return flag == fact.Hidden })
	return slices.Concat(boxed(sources1), boxed(behaviors1), boxed(tiers1), boxed(spaces1), boxed(anchors1),
		boxed(ops1), boxed(stages1), boxed(defaultModes1), boxed(kinds1), boxed(flags))
}

func boxed[T any](values []T) (all []any) {
	for _, value := range values {
		all = append(all, value)
	}
	return all
}

// UnlistSkillsAndBubble makes a family and a mode newer than format 1, until the test ends.
// Their places in the lists go to other values.
func UnlistSkillsAndBubble(t *testing.T) {
	family, mode := slices.Index(families1, fact.SkillFamily), slices.Index(modes1, program.Bubble)
	families1[family], modes1[mode] = fact.OtherFamily, program.Default
	t.Cleanup(func() { families1[family], modes1[mode] = fact.SkillFamily, program.Bubble })
}
