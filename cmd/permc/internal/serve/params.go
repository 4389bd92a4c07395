package serve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// decode reads params. A key that is unknown or repeated is an error, because it could drop a deny rule.
func decode(params json.RawMessage, into any) error {
	if params[0] == '{' {
		if err := agent.CheckKeys(params, `"params"`); err != nil {
			return invalid(err)
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(params))
	decoder.DisallowUnknownFields()
	return invalid(decoder.Decode(into))
}

// invalid words an error of encoding/json for the client.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mistyped.Field[strings.LastIndexByte(mistyped.Field, '.')+1:]
		return errorf(codeInvalidParams, "%q cannot be a JSON %s", field, mistyped.Value)
	}
	if key, isUnknown := strings.CutPrefix(err.Error(), "json: unknown field "); isUnknown {
		return errorf(codeInvalidParams, "the method takes no %s", key)
	}
	return errorf(codeInvalidParams, "%v", err)
}

// target is in the params of every method.
type target struct {
	Session *string `json:"session"`
}

// callParams are what a call has in serve besides the keys that eval reads. As there, other keys are ignored.
type callParams struct {
	target
	ID       string            `json:"tool_use_id"`
	Declared []json.RawMessage `json:"declared"`
	// HostSession is the agent's own id, as in a hook's input. It chooses no session.
	HostSession any `json:"session_id"`
	// The rest is for answer.
	Allow   *bool           `json:"allow"`
	Updates json.RawMessage `json:"updates"`
	Message string          `json:"message"`
}

func (p *callParams) call(params json.RawMessage) (permc.Call, error) {
	call, err := permc.ParseCall(params)
	if err != nil {
		return call, err
	}
	call.ID = p.ID
	for i, data := range p.Declared {
		part, err := parseDeclared(data)
		if err != nil {
			return call, fmt.Errorf("declared call %d: %w", i+1, err)
		}
		call.Declared = append(call.Declared, part)
	}
	return call, nil
}

// parseDeclared reads a call, or an argument vector as {"argv":[…]}.
func parseDeclared(data json.RawMessage) (permc.Call, error) {
	var keys map[string]json.RawMessage
	if json.Unmarshal(data, &keys) != nil || keys["argv"] == nil {
		return permc.ParseCall(data)
	}
	var vector struct {
		Argv []string `json:"argv"`
		Cwd  string   `json:"cwd"`
	}
	err := decode(data, &vector)
	call := permc.Command(vector.Argv...)
	call.Cwd = vector.Cwd
	return call, err
}

// parseUpdates reads the params of update: one PermissionUpdate, or several as "updates".
func parseUpdates(params json.RawMessage) (target, []permc.Update, error) {
	var keys map[string]json.RawMessage
	var several struct {
		target
		Updates []permc.Update `json:"updates"`
	}
	if err := decode(params, &keys); err != nil {
		return target{}, nil, err
	}
	if keys["updates"] != nil {
		err := decode(params, &several)
		return several.target, several.Updates, err
	}
	if err := json.Unmarshal(params, &several.target); err != nil {
		return target{}, nil, invalid(err)
	}
	delete(keys, "session")
	var update permc.Update
	data, err := json.Marshal(keys)
	if err == nil {
		err = json.Unmarshal(data, &update)
	}
	return several.target, []permc.Update{update}, invalid(err)
}
