package scan

// class says what keeps a byte from being a plain letter.
type class uint8

const (
	plain     class = 0
	notFirst  class = 1 << (iota - 1) // in a word: zsh expands =name
	space                             // the next bit, so that a shift tests for a space before either
	notInName                         // of a program
	active                            // a glob or a tilde
	special
	specialInQuotes
)

var classes = func() (table [256]class) {
	for c := range table {
		table[c] = special
	}
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:,+@%^" {
		table[c] = plain
	}
	table[' '], table['='], table['/'] = space|notFirst, notFirst, notInName
	for _, c := range "*?~" {
		table[c] = active
	}
	for _, c := range "\"\\$`" {
		table[c] |= specialInQuotes
	}
	return table
}()

// CutProgram splits a line after the plain letters that it starts with.
func CutProgram(line string) (program, rest string) {
	end := 0
	for end < len(line) && classes[line[end]] == plain {
		end++
	}
	return line[:end], line[end:]
}

// ArePlainWords reports whether a text is words that the shell leaves alone, with one space before each.
// It tests for a space with a shift, because the processor cannot guess where one comes.
func ArePlainWords(text string) bool {
	var before class
	for i := range len(text) {
		c := classes[text[i]]
		if c&(special|active|before&space>>1) != 0 {
			return false
		}
		before = c
	}
	return before&space == 0 && (text == "" || text[0] == ' ')
}
