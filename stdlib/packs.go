package stdlib

import (
	"embed"
	"slices"
)

//go:embed packs/*.rules
var packs embed.FS

// packNames are in the order for people: those that stop things, then those that allow.
var packNames = []string{"safety", "secrets", "inspect", "git", "go", "node", "python", "rust"}

// PackNames lists the built-in packs.
func PackNames() []string { return slices.Clone(packNames) }

// Pack returns the text of a built-in pack, which is a rules file. Its first line is a comment that says what it does.
func Pack(name string) (text string, exists bool) {
	if !slices.Contains(packNames, name) {
		return "", false
	}
	data, err := packs.ReadFile("packs/" + name + ".rules")
	return string(data), err == nil
}
