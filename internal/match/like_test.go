package match

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/fact"
)

// In these cases * is a star of the pattern, and ? is unknown text.
func TestFitOfText(t *testing.T) {
	for _, tt := range []struct {
		name, wanted, text string
		want               Fit
	}{
		{"the same", "main", "main", Fits},
		{"a longer text", "main", "mainly", Misses},
		{"a star takes nothing", "a*", "a", Fits},
		{"the ends do not overlap", "ab*ba", "aba", Misses},
		{"middles are in order", "*a*b*", "ba", Misses},
		{"a star takes unknown text", "feature/*", "feature/?", Fits},
		{"unknown text could be the rest", "main", "m?", MayFit},
		{"unknown text has another start", "main", "dev?", Misses},
		{"both have a gap", "prod*x", "p?", MayFit},
		{"both have a gap, and other ends", "*.pem", "?.txt", Misses},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := fitOfText(strings.ReplaceAll(tt.wanted, "*", fact.Star), strings.ReplaceAll(tt.text, "?", fact.Unknown))
			if got != tt.want {
				t.Errorf("got %d, want %d", got, tt.want)
			}
		})
	}
}
