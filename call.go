package permc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"unicode/utf8"

	"github.com/permc/permc/internal/agent"
)

// MaxCallSize is the most bytes of JSON that one call may take.
const MaxCallSize = 64 << 20

// maxCallValues bounds memory: three bytes of JSON can take a hundred when decoded.
const maxCallValues = 1_000_000

// Call is one use of a tool. As JSON it has the shape of Claude Code's hook input.
type Call struct {
	// Tool is the tool's name, such as "Bash", "Edit" or "mcp__github__get_issue".
	Tool string
	// Argument is a built-in tool's main argument: the command, path or URL.
	// It may be left to Input; if both give it, they must agree.
	Argument string
	// Input is the tool's input, with the types that encoding/json gives.
	Input map[string]any
	// Cwd is the agent's current directory. The default is the project.
	Cwd string
	// Mode is the permission mode. The default is the policy's.
	Mode Mode
	// Sandboxed says that a command will run in Claude Code's Bash sandbox.
	Sandboxed bool
}

// ParseCall reads a call from {"tool_name":…,"tool_input":{…}}, with optional "cwd",
// "permission_mode" and "sandboxed". Other keys are ignored. A key that is given twice is
// an error, because the tool might take the other value.
func ParseCall(data []byte) (Call, error) {
	switch {
	case len(data) > MaxCallSize:
		return Call{}, errors.New("the call is over the limit of 64 MiB")
	case !utf8.Valid(data):
		return Call{}, errors.New("the call holds a byte that is not UTF-8: save it as UTF-8")
	case len(data) > maxCallValues && countValues(data) > maxCallValues:
		return Call{}, errors.New("the call is over the limit of 1,000,000 JSON values")
	}
	var call Call
	decoder := json.NewDecoder(bytes.NewReader(data))
	err := decodeObject(decoder, "the call", func(key string) error { return call.decodeField(decoder, key) })
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return Call{}, errors.New("the call's JSON is cut short")
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Call{}, fmt.Errorf("the call is not JSON: %w", syntax)
	} else if err != nil {
		return Call{}, err
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return Call{}, errors.New("there is text after the call")
	}
	if call.Tool == "" {
		return Call{}, errors.New(`the call has no "tool_name"`)
	}
	if call.Input == nil {
		return Call{}, errors.New(`the call has no "tool_input"`)
	}
	return call, nil
}

// countValues counts the commas and opening brackets outside strings, one of which comes before each inner value.
func countValues(data []byte) (count int) {
	inString := false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case c == '\\':
			i++
		case !inString && (c == ',' || c == '[' || c == '{'):
			count++
		}
	}
	return count
}

func (c *Call) decodeField(decoder *json.Decoder, key string) error {
	var target any = &ignored{}
	switch key {
	case "tool_name":
		target = &c.Tool
	case "cwd":
		target = &c.Cwd
	case "permission_mode":
		target = &c.Mode
	case "sandboxed":
		target = &c.Sandboxed
	case "tool_input":
		c.Input = map[string]any{}
		return decodeObject(decoder, `"tool_input"`, func(name string) error {
			var value any
			err := decoder.Decode(&value)
			c.Input[name] = value
			if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				return fmt.Errorf("%q holds a number that is too large", name)
			}
			return err
		})
	}
	err := decoder.Decode(target)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q must be a %s, not a JSON %s", key, mistyped.Type.Kind(), mistyped.Value)
	}
	return err
}

type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// decodeObject calls decodeValue after each key of an object.
func decodeObject(decoder *json.Decoder, what string, decodeValue func(key string) error) error {
	if token, err := decoder.Token(); err != nil {
		return err
	} else if token != json.Delim('{') {
		return fmt.Errorf("%s must be a JSON object", what)
	}
	seen := map[string]bool{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if seen[key] {
			return fmt.Errorf("%s has the key %q twice", what, key)
		}
		seen[key] = true
		if err := decodeValue(key); err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

// UnmarshalJSON is ParseCall.
func (c *Call) UnmarshalJSON(data []byte) (err error) {
	*c, err = ParseCall(data)
	return err
}

// MarshalJSON writes the shape that ParseCall reads, with Argument in its field of the input.
func (c Call) MarshalJSON() ([]byte, error) {
	input := map[string]any{}
	if tool, ok := agent.Lookup(c.Tool); ok && tool.Argument != "" && c.Argument != "" {
		input[tool.Argument] = c.Argument
	}
	maps.Copy(input, c.Input)
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // commands are full of & and >
	err := encoder.Encode(struct {
		Tool      string         `json:"tool_name"`
		Input     map[string]any `json:"tool_input"`
		Cwd       string         `json:"cwd,omitempty"`
		Mode      Mode           `json:"permission_mode,omitempty"`
		Sandboxed bool           `json:"sandboxed,omitempty"`
	}{c.Tool, input, c.Cwd, c.Mode, c.Sandboxed})
	return bytes.TrimSpace(data.Bytes()), err
}
