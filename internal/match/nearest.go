package match

import (
	"fmt"
	"strings"
)

// Nearest returns the name that a word is, or is a slip for, or "".
func Nearest(word string, names []string) string {
	plain := strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(word))
	best, least := "", 2+min(len(plain)/8, 1)
	for _, name := range names {
		if len(plain) > len(name)+2 {
			continue
		}
		if d := distance(plain, strings.ToLower(name)); d < least {
			best, least = name, d
		}
	}
	return best
}

// Unknown words the fault of a word that is none of some names, such as those of the effects.
func Unknown(what, word string, names []string) string {
	advice := "use " + strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
	if meant := Nearest(word, names); meant != "" {
		advice = "did you mean " + meant + "?"
	}
	return fmt.Sprintf("unknown %s %.40q: %s", what, word, advice)
}

// distance counts the insertions, deletions, changes and swaps of bytes between two words.
func distance(a, b string) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
