package match

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Like reports whether a text fits a word of a pattern, in which fact.Star stands for any text.
func Like(wanted, text string) bool {
	if wanted != "" && text != "" && wanted[0] != text[0] && wanted[0] != fact.Star[0] {
		return false // as most do not
	}
	return wanted == text || likeAround(fact.Star, wanted, text)
}

func likeAround(star, wanted, text string) bool {
	literal, wanted, hasStar := strings.Cut(wanted, star)
	if !hasStar {
		return text == literal
	}
	rest, fits := strings.CutPrefix(text, literal)
	for fits {
		literal, wanted, hasStar = strings.Cut(wanted, star)
		if !hasStar {
			return strings.HasSuffix(rest, literal)
		}
		_, rest, fits = strings.Cut(rest, literal)
	}
	return false
}

// fitOfText is Like for a text that may have unknown parts.
func fitOfText(wanted, text string) Fit {
	switch {
	case Like(wanted, text):
		return Fits
	case isComputed(text) && mayBeLike(wanted, text):
		return MayFit
	}
	return Misses
}

// mayBeLike reports whether a text with unknown parts could turn out to fit.
func mayBeLike(wanted, text string) bool {
	wantedHead, _, hasStar := strings.Cut(wanted, fact.Star)
	if !hasStar {
		return likeAround(fact.Unknown, text, wanted)
	}
	// With a gap on each side, the middles can always be made to fit.
	head, _, _ := strings.Cut(text, fact.Unknown)
	wantedTail, tail := wanted[strings.LastIndex(wanted, fact.Star)+1:], text[strings.LastIndex(text, fact.Unknown)+1:]
	return compatible(wantedHead, head, strings.HasPrefix) && compatible(wantedTail, tail, strings.HasSuffix)
}

func isComputed(text string) bool { return strings.Contains(text, fact.Unknown) }

// foldAround is Fold for a text that may hold fact.Star or fact.Unknown, which Fold would lose.
func foldAround(text string) string {
	if !strings.Contains(text, fact.Star) && !strings.Contains(text, fact.Unknown) {
		return Fold(text)
	}
	folded := []byte(text)
	for i, b := range folded {
		if 'A' <= b && b <= 'Z' {
			folded[i] = b - 'A' + 'a'
		}
	}
	return string(folded)
}
