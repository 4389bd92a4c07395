package suggest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/lang"
)

// generalCommand gives a command's kind as a host rule and, where that is safe, as a run pattern.
func generalCommand(known fact.Vocabulary, tool string, atom *fact.Atom, grants []string) Cause {
	if len(grants) == 0 {
		words := strings.Fields(atom.Text)
		length, _ := judgeWords(known, words)
		return Cause{Rule: starRule(tool, atom, words, length), Withheld: "no rule with a star covers it"}
	}
	words := strings.Split(grants[len(grants)-1], " ") // the spelling without wrappers and safe variables
	length, withheld := judgeWords(known, words)
	if withheld == noSafePrefix && isPlainBuild(atom, words) {
		return Cause{Rule: tool + "(" + strings.Join(words, " ") + ")"}
	}
	// The prefix leaves out what a runner does, and `npx tool` downloads a tool that the project lacks.
	withheld = cmp.Or(withheld, whyEffects(fact.Prefix{Effects: atom.Effects &^ fact.Executes}, true))
	cause := Cause{Rule: starRule(tool, atom, words, length), Withheld: withheld}
	if withheld == "" {
		cause.Withheld = whyRisky(known, words[:length])
	}
	switch {
	case tool != agent.Bash:
	case cause.Withheld == "", withheld == "" && isModest(atom, words[:length]):
		cause.Run = runPattern(known, atom, words[:length])
	case atom.Effects == fact.Fetches && atom.Meaning != nil && slices.Equal(atom.Meaning.Path, words[:1]):
		cause.Run = fetchPattern(words)
	}
	return cause
}

// starRule puts a star after so many words or, for none, after those that name the command's kind.
func starRule(tool string, atom *fact.Atom, words []string, length int) string {
	if length == 0 {
		length = kindLength(atom, words)
	}
	prefix := strings.NewReplacer(fact.Unknown, "…", fact.InnerSpace, " ").Replace(strings.Join(words[:length], " "))
	if name, _, assigns := strings.Cut(prefix, "="); assigns {
		prefix = name + "=…"
	}
	return tool + "(" + lang.Escape(prefix) + " *)"
}

// kindLength returns how many words name the kind of a command that has no safe prefix.
func kindLength(atom *fact.Atom, words []string) int {
	if m := atom.Meaning; m != nil && len(m.Path) > 1 && len(words) > 1 && !strings.HasPrefix(words[1], "-") {
		return 2
	}
	return min(len(words), 1)
}

// isPlainBuild reports whether a command only builds, as a bare `make` does, so that an exact rule fits it.
func isPlainBuild(atom *fact.Atom, words []string) bool {
	return atom.Effects == fact.Builds && atom.Gap == "" && arePlain(words) && !slices.ContainsFunc(words, soundsRisky)
}

// isModest reports whether words say enough for a run pattern, although a star after them would be risky.
// A program alone does not, unless it builds: what `sqlite3` does is all in its operands.
func isModest(atom *fact.Atom, words []string) bool {
	return (len(words) > 1 || atom.Effects&fact.Builds != 0) && !slices.ContainsFunc(words, soundsRisky)
}

// runPattern returns "" if the words alone have a guarded effect that the command lacks: a pattern would
// grant that, and `git push --dry-run` must not give `run git push`.
func runPattern(known fact.Vocabulary, atom *fact.Atom, words []string) string {
	if known.Prefix(words).Effects&fact.Guarded&^atom.Effects != 0 {
		return ""
	}
	return "run " + strings.Join(words, " ")
}

// fetchPattern lets a program such as curl read from the one host that its URLs name, or returns "".
// Like a WebFetch rule it is for no private host, except for the development server on this machine.
func fetchPattern(words []string) string {
	var hosts []string
	for _, word := range words[1:] {
		scheme, rest, hasScheme := strings.Cut(word, "://")
		if hasScheme && (scheme == "http" || scheme == "https") {
			word = rest
		} else if !strings.HasPrefix(word, "localhost:") {
			continue
		}
		if end := strings.IndexAny(word, ":/?#"); end >= 0 {
			word = word[:end]
		}
		hosts = append(hosts, strings.ToLower(word))
	}
	hosts = slices.Compact(hosts)
	if len(hosts) != 1 || !isPlain(hosts[0]) || strings.Contains(hosts[0], "@") {
		return ""
	}
	if host := hosts[0]; isLocalHost(host) && host != "localhost" && host != "127.0.0.1" {
		return ""
	}
	return "run " + words[0] + "\n    when host " + hosts[0]
}
