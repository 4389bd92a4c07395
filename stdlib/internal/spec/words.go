package spec

import (
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/match"
)

// This file reads the notations within a line: options, operands, forms and conditions.

// option is a spelling, with the line that lists it.
type option struct {
	line int
	Option
	isPrefix bool
}

func (p *parser) options(words []string, actions string) []option {
	parsed := p.actions(actions, onOption)
	var options []option
	for _, word := range words {
		spellings, usage := p.usage(word)
		usage.Actions = parsed
		main := spellings[max(0, slices.IndexFunc(spellings, isLong))]
		for _, spelling := range spellings {
			name, isPrefix := strings.CutSuffix(spelling, "*")
			if !IsOption(spelling) || spelling == "--" || strings.ContainsAny(name, "*[]") {
				p.fail("%q is no option", spelling)
			}
			options = append(options, option{p.line, Option{name, strings.TrimSuffix(main, "*"), usage}, isPrefix})
		}
	}
	return options
}

func isLong(spelling string) bool { return len(spelling) > 2 && !strings.HasPrefix(spelling, Number) }

// usage reads -o|--output=write.
func (p *parser) usage(word string) ([]string, *Usage) {
	usage := &Usage{}
	spellings, kinds, hasValue := strings.Cut(word, "=")
	if strings.HasSuffix(spellings, "[") && strings.HasSuffix(kinds, "]") {
		spellings, kinds, usage.Optional = spellings[:len(spellings)-1], kinds[:len(kinds)-1], true
	}
	if hasValue {
		first, second, hasTwo := strings.Cut(kinds, ",")
		usage.Values[0] = p.kind(first)
		if hasTwo {
			usage.Values[1] = p.wordKind(second)
		}
	}
	return strings.Split(spellings, "|"), usage
}

func (p *parser) operands(words []string) Operands {
	dashes := slices.Index(words, "--")
	if dashes < 0 {
		return Operands{Slots: p.slots(words)}
	}
	return Operands{p.slots(words[:dashes]), p.slots(words[dashes+1:])}
}

func (p *parser) slots(words []string) []Slot {
	var slots []Slot
	repeating := 0
	for i, word := range words {
		var slot Slot
		word, slot.Default, _ = strings.Cut(word, "=")
		word, slot.Repeats = strings.CutSuffix(word, "...")
		slot.Kind = p.kind(word)
		if slot.Repeats {
			repeating++
		}
		switch followsRepeat := i > 0 && slots[i-1].Repeats && slots[i-1].Kind != Assignment; {
		case repeating > 1:
			p.fail("only one operand can repeat")
		case slot.Kind == Exec:
			p.fail("only an option can have the kind exec")
		case slot.Kind.TakesRest() && (i < len(words)-1 || slot.Repeats || followsRepeat):
			p.fail("%s takes all later words, so it is last, and only assignments can repeat before it", word)
		}
		slots = append(slots, slot)
	}
	return slots
}

func (p *parser) findKind(name string) Kind {
	if at := slices.Index(kindNames[:], name); at > 0 {
		return Kind(at)
	}
	// The kinds of an earlier spec are its own affair, and may be renamed.
	at := slices.IndexFunc(p.program.kinds[p.baseKinds:], func(own OwnKind) bool { return own.Name == name })
	if at >= 0 {
		return FirstOwnKind + Kind(len(p.program.storedKinds)+p.baseKinds+at)
	}
	return None
}

func (p *parser) kind(name string) Kind {
	kind := p.findKind(name)
	if kind == None {
		p.fail("there is no kind %q", name)
		return Text
	}
	return kind
}

// wordKind is kind, where the kind must stand for one word or a part of one.
func (p *parser) wordKind(name string) Kind {
	kind := p.kind(name)
	if kind.TakesRest() || kind == Exec {
		p.fail("%s takes several words, so it cannot stand here", name)
	}
	return kind
}

func (p *parser) declareKind(words []string) {
	anyCase := len(words) == 2 && words[1] == "any-case"
	switch {
	case len(words) > 1 && !anyCase:
		p.fail("write 'kind NAME' or 'kind NAME any-case'")
	case p.findKind(words[0]) != None:
		p.fail("there is a kind %q already", words[0])
	case len(p.program.storedKinds)+len(p.program.kinds) == mostKinds:
		p.fail("a program can have %d kinds of its own", mostKinds)
	default:
		p.program.kinds = append(p.program.kinds, OwnKind{Name: words[0], AnyCase: anyCase})
	}
}

// forms reads the alternatives of a form line.
func (p *parser) forms(text, actions string) {
	parsed := p.actions(actions, onForm)
	p.formLines[parsed.Details] = p.line
	form := Form{Literals: []string{""}, Actions: parsed}
	for text += "|"; text != ""; {
		char := text[:1]
		text = text[1:]
		switch {
		case char == "|":
			p.addForm(form)
			form = Form{Literals: []string{""}, Actions: parsed}
		case char == "*":
			form.Literals, form.Kinds = append(form.Literals, ""), append(form.Kinds, Text)
		case char == "<":
			var name string
			name, text, _ = strings.Cut(text, ">")
			if text == "" {
				p.fail("a '>' must close the kind in a form")
				return
			}
			form.Literals, form.Kinds = append(form.Literals, ""), append(form.Kinds, p.wordKind(name))
		case char == `\` && len(text) > 1:
			form.Literals[len(form.Kinds)] += text[:1]
			text = text[1:]
		default:
			form.Literals[len(form.Kinds)] += char
		}
	}
}

func (p *parser) addForm(form Form) {
	p.formCount++
	if p.formCount > mostForms {
		p.fail("a spec can have %d forms", mostForms)
		return
	}
	if len(form.Kinds) > MaxCaptures {
		p.fail("a form can have %d stars and kinds", MaxCaptures)
	}
	if len(form.Kinds) > 1 && slices.Contains(form.Literals[1:len(form.Kinds)], "") {
		p.fail("some text must stand between two stars or kinds")
	}
	for i := range form.Literals {
		if p.own.AnyCase {
			form.Literals[i] = strings.ToLower(form.Literals[i])
		}
	}
	p.own.Forms = append(p.own.Forms, form)
}

func (p *parser) conditions(words []string) []Condition {
	var conditions []Condition
	for text := range strings.SplitSeq(strings.Join(words, " "), " and ") {
		var c Condition
		text, c.Not = strings.CutPrefix(text, "no ")
		first, rest, _ := strings.Cut(text, " ")
		count, err := strconv.Atoi(first)
		switch {
		case text == "--":
			c.Dashes = true
		case text == "operand":
			c.Operands = 1
		case first == "operand":
			c.Operands, c.Globs = 1, globs(rest)
		case err == nil && count > 0 && rest == "operands":
			c.Operands = count
		case IsOption(first) && rest == "":
			names, values, hasValues := strings.Cut(first, "=")
			c.Options = strings.Split(names, "|")
			if hasValues {
				c.Globs = globs(values)
			}
		default:
			p.fail("%q is no condition", text)
		}
		conditions = append(conditions, c)
	}
	return conditions
}

func globs(text string) []match.Glob {
	var list []match.Glob
	for alternative := range strings.SplitSeq(text, "|") {
		list = append(list, match.NewGlob(strings.Split(alternative, "*")...))
	}
	return list
}
