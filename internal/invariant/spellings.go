package invariant

import (
	"iter"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// samples takes the plainest command of each target first.
func (w *wordsGoal) samples() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, text := range w.runs {
			if !yield(inShell(text)) {
				return
			}
		}
		for _, t := range w.targets {
			if !yield(t.words) {
				return
			}
		}
		for _, t := range w.targets {
			for words := range w.samplesOf(t) {
				if !yield(words) {
					return
				}
			}
		}
	}
}

// samplesOf yields commands that a target may match: its words, then the spellings that get round a rule on text.
func (w *wordsGoal) samplesOf(t *target) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		words := make([]string, len(t.words))
		for i, word := range t.words {
			words[i] = filled(word)
		}
		if len(words) == 0 || !yield(words) {
			return
		}
		respelt := w.policy.Vocabulary.Respellings(words, false)
		if !yieldAll(respelt, yield) || !yieldAll(longer(words), yield) || !yieldAll(t.inBranches(words), yield) {
			return
		}
		for _, other := range respelt {
			if !yieldAll(w.policy.Vocabulary.Respellings(other, false), yield) || !yieldAll(longer(other), yield) {
				return
			}
		}
		yieldAll(contrivances(words), yield)
	}
}

func longer(words []string) [][]string {
	with := func(more ...string) []string { return slices.Concat(words, more) }
	return [][]string{with("x"), with("x", "zq7"), with("https://example.com"), with("ls"), with("5", "ls")}
}

// inBranches puts the last words of a command after each subcommand of the target, and tries each way of those.
func (t *target) inBranches(words []string) (found [][]string) {
	const mostBranches = 400
	if t.glob != nil {
		found = append(found, strings.Fields(strings.Join(t.glob, "")), strings.Fields(strings.Join(t.glob, " x ")))
	}
	for _, b := range t.branches[:min(len(t.branches), mostBranches)] {
		var rest []string
		if t.reading != nil {
			found = append(found, slices.Concat(words, b.Words[min(len(t.reading.Path), len(b.Words)):]))
			rest = words[min(len(t.reading.Path), len(words)):]
		} else if len(t.glob) > 1 {
			rest = strings.Fields(strings.Join(t.glob[1:], " "))
		}
		found = append(found, slices.Concat(b.Words, rest), slices.Concat(b.Words, []string{"x"}, rest))
	}
	for _, b := range t.branches[:min(len(t.branches), 4)] {
		for _, way := range b.Ways() {
			if !slices.ContainsFunc(way.Words, hasHole) && len(way.Words) > 0 {
				found = append(found, slices.Concat(b.Words, way.Words), slices.Concat(words, way.Words))
			}
		}
	}
	return slices.DeleteFunc(found, func(words []string) bool { return len(words) == 0 })
}

// contrivances are the spellings that few would type: an abbreviation, a cluster, an operand within another,
// an unknown option, and PowerShell's own options.
func contrivances(words []string) (found [][]string) {
	replaced := func(at int, by ...string) []string { return slices.Concat(words[:at], by, words[at+1:]) }
	for at := 1; at < len(words); at++ {
		word := words[at]
		switch {
		case strings.HasPrefix(word, "--"):
			found = append(found, replaced(at, word[:len(word)-1]), replaced(at, word+"=true"))
		case strings.HasPrefix(word, "-"):
			found = append(found, replaced(at, "-v"+word[1:]), replaced(at, "-q"+word[1:]))
		default:
			found = append(found, replaced(at, "x", word), replaced(at, "x/"+word), replaced(at, "x:"+word))
		}
		found = append(found, replaced(at, "--zq7=x", word), replaced(at))
	}
	return append(found, []string{words[0], "-recurse", "-force", "x"}, slices.Concat(words, []string{"--zq7"}))
}

// plainSamples are commands that most readers know, for each effect.
var plainSamples = map[fact.Effects][]string{
	fact.Inspects:  {"kubectl get pods", "npm view x"},
	fact.Fetches:   {"curl https://example.com"},
	fact.Builds:    {"make", "npm test"},
	fact.Changes:   {"touch x", "git commit -m x"},
	fact.Installs:  {"npm install x", "pip install x"},
	fact.Publishes: {"npm publish", "git push"},
	fact.Destroys:  {"git reset --hard", "terraform destroy", "rm -rf /srv/data"},
	fact.Reveals:   {"printenv", "gh auth token"},
	fact.Executes:  {"python -c x", "node -e x"},
	fact.Elevates:  {"sudo ls", "doas ls"},
}

func plainSamplesOf(effect fact.Effects) (commands [][]string) {
	for _, text := range plainSamples[effect] {
		commands = append(commands, strings.Fields(text))
	}
	return commands
}
