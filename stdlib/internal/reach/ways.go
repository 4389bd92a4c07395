package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// place is where a word can stand in a command.
type place struct {
	// before and after are the words around it, and prefix and suffix the text around it in its own word.
	before, after  []string
	prefix, suffix string
	// isFixed says that the spec supplies the word, so that the caller cannot choose it.
	isFixed   bool
	isOperand bool
	// option is one that the command has then, and sure and acts are what follows from that.
	option     string
	isByOption bool
	sure       fact.Effects
	acts       fact.Acts
}

func (p place) with(word string) []string {
	if p.isFixed {
		return p.before
	}
	return slices.Concat(p.before, []string{p.prefix + word + p.suffix}, p.after)
}

// wayList gathers the ways of one branch. It must list all that package commands can find in further words.
type wayList struct {
	*given
	found []fact.Way
	// within holds the kinds whose forms are being listed, since a kind may hold itself.
	within []spec.Kind
}

func (g *given) ways() []fact.Way {
	l := &wayList{given: g}
	l.ofGiven()
	if g.closed {
		return l.found
	}
	start := place{before: withValues(nil, g.Reading)}
	if g.Command.Actions.Marks&spec.ExactOnly != 0 {
		start.acts = fact.NeedsExactRule
	}
	l.ofRest(start)
	l.ofLackedValue(start)
	if g.Unread == 0 && !takesRest(g.Reading) {
		if g.mayRegainOperands() {
			l.ofOperands(start, &g.Command.Operands, 0)
		}
		l.ofOperands(start, g.Slots(), g.settledOperands())
		l.ofActions(start, &g.Command.Actions)
		l.ofAnalyser(start)
	}
	if g.branch.TakesOptions {
		for _, option := range g.options {
			l.ofOption(start, option)
		}
	}
	for i := range g.Command.Whens {
		l.ofWhen(start, &g.Command.Whens[i])
	}
	return l.found
}

func (l *wayList) add(p place, words []string, effects fact.Effects, acts fact.Acts) {
	acts |= p.acts
	marks := l.Command.Actions.Marks
	confines := marks&(spec.ReadOnly|spec.AcceptEdits) != 0 ||
		(acts&fact.ReadsPath == 0 || marks&spec.ConfinesReads != 0) &&
			(acts&fact.WritesPath == 0 || marks&spec.ConfinesWrites != 0)
	if confines {
		acts |= fact.Confined
	}
	l.found = append(l.found, fact.Way{
		Words: words, Option: p.option, IsByOption: p.isByOption, Effects: effects, Sure: p.sure, Acts: acts,
	})
}

// ofGiven adds what the given words do themselves.
func (l *wayList) ofGiven() {
	effect := &l.effect
	effects := effect.Unlifted()
	if l.closed {
		effects = effect.Effects
	}
	l.add(place{}, nil, effects, 0)
	readsInput := effect.RunsStdin
	for _, operand := range effect.Operands {
		if operand.Role&commands.IsScript != 0 {
			readsInput = strings.HasPrefix(operand.Path, "/dev/") || strings.HasPrefix(operand.Path, "/proc/")
		}
		if operand.Role&(commands.Removes|commands.Tree|commands.Moves) == commands.Removes|commands.Tree {
			l.add(place{}, nil, fact.Destroys, fact.DependsOnFiles)
		}
		var climbs fact.Acts
		if strings.Contains(operand.Path, "..") || effect.Dir != "" {
			climbs = fact.Moves
		}
		switch {
		case path.IsAbs(operand.Path) && !fact.IsPartial(operand.Path): // it is the same from every directory
		case operand.Role&(commands.Writes|commands.Removes) != 0:
			l.add(place{}, nil, 0, fact.WritesPath|climbs)
		default:
			l.add(place{}, nil, 0, fact.ReadsPath|climbs)
		}
	}
	if readsInput {
		l.ofInput(place{}, spec.Script)
	} else if kind := effect.Input(); kind == spec.SQL || kind == spec.RemoteCommand {
		l.ofInput(place{}, kind)
	}
}

// ofRest is for a command that has begun, and that Inner does not account for.
func (l *wayList) ofRest(p place) {
	rest, isRun := l.effect.Rest()
	switch {
	case rest == nil:
	case !l.effect.Wraps():
		l.ofRemote(p, rest)
	case !isRun || l.Unlisted > 0 || l.DiffersOnBSD:
		l.add(p, []string{";", fact.Hole}, 0, fact.RunsWords)
		l.add(p, []string{fact.Hole}, 0, fact.RunsWords)
	}
}

// ofRemote adds what a command that runs elsewhere can destroy or reveal.
func (l *wayList) ofRemote(p place, rest []string) {
	if strings.ContainsAny(rest[0], " \t\n;") { // it is shell text
		l.add(p, []string{";", fact.Hole}, commands.RemoteEffects, fact.RunsRemote)
	}
	for _, branch := range l.remote {
		more := branch.Words[min(len(rest), len(branch.Words)):]
		if branch.Inner != nil {
			l.add(p, slices.Concat(more, []string{fact.Hole}), commands.RemoteEffects, fact.RunsRemote)
		}
		for _, way := range branch.Ways() {
			if way.Acts&(fact.RunsHere|fact.RunsRemote) != 0 {
				l.add(p, slices.Concat(more, way.Words), commands.RemoteEffects, way.Acts&fact.RunsText|fact.RunsRemote)
			} else if way.Effects&commands.RemoteEffects != 0 {
				l.add(p, slices.Concat(more, way.Words), way.Effects&commands.RemoteEffects, 0)
			}
		}
	}
}

// ofLackedValue adds the ways of a value that the last option still waits for, which need no further option.
func (l *wayList) ofLackedValue(p place) {
	if len(p.before) == 0 {
		return
	}
	last := l.Options[len(l.Options)-1]
	l.ofKind(place{acts: p.acts}, last.Usage.Values[min(last.Count, 1)])
}

func (l *wayList) ofOption(p place, option *spec.Option) {
	usage := option.Usage
	// Such an option cannot follow the operands, and before them it would take their place.
	displaces := usage.Values[0].TakesRest() && l.Command.Syntax&spec.StopAtOperand != 0 && l.settledOperands() > 0
	if usage.Actions.Marks&spec.Help != 0 || displaces {
		return
	}
	if usage.Actions.Marks&spec.Means == 0 && option.Name != spec.AnyOther {
		p.option, p.isByOption = option.Main, true
	}
	if usage.Actions.Marks&spec.ExactOnly != 0 {
		p.acts |= fact.NeedsExactRule
	}
	p.sure = usage.Actions.Adds &^ l.liftable
	name := option.Name
	if l.Command.Option(option.Main) != nil && l.Command.Option(option.Main).Usage == usage {
		name = option.Main
	}
	value := p
	if usage.Optional {
		value.prefix = name + "="
	} else {
		value.before = append(slices.Clip(p.before), name)
	}
	if usage.Values[1] != spec.None {
		second := value
		second.before = append(slices.Clip(value.before), "x")
		l.ofKind(second, usage.Values[1])
		value.after = []string{"x"}
	}
	if usage.Values[0] == spec.None {
		p.before = append(slices.Clip(p.before), name)
	} else {
		p.before = value.with("x")
		l.ofKind(value, usage.Values[0])
	}
	l.ofActions(p, &usage.Actions)
	if l.Command.Analyser == "find" && option.Main == "-delete" {
		l.add(p, p.before, l.Command.Analyser.Prospect().Effects(), fact.WritesPath)
	}
}

// ofOperands adds the ways of the operands, but for the first few. One that repeats can always be given again.
func (l *wayList) ofOperands(p place, operands *spec.Operands, settled int) {
	slots := operands.Slots
	if len(slots) > 0 && slots[0].Kind == spec.Assignment {
		slots = slots[1:]
	}
	filler := "x"
	if l.branch.IsTransparent {
		filler = "5" // as timeout needs
	}
	p.isOperand = true
	mayMove := false
	for n, slot := range slots {
		mayMove = mayMove || slot.Repeats
		hasOtherSpellings := l.loose && slot.Kind >= spec.FirstOwnKind
		if n < settled && !mayMove && !hasOtherSpellings {
			continue
		}
		at := p
		at.before = slices.Concat(p.before, slices.Repeat([]string{filler}, max(0, n-len(l.Operands))))
		if slot.Repeats {
			at.after = slices.Repeat([]string{"x"}, len(slots)-n-1)
		}
		l.ofKind(at, slot.Kind)
	}
	for _, slot := range operands.AfterDashes {
		at := p
		if l.Dashes == 0 {
			at.before = append(slices.Clip(p.before), "--")
		}
		l.ofKind(at, slot.Kind)
	}
}

func (l *wayList) ofWhen(p place, when *spec.When) {
	holds, _ := l.Holds(when)
	if !holds && slices.ContainsFunc(when.Conditions, l.cannotHold) {
		return
	}
	if !holds {
		p.before = slices.Concat(p.before, wordsFor(l.Command, when.Conditions))
	}
	for _, condition := range when.Conditions {
		if !condition.Not && len(condition.Options) == 1 {
			p.option = condition.Options[0]
		}
	}
	p.sure = when.Actions.Adds &^ l.liftable
	l.ofActions(p, &when.Actions)
	if takesRest(l.Reading) {
		return
	}
	if operands := when.Actions.Operands; operands != nil && operands != l.Slots() {
		l.ofOperands(p, operands, 0)
	}
	for _, treat := range when.Actions.Treats {
		value := p
		value.before = append(slices.Clip(p.before), treat.Option)
		l.ofKind(value, treat.Kind)
	}
}

// ofActions adds what some actions do. The options that they imply have ways of their own.
func (l *wayList) ofActions(p place, actions *spec.Actions) {
	if actions.Adds != 0 || len(actions.Implies) > 0 || actions.Name != "" {
		effects := actions.Adds
		if !l.branch.TakesOptions {
			survey := spec.Survey{Program: l.Program, Command: l.Command}
			survey.Actions(actions)
			effects = survey.Total.Effects()
		}
		l.add(p, p.before, effects, 0)
	}
	fixed := p
	fixed.isFixed, fixed.isOperand = true, false
	for _, also := range actions.Also {
		if head, tail, found := strings.Cut(also.Text, "{}"); found && head == "" && tail == "" && len(p.before) > 0 {
			last := len(p.before) - 1
			l.ofKind(place{before: p.before[:last], option: p.option, sure: p.sure, acts: p.acts}, also.Kind)
		}
		l.ofKind(fixed, also.Kind)
	}
	l.ofInput(p, actions.Input)
}

func (l *wayList) ofInput(p place, kind spec.Kind) {
	switch kind {
	case spec.Script:
		l.add(p, append(slices.Clip(p.before), fact.Hole), fact.Executes, fact.RunsInput)
	case spec.Code:
		l.add(p, p.before, fact.Executes, 0)
	case spec.RemoteCommand:
		l.add(p, p.before, fact.Executes, 0)
		l.add(p, append(slices.Clip(p.before), fact.Hole), commands.RemoteEffects, fact.RunsInput|fact.RunsRemote)
	case spec.SQL:
		p.acts |= fact.RunsInput
		l.ofKind(p, kind)
	}
}
