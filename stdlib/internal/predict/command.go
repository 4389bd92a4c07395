package predict

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/stdlib/internal/commands"
)

// amend replaces what package commands says of a command with what the host was seen to do.
// guardsReads says that the policy has a Read deny or ask rule.
func amend(words []commands.Word, guardsReads bool, out *commands.Effect) {
	name := words[0].Text[strings.LastIndexByte(words[0].Text, '/')+1:]
	p, arguments := programNamed(name), words[1:]
	isBare := words[0].Text == name
	hasGlob := slices.ContainsFunc(arguments, func(w commands.Word) bool { return w.Glob })
	doesMore := out.ExactOnly || len(out.Runs) > 0 || out.Writes()
	findActs := name == "find" && (doesMore || hasWord(words, "-files0-from") || hasGlob)

	out.Plain, out.Uncertain, out.Dir, out.RunsStdin = out.Plain[:0], "", "", false
	out.ReadOnly = isBare && !findActs && (!hasGlob || p.is&globs != 0) && p.onlyReads(name, arguments)
	out.ExactOnly = findActs || p.exactOnly.fits(arguments)
	out.Edits = isBare && p.edits.fits(arguments)
	isOddCopy := p.is&copies != 0 && (hasGlob || slices.ContainsFunc(arguments, commands.IsFlag))
	out.NoRule = isOddCopy || name == "rm" && !isBare

	mayWrite := out.Writes() || !out.ReadOnly
	out.Operands = out.Operands[:0]
	if isBare || name == "rm" || name == "rmdir" {
		p.addOperands(name, words, mayWrite, out)
	}
	if out.ReadOnly {
		out.Runs = out.Runs[:min(len(out.Runs), 1)]
	}
	for i := range out.Runs {
		run := &out.Runs[i]
		own := words[1:max(1, len(words)-len(run.Words))]
		run.Transparent = isBare && !out.ReadOnly && !run.IsScript && p.skipped.fits(own)
		run.Unchecked = commands.EveryCheck &^ p.passes
		if name == "timeout" && len(own) > 1 {
			run.Unchecked |= commands.CheckReadOnly
		}
	}
	if name == "xargs" && len(out.Runs) > 0 && len(out.Runs[0].Words) > 0 {
		amendXargs(&out.Runs[0], guardsReads, out)
	}
}

// amendXargs leaves only the rules that name xargs to allow it, if the files that it hands over may matter.
func amendXargs(run *commands.Run, guardsReads bool, out *commands.Effect) {
	target := programNamed(path.Base(run.Words[0].Text))
	if target.is&neverFed != 0 {
		run.Transparent = false
	}
	if guardsReads && target.is&(reads|scripted) != 0 {
		run.Transparent, out.ReadOnly = false, false
	}
}

// addOperands adds the words that the host takes for paths.
func (p *program) addOperands(name string, words []commands.Word, mayWrite bool, out *commands.Effect) {
	add := func(role commands.Role, indexes ...int) {
		for _, at := range indexes {
			out.Operands = append(out.Operands, commands.Operand{Word: at, Path: words[at].Text, Role: role})
		}
	}
	switch {
	case name == "sed" && mayWrite:
		add(commands.Reads|commands.Writes, p.files(words, 1, true, out)...)
	case p.is&(reads|scripted) != 0:
		add(commands.Reads, p.files(words, 1, p.is&scripted != 0, out)...)
		if name == "ls" && len(out.Operands) == 0 {
			out.Operands = append(out.Operands, commands.Operand{Word: -1, Path: ".", Role: commands.Lists})
		}
	case p.is&writes != 0:
		files := p.files(words, 1, false, out)
		for i, at := range files {
			add(writerRole(name, i == len(files)-1 && !hasWord(words, "-t")), at)
		}
	case name == "find":
		add(commands.Lists, p.filesOfFind(words)...)
	case name == "git" && len(words) > 1 && (words[1].Text == "diff" || words[1].Text == "grep"):
		add(commands.Reads, programNamed("grep").files(words, 2, words[1].Text == "grep", out)...)
	}
}

func writerRole(name string, isLast bool) commands.Role {
	switch {
	case name == "rm" || name == "rmdir":
		return commands.Removes | commands.Critical
	case name == "mv" && !isLast:
		return commands.Reads | commands.Writes
	case name == "cp" && !isLast:
		return commands.Reads | commands.Writes | commands.ApprovalOnly
	}
	return commands.Writes
}

// files returns the indexes of the operands that are paths. It adds those in flags itself.
func (p *program) files(words []commands.Word, start int, wantsScript bool, out *commands.Effect) (files []int) {
	ended := false
	for i := start; i < len(words); i++ {
		flag, value, attached := strings.Cut(words[i].Text, "=")
		switch {
		case ended || !strings.HasPrefix(flag, "-"):
			if !wantsScript {
				files = append(files, i)
			}
			wantsScript = false
		case flag == "--":
			ended = true
		case p.paths.Has(flag):
			if !attached && i+1 < len(words) {
				i++
				value = words[i].Text
			}
			out.Operands = append(out.Operands, commands.Operand{Word: i, Path: value, Role: commands.Reads})
			wantsScript = wantsScript && flag == "--exclude-from"
		case attached:
		case flag == "-e" && p.is&scripted != 0 && p.names != "jq":
			i, wantsScript = i+1, false
		case p.pairs.Has(flag):
			i += 2
		case p.values.Has(flag):
			i++
		}
	}
	return files
}

func (p *program) filesOfFind(words []commands.Word) (files []int) {
	inExpression := false
	for i := 1; i < len(words); i++ {
		switch text := words[i].Text; {
		case text == "-H" || text == "-L" || text == "-P":
		case (p.paths.Has(text) || strings.HasPrefix(text, "-newer")) && i+1 < len(words):
			i++
			files, inExpression = append(files, i), true
		case commands.IsFlag(words[i]):
			inExpression = true
		case !inExpression:
			files = append(files, i)
		}
	}
	return files
}
