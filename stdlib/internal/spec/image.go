package spec

import (
	"encoding/binary"
	"sync"
	"sync/atomic"
)

// An image is a table as one string, which a program embeds. Opening it does nothing, and a command is decoded when it
// is first used, so a hook pays only for the commands in its one call. Go literals would not do: the linker scatters
// their megabytes among the runtime's own variables, which alone made each start a tenth slower.
//
// An image is trusted, since it is built together with its reader. It is never stored, and has no version.
//
//	image  = slotCount recordCount {slot} {record}    the first three are uint32s
//	slot   = the offset of a program's Name, or 0     a hash table with open addressing; see tag
//	record = a Name, a Command, its lists of options, an Options or an OwnKind, as codec.go writes it
type image struct {
	data string

	opening  sync.Once
	programs []atomic.Pointer[Name] // by slot
	// The others are by a record's number.
	commands    []atomic.Pointer[Command]
	optionLists []atomic.Pointer[[]*Options]
	lists       []atomic.Pointer[Options]
	kinds       []atomic.Pointer[OwnKind]
}

const headerSize, slotSize, offsetMask = 8, 4, 1<<24 - 1

// reference is where a record lies in an image.
type reference struct {
	image          *image
	number, offset uint32
}

// OpenImage returns the table that Image has written.
func OpenImage(data string) *Table { return &Table{image: &image{data: data}} }

func (im *image) word(offset int) int {
	data := im.data[offset : offset+4]
	return int(data[0]) | int(data[1])<<8 | int(data[2])<<16 | int(data[3])<<24
}

func (im *image) open() {
	records := im.word(4)
	im.programs = make([]atomic.Pointer[Name], im.word(0))
	im.commands = make([]atomic.Pointer[Command], records)
	im.optionLists = make([]atomic.Pointer[[]*Options], records)
	im.lists = make([]atomic.Pointer[Options], records)
	im.kinds = make([]atomic.Pointer[OwnKind], records)
}

func hash(name string) int {
	sum := uint32(len(name))
	for i := range len(name) {
		sum = sum*31 + uint32(name[i])
	}
	return int(sum * 0x9e3779b1 >> 12) // multiplying spreads short names over all the bits
}

func (im *image) program(name string) *Name {
	mask, sum := im.word(0)-1, hash(name)
	for slot := sum & mask; ; slot = (slot + 1) & mask {
		held := im.word(headerSize + slot*slotSize)
		if held == 0 {
			return nil
		}
		if held&^offsetMask != tag(sum) {
			continue
		}
		if found := im.programAt(slot, held&offsetMask); found.Name == name {
			return found
		}
	}
}

// tag fills the top of a slot, so that most other names are told apart without decoding one.
func tag(hash int) int { return hash >> 13 & 0x7f << 24 }

func (im *image) programAt(slot, offset int) *Name {
	im.opening.Do(im.open)
	return decoded(im.programs, reference{im, uint32(slot), uint32(offset)}, (*codec).name)
}

func (im *image) allPrograms() []*Name {
	var names []*Name
	for slot := range im.word(0) {
		if held := im.word(headerSize + slot*slotSize); held != 0 {
			names = append(names, im.programAt(slot, held&offsetMask))
		}
	}
	return names
}

// decoded returns a record, and decodes it if this is its first use.
func decoded[T any](cache []atomic.Pointer[T], at reference, decode func(*codec, *T)) *T {
	kept := &cache[at.number]
	if kept.Load() == nil {
		record := new(T)
		decode(&codec{image: at.image, rest: at.image.data[at.offset:]}, record)
		kept.CompareAndSwap(nil, record)
	}
	return kept.Load()
}

// Image writes a table of parsed files. Equal tables give equal bytes.
func (t *Table) Image() []byte {
	names, slots := t.Names(), 1
	for slots < 4*len(names) {
		slots *= 2
	}
	w := &writer{data: make([]byte, headerSize+slots*slotSize), written: map[any]reference{}}
	for _, name := range names { // first, so that the names lie together and a lookup touches few pages
		if name.command != nil {
			written(w, name.command, (*codec).command)
		}
	}
	for _, name := range names {
		slot := hash(name.Name) & (slots - 1)
		for binary.LittleEndian.Uint32(w.data[headerSize+slot*slotSize:]) != 0 {
			slot = (slot + 1) & (slots - 1)
		}
		at := written(w, name, (*codec).name)
		binary.LittleEndian.PutUint32(w.data[headerSize+slot*slotSize:], at.offset|uint32(tag(hash(name.Name))))
	}
	binary.LittleEndian.PutUint32(w.data, uint32(slots))
	binary.LittleEndian.PutUint32(w.data[4:], uint32(len(w.written)))
	return w.data
}

type writer struct {
	data    []byte
	written map[any]reference // by the record's address
}

// written returns where a record lies, and writes it if it is new. Those that it refers to come right before it.
func written[T any](w *writer, record *T, encode func(*codec, *T)) reference {
	if _, isWritten := w.written[record]; !isWritten {
		c := codec{writer: w}
		encode(&c, record)
		w.written[record] = reference{number: uint32(len(w.written)), offset: uint32(len(w.data))}
		w.data = append(w.data, c.bytes...)
	}
	return w.written[record]
}
