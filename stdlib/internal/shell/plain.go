package shell

import "github.com/permc/permc/stdlib/internal/scan"

// OnlyRulesApply reports whether a line is plain words, with one space between each two, of which
// no spec knows anything. Lower would add one atom, without flags, spelled as the line.
func (a *Analyzer) OnlyRulesApply(line string) bool {
	if !a.hasShortcut || len(line) > maxLineSize {
		return false
	}
	program, rest := scan.CutProgram(line)
	mayNameFile := rest != "" && a.watchesMentions()
	if program == "" || mayNameFile || !scan.ArePlainWords(rest) {
		return false
	}
	if a.foldsPrograms && a.programName(program) != program {
		return false
	}
	isShellWord := scan.IsReserved(program) || ChangesState(program) || zshReadsOtherwise(program)
	return !isShellWord && a.table.Program(program) == nil && !a.needs.Means(program)
}
