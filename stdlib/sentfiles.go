package stdlib

import (
	"fmt"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
)

// addSentFiles adds the local files that a tool sends or loads, so that Read rules reach them.
func (l *Library) addSentFiles(call *fact.Call, out *fact.Set) error {
	names, understood, err := sentFiles(call)
	if err != nil {
		return err
	}
	// A file's approval must not stand for the tool's, so a tool that needs one has only hidden files.
	access := paths.Reading | paths.Hidden
	if tool := &out.Atoms[0]; tool.Flags&fact.ReadOnly != 0 && l.config.Profile.Tools.SentFilesNeedApproval {
		if understood {
			access = paths.Reading
		} else {
			tool.Flags &^= fact.ReadOnly
			out.Mark(0, 0, "its input does not show which files it sends")
		}
	}
	out.Family = fact.ReadFamily
	for _, name := range names {
		if strings.IndexByte(name, 0) >= 0 {
			return fmt.Errorf("a path of %s holds a NUL", call.Tool)
		}
		l.addTrimmedPath(out, name, access)
	}
	return nil
}

// sentFiles returns the paths in a call's input. It is understood if it has some, and nothing else in their place.
func sentFiles(call *fact.Call) (names []string, understood bool, err error) {
	understood = true
	for _, key := range agent.FileFields(call.Tool) {
		value, err := agent.Field(call, key)
		if err != nil {
			return nil, false, err
		}
		items, isList := value.([]any)
		if !isList && value != nil {
			items = []any{value}
		}
		for _, item := range items {
			item, _ = agent.AsJSON(item) // what cannot be read is no string
			name, isText := item.(string)
			understood = understood && isText
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names, understood && len(names) > 0, nil
}
