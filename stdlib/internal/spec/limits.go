package spec

// MaxSize is the limit of one file.
const MaxSize = 1 << 20

// MaxAdded is how many specs can be added to the built-in ones.
const MaxAdded = 256

// These keep the reading of a spec, and of a command by it, short. Our own specs stay far below them.
const (
	longestLine  = 2000
	mostLevels   = 8   // of subcommands, and of sets
	mostNames    = 200 // of programs
	mostKinds    = 200
	mostForms    = 4000
	mostExamples = 1000
	mostWhens    = 200 // of one command
	mostSets     = 32  // that one command uses
	mostDetails  = 16  // options that one line implies, and words that it adds
	mostSteps    = 2_000_000
)

// spend counts work that grows faster than the file, as when many commands use a large set.
// It reports whether the work may be done.
func (p *parser) spend(steps int) bool {
	if p.steps > mostSteps {
		return false
	}
	p.steps += steps
	if p.steps > mostSteps {
		p.fail("the spec has too many commands, options and forms that apply to each other")
	}
	return p.steps <= mostSteps
}

// sizeOf returns how many options some lists hold.
func sizeOf(lists []*Options) int {
	size := 0
	for _, list := range lists {
		size += 1 + len(list.Spellings) + len(list.Prefixes)
	}
	return size
}
