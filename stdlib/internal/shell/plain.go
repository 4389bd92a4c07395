package shell

// OnlyRulesApply reports whether a line is plain words, with one space between each two, of which
// no spec knows anything. Lower would add one atom, without flags, spelled as the line.
func (a *Analyzer) OnlyRulesApply(line string) bool {
	if !a.hasShortcut || len(line) > maxLineSize {
		return false
	}
	end := 0
	for end < len(line) && classes[line[end]] == plain {
		end++
	}
	program, rest := line[:end], line[end:]
	mayNameFile := rest != "" && a.watchesMentions()
	if program == "" || mayNameFile || rest != "" && (rest[0] != ' ' || !arePlainWords(rest)) {
		return false
	}
	name := a.programName(program)
	if a.foldsPrograms && name != program {
		return false
	}
	isShellWord := isReserved(program) || ChangesState(program) || zshReadsOtherwise(program)
	return !isShellWord && a.table.Program(name) == nil && !a.needs.Means(name)
}

// arePlainWords tests for a space with a shift, because the processor cannot guess where one comes.
func arePlainWords(text string) bool {
	var before class
	for i := range len(text) {
		c := classes[text[i]]
		if c&(special|active|before&space>>1) != 0 {
			return false
		}
		before = c
	}
	return before&space == 0
}
