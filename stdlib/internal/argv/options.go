package argv

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Option is an option that is given, or implied.
type Option struct {
	Main  string
	Usage *spec.Usage
	// At is the index of the word that gives or implies it, or -1 if several do together.
	At int
	// Count is how many Values it has.
	Count  int
	Values [2]Value
	// End is the index after the last word of a value that is a command.
	End int
	// Negated says that it was given as --no-x or --x=false, and so does nothing.
	Negated bool
}

// Value is a word, or the part of one that is an option's value. At is -1 if no word holds it.
type Value struct {
	At   int
	Text string
}

// option reads the option or the cluster at an index, and returns the index of the last word that it used.
func (r *Reading) option(at int) int {
	word := r.Words[at]
	if word.Splits {
		r.Open, r.Spills = true, true
		r.Doubt(word, r.prospect())
	}
	if word.Text[0] == '+' || len(word.Text) == 2 && !isDigit(word.Text[1]) && r.syntax&spec.SingleDash == 0 {
		return r.cluster(at, 1)
	}
	name, value, hasValue := strings.Cut(word.Text, "=")
	if option := r.findLong(name); option != nil && (len(name) > 2 || r.isLong(name)) {
		return r.long(option, at, value, hasValue)
	}
	if option := r.opposite(name); option != nil && !hasValue {
		r.add(Option{Main: option.Main, Usage: option.Usage, At: at, Negated: true}, 0)
		return at
	}
	if option := r.completion(name); option != nil {
		return r.long(option, at, value, hasValue)
	}
	if r.prefixed(at) {
		return at
	}
	if !r.isLong(name) {
		return r.cluster(at, 1)
	}
	if r.enterDefault(at) {
		return r.word(at)
	}
	return r.unlisted(at, name, !hasValue)
}

func (r *Reading) isLong(name string) bool {
	return strings.HasPrefix(name, "--") || r.syntax&(spec.SingleDash|spec.EitherDash) != 0
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// prefixed reads a word that is a number, or that an option with a star stands for, and reports whether it is one.
func (r *Reading) prefixed(at int) bool {
	text := r.Words[at].Text
	if option := r.Command.Option(spec.Number); option != nil && match.MadeOf(text[1:], match.Digits) {
		r.addWithValue(option, at, text[1:])
		return true
	}
	for _, list := range r.Command.Options() {
		for i := range list.Prefixes {
			switch option := &list.Prefixes[i]; {
			case option.Name == spec.Number && isDigit(text[1]):
				r.addWithValue(option, at, text[1:])
			case option.Name == spec.Number || !strings.HasPrefix(text, option.Name):
				continue
			case option.Name == spec.AnyOther:
				return r.anyOther(option, at)
			default:
				r.addWithValue(option, at, strings.TrimPrefix(text[len(option.Name):], "="))
			}
			return true
		}
	}
	return false
}

// anyOther reads a long option of which the spec knows only that it is text. Before a subcommand that is not enough.
func (r *Reading) anyOther(option *spec.Option, at int) bool {
	name, value, hasValue := strings.Cut(r.Words[at].Text, "=")
	if r.isComputed(at, name) || !hasValue && len(r.Operands) == 0 && r.Command.HasSubcommands() {
		return false
	}
	given := Option{Main: name, Usage: option.Usage, At: at}
	if hasValue {
		given.Count, given.Values[0] = 1, Value{at, value}
	}
	r.add(given, 0)
	return true
}

func (r *Reading) addWithValue(option *spec.Option, at int, value string) {
	r.add(Option{Main: option.Main, Usage: option.Usage, At: at, Count: 1, Values: [2]Value{{at, value}}}, 0)
}

// long reads an option that is a whole word, but for a value after "=".
func (r *Reading) long(option *spec.Option, at int, value string, hasValue bool) int {
	if option.Usage.Values[0] == spec.None {
		return r.flag(option, at, value, hasValue)
	}
	return r.withValues(option, at, Value{at, value}, hasValue, at)
}

// flag adds an option that takes no value, and returns the index of the last word that it is taken to use.
func (r *Reading) flag(option *spec.Option, at int, value string, hasValue bool) int {
	given, takesBooleans := Option{Main: option.Main, Usage: option.Usage, At: at}, r.syntax&spec.Booleans != 0
	given.Negated = takesBooleans && strings.EqualFold(value, "false")
	r.add(given, 0)
	switch {
	case hasValue && (!takesBooleans || !given.Negated && !strings.EqualFold(value, "true")):
		r.gap(at)
	case !hasValue && takesBooleans && at+1 < len(r.Words) && match.List("true,false,null").Has(r.Words[at+1].Text):
		return r.unlisted(at, "", true) // some programs take that for the flag's value, and others for an operand
	}
	return at
}

// cluster reads the one-letter options in a word, from a byte on.
func (r *Reading) cluster(at, from int) int {
	text, last := r.Words[at].Text, at
	isDetached := from == 0 || r.syntax&spec.DetachedValues != 0
	for i := from; i < len(text); i++ {
		option, rest := r.find(shortName(text[i])), text[i+1:]
		value, hasEquals := strings.CutPrefix(rest, "=")
		hasEquals = hasEquals && r.syntax&(spec.ShortEquals|spec.EitherDash) != 0
		switch {
		case option == nil && i == from && r.enterDefault(at):
			return r.word(at)
		case option == nil:
			last = max(last, r.unlisted(at, text[i:i+1], rest == ""))
		case option.Usage.Values[0] == spec.None && hasEquals:
			r.flag(option, at, value, true)
			return last
		case option.Usage.Values[0] == spec.None:
			last = max(last, r.flag(option, at, "", false))
		case isDetached:
			last = r.withValues(option, at, Value{}, false, last)
		case hasEquals:
			return r.withValues(option, at, Value{at, value}, true, at)
		default:
			return r.withValues(option, at, Value{at, rest}, rest != "", at)
		}
	}
	return last
}

// withValues adds an option that takes values. Those that are not attached follow the word at index last.
func (r *Reading) withValues(option *spec.Option, at int, attached Value, isAttached bool, last int) int {
	usage := option.Usage
	given := Option{Main: option.Main, Usage: usage, At: at}
	if isAttached {
		given.Values[0], given.Count = attached, 1
	}
	for !usage.Optional && given.Count < len(usage.Values) && usage.Values[given.Count] != spec.None {
		if last+1 >= len(r.Words) {
			break // the program will refuse, or use a default
		}
		last++
		given.Values[given.Count] = Value{last, r.Words[last].Text}
		given.Count++
		if word := r.Words[last]; word.Splits || word.Glob && word.StartsUnknown() {
			r.mayBeAnyOption(word)
			r.Spills = true
		} else if word.Varies { // if it is no word, the next one is the value
			r.Spills = true
			if last+1 < len(r.Words) && spec.IsOption(r.Words[last+1].Text) {
				r.Open = true
				r.Doubt(word, r.prospect())
			}
		}
	}
	switch kind := usage.Values[0]; {
	case given.Count == 0:
	case kind.TakesRest():
		given.End, last = len(r.Words), len(r.Words)
	case kind == spec.Exec && isAttached:
		given.End = at + 1
	case kind == spec.Exec:
		given.End, last = r.endOfExec(last)
	}
	r.add(given, 0)
	return last
}

// endOfExec returns the index after the command that starts at a word, and that of the last word that it uses.
func (r *Reading) endOfExec(start int) (end, last int) {
	for end = start; end < len(r.Words); end++ {
		word := r.Words[end]
		if word.Text == ";" || word.Text == "+" && r.Words[end-1].Text == "{}" && r.syntax&spec.SingleDash != 0 {
			break
		}
		if word.MayBeOption() { // it may end the command, and options may follow
			r.mayBeAnyOption(word)
		}
	}
	return end, end
}

// isComputed reports whether the name of an option, in the word at an index, is not literal.
func (r *Reading) isComputed(at int, name string) bool {
	return strings.Contains(name, fact.Unknown) || r.Words[at].Glob && strings.ContainsAny(name, "*?[")
}

// unlisted notes an option that the spec lacks, and returns the index of the last word that it is taken to use.
func (r *Reading) unlisted(at int, name string, endsWord bool) int {
	if r.isComputed(at, name) {
		r.Open, r.Spills = true, true
		r.Doubt(r.Words[at], r.prospect())
		return at
	}
	r.gap(at)
	if !endsWord || at+1 == len(r.Words) {
		return at
	}
	r.Unlisted++
	if r.manner == Greedy {
		return at + 1
	}
	r.mayBeValue = at + 1
	return at
}
