package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc"
)

// mostPending bounds the calls that wait for their result. An agent makes far fewer at once.
const mostPending = 256

// transcript pairs the calls of one session with their results, which tell if they were refused.
type transcript struct {
	mode    permc.Mode // the last that a line named
	pending []Event
}

type transcriptLine struct {
	Cwd     string     `json:"cwd"`
	Mode    permc.Mode `json:"permissionMode"`
	Message struct {
		Content json.RawMessage `json:"content"` // text, or blocks
	} `json:"message"`
	DenialKind string `json:"toolDenialKind"`
	Permission struct {
		Decision string `json:"decision"`
	} `json:"permissionDecision"`
}

type block struct {
	Type    string          `json:"type"`
	ID      string          `json:"id"`
	Name    string          `json:"name"`
	Input   json.RawMessage `json:"input"`
	Answers string          `json:"tool_use_id"`
	IsError bool            `json:"is_error"`
	Content json.RawMessage `json:"content"`
}

// read takes a user or assistant line, and returns the calls whose outcome is now known.
func (t *transcript) read(data []byte, number int) (events []Event, err error) {
	var line transcriptLine
	var blocks []block
	err = json.Unmarshal(data, &line)
	if err == nil && bytes.HasPrefix(line.Message.Content, []byte("[")) {
		err = json.Unmarshal(line.Message.Content, &blocks)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("the message has an unexpected %s in %q", mistyped.Value, mistyped.Field)
	} else if err != nil {
		return nil, err
	}
	t.mode = cmp.Or(line.Mode, t.mode)
	isRefusal := line.DenialKind != "" || line.Permission.Decision == "reject"
	for _, b := range blocks {
		switch b.Type {
		case "tool_use":
			call := permc.Call{Tool: b.Name, Cwd: line.Cwd, Mode: t.mode}
			if json.Unmarshal(b.Input, &call.Input) != nil || call.Tool == "" {
				err = errors.New("a tool_use block needs a name, and an object as input")
				continue
			}
			t.pending = append(t.pending, Event{Call: call, line: number, id: b.ID})
			if len(t.pending) > mostPending {
				events = append(events, t.take(0))
			}
		case "tool_result":
			at := slices.IndexFunc(t.pending, func(event Event) bool { return event.id == b.Answers })
			if at >= 0 {
				t.pending[at].Refused = isRefusal || b.saysRejected()
				events = append(events, t.take(at))
			}
		}
	}
	return events, err
}

// saysRejected recognises a refusal in transcripts that have no field for it.
func (b *block) saysRejected() bool {
	return b.IsError && bytes.Contains(b.Content, []byte("The user doesn't want to proceed"))
}

func (t *transcript) take(at int) Event {
	event := t.pending[at]
	t.pending = slices.Delete(t.pending, at, at+1)
	return event
}
