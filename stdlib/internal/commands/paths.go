package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

var roles = [spec.FirstOwnKind]Role{
	spec.List: Lists, spec.Read: Reads, spec.ReadTree: Reads | Tree, spec.FileList: Reads,
	spec.Write: Writes, spec.WriteTree: Writes | Tree, spec.Edit: Reads | Writes,
	spec.Remove: Removes | NoFollow | Critical, spec.Move: Removes | NoFollow | Moves,
	spec.Destination: Writes | Destination, spec.NewDirectory: Writes | MakesDir,
}

// takeOperands gives each operand its kind.
func (c *call) takeOperands() {
	c.firstOperand = len(c.out.Operands)
	for n, at := range c.Operands {
		slot, word := c.SlotOf(c.slots, n), c.Words[at]
		value := argv.Value{At: at, Text: word.Text}
		if slot.Kind.TakesRest() {
			c.runRest(slot.Kind, value)
			break
		}
		if slot.Kind == spec.None {
			c.distrust(word.Text)
			continue
		}
		// Its further words would move the later operands to other slots.
		if !slot.Repeats && (word.Splits || word.Glob || word.Varies) {
			c.unsure = c.unsure || c.fileKind() == spec.None
			c.Spills = c.Spills || (word.Splits || word.Varies) && !slot.Kind.IsPath() || word.Glob && c.Command.Wraps
		}
		c.operand = n
		c.take(slot.Kind, value)
		c.spillGlob(slot.Kind, value)
		c.operand = -1
	}
	c.takeDefaults()
	for _, glob := range c.spilled {
		c.take(c.fileKind(), glob)
	}
	if c.Spills && c.fileKind() != spec.None {
		c.take(c.fileKind(), argv.Value{At: -1, Text: fact.Unknown})
	}
	c.takeOptions() // those that forms have implied
	c.lastOperand = len(c.out.Operands)
}

// takeDefaults fills the slots that no word has.
func (c *call) takeDefaults() {
	if c.slots.AfterDashes != nil && c.Dashes > 0 && len(c.Operands) > 0 && c.Operands[len(c.Operands)-1] > c.Dashes {
		return
	}
	sure := 0 // a search may find nothing, and a command may print nothing
	for _, at := range c.Operands {
		if !c.Words[at].Varies {
			sure++
		}
	}
	for n, slot := range c.slots.Slots {
		if n < sure || slot.Default == "" {
			continue
		}
		first := len(c.out.Operands)
		c.take(slot.Kind, argv.Value{At: -1, Text: slot.Default})
		for i := first; n < len(c.Operands) && i < len(c.out.Operands); i++ {
			c.out.Operands[i].Role |= Maybe
		}
	}
}

// fileKind returns the kind of the operands that repeat, if they are paths.
func (c *call) fileKind() spec.Kind {
	slots := c.slots
	if slots == nil {
		slots = c.Slots()
	}
	for _, slot := range slots.Slots {
		if slot.Repeats && (slot.Kind.IsPath() || slot.Kind >= spec.FirstOwnKind && c.mayBePath(slot.Kind)) {
			return slot.Kind
		}
	}
	return spec.None
}

func (c *call) mayBePath(kind spec.Kind) bool { return c.Program.MayBe(kind, spec.Kind.IsPath, nil) }

// spillGlob takes a glob that stands where no file is expected as files too: all its
// matches but the first become operands.
func (c *call) spillGlob(kind spec.Kind, value argv.Value) {
	word := c.WordOf(value)
	if word.Glob && word.Text == value.Text && !c.mayBePath(kind) && c.fileKind() != spec.None {
		c.spilled = append(c.spilled, value)
	}
}

func (c *call) addOperandDir(dir argv.Value) {
	const mostDirs = 16
	switch n := len(c.operandDirs); {
	case n == mostDirs:
		c.operandDirs[n-1].Text = fact.Unknown
		return
	case n > 0:
		dir.Text = within(c.operandDirs[n-1].Text, dir.Text)
	}
	c.operandDirs = append(c.operandDirs, dir)
}

// takePath takes an operand from the directory of the options before it, and from that of them all:
// programs differ on whether a later option counts.
func (c *call) takePath(kind spec.Kind, value argv.Value) {
	if len(c.operandDirs) == 0 || c.slots == nil {
		c.takeWholePath(kind, value)
		return
	}
	earlier, last := "", c.operandDirs[len(c.operandDirs)-1].Text
	for _, dir := range c.operandDirs {
		if dir.At < value.At || value.At < 0 {
			earlier = dir.Text
		}
	}
	if earlier != last {
		c.takeWholePath(kind, argv.Value{At: value.At, Text: within(earlier, value.Text)})
	}
	c.takeWholePath(kind, argv.Value{At: value.At, Text: within(last, value.Text)})
}

func (c *call) takeWholePath(kind spec.Kind, value argv.Value) {
	switch kind {
	case spec.Revision:
		c.takeRevision(value)
		return
	case spec.FileList:
		c.Spills = true
	case spec.NewDirectory:
		c.makeDetours(value)
	}
	c.touch(value, roles[kind])
}

// within returns the directory reached by changing to next from dir.
func within(dir, next string) string {
	if dir == "" || strings.HasPrefix(next, "/") {
		return next
	}
	if len(dir) > paths.MaxSize {
		return fact.Unknown
	}
	return dir + "/" + next
}

func (c *call) touch(value argv.Value, role Role) {
	changes := role&(Writes|Removes) != 0
	if value.Text == "" || value.Text == "-" && !changes {
		return
	}
	if changes && value.Text != "/dev/null" && value.Text != "/dev/stdout" && value.Text != "/dev/stderr" {
		c.certain |= fact.Changes
	}
	c.out.Operands = append(c.out.Operands, Operand{value.At, value.Text, role})
}

// makeDetours adds the directories that a path leaves again: mkdir -p a/../b makes a too.
func (c *call) makeDetours(value argv.Value) {
	const mostDetours = 32
	if !strings.Contains(value.Text, "/..") {
		return
	}
	path := value.Text + "/"
	if strings.Count(path, "/..") > mostDetours {
		c.touch(argv.Value{At: -1, Text: fact.Unknown}, Writes)
		return
	}
	for end := strings.LastIndex(path, "/../"); end > 0; end = strings.LastIndex(path[:end+1], "/../") {
		if dir := path[:end]; strings.Trim(dir, "./") != "" && !strings.HasSuffix(dir, "/..") {
			c.touch(argv.Value{At: value.At, Text: dir}, Writes|MakesDir)
		}
	}
}

// ownPaths returns the paths that the operands name, and not the options.
func (c *call) ownPaths() []Operand { return c.out.Operands[c.firstOperand:c.lastOperand] }

// deepen makes the operands of a recursive command trees.
func (c *call) deepen() {
	if c.marks&spec.Recursive == 0 {
		return
	}
	own := c.ownPaths()
	for i := range own {
		if own[i].Role&(Destination|Lists|Revision) == 0 {
			own[i].Role |= Tree
		}
	}
}
