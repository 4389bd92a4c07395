package oracle

import (
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/stdlib/internal/spec"
)

// Arity is what a real program does with the word after an option.
type Arity uint8

// The answers.
const (
	Unclear Arity = iota // also if the program lacks the option
	Flag                 // it leaves the word alone
	TakesValue
)

// stranger is an option that no program has. One that complains of it has not taken it for a value.
const stranger = "--zq-no-such-option"

var (
	wantsValue = regexp.MustCompile(`(?i)\b(requires|needs|expects|expected|missing)` +
		`( an?| one| at least one| \d)?( \w+)? (argument|value|parameter)|` +
		`(argument|value)[^\n]*(is required|missing|expected)|(missing|expected) (to|for|after) `)
	// isSurprised fits a refusal that only sounds like a wish for a value.
	isSurprised   = regexp.MustCompile(`unexpected|n['o]t expected`)
	refusesOption = regexp.MustCompile(`(?i)unknown|unrecognized|unrecognised|invalid (option|flag)|illegal option|` +
		`unexpected argument|not defined|no such option|bad option|not recognized|unsupported`)
)

// asksForValue reports whether a program, given an option as its last word, says that its value is missing.
// It may name the option by its main spelling.
func (s *Sandbox) asksForValue(command []string, option, main string) bool {
	names := regexp.QuoteMeta(strings.TrimLeft(option, "-")) + "|" + regexp.QuoteMeta(strings.TrimLeft(main, "-"))
	name := regexp.MustCompile(`(^|[^\w-])-{0,2}(` + names + `)($|[^\w-])`)
	result := s.Run(append(slices.Clip(command), option))
	return result.Status != 0 && complains(result, func(line string) bool {
		return wantsValue.MatchString(line) && !isSurprised.MatchString(line) && name.MatchString(line)
	})
}

// readsNextWord reports whether a program takes the word after an option for an option of its own.
func (s *Sandbox) readsNextWord(command []string, option string) bool {
	result := s.Run(append(slices.Clip(command), option, stranger))
	lacksIt := complains(result, func(line string) bool {
		return refusesOption.MatchString(line) && strings.HasSuffix(line, " "+option)
	})
	return result.Status != 0 && !lacksIt && complains(result, func(line string) bool {
		isAboutValue := strings.Contains(line, " value") || strings.Contains(line, "--"+strings.TrimLeft(option, "-"))
		at := strings.Index(line, strings.TrimLeft(stranger, "-"))
		return at >= 0 && !isAboutValue && refusesOption.MatchString(line) && namesOption(line[:at])
	})
}

// namesOption tells "unknown option X" from "unknown format X", where X was a value.
func namesOption(start string) bool {
	start = strings.ToLower(strings.TrimRight(start, "-'`\": "))
	nouns := []string{"option", "flag", "argument", "arguments", "predicate", "defined"}
	return slices.ContainsFunc(nouns, func(noun string) bool { return strings.HasSuffix(start, noun) })
}

// complains looks at the lines before the usage text, which may hold any words.
func complains(result Result, test func(line string) bool) bool {
	const mostLines = 3
	lines := strings.Split(strings.TrimSpace(result.Output), "\n")
	first, last := lines[:min(len(lines), mostLines)], lines[len(lines)-1]
	return slices.ContainsFunc(first, test) || strings.Contains(last, "error") && test(last)
}

// Ask finds out whether an option takes a value. It first tries the probe that makes the program
// stop at once if the spec is right.
func (s *Sandbox) Ask(p Probe) Arity {
	if p.Want == Flag && s.readsNextWord(p.Command, p.Option) {
		return Flag
	}
	if s.asksForValue(p.Command, p.Option, p.Main) {
		return TakesValue
	}
	if p.Want != Flag && s.readsNextWord(p.Command, p.Option) && !s.lacks(p.Command) {
		return Flag
	}
	return Unclear
}

// lacks reports whether a program has no such subcommand, as one that is older or without a plug-in may not.
func (s *Sandbox) lacks(command []string) bool {
	return complains(s.Run(command), func(line string) bool { return strings.Contains(line, "unknown command") })
}

// Probe is one option of one command, and what the spec says of it.
type Probe struct {
	Command      []string
	Option, Main string
	Want         Arity
	ReadOnly     bool // the command is
}

// Probes lists the options of a spec, for those of its programs that are installed.
// An option that several commands share is listed for the first.
func Probes(file *spec.File) []Probe {
	var probes []Probe
	seen := map[*spec.Option]bool{}
	for _, name := range installed(file) {
		for path, command := range name.Command().Walk() {
			for option := range command.AllOptions() {
				// Some programs insist on a value that is attached to a letter, and still take no next word.
				isGlued := option.Usage.Optional && len(option.Name) == 2
				isExempt := isGlued || isUnsure(name.Command().Program, option.Usage) || picksOperands(command, option)
				if seen[option] || isExempt {
					continue
				}
				seen[option] = true
				words := append([]string{name.Name}, path...)
				probe := Probe{Command: words, Option: option.Name, Main: option.Main, Want: Flag}
				probe.ReadOnly = command.Actions.Marks&spec.ReadOnly != 0
				if usage := option.Usage; usage.Values[0] != spec.None && !usage.Optional {
					probe.Want = TakesValue
				}
				probes = append(probes, probe)
			}
		}
	}
	return probes
}

// isUnsure reports whether the spec calls an option unknown, or does so for a value that starts with a dash.
func isUnsure(program *spec.Program, usage *spec.Usage) bool {
	refusesDash := func(form spec.Form) bool { return form.Literals[0] == "-" && form.Actions.Marks&spec.Unknown != 0 }
	own := program.Own(usage.Values[0])
	return usage.Actions.Marks&spec.Unknown != 0 || own != nil && slices.ContainsFunc(own.Forms, refusesDash)
}

// picksOperands reports whether a flag changes what the operands are. A program may then say, as sh does of -c,
// that the flag wants a value.
func picksOperands(command *spec.Command, option *spec.Option) bool {
	namesIt := func(condition spec.Condition) bool { return slices.Contains(condition.Options, option.Main) }
	return option.Usage.Values[0] == spec.None && slices.ContainsFunc(command.Whens, func(when spec.When) bool {
		return when.Actions.Operands != nil && slices.ContainsFunc(when.Conditions, namesIt)
	})
}

// installed returns the first name on the PATH for each program of a spec that was checked against the real one.
func installed(file *spec.File) []spec.Name {
	var names []spec.Name
	for _, name := range file.Names {
		isListed := slices.ContainsFunc(names, func(other spec.Name) bool { return other.Main == name.Main })
		if name.Command() == nil || !name.Command().Program.Checked || isListed {
			continue
		}
		if _, err := exec.LookPath(name.Name); err == nil {
			names = append(names, name)
		}
	}
	return names
}

// Report is the outcome of a check.
type Report struct {
	// Agreed and Unclear count the probes.
	Agreed, Unclear int
	Faults          []string
}

// CheckArity holds probes against the real programs.
func (s *Sandbox) CheckArity(probes []Probe) Report {
	answers := inParallel(probes, s.Ask)
	var report Report
	for i, probe := range probes {
		words := strings.Join(probe.Command, " ") + " " + probe.Option
		switch answers[i] {
		case probe.Want:
			report.Agreed++
		case Unclear:
			report.Unclear++
		case Flag:
			report.Faults = append(report.Faults, words+": the spec swallows the next word, and the program does not")
		case TakesValue:
			report.Faults = append(report.Faults, words+": the program wants a value, and the spec gives it none")
		}
	}
	return report
}

func inParallel[In, Out any](inputs []In, work func(In) Out) []Out {
	outputs := make([]Out, len(inputs))
	slots := make(chan struct{}, runtime.NumCPU())
	var group sync.WaitGroup
	for i := range inputs {
		slots <- struct{}{}
		group.Go(func() {
			outputs[i] = work(inputs[i])
			<-slots
		})
	}
	group.Wait()
	return outputs
}
