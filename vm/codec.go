package vm

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// codec moves values between a program and the body of an artifact, in either direction. So a
// format is spelled out once, and nothing is written that would be refused when it is read.
//
// Writing leaves the program untouched, since it may be in use. After its first error, reading gives only zeros.
type codec struct {
	version uint32
	reading bool
	rest    string // what is left to read; texts are slices of it
	written []byte
	items   int // in all lists so far
	err     error

	strings slab[string]
	entries slab[program.Entry]
	paths   slab[match.Path]
}

// slab hands out short slices from few allocations. A nil slab allocates each.
type slab[T any] []T

func (s *slab[T]) take(n int) []T {
	switch {
	case n == 0:
		return nil
	case s == nil:
		return make([]T, n)
	case n > len(*s):
		*s = make([]T, max(n, 32))
	}
	taken := (*s)[:n:n]
	*s = (*s)[n:]
	return taken
}

func (c *codec) fail(fault string) {
	if c.err == nil {
		c.err, c.rest = errors.New("invalid artifact: "+fault), ""
	}
}

func (c *codec) noNumber(value any) {
	c.fail(fmt.Sprintf("the format has no number for %T(%#[1]v)", value))
}

// store sets a field to what was read for it.
func store[T any](c *codec, field *T, value T) {
	if c.reading {
		*field = value
	}
}

// number writes n, or else reads a number, and returns it. It must be less than the limit.
func (c *codec) number(n, limit int) int {
	value, size := uint64(n), 1
	switch {
	case !c.reading:
		c.written = binary.AppendUvarint(c.written, value)
	case c.rest != "" && c.rest[0] < 0x80: // most numbers take one byte
		value, c.rest = uint64(c.rest[0]), c.rest[1:]
	default:
		value, size = binary.Uvarint([]byte(c.rest[:min(len(c.rest), binary.MaxVarintLen32)]))
		c.rest = c.rest[size:]
	}
	if size == 0 || value >= uint64(limit) {
		c.fail("a number is missing or out of range")
		return 0
	}
	return int(value)
}

func integer[T int | uint16](c *codec, n *T, limit int) {
	store(c, n, T(c.number(int(*n), limit)))
}

// element moves a value as its place in a list. To write it, the caller gives the place.
func element[T any](c *codec, value *T, place int, values []T) {
	place = c.number(place, len(values))
	if c.err == nil {
		store(c, value, values[place])
	}
}

// enum is element for a list that is short enough to search.
func enum[T comparable](c *codec, value *T, values []T) {
	place := 0
	if !c.reading {
		place = slices.Index(values, *value)
	}
	if place < 0 {
		c.noNumber(*value)
	}
	element(c, value, place, values)
}

// bitField is a type whose values are bits, and sets of them.
type bitField interface{ ~uint8 | ~uint16 | ~uint32 }

func unionOf[T bitField](members []T) (union T) {
	for _, member := range members {
		union |= member
	}
	return union
}

// bitSet moves a set as a number with a bit for each place in a list.
func bitSet[T bitField](c *codec, set *T, members []T) {
	if c.reading {
		for n := uint(c.number(0, 1<<len(members))); n != 0; n &= n - 1 {
			*set |= members[bits.TrailingZeros(n)]
		}
		return
	}
	if unlisted := *set &^ unionOf(members); unlisted != 0 {
		c.noNumber(unlisted)
	}
	n := 0
	for place, member := range members {
		if *set&member != 0 {
			n |= 1 << place
		}
	}
	c.number(n, 1<<len(members))
}

// bools moves a number with a bit for each field, the first lowest.
func (c *codec) bools(fields ...*bool) {
	n := 0
	for place, field := range fields {
		if *field {
			n |= 1 << place
		}
	}
	n = c.number(n, 1<<len(fields))
	for place, field := range fields {
		store(c, field, n&(1<<place) != 0)
	}
}

// list moves the length of a list, and returns it so that the caller moves the items.
// Each takes at least itemSize bytes, which bounds what a false length can allocate.
func list[T any](c *codec, items *[]T, itemSize int, room *slab[T]) int {
	n := c.number(len(*items), math.MaxInt32)
	switch {
	case c.reading && n > len(c.rest)/itemSize:
		c.fail("a list is longer than the file")
	case c.items+n > maxItems:
		c.err, c.rest = cmp.Or(c.err, errTooManyItems), ""
	case c.reading:
		*items = room.take(n)
	}
	c.items += len(*items)
	return len(*items)
}

// bytes moves a text whose size is known.
func (c *codec) bytes(text *string, size int) {
	switch {
	case !c.reading:
		c.written = append(c.written, *text...)
	case size > len(c.rest):
		c.fail("a text is longer than the file")
	default:
		*text, c.rest = c.rest[:size], c.rest[size:]
	}
}

func (c *codec) text(text *string) { c.bytes(text, c.number(len(*text), math.MaxInt32)) }

func (c *codec) texts(texts *[]string) {
	for i := range list(c, texts, 1, &c.strings) {
		c.text(&(*texts)[i])
	}
}
