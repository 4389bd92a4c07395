package languages

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// The one-letter options of each style. Those that take a value take the rest of their word, or else the next word.
const (
	unixFlags, unixValued = "AacdeFfHjLlMmNPTVwyZ", "CGgOopqstUu"
	bsdFlags, bsdValued   = "acefgHhjLlMmnrSsTuVvwXxZ", "kOopqtU"
	macFlags, macValued   = "AaCcdEefhjLlMmrSTvwXx", "GgOoptUu"
	// macLegacyValued holds on macOS if the first word has no dash.
	macLegacyValued = "GOoptU"

	psLongFlags match.List = "--context,--cumulative,--deselect,--forest,--header,--headers,--heading,--headings," +
		"--help,--info,--no-header,--no-headers,--no-heading,--no-headings,--noheader,--noheaders,--noheading," +
		"--noheadings,--signames,--version"
	psLongValued match.List = "--cols,--columns,--date-format,--format,--Group,--group,--lines,--pid,--ppid," +
		"--quick-pid,--rows,--sid,--sort,--tty,--User,--user,--width"
)

// PS reports whether the arguments of ps make it print the environments of processes, on Linux or on macOS.
//
// The BSD option e does that, while the UNIX option -e selects all processes. But if procps finds fault with the UNIX
// options, it tries again with all of them as BSD options, so -ex and "-ef -o pid,args" print environments too.
func PS(arguments []string) Findings {
	unix := readPS(arguments, unixValued, bsdValued)
	retried := readPS(arguments, bsdValued, bsdValued)
	reveals := unix.bare.hasAny("e") || unix.namesEnvironment || retried.namesEnvironment ||
		retried.showsEnvironmentAsBSD() && !unix.isSurelyAccepted() || macShowsEnvironment(arguments)
	found := Findings{Unknown: unix.hasStranger}
	if reveals {
		found.Effects = fact.Reveals
	}
	return found
}

// PSTakesValue reports whether the word after these arguments is the value of an option, and so cannot be one itself.
// That leaves out -u and -C, which are flags in other styles, and -o, whose value can name the environment.
func PSTakesValue(arguments []string) bool {
	const selecting = "GpqtU"
	for _, valued := range [...]string{unixValued, bsdValued + "G", macLegacyValued + "q"} {
		pending := readPS(arguments, valued, bsdValued).pending
		isSelection := len(pending) == 1 && strings.Contains(selecting, pending)
		if !isSelection && (!psLongValued.Has(pending) || pending == "--format") {
			return false
		}
	}
	return true
}

// letterSet has a bit for each ASCII letter. Any other byte counts as the one before "A".
type letterSet uint64

func setOf(text string) (set letterSet) {
	for i := range len(text) {
		if strings.IndexByte(letters, text[i]) >= 0 {
			set |= 1 << (text[i] - '@')
		} else {
			set |= 1
		}
	}
	return set
}

func (s letterSet) hasAny(text string) bool   { return s&setOf(text) != 0 }
func (s letterSet) isWithin(text string) bool { return s&^setOf(text) == 0 }

func (s letterSet) hasSeveral(text string) bool {
	common := s & setOf(text)
	return common&(common-1) != 0
}

// psReading is the arguments of ps as one style reads them.
type psReading struct {
	// dashed and bare are the options in words with and without a dash.
	dashed, bare letterSet
	// pending is the last option, if it still lacks its value.
	pending string

	hasForest, hasColumns, hasStranger, namesEnvironment bool
}

func readPS(arguments []string, dashedValued, bareValued string) (r psReading) {
	for _, word := range arguments {
		switch {
		case r.pending != "":
			r.value(word)
		case strings.HasPrefix(word, "--"):
			r.long(word)
		case match.MadeOf(strings.TrimLeft(word, "+-"), digits+", "): // process ids
		case strings.HasPrefix(word, "-"):
			r.dashed |= r.cluster(word[1:], dashedValued)
		default:
			r.bare |= r.cluster(word, bareValued)
		}
	}
	return r
}

func (r *psReading) long(word string) {
	name := upTo(word, "=:")
	r.hasForest = r.hasForest || name == "--forest"
	r.hasColumns = r.hasColumns || name == "--format" || name == "--context"
	if !psLongValued.Has(name) {
		r.hasStranger = r.hasStranger || !psLongFlags.Has(word)
		return
	}
	r.pending = name
	if name != word {
		r.value(word[len(name)+1:])
	}
}

func (r *psReading) cluster(word, valued string) letterSet {
	options := upTo(word, valued)
	if options != word {
		options = word[:len(options)+1]
		r.pending = options[len(options)-1:]
	}
	if options != word {
		r.value(word[len(options):])
	}
	set := setOf(strings.TrimRight(options, digits))
	r.hasStranger = r.hasStranger || !set.isWithin(unixFlags+unixValued+bsdFlags+bsdValued+macFlags)
	return set
}

// value takes the value of the pending option.
func (r *psReading) value(text string) {
	isColumns := r.pending == "o" || r.pending == "O" || r.pending == "--format"
	r.namesEnvironment = r.namesEnvironment || isColumns && strings.Contains(text, "env")
	r.pending = ""
}

// showsEnvironmentAsBSD reports whether procps would take all the words for BSD options, with e among them.
func (r *psReading) showsEnvironmentAsBSD() bool {
	const formats = "jlosuvX" // they exclude each other
	all := r.dashed | r.bare
	return all.hasAny("e") && all.isWithin(bsdFlags+bsdValued) && !all.hasSeveral(formats)
}

// isSurelyAccepted reports whether procps has no fault to find that a second try would get round.
func (r *psReading) isSurelyAccepted() bool {
	const formats, threads = "cfjlZ", "LmT"
	hasForest := r.hasForest || r.dashed.hasAny("H") || r.bare.hasAny("f")
	switch {
	case r.pending != "" || !r.dashed.isWithin("aeHopUw"+formats+threads) || !r.bare.isWithin("fw"):
		return false
	case (r.hasColumns || r.dashed.hasAny("o")) && r.dashed.hasAny(formats):
		return false
	}
	return !r.dashed.hasSeveral(threads) && (!hasForest || !r.dashed.hasAny(threads))
}

// macShowsEnvironment looks for -E. In the legacy style of "ps aux", e means the same.
func macShowsEnvironment(arguments []string) bool {
	if len(arguments) == 0 {
		return false
	}
	usual := readPS(arguments, macValued, macLegacyValued)
	isLegacy := !strings.HasPrefix(arguments[0], "-") || arguments[0] == "-aux"
	if !isLegacy {
		return usual.dashed.hasAny("E")
	}
	first := readPS(arguments[:1], macLegacyValued, macLegacyValued)
	legacy := readPS(arguments, macLegacyValued, macLegacyValued)
	return (first.bare | legacy.dashed).hasAny("eE")
}
