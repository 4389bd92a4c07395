package hook

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/shell"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/lang"
)

// Handler is an entry of an agent's JSON that runs `permc hook` alone, and not a script of the user's around it.
type Handler struct {
	*lang.Value
	// Matcher names the tools that it runs for.
	Matcher string
	// Group and Index are its place in the event's list. In a flat list, Group is 0.
	Group, Index int
	Words        []string
	// IsIgnored says that it is written so that the agent never gets its answer.
	IsIgnored bool
}

// LogsOnly reports whether it has --log-only. The last of two flags counts.
func (h *Handler) LogsOnly() bool {
	logsOnly := false
	for _, word := range h.Words {
		name, value, hasValue := strings.Cut(word, "=")
		if name == "--log-only" {
			isTrue, _ := strconv.ParseBool(value) // any other value is a fault, which stops the call
			logsOnly = isTrue || !hasValue
		}
	}
	return logsOnly
}

// CoversAllTools reports whether it runs for every call.
func (h *Handler) CoversAllTools() bool {
	return h.Matcher == "" || h.Matcher == "*" || h.Matcher == ".*"
}

// Handlers returns ours for an event. Variables in their commands get their values from getenv.
func Handlers(format *agent.HookFormat, root *lang.Value, event string, getenv func(string) string) []Handler {
	var found []Handler
	add := func(list *lang.Value, group int, matcher string) {
		for index, value := range list.Items {
			words, isIgnored := wordsOf(format, value, getenv)
			own := Member(value, "matcher").Text
			if isOurCommand(words) {
				found = append(found, Handler{value, cmp.Or(matcher, own), group, index, words, isIgnored})
			}
		}
	}
	list := Member(root, "hooks", event)
	if format.Flat {
		add(list, 0, "")
		return found
	}
	for g, group := range list.Items {
		add(Member(group, "hooks"), g, Member(group, "matcher").Text)
	}
	return found
}

// wordsOf returns the words of a handler's command, and whether its answer is thrown away.
func wordsOf(format *agent.HookFormat, handler *lang.Value, getenv func(string) string) ([]string, bool) {
	line := cmp.Or(Member(handler, format.Command).Text, Member(handler, "command").Text)
	args := handler.Get("args")
	if args == nil {
		line, isIgnored := strings.CutSuffix(line, logOnlySuffix)
		words, _ := shell.Fields(strings.TrimSuffix(line, format.Suffix), getenv) // only a simple command has fields
		return words, isIgnored
	}
	words := []string{line}
	for _, arg := range args.Items {
		words = append(words, arg.Text)
	}
	return words, false
}

func isOurCommand(words []string) bool {
	if len(words) < 2 || words[1] != "hook" {
		return false
	}
	// These words make it another command, or keep doctor's probe from turning its log off.
	if slices.Contains(words, "--") || len(words) > 2 && (words[2] == "install" || words[2] == "uninstall") {
		return false
	}
	self, _ := os.Executable() // it may have another name
	name := filepath.Base(words[0])
	return strings.TrimSuffix(name, ".exe") == "permc" || name == filepath.Base(self)
}

// Member returns the value at a path of keys, or an empty value if there is none.
func Member(value *lang.Value, keys ...string) *lang.Value {
	for _, key := range keys {
		value = value.Get(key)
	}
	return cmp.Or(value, &lang.Value{})
}

func commandLine(words []string) (line string, err error) {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i], err = syntax.Quote(word, syntax.LangPOSIX)
		if err != nil {
			return "", fmt.Errorf("%q: %w", word, err)
		}
	}
	return strings.Join(quoted, " "), nil
}
