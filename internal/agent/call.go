package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"unicode/utf8"

	"github.com/permc/permc/internal/fact"
)

// MaxCallSize is the most bytes of JSON that one call may take.
const MaxCallSize = 64 << 20

// maxCallValues bounds memory: three bytes of JSON can take a hundred when decoded.
const maxCallValues = 1_000_000

// ParseCall reads a call in the shape of a hook's input. A key that is given twice is an error,
// because the tool might take the other value.
func ParseCall(data []byte) (fact.Call, error) {
	if err := checkLimits(data); err != nil {
		return fact.Call{}, err
	}
	var call fact.Call
	decoder := json.NewDecoder(bytes.NewReader(data))
	err := decodeObject(decoder, "the call", func(key string) error { return decodeField(decoder, key, &call) })
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the call's JSON is cut short")
	case isSyntax:
		err = fmt.Errorf("the call is not JSON: %w", syntax)
	case err != nil:
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		err = errors.New("there is text after the call")
	case call.Tool == "":
		err = errors.New(`the call has no "tool_name"`)
	case call.Input == nil:
		err = errors.New(`the call has no "tool_input"`)
	default:
		return call, nil
	}
	return fact.Call{}, err
}

func checkLimits(data []byte) error {
	switch {
	case len(data) > MaxCallSize:
		return errors.New("the call is over the limit of 64 MiB")
	case !utf8.Valid(data):
		return errors.New("the call holds a byte that is not UTF-8: save it as UTF-8")
	case len(data) > maxCallValues && countValues(data) > maxCallValues:
		return errors.New("the call is over the limit of 1,000,000 JSON values")
	}
	return nil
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

func decodeField(decoder *json.Decoder, key string, c *fact.Call) error {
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

// MainArgument returns the command, path, URL or name of a built-in tool's call, wherever the call has it.
func MainArgument(c *fact.Call) string {
	tool, isBuiltIn := Lookup(c.Tool)
	if !isBuiltIn || c.Argument != "" {
		return c.Argument
	}
	var text string
	data, _ := json.Marshal(c.Input[tool.Argument]) // it may be a pointer, or JSON already
	_ = json.Unmarshal(data, &text)                 // what is no string is no argument
	return text
}

// CallJSON is the shape of a call that ParseCall reads, with the calls that it declares.
type CallJSON struct {
	Tool      string         `json:"tool_name"`
	Input     map[string]any `json:"tool_input"`
	Cwd       string         `json:"cwd,omitempty"`
	Mode      string         `json:"permission_mode,omitempty"`
	Sandboxed bool           `json:"sandboxed,omitempty"`
	Declared  []CallJSON     `json:"declared,omitempty"`
	ID        string         `json:"call_id,omitempty"`
}

// NewCallJSON puts the argument in its field of the input.
func NewCallJSON(c *fact.Call) CallJSON {
	shape := CallJSON{Tool: c.Tool, Input: map[string]any{}, Cwd: c.Cwd, Mode: c.Mode, Sandboxed: c.Sandboxed}
	shape.ID = c.ID
	if tool, ok := Lookup(c.Tool); ok && tool.Argument != "" && c.Argument != "" {
		shape.Input[tool.Argument] = c.Argument
	}
	maps.Copy(shape.Input, c.Input)
	for i := range c.Declared {
		if c.Declared[i].Tool != c.Tool { // UnmarshalCall adds that
			shape.Declared = append(shape.Declared, NewCallJSON(&c.Declared[i]))
		}
	}
	return shape
}

// UnmarshalCall is ParseCall that also reads the id and the declared calls. It adds the tool's own name to
// those, so that they can stop the call, but no input can declare itself harmless.
func UnmarshalCall(data []byte) (fact.Call, error) {
	call, err := ParseCall(data)
	if err != nil {
		return call, err
	}
	var further CallJSON
	_ = json.Unmarshal(data, &further) // ParseCall ignores these keys, so one of another type is no fault
	call.ID = further.ID
	if _, isBuiltIn := Lookup(call.Tool); isBuiltIn || len(further.Declared) == 0 {
		return call, nil
	}
	for _, part := range further.Declared {
		call.Declared = append(call.Declared, fact.Call{
			Tool: part.Tool, Input: part.Input, Cwd: part.Cwd, Mode: part.Mode, Sandboxed: part.Sandboxed,
		})
	}
	call.Declared = append(call.Declared, fact.Call{Tool: call.Tool, Input: call.Input})
	return call, nil
}

// CheckKeys returns an error unless the data is a JSON object that has no key twice.
func CheckKeys(data []byte, what string) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	return decodeObject(decoder, what, func(string) error { return decoder.Decode(&ignored{}) })
}

// MarshalCall writes a call's CallJSON.
func MarshalCall(c *fact.Call) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // commands are full of & and >
	err := encoder.Encode(NewCallJSON(c))
	return bytes.TrimSpace(data.Bytes()), err
}
