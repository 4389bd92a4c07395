package shell

import (
	"strings"

	"github.com/permc/permc/stdlib/internal/commands"
)

// settings are the changes that a line has made to how the shell reads what follows. None is taken back.
type settings struct {
	cdSearches   bool // cd may not go where its word says
	globsChanged bool
	homeChanged  bool
	ifsChanged   bool
	tempChanged  bool // mktemp may make its files anywhere
	traces       bool // set -x prints each word
	volatile     bool // an assignment may fail, or a trap may undo it
	freezes      bool // a variable may be read-only
	execFed      bool // exec has given the shell itself some text as input
}

// noteOptions follows the options that set or a shell is given.
func (w *walker) noteOptions(arguments []commands.Word) {
	for i := 0; i < len(arguments); i++ {
		text := arguments[i].Text
		switch {
		case text == "--" || strings.IndexAny(text, "-+") != 0:
			return
		case strings.HasPrefix(text, "--"):
			w.noteNamedOption(text[2:])
		case text[0] == '-' && strings.ContainsAny(text, "kH"):
			w.noteNamedOption("keyword")
		case strings.ContainsAny(text, "oO") && i+1 < len(arguments):
			i++
			if text[0] == '-' || strings.Contains(text, "O") {
				w.noteNamedOption(arguments[i].Text)
			}
		}
	}
}

// noteNamedOption follows an option of bash or zsh that may be turned on.
func (w *walker) noteNamedOption(name string) {
	switch name = strings.ReplaceAll(name, "_", ""); {
	case name == "keyword" || name == "histexpand" || isComputed(name):
		w.uncertain("it sets an option that changes the words of later commands")
	case strings.Contains(strings.ToLower(name), "glob"):
		w.globsChanged = true
	case strings.EqualFold(name, "cdablevars"):
		w.cdSearches = true
	}
}
