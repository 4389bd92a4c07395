package argv

import (
	"strings"

	"github.com/permc/permc/stdlib/internal/spec"
)

// find returns the option with exactly this spelling, or nil.
func (r *Reading) find(spelling string) *spec.Option {
	if bsd := r.Command.BSD; bsd != nil {
		option := bsd.Options.Find(spelling)
		r.DiffersOnBSD = r.DiffersOnBSD || option != nil
		if option != nil && r.manner == BSD {
			return option
		}
	}
	return r.Command.Option(spelling)
}

func (r *Reading) findLong(name string) *spec.Option {
	if name == spec.Number {
		return nil
	}
	option := r.find(name)
	if option == nil && r.syntax&spec.EitherDash != 0 && strings.HasPrefix(name, "--") {
		return r.find(name[1:])
	}
	return option
}

// opposite returns --x for --no-x, and --no-x for --x, if the syntax has negations.
func (r *Reading) opposite(name string) *spec.Option {
	if r.syntax&spec.Negations == 0 || !strings.HasPrefix(name, "--") {
		return nil
	}
	if rest, isNegative := strings.CutPrefix(name, "--no-"); isNegative {
		return r.find("--" + rest)
	}
	return r.find("--no-" + name[len("--"):])
}

func areOpposites(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	return strings.HasPrefix(a, "--no-") && strings.HasPrefix(b, "--") && a[len("--no-"):] == b[len("--"):]
}

// completion returns the one long option that starts so, if the syntax has abbreviations.
func (r *Reading) completion(start string) *spec.Option {
	if r.syntax&spec.Abbreviations == 0 || !r.isLong(start) || len(start) <= 2 {
		return nil
	}
	var found *spec.Option
	for _, list := range r.Command.Options() {
		candidates := list.From(start)
		for i := 0; i < len(candidates) && strings.HasPrefix(candidates[i].Name, start); i++ {
			if found == nil {
				found = &candidates[i]
			} else if found.Main != candidates[i].Main {
				return nil
			}
		}
	}
	return found
}

// shortNames holds a dash before each printable character, so that naming one need not allocate.
const shortNames = "- -!-\"-#-$-%-&-'-(-)-*-+-,---.-/-0-1-2-3-4-5-6-7-8-9-:-;-<-=->-?-@-A-B-C-D-E-F-G-H-I-J-K-L-M-N-O" +
	"-P-Q-R-S-T-U-V-W-X-Y-Z-[-\\-]-^-_-`-a-b-c-d-e-f-g-h-i-j-k-l-m-n-o-p-q-r-s-t-u-v-w-x-y-z-{-|-}-~"

func shortName(letter byte) string {
	if letter < ' ' || letter > '~' {
		return ""
	}
	at := 2 * int(letter-' ')
	return shortNames[at : at+2]
}
