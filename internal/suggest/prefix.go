package suggest

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// A spec says what a program does. For the names of scripts and of a server's tools there are only these lists.
const (
	// riskyVerbs make a script, a tool or a subcommand without a spec destructive or publishing.
	riskyVerbs match.List = "delete,del,remove,rm,destroy,drop,prune,purge,reset,restore,revert,rollback,clean," +
		"cleanup,clear,flush,erase,nuke,uninstall,kill,stop,restart,down,teardown,wipe,truncate,publish,unpublish," +
		"deprecate,yank,push,deploy,ship,release,upload,send,apply,merge,create,close,cancel,comment,edit,update," +
		"upgrade,set,write,review,ready,rerun,archive,rename,transfer,fork,disable,login,logout,token,secret,secrets," +
		"credential,migrate,seed,exec,execute,eval,shell,prod,production"
	// readingVerbs are the only ones by which the tools of a remote service are trusted.
	readingVerbs match.List = "view,list,ls,status,diff,checks,watch,search,get,read,find,show,describe,resolve," +
		"docs,logs,version"
	// buildingVerbs and readingVerbs are the only subcommands by which a program without a spec is trusted.
	buildingVerbs match.List = "build,compile,test,tests,lint,check,typecheck,fmt,format,validate,verify,generate," +
		"gen,analyze,info,help,doctor"
)

func isAssignment(word string) bool { return strings.IndexByte(word, '=') > 0 }

// isPlain reports whether a word means itself, in a shell and in a rule.
func isPlain(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./+:@", r)
	})
}

const noSafePrefix = "has no prefix that is safe to allow"

// judgePrefix returns how many of a command's first words say what it does, or 0 if none are safe to put a star
// after. It also says why no such rule should be learnt, or returns "" if one may be.
func judgePrefix(known fact.Vocabulary, words []string) (length int, withheld string) {
	length, withheld = judgeWords(known, words)
	if withheld == "" {
		withheld = whyRisky(known, words[:length])
	}
	return length, withheld
}

func starAfter(words []string) match.Glob { return match.Glob{strings.Join(words, " ") + " ", ""} }

// whyRisky names a call with a guarded effect that a star after the words would let in, or returns "".
func whyRisky(known fact.Vocabulary, words []string) string {
	risks := known.Risks(starAfter(words), nil)
	if len(risks) == 0 {
		return ""
	}
	return "would also allow " + display.Command(risks[0].Call) + ", which " + risks[0].Effect.Harm()
}

// judgeWords is judgePrefix without regard to the effects that further words could add.
func judgeWords(known fact.Vocabulary, words []string) (length int, withheld string) {
	if len(words) == 0 || isAssignment(words[0]) {
		return 0, "sets variables that can change what runs"
	}
	prefix := known.Prefix(words)
	named := words[:prefix.Length]
	isSafe := len(named) > 0 && !strings.HasPrefix(words[0], "-") && arePlain(named) &&
		!known.RunsAnything(starAfter(named), true)
	if isSafe {
		length = prefix.Length
	}
	switch why := whyEffects(prefix, isSafe); {
	case why != "":
		return length, why
	case !isSafe:
		return 0, noSafePrefix
	case prefix.IsPlainTool:
		return length, "acts on any file, process or variable that it is given"
	case slices.ContainsFunc(named, isScratchFile):
		return length, "runs a temporary file, which anything could replace"
	case slices.ContainsFunc(named[len(named)-prefix.Guessed:], soundsRisky):
		return length, "can publish, or change or destroy something"
	case prefix.Guessed == len(named) && !soundsHarmless(named):
		return length, "is a program that permc does not know, so any arguments could do anything"
	}
	return length, ""
}

func arePlain(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !isPlain(word) })
}

// soundsHarmless judges a program without a spec by its subcommand, or the project's own script by its name.
func soundsHarmless(named []string) bool {
	last := named[len(named)-1]
	isOwnScript := strings.Contains(last, "/") && !path.IsAbs(last) && !strings.Contains(last, "..")
	if len(named) == 1 && !isOwnScript {
		return false
	}
	return hasVerb(readingVerbs, path.Base(last)) || hasVerb(buildingVerbs, path.Base(last))
}

// whyEffects says which of a command's own effects keeps it from being learnt, or returns "".
func whyEffects(prefix fact.Prefix, isSafe bool) string {
	switch effects := prefix.Effects; {
	case effects&fact.Publishes != 0:
		return "publishes, or acts with your credentials"
	case effects&fact.Destroys != 0:
		return "can destroy work"
	case effects&(fact.Fetches|fact.Reveals) != 0:
		return "can send data elsewhere, or print a secret"
	case effects&fact.Installs != 0:
		return "installs any package, which can run its own code"
	case effects&fact.Elevates != 0, effects&fact.Executes != 0 && (!prefix.IsScript || !isSafe):
		return "runs any code"
	}
	return ""
}

func soundsRisky(word string) bool { return hasVerb(riskyVerbs, path.Base(word)) }

func isScratchFile(word string) bool {
	return strings.HasPrefix(word, "/") && (strings.Contains(word, "/tmp/") || strings.Contains(word, "/var/folders/"))
}

// onlyReads reports whether the name of a server's tool, such as get_issue, says that it changes nothing.
func onlyReads(name string) bool { return hasVerb(readingVerbs, name) && !hasVerb(riskyVerbs, name) }

// hasVerb looks at each word of a name such as db:reset, deploy.sh or deleteAll.
func hasVerb(verbs match.List, name string) bool {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	parts := strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(parts, verbs.Has)
}
