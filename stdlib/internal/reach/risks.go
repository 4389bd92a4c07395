package reach

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// EffectsOf returns the effects of literal words, with those of the commands that they run. Any recursive removal
// destroys, since there are no files to look at. It reports false if no rule with a star allows the words.
func EffectsOf(table *spec.Table, words []string) (effects fact.Effects, byStar bool) {
	named := commands.Words(words)
	named[0].Text = programName(table, words[0])
	return effectsOf(table, named, 0)
}

func effectsOf(table *spec.Table, words []commands.Word, depth int) (effects fact.Effects, byStar bool) {
	var effect commands.Effect
	commands.Describe(table, words, commands.Input{}, &effect)
	effects = effect.Effects
	for _, operand := range effect.Operands {
		if operand.Role&commands.Critical != 0 && operand.Role&commands.Tree != 0 {
			effects |= fact.Destroys
		}
	}
	for _, run := range effect.Runs {
		if len(run.Words) > 0 && depth < mostNested {
			inner, _ := effectsOf(table, run.Words, depth+1)
			effects |= inner
		}
	}
	return effects, !effect.ExactOnly && effect.Uncertain == ""
}

// Risks returns a call that a glob allows for each guarded effect that its own words lack, the worst first.
// Each call that it tries is judged like a real one, so what it returns is true.
func Risks(table *spec.Table, glob match.Glob, isStopped func([]string) bool) []fact.Risk {
	h := headOf(glob)
	if glob.Exact() || len(h.words) == 0 {
		return nil
	}
	h.words = withSpaces(h.words)
	reading := innermost(table, h.words)
	if reading == nil || asksForHelp(reading) {
		return nil
	}
	s := search{table: table, glob: glob, isStopped: isStopped, start: strings.Fields(glob[0]), words: h.words}
	s.calls, s.seen = map[fact.Effects][]string{}, map[*spec.Command]bool{}
	if last := glob[len(glob)-1]; strings.HasPrefix(last, " ") {
		s.end = strings.Fields(last)
	}
	s.own, _ = EffectsOf(table, slices.Concat(h.words, withSpaces(s.end)))
	s.tryExamples(reading)
	s.tryCommand(reading.Program, reading.Command, nil, len(reading.Operands) == 0 && reading.Unread == 0)

	var risks []fact.Risk
	for left := fact.Guarded; left != 0; left &^= left.Worst() {
		if call := s.calls[left.Worst()]; call != nil {
			risks = append(risks, fact.Risk{Call: call, Effect: left.Worst()})
		}
	}
	return risks
}

// withSpaces returns the words of a glob as a program gets them.
func withSpaces(words []string) []string {
	plain := slices.Clone(words)
	for i, word := range plain {
		plain[i] = strings.ReplaceAll(word, fact.InnerSpace, " ")
	}
	return plain
}

// innermost reads the command that further words would go to.
func innermost(table *spec.Table, words []string) *argv.Reading {
	for range mostNested {
		reading := read(table, words, argv.Usual)
		if reading == nil {
			return nil
		}
		inner := innerWords(reading)
		if inner == nil {
			return reading
		}
		words = inner
	}
	return nil
}

// innerWords returns the command that takes the rest of the words, or nil.
func innerWords(r *argv.Reading) []string {
	at, first := 0, ""
	if n := len(r.Operands) - 1; n >= 0 && r.SlotOf(r.Slots(), n).Kind.TakesRest() {
		at, first = r.Operands[n], r.Words[r.Operands[n]].Text
	}
	for _, option := range r.Options {
		if option.Count > 0 && option.Usage.Values[0].TakesRest() {
			at, first = option.Values[0].At, option.Values[0].Text
		}
	}
	if at <= 0 {
		return nil
	}
	words := []string{commands.WithoutVersion(first)}
	for _, word := range r.Words[at+1:] {
		words = append(words, word.Text)
	}
	return words
}

// search tries calls, and keeps the first for each effect.
type search struct {
	table     *spec.Table
	glob      match.Glob
	isStopped func([]string) bool
	// start and end are the words around the star, and words is start without its assignments.
	start, words, end []string
	own               fact.Effects

	calls map[fact.Effects][]string
	seen  map[*spec.Command]bool
}

// try puts words in place of the star.
func (s *search) try(more ...string) {
	effects, byStar := EffectsOf(s.table, slices.Concat(s.words, more, withSpaces(s.end)))
	if effects&fact.Builds != 0 {
		effects &^= fact.Executes // the project's code can do as much
	}
	worst := (effects &^ s.own).Worst()
	if worst == 0 || s.calls[worst] != nil || !byStar {
		return
	}
	spelt := slices.Concat(s.start, more, s.end)
	call := withSpaces(spelt)
	if s.glob.Match(strings.Join(spelt, " ")) && (s.isStopped == nil || !s.isStopped(call)) {
		s.calls[worst] = call
	}
}

// tryExamples tries what follows the rule's own subcommands in each of the spec's examples, since those read best.
func (s *search) tryExamples(r *argv.Reading) {
	last := len(r.Words) - 1
	if last > 0 && !slices.Contains(r.Named, last) { // an example would not fit after the rule's own arguments
		return
	}
	for _, example := range r.Program.Guarded() {
		other := read(s.table, example, argv.Usual)
		if other == nil || len(other.Path) < len(r.Path) || !slices.Equal(other.Path[:len(r.Path)], r.Path) {
			continue
		}
		if len(r.Named) == 0 {
			s.try(example[1:]...)
		} else if len(other.Named) >= len(r.Named) {
			s.try(example[other.Named[len(r.Named)-1]+1:]...)
		}
	}
}

// tryCommand tries each option, form and condition that could have a guarded effect, and then the subcommands.
func (s *search) tryCommand(program *spec.Program, command *spec.Command, path []string, descends bool) {
	if s.seen[command] {
		return
	}
	s.seen[command] = true
	try := func(words ...string) { s.try(slices.Concat(path, words)...) }
	try()
	for option := range command.AllOptions() {
		if option.Name == option.Main {
			tryOption(program, option, try)
		}
	}
	for n, slot := range command.Operands.Slots {
		for _, sample := range samples(program, slot.Kind) {
			try(append(slices.Repeat([]string{"x"}, n), sample)...)
		}
	}
	for _, when := range command.Whens {
		if mayGuard(&when.Actions) {
			try(wordsFor(command, when.Conditions)...)
		}
	}
	for _, name := range slices.Concat(command.Subcommands, command.Patterns) {
		if word := strings.ReplaceAll(name.Name, "*", "x"); descends && name.Command() != nil {
			s.tryCommand(program, name.Command(), append(slices.Clip(path), word), true)
		} else if descends {
			try(word)
		}
	}
}

func tryOption(program *spec.Program, option *spec.Option, try func(...string)) {
	usage := option.Usage
	values := samples(program, usage.Values[0])
	if mayGuard(&usage.Actions) && usage.Values[0] == spec.None {
		try(option.Name)
		try(option.Name, "x")
	} else if mayGuard(&usage.Actions) {
		values = append(values, "x")
	}
	for _, value := range values {
		if usage.Optional {
			try(option.Name + "=" + value)
		} else {
			try(option.Name, value)
		}
	}
}

func mayGuard(actions *spec.Actions) bool {
	marked := actions.Marks&spec.Recursive != 0 || actions.Operands != nil || actions.Input != spec.None
	return actions.Adds&fact.Guarded != 0 || len(actions.Implies) > 0 || marked
}

// samples returns words of a kind that could have a guarded effect.
func samples(program *spec.Program, kind spec.Kind) []string {
	own := program.Own(kind)
	switch {
	case kind == spec.Exec:
		return []string{"sh"}
	case kind == spec.JQ || kind == spec.YQ:
		return []string{"env"}
	case kind == spec.SQL:
		return []string{"DROP TABLE x"}
	case kind.IsCode() || kind == spec.Remove:
		return []string{"x"}
	case own == nil:
		return nil
	}
	var words []string
	for _, form := range own.Forms {
		if mayGuard(&form.Actions) || slices.ContainsFunc(form.Kinds, spec.Kind.IsCode) {
			words = append(words, strings.Join(form.Literals, "x"))
		}
	}
	return words
}

// wordsFor returns words that meet the conditions which ask for something.
func wordsFor(command *spec.Command, conditions []spec.Condition) []string {
	var options, operands []string
	for _, condition := range conditions {
		value := "x"
		if len(condition.Globs) > 0 {
			value = strings.Join(condition.Globs[0], "x")
		}
		switch {
		case condition.Not:
		case condition.Dashes:
			operands = append(operands, "--", "x")
		case condition.Options == nil:
			operands = append(operands, slices.Repeat([]string{value}, condition.Operands)...)
		default:
			options = append(options, condition.Options[0])
			if option := command.Option(condition.Options[0]); option != nil && option.Usage.Values[0] != spec.None {
				options = append(options, value)
			}
		}
	}
	return append(options, operands...)
}
