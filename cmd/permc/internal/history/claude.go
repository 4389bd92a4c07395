package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
)

type transcriptLine struct {
	Cwd     string `json:"cwd"`
	Mode    string `json:"permissionMode"`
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

// readClaude takes a user or assistant line, and returns the calls whose outcome is now known.
func (s *session) readClaude(data []byte, number int) (events []Event, err error) {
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
	s.mode = cmp.Or(line.Mode, s.mode)
	isRefusal := line.DenialKind != "" || line.Permission.Decision == "reject"
	for _, b := range blocks {
		switch b.Type {
		case "tool_use":
			call := fact.Call{Tool: b.Name, Cwd: line.Cwd, Mode: s.mode}
			if json.Unmarshal(b.Input, &call.Input) != nil || call.Tool == "" {
				err = errors.New("a tool_use block needs a name, and an object as input")
				continue
			}
			events = append(events, s.begin(Event{Parts: []agent.Part{{Call: call}}, line: number, id: b.ID})...)
		case "tool_result":
			events = append(events, s.end(b.Answers, isRefusal || b.saysRejected())...)
		}
	}
	return events, err
}

// saysRejected recognises a refusal in transcripts that have no field for it.
func (b *block) saysRejected() bool {
	return b.IsError && bytes.Contains(b.Content, []byte("The user doesn't want to proceed"))
}
