package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
)

// wordMarks say where the text of words came from.
type wordMarks uint16

const (
	secret      wordMarks = 1 << iota // an inherited variable that may hold one
	mayBeEmpty                        // a variable that is not known to be set
	substituted                       // a word that is only a command's output
	fromProcess                       // <(..)
	fromTilde
	oneMatch   // a loop's variable, which holds one match of a glob
	counted    // output or arithmetic that is known to be numbers
	uncounted  // anything else that is not literal
	credential // the value of an inherited variable whose name says that it is one
)

// fields builds the words that one word of source expands to.
type fields struct {
	w       *walker
	state   state
	splits  bool // blanks in an unquoted expansion part words
	assigns bool // the word gives a variable its value
	alone   bool // the part being expanded is the whole word
	source  string
	marks   wordMarks

	word    commands.Word
	started bool
	quoted  bool // it holds a quoted character that a glob would read
	bracket bool // it holds an unquoted [
	inexact bool // such a bracket may hold quoted characters
}

func (w *walker) pushWord(word commands.Word, source string) {
	w.words, w.sources = append(w.words, word), append(w.sources, source)
}

func (w *walker) popWords(base int) { w.words, w.sources = w.words[:base], w.sources[:base] }

// expand pushes the words that a word expands to. The first keeps the source.
func (w *walker) expand(word *syntax.Word, s *state) wordMarks {
	f := fields{w: w, state: *s, splits: true, source: w.text(word)}
	alternatives := [][]syntax.WordPart{word.Parts}
	if strings.IndexByte(f.source, '{') >= 0 {
		alternatives = w.alternatives(word)
	}
	for _, parts := range alternatives {
		f.parts(parts)
		f.flush()
	}
	*s = f.state
	return f.marks
}

// evaluate returns the one value of a word that is neither split nor matched against files.
func (w *walker) evaluate(word *syntax.Word, s *state) value {
	return w.evaluateWith(fields{}, word, s)
}

func (w *walker) evaluateWith(f fields, word *syntax.Word, s *state) value {
	if word == nil {
		return value{}
	}
	f.w, f.state = w, *s
	f.parts(word.Parts)
	*s = f.state
	isPlain := f.word.Plain && f.word.Text == fact.Unknown
	return value{text: f.word.Text, numeric: isCount(f.word.Text, f.marks), plain: isPlain, secret: f.marks&secret != 0}
}

func (f *fields) flush() {
	if f.started {
		if f.inexact {
			f.word.Text = widenBrackets(f.word.Text)
		}
		if f.word.Glob && f.quoted {
			f.word.Text = strings.ReplaceAll(strings.ReplaceAll(f.word.Text, "[", "?"), `\`, "?") // matches no less
		}
		f.word.Glob = f.word.Glob && strings.ContainsAny(f.word.Text, "*?]")
		// A command that fails prints nothing, and then what follows starts the word.
		if f.word.Plain && len(f.word.Text) > 1 {
			f.word.Plain = strings.IndexByte("-+*?["+fact.Unknown, f.word.Text[1]) < 0
		}
		f.w.pushWord(f.word, f.source)
		f.source = ""
	}
	f.word, f.started, f.quoted, f.bracket, f.inexact = commands.Word{}, false, false, false, false
}

// widenBrackets puts a star in place of the brackets in each name of a glob, which then matches no less.
func widenBrackets(glob string) string {
	names := strings.Split(glob, "/")
	for i, name := range names {
		from, to := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']')
		if from >= 0 && to > from && !isComputed(name) {
			names[i] = name[:from] + "*" + name[to+1:]
		}
	}
	return strings.Join(names, "/")
}

// concat spares the copy when there is nothing to join.
func (w *walker) concat(head, tail string) string {
	if head == "" {
		return tail
	}
	return w.out.Texts.Concat(head, tail)
}

// grow appends text to the word. Joining copies the word, which is far quicker than to read it.
func (f *fields) grow(text string) {
	const perPiece, copiedPerRead = 16, 32
	f.w.spend(perPiece + len(text) + len(f.word.Text)/copiedPerRead)
	f.word.Text = f.w.concat(f.word.Text, text)
}

// add appends text that stands for itself.
func (f *fields) add(text string) {
	f.grow(text)
	f.started = true
	f.quoted = f.quoted || strings.IndexByte(text, '[') >= 0 || strings.IndexByte(text, '\\') >= 0
	f.inexact = f.inexact || f.bracket && strings.ContainsAny(text, `[]\!^-`)
}

// addQuoted appends the inside of quotes, where a backslash escapes only some characters.
func (f *fields) addQuoted(text, escapable string) {
	f.w.noteQuotedComment(text)
	f.add(f.w.unescape(text, escapable))
}

// addBare appends unquoted text, in which a glob is active.
func (f *fields) addBare(text string) {
	f.grow(text)
	f.started = f.started || text != ""
	f.word.Glob = f.word.Glob || strings.ContainsAny(text, "*?[")
	if strings.Contains(text, "[") {
		f.bracket, f.inexact = true, f.inexact || f.quoted
	}
}

// addValue appends the result of an expansion.
func (f *fields) addValue(v value, quoted bool) {
	if v.numeric {
		f.marks |= counted
	} else {
		f.marks |= uncounted
	}
	if v.secret {
		f.marks |= secret
	}
	switch {
	case f.w.built > maxBuilt:
		f.add(fact.Unknown)
	case v.glob && f.alone && f.splits:
		f.marks |= oneMatch
		f.addBare(v.text)
	case v.glob:
		f.addValue(unknownValue, quoted)
	case v.plain && (quoted || !f.w.ifsChanged):
		f.word.Plain = f.word.Plain || f.word.Text == ""
		f.word.Varies = f.word.Varies || !quoted && f.splits && f.alone
		f.add(v.text)
	case quoted || !f.splits || v.numeric:
		f.add(v.text)
	case f.w.ifsChanged && v.text != fact.Unknown:
		f.addValue(unknownValue, quoted)
	default:
		spaced := strings.ReplaceAll(strings.ReplaceAll(v.text, "\t", " "), "\n", " ")
		for i, piece := range strings.Split(spaced, " ") {
			if i > 0 {
				f.flush()
			}
			f.addBare(piece)
			f.word.Splits = f.word.Splits || isComputed(piece)
		}
	}
}

func (f *fields) parts(parts []syntax.WordPart) {
	if len(parts) > maxParts {
		f.w.cut("a word has too many parts")
		parts = parts[:maxParts]
	}
	for i, part := range parts {
		f.alone = len(parts) == 1
		switch node := part.(type) {
		case *syntax.Lit:
			f.literal(node.Value, i == 0, len(parts) == 1)
		case *syntax.SglQuoted:
			f.singleQuoted(node)
		case *syntax.DblQuoted:
			f.doubleQuoted(node.Parts, escapableInQuotes)
		default:
			f.expansion(part, false)
		}
	}
}

// What a backslash escapes in double quotes, and outside them.
const escapableInQuotes, anyCharacter = "$`\"\\\n", "*"

// maxParts keeps the building of one word from taking quadratic time.
const maxParts = 1024

func (f *fields) literal(text string, first, last bool) {
	if first {
		f.w.report(WordStart, text, 0)
		text = f.tilde(text, last)
	} else {
		f.w.report(WordRest, text, 0)
	}
	if !strings.Contains(text, `\`) {
		f.addBare(text)
		return
	}
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c != '\\' || i+1 == len(text) {
			f.word.Glob = f.word.Glob || c == '*' || c == '?' || c == '['
			f.bracket = f.bracket || c == '['
			continue
		}
		i++
		if text[i] == ' ' || text[i] == '\t' {
			f.w.note(EscapedBlank)
		}
	}
	f.add(f.w.unescape(text, anyCharacter))
}

// tilde expands a ~ in the text that starts a word, and returns the rest of the text.
func (f *fields) tilde(text string, last bool) string {
	at := strings.IndexByte(text, '~')
	// Bash also expands it in any word that looks like an assignment, as in dd if=~/a.
	if at > 0 && f.splits && f.w.follows(InnerTildes) && text[at-1] == '=' && syntax.ValidName(text[:at-1]) {
		f.add(text[:at])
		text = text[at:]
	} else if at != 0 {
		return text
	}
	prefix, _, slash := strings.Cut(text, "/")
	if !slash && !last {
		return text // the name goes on in quotes, so it is no user's
	}
	f.w.note(Tilde)
	f.marks |= fromTilde
	if prefix == "~" {
		f.add(f.w.variable("HOME", f.state).text)
	} else {
		f.add("/" + fact.Unknown)
	}
	return text[len(prefix):]
}

func (f *fields) singleQuoted(node *syntax.SglQuoted) {
	text := node.Value
	f.w.noteQuotedComment(text)
	if node.Dollar {
		f.w.note(ANSIQuote)
		text = decodeANSI(text)
	}
	f.add(text)
}

// noteQuotedComment looks for a line after the first that starts with #.
func (w *walker) noteQuotedComment(text string) {
	for before, after, found := strings.Cut(text, "#"); found; before, after, found = strings.Cut(after, "#") {
		if strings.HasSuffix(strings.TrimRight(before, " \t"), "\n") {
			w.note(QuotedComment)
			return
		}
	}
}

// doubleQuoted expands the inside of double quotes or of a heredoc, where only some characters can be escaped.
func (f *fields) doubleQuoted(parts []syntax.WordPart, escapable string) {
	f.started = true
	alone := f.alone && len(parts) == 1
	for i, part := range parts {
		if i == maxParts {
			f.word.Text = fact.Unknown
		}
		if literal, ok := part.(*syntax.Lit); ok {
			f.addQuoted(literal.Value, escapable)
		} else {
			f.alone = alone
			f.expansion(part, true)
		}
		if i >= maxParts {
			f.word.Text = fact.Unknown
		}
	}
}

func (w *walker) unescape(text, escapable string) string {
	if escapable == "" || !strings.Contains(text, `\`) {
		return text
	}
	plain := w.spelling[:0]
	for i := 0; i < len(text); i++ {
		escapes := text[i] == '\\' && i+1 < len(text)
		if escapes && (escapable == anyCharacter || strings.IndexByte(escapable, text[i+1]) >= 0) {
			i++
			if text[i] == '\n' {
				continue
			}
		}
		plain = append(plain, text[i])
	}
	w.spelling = plain
	return w.out.Texts.Copy(plain)
}

func (f *fields) expansion(part syntax.WordPart, quoted bool) {
	switch node := part.(type) {
	case *syntax.ParamExp:
		f.parameter(node, quoted)
	case *syntax.CmdSubst:
		f.substitution(node, quoted)
	case *syntax.ArithmExp:
		f.w.note(Arithmetic)
		f.w.arithmetic(node.X, &f.state)
		f.addValue(unknownNumber, quoted)
	case *syntax.ProcSubst:
		f.w.note(ProcessSubstitution)
		f.w.apart(func() {
			if node.Op != syntax.CmdIn {
				f.w.stdin = pipedInput
			}
			f.w.subshell(node.Stmts, f.state)
		})
		f.marks |= fromProcess
		f.add(processFile)
	default:
		f.w.unreadable("the parser cannot see into an extended glob")
		f.addValue(unknownValue, quoted)
	}
}

// processFile is the name that a process substitution expands to.
const processFile = "/dev/fd/63"

// isCount reports whether a word with these marks is a number, known or not.
func isCount(text string, marks wordMarks) bool {
	return isNumber(text) || text == fact.Unknown && marks&(counted|uncounted) == counted
}

func isNumber(text string) bool { return match.MadeOf(strings.TrimPrefix(text, "-"), match.Digits) }
