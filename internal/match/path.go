package match

import (
	"encoding/binary"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/permc/permc/internal/fact"
)

// Anchor names the directory that a Path starts from. It is bound when a policy loads.
type Anchor uint8

// The anchors.
const (
	Root    Anchor = iota // `//x`, and all domains
	Home                  // `~/x`
	Project               // `/x` in most sources
	Config                // `/x` in user settings
	FlagDir               // `/x` in the file given with --settings
	// Relative is `x` or `./x`. It is the project for an allow rule; for deny and ask it is
	// also each additional directory and the directory of the call.
	Relative
	Anchors // how many there are
)

// AnyDepth is the segment that matches any number of segments, or none.
const AnyDepth = "**"

// Path matches a path whose segments below the anchor match Segments, and everything
// below such a path. With no segments it matches the anchor itself.
type Path struct {
	// Segments are AnyDepth or doublestar patterns for one name: `*`, `?`, classes that are
	// never negated, and backslash escapes. The last is never AnyDepth.
	Segments []string
	Anchor   Anchor
	// DirOnly keeps the last segment from matching a file.
	DirOnly bool
	// Closed keeps the match from covering what lies below it. Only domains use it.
	Closed bool
	// Negated takes back, at the same depth, the matches of earlier Relative paths of its
	// own list, as `!` does in gitignore. It cannot reopen part of a matched directory.
	Negated bool
}

// Fold maps text to one case, so that texts that strings.EqualFold equates become equal.
func Fold(text string) string { return FoldIn(nil, text) }

// FoldIn is Fold for the hot path, where each table of rules folds each path.
func FoldIn(texts *fact.Texts, text string) string {
	var seen, capitals uint64
	for at := 0; at < len(text); at += 8 {
		word := packed(text[max(0, min(at, len(text)-8)):]) // the last word may overlap the one before
		seen |= word
		capitals |= capitalsIn(word)
	}
	switch {
	case seen&highBits != 0:
		return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
	case capitals == 0:
		return text
	}
	lower := make([]byte, 0, 256)
	for at := 0; at < len(text); at += 8 {
		word := packed(text[at:])
		lower = binary.LittleEndian.AppendUint64(lower, word|capitalsIn(word)>>2) // 0x20 makes a letter small
	}
	return texts.Copy(lower[:len(text)])
}

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

// capitalsIn takes eight bytes of ASCII, and sets the high bit of those from A to Z.
func capitalsIn(word uint64) uint64 {
	fromA := word + (0x80-'A')*eachByte
	pastZ := word + (0x80-'Z'-1)*eachByte
	return fromA &^ pastZ & highBits
}

// FoldComposed is Fold for macOS, where a letter with a combining accent names the same file as the accented letter.
func FoldComposed(text string) string {
	// Some letters have an accented form in only one case, so compose before and after.
	return norm.NFC.String(Fold(norm.NFC.String(text)))
}
