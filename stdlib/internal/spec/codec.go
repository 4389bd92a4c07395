package spec

import (
	"encoding/binary"
	"slices"

	"github.com/permc/permc/internal/match"
)

// codec writes one record of an image, or reads it. Each type has one method for both, so they cannot drift apart.
type codec struct {
	// Writing has these.
	writer *writer
	bytes  []byte
	// Reading has these.
	image *image
	rest  string
}

func (c *codec) reading() bool { return c.writer == nil }

func number[T ~uint8 | ~uint16 | ~uint32 | ~int](c *codec, value *T) {
	if !c.reading() {
		c.bytes = binary.AppendUvarint(c.bytes, uint64(*value))
		return
	}
	var read uint32
	for shift, more := 0, true; more; shift += 7 {
		read |= uint32(c.rest[0]&0x7f) << shift
		c.rest, more = c.rest[1:], c.rest[0] >= 0x80
	}
	*value = T(read)
}

// holds writes a condition, or reads it.
func (c *codec) holds(condition bool) bool {
	bit := 0
	if condition {
		bit = 1
	}
	number(c, &bit)
	return bit == 1
}

func (c *codec) flag(value *bool) { *value = c.holds(*value) }

// text reads a part of the image, and so copies nothing.
func (c *codec) text(value *string) {
	size := len(*value)
	number(c, &size)
	if c.reading() {
		*value, c.rest = c.rest[:size], c.rest[size:]
	} else {
		c.bytes = append(c.bytes, *value...)
	}
}

func list[T any, List ~[]T](c *codec, items *List, item func(*codec, *T)) {
	size := len(*items)
	number(c, &size)
	if c.reading() && size > 0 {
		*items = make(List, size)
	}
	for i := range *items {
		item(c, &(*items)[i])
	}
}

func optional[T any](c *codec, value **T, content func(*codec, *T)) {
	if !c.holds(*value != nil) {
		return
	}
	if c.reading() {
		*value = new(T)
	}
	content(c, *value)
}

// refer writes a reference to another record, or reads one.
func refer[T any](c *codec, record *T, encode func(*codec, *T)) reference {
	at := reference{image: c.image}
	if !c.reading() {
		at = written(c.writer, record, encode)
	}
	number(c, &at.number)
	number(c, &at.offset)
	return at
}

func (c *codec) texts(value *[]string)  { list(c, value, (*codec).text) }
func (c *codec) glob(value *match.Glob) { list(c, value, (*codec).text) }
func (c *codec) kind(value *Kind)       { number(c, value) }

func (c *codec) name(n *Name) {
	c.text(&n.Name)
	c.main(&n.Main, n.Name)
	c.glob(&n.Glob)
	c.text((*string)(&n.Runners))
	optional(c, &n.Alias, func(c *codec, alias *Alias) {
		c.texts(&alias.Words)
		c.actions(&alias.Actions)
	})
	if n.Alias != nil {
		return
	}
	if at := refer(c, n.command, (*codec).command); c.reading() {
		n.stored = at
	}
}

// main is text that is mostly the same as a name.
func (c *codec) main(value *string, name string) {
	if c.holds(*value == name) {
		*value = name
	} else {
		c.text(value)
	}
}

func (c *codec) command(command *Command) {
	optional(c, &command.Program, (*codec).program)
	c.actions(&command.Actions)
	number(c, &command.Syntax)
	if at := refer(c, &command.options, (*codec).optionLists); c.reading() {
		command.stored = at
	}
	number(c, &command.sharedLists)
	c.operands(&command.Operands)
	list(c, &command.Whens, (*codec).when)
	c.text((*string)(&command.Analyser))
	optional(c, &command.BSD, func(c *codec, variant *Variant) {
		number(c, &variant.Syntax)
		c.sharedOptions(&variant.Options)
	})
	list(c, &command.Subcommands, (*codec).name)
	list(c, &command.Patterns, (*codec).name)
	c.text(&command.Default)
	c.flag(&command.Risky)
	c.flag(&command.Wraps)
	number(c, &command.Prospect)
	number(c, &command.ProspectBelow)
}

func (c *codec) program(program *Program) {
	c.flag(&program.Checked)
	c.text(&program.Source)
	c.text(&program.names)
	c.text(&program.guarded)
	if c.reading() {
		list(c, &program.storedKinds, func(c *codec, at *reference) { *at = refer(c, nil, (*codec).ownKind) })
		return
	}
	list(c, &program.kinds, func(c *codec, kind *OwnKind) { refer(c, kind, (*codec).ownKind) })
}

func (c *codec) ownKind(kind *OwnKind) {
	c.text(&kind.Name)
	c.flag(&kind.AnyCase)
	list(c, &kind.Forms, func(c *codec, form *Form) {
		c.texts(&form.Literals)
		list(c, &form.Kinds, (*codec).kind)
		c.actions(&form.Actions)
	})
}

func (c *codec) optionLists(lists *[]*Options) { list(c, lists, (*codec).sharedOptions) }

func (c *codec) sharedOptions(options **Options) {
	if at := refer(c, *options, (*codec).options); c.reading() {
		*options = decoded(c.image.lists, at, (*codec).options)
	}
}

// options starts with the distinct usages, since most options have one of a few.
func (c *codec) options(options *Options) {
	var usages []Usage
	var encodings []string
	placeOf := func(usage *Usage) int {
		alone := codec{writer: c.writer}
		alone.usage(usage)
		if !slices.Contains(encodings, string(alone.bytes)) {
			usages, encodings = append(usages, *usage), append(encodings, string(alone.bytes))
		}
		return slices.Index(encodings, string(alone.bytes))
	}
	for _, option := range slices.Concat(options.Spellings, options.Prefixes) {
		placeOf(option.Usage)
	}
	list(c, &usages, (*codec).usage)
	option := func(c *codec, option *Option) {
		c.text(&option.Name)
		c.main(&option.Main, option.Name)
		place := 0
		if !c.reading() {
			place = placeOf(option.Usage)
		}
		if number(c, &place); c.reading() {
			option.Usage = &usages[place]
		}
	}
	list(c, &options.Spellings, option)
	list(c, &options.Prefixes, option)
}

func (c *codec) usage(usage *Usage) {
	c.kind(&usage.Values[0])
	c.kind(&usage.Values[1])
	c.flag(&usage.Optional)
	c.actions(&usage.Actions)
}

func (c *codec) operands(operands *Operands) {
	slot := func(c *codec, slot *Slot) {
		c.kind(&slot.Kind)
		c.flag(&slot.Repeats)
		c.text(&slot.Default)
	}
	list(c, &operands.Slots, slot)
	list(c, &operands.AfterDashes, slot)
}

func (c *codec) when(when *When) {
	list(c, &when.Conditions, func(c *codec, condition *Condition) {
		c.flag(&condition.Not)
		c.texts(&condition.Options)
		c.flag(&condition.Dashes)
		number(c, &condition.Operands)
		list(c, &condition.Globs, (*codec).glob)
	})
	c.actions(&when.Actions)
}

func (c *codec) actions(actions *Actions) {
	number(c, &actions.Adds)
	number(c, &actions.Lifts)
	number(c, &actions.Marks)
	number(c, &actions.Prints)
	c.kind(&actions.Input)
	if c.reading() {
		actions.Details = noDetails
	}
	if !c.holds(!actions.isEmpty()) {
		return
	}
	if c.reading() {
		actions.Details = &Details{}
	}
	list(c, &actions.Implies, func(c *codec, implied *Implied) {
		c.text(&implied.Option)
		c.text(&implied.Value)
	})
	c.text(&actions.Name)
	list(c, &actions.Also, func(c *codec, also *Also) {
		c.kind(&also.Kind)
		c.text(&also.Text)
	})
	optional(c, &actions.Operands, (*codec).operands)
	list(c, &actions.Treats, func(c *codec, treat *Treat) {
		c.text(&treat.Option)
		c.kind(&treat.Kind)
	})
}
