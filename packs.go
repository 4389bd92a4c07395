package permc

import (
	"strings"

	"github.com/permc/permc/stdlib"
)

// Pack is a rules file that is built into permc. A rules file takes it in with `use NAME`.
type Pack struct {
	Name string
	// Summary says what it does, in one line.
	Summary string
	// Text is the whole file. Later releases may change its rules.
	Text string
}

// Packs lists the built-in packs.
func Packs() []Pack {
	return convert(stdlib.PackNames(), func(name string) Pack {
		text, _ := stdlib.Pack(name)
		first, _, _ := strings.Cut(text, "\n")
		return Pack{Name: name, Summary: strings.TrimSpace(strings.TrimPrefix(first, "#")), Text: text}
	})
}
