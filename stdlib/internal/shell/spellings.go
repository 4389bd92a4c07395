package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// addCommand adds the atom of the command that needs approval.
func (w *walker) addCommand(c *call, effect *commands.Effect, flags fact.Flag, s state) {
	if !w.needsApproval(c) {
		w.addHidden(c, effect.Plain, s)
		return
	}
	at := w.out.Add(fact.Command, c.text, flags)
	if effect.ExactOnly {
		w.note(ExactOnly)
	}
	var exact fact.Use
	leavesDir := strings.Contains(c.words[0].Text, "/../") && !strings.HasPrefix(c.words[0].Text, "../")
	switch {
	case effect.NoRule:
		w.out.Mark(at, 0, "no rule allows this form of the command")
		w.spellRestricted(c, effect.Plain, s)
		return
	case effect.ExactOnly || leavesDir || effect.Uncertain != "":
		exact = fact.Exact
		w.out.Mark(at, 0, "only an exact rule allows this command")
	case c.unsafe:
		w.out.Mark(at, 0, "it sets a variable, so only a rule that names that allows it")
	case effect.ReadOnly && flags == 0 && c.marks&secret != 0:
		w.out.Mark(at, 0, "it could print a secret from the environment, and no allow rule covers it")
	}
	c.takesRules = exact == 0 && !c.unsafe
	w.pushGrants(c)
	for _, grant := range w.grants {
		w.out.Spell(grant.Text, grant.Use|exact)
	}
	w.spellRestricted(c, effect.Plain, s)
}

// addHidden adds a command that only deny and ask rules see, if there are any.
func (w *walker) addHidden(c *call, plain []commands.Word, s state) {
	if (w.needs.Commands || w.needs.Invocations || w.out.Explain) && w.checks(c, commands.CheckRules) {
		w.out.Add(fact.Command, w.shown(c), fact.Hidden)
		w.spellRestricted(c, plain, s)
	}
}

func (w *walker) shown(c *call) string {
	if !c.wrapped {
		return c.text
	}
	return commands.Shown(w.joined(c))
}

func (w *walker) needsApproval(c *call) bool { return !w.hidden && !c.covered }

// checks reports whether a check reaches a command, through its wrappers and the scripts around it.
func (w *walker) checks(c *call, check commands.Check) bool {
	return (w.unchecked|c.unchecked)&check == 0
}

func (w *walker) restricts(c *call) bool { return w.needs.Commands && w.checks(c, commands.CheckRules) }

// pushGrants pushes the spellings for allow rules: with the assignments, and without them if they are safe.
func (w *walker) pushGrants(c *call) {
	if !c.wrapped {
		w.grants = w.grants[:0]
	}
	if len(c.assigns) > 0 && (!c.wrapped || !c.unsafe) {
		w.pushGrant(c, c.assigns)
	}
	if !c.unsafe {
		w.pushGrant(c, nil)
	}
}

func (w *walker) pushGrant(c *call, assigns []assignment) {
	words, source := spellAssignments(assigns)
	if w.BySource {
		source += w.sourceOf(c, c.words[0].Text)
		w.grants = append(w.grants, fact.Spelling{Text: collapse(source), Use: fact.Grant},
			fact.Spelling{Text: c.verbatim(source, len(assigns) == len(c.assigns)), Use: fact.Verbatim})
		return
	}
	w.grants = append(w.grants, fact.Spelling{Text: w.concat(words, w.joinedApart(c)), Use: fact.Grant})
	if (w.needs.Verbatim || w.out.Explain) && c.sources != nil && !c.fed {
		w.grants = append(w.grants, fact.Spelling{Text: source + w.sourceOf(c, c.sources[0]), Use: fact.Verbatim})
	}
}

// spellAssignments joins assignments as words and as source text, with a space after each.
func spellAssignments(assigns []assignment) (words, source string) {
	var asWords, asSource strings.Builder
	for _, a := range assigns {
		asWords.WriteString(a.name + "=" + strings.ReplaceAll(a.value, " ", fact.InnerSpace) + " ")
		asSource.WriteString(a.source + " ")
	}
	return asWords.String(), asSource.String()
}

// sourceOf joins the sources of the words, with the program as given.
func (w *walker) sourceOf(c *call, program string) string {
	if c.sources == nil {
		return w.joined(c)
	}
	if isComputed(program) || strings.ContainsAny(c.sources[0], "$~") {
		program = c.sources[0]
	}
	at := endsWithJoined(c.text, len(c.sources), func(i int) string { return c.sources[i] })
	if at >= 0 && program == c.sources[0] {
		return c.text[at:]
	}
	sources := append([]string{program}, c.sources[1:]...)
	arguments := slices.DeleteFunc(sources[1:], func(s string) bool { return s == "" })
	return strings.Join(sources[:1+len(arguments)], " ")
}

// verbatim returns the command with its own blanks, if they are all that sets it apart from the joined source.
func (c *call) verbatim(joined string, whole bool) string {
	if whole && !c.wrapped && c.text != joined && collapse(c.text) == collapse(joined) {
		return c.text
	}
	return joined
}

// collapse turns each run of blanks into one space.
func collapse(text string) string {
	if !strings.Contains(text, "  ") && strings.IndexByte(text, '\t') < 0 {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' }), " ")
}

// endsWithJoined returns where the text ends in these pieces with a space between each two, or -1.
func endsWithJoined(text string, count int, piece func(int) string) int {
	for i := count - 1; ; i-- {
		rest, ok := strings.CutSuffix(text, piece(i))
		if ok && i == 0 {
			return len(rest)
		}
		text = strings.TrimSuffix(rest, " ")
		if !ok || text == rest {
			return -1
		}
	}
}

// joined returns the words joined by spaces. Most commands are written that way, and then it need not allocate.
func (w *walker) joined(c *call) string {
	if c.spaced != "" {
		return c.spaced
	}
	if at := endsWithJoined(c.text, len(c.words), func(i int) string { return c.words[i].Text }); at >= 0 {
		c.spaced = c.text[at:]
	} else {
		c.spaced = w.joinWords(c.words)
	}
	return c.spaced
}

// joinWords is commands.Join without an allocation.
func (w *walker) joinWords(words []commands.Word) string {
	w.spelling = w.spelling[:0]
	for i := range words {
		w.spelling = append(append(w.spelling, words[i].Text...), ' ')
	}
	return w.out.Texts.Copy(w.spelling[:max(len(w.spelling)-1, 0)])
}

// innerSpaces maps each byte to itself, but for the space: in prose, a branch on that is guessed wrong.
var innerSpaces = func() (table [256]byte) {
	for b := range table {
		table[b] = byte(b)
	}
	table[' '] = fact.InnerSpace[0]
	return table
}()

// joinedApart is joined with fact.InnerSpace for each space in a word.
func (w *walker) joinedApart(c *call) string {
	joined := w.joined(c)
	if strings.Count(joined, " ") == len(c.words)-1 {
		return joined
	}
	w.spelling = append(w.spelling[:0], joined...)
	text, end := w.spelling, -1
	for i, b := range text {
		text[i] = innerSpaces[b]
	}
	for _, word := range c.words[:len(c.words)-1] {
		end += 1 + len(word.Text)
		text[end] = ' '
	}
	return w.out.Texts.Copy(text)
}

// spellRestricted spells the last atom in every way that deny and ask rules should see.
func (w *walker) spellRestricted(c *call, plain []commands.Word, s state) {
	if !w.restricts(c) {
		return
	}
	joined, program := w.joined(c), c.words[0].Text
	if w.BySource && c.marks&fromTilde != 0 { // rules on source text see the ~, not the home directory
		joined = collapse(w.sourceOf(c, program))
		program, _, _ = strings.Cut(joined, " ")
	}
	w.spellWords(joined, program)
	if joined != c.text {
		if !c.wrapped {
			if w.BySource { // otherwise the joined words serve
				w.out.Spell(collapse(c.text), fact.Restrict)
			}
			w.out.Spell(c.text, fact.Restrict)
		}
		if c.sources != nil && (c.wrapped || len(c.assigns) > 0) {
			w.out.Spell(collapse(w.sourceOf(c, c.sources[0])), fact.Restrict)
		}
	}
	if len(plain) > 0 {
		w.spellWords(w.joinWords(plain), plain[0].Text)
	}
	if w.follows(Globs) {
		w.spellMatches(c.words, c.marks, s)
		w.spellMatches(plain, c.marks, s)
	}
}

// spellMatches spells words with what their globs stand for.
func (w *walker) spellMatches(words []commands.Word, marks wordMarks, s state) {
	if !slices.ContainsFunc(words, func(word commands.Word) bool { return word.Glob }) {
		return
	}
	for _, dir := range s.dirs {
		if matched := w.withMatches(words, dir); matched != nil {
			w.spellWords(w.joinWords(matched), matched[0].Text)
		}
	}
	if marks&oneMatch != 0 {
		w.spellEachMatch(words, s)
	}
}

// spellEachMatch spells words with each single match of their first glob. Later globs are unknown.
func (w *walker) spellEachMatch(words []commands.Word, s state) {
	first := slices.IndexFunc(words, func(word commands.Word) bool { return word.Glob })
	glob, words := words[first].Text, slices.Clone(words)
	for i := range words {
		if words[i].Glob {
			words[i].Text = fact.Unknown
		}
	}
	for _, dir := range s.dirs {
		entries := w.entries
		matches := w.matches(glob, dir)
		if w.entries <= maxEntries {
			w.entries = entries // they have been counted
		}
		for _, words[first].Text = range matches {
			joined := w.joinWords(words)
			if !w.spend(len(joined)) {
				return
			}
			w.spellWords(joined, words[0].Text)
		}
	}
}

// spellWords spells joined words, also with the program's directory left out.
func (w *walker) spellWords(joined, program string) {
	use := fact.Restrict
	if isComputed(joined) {
		use |= fact.Possible
	}
	w.out.Spell(joined, use)
	if slash := strings.LastIndexByte(program, '/'); slash >= 0 {
		w.out.Spell(joined[slash+1:], use)
	}
	if w.foldsPrograms {
		w.out.Spell(w.programName(program)+joined[len(program):], use)
	}
}
