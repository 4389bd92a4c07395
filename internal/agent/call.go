package agent

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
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
	fields, err := decodeObject[json.RawMessage](data, "the call")
	if err != nil {
		return fact.Call{}, err
	}
	var call fact.Call
	err = cmp.Or(
		decodeField(fields, "tool_name", &call.Tool), decodeField(fields, "cwd", &call.Cwd),
		decodeField(fields, "permission_mode", &call.Mode), decodeField(fields, "sandboxed", &call.Sandboxed))
	if input := fields["tool_input"]; err == nil && input != nil {
		call.Input, err = decodeObject[any](input, `"tool_input"`)
	}
	switch {
	case err != nil:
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
	case len(data) <= maxCallValues:
		return nil
	}
	if values, _ := countValues(data); values > maxCallValues {
		return errors.New("the call is over the limit of 1,000,000 JSON values")
	}
	return nil
}

// countValues counts the commas and opening brackets outside strings, one of which comes before each inner value,
// and the members of the outermost object.
func countValues(data []byte) (values, members int) {
	inString, depth := false, 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case c == '\\':
			i++
		case inString:
		case c == '[' || c == '{':
			values, depth = values+1, depth+1
		case c == ']' || c == '}':
			depth--
		case c == ',':
			values++
		case c == ':' && depth == 1:
			members++
		}
	}
	return values, members
}

func decodeField(fields map[string]json.RawMessage, key string, target any) error {
	if fields[key] == nil {
		return nil
	}
	err := json.Unmarshal(fields[key], target)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q must be a %s, not a JSON %s", key, mistyped.Type.Kind(), mistyped.Value)
	}
	return err
}

// decodeObject reads a JSON object that has no key twice.
func decodeObject[Value any](data []byte, what string) (map[string]Value, error) {
	var object map[string]Value
	err := json.Unmarshal(data, &object)
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return nil, describeSyntax(syntax, what)
	}
	_, members := countValues(data)
	switch {
	case object == nil:
		return nil, fmt.Errorf("%s must be a JSON object", what)
	case err != nil:
		return nil, fmt.Errorf("%q holds a number that is too large", unreadableKey(data))
	case members != len(object):
		return nil, fmt.Errorf("%s has the key %q twice", what, repeatedKey(data))
	}
	return object, nil
}

func describeSyntax(syntax *json.SyntaxError, what string) error {
	switch message := syntax.Error(); {
	case strings.HasPrefix(message, "unexpected end"):
		return fmt.Errorf("%s's JSON is cut short", what)
	case strings.HasSuffix(message, "after top-level value"):
		return fmt.Errorf("there is text after %s", what)
	}
	return fmt.Errorf("%s is not JSON: %w", what, syntax)
}

// unreadableKey returns a key of a valid object whose value encoding/json has no type for.
func unreadableKey(object []byte) string {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(object, &fields) // any value can be raw
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if json.Unmarshal(fields[key], new(any)) != nil {
			return key
		}
	}
	return ""
}

// repeatedKey returns the first key that a valid object has twice.
func repeatedKey(object []byte) json.Token {
	decoder, seen := json.NewDecoder(bytes.NewReader(object)), map[json.Token]bool{}
	_, _ = decoder.Token() // it is the brace
	for {
		key, err := decoder.Token()
		if err != nil || seen[key] || decoder.Decode(&json.RawMessage{}) != nil {
			return key
		}
		seen[key] = true
	}
}

// MainArgument returns the command, path, URL or name of a built-in tool's call, wherever the call has it.
func MainArgument(c *fact.Call) string {
	tool, isBuiltIn := Lookup(c.Tool)
	if !isBuiltIn || c.Argument != "" {
		return c.Argument
	}
	value, _ := AsJSON(c.Input[tool.Argument]) // what is no string is no argument
	text, _ := value.(string)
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
	for name, value := range c.Input {
		shape.Input[name] = bytesAsText(value)
	}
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
	_, err := decodeObject[json.RawMessage](data, what)
	return err
}

// MarshalCall writes a call's CallJSON.
func MarshalCall(c *fact.Call) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // commands are full of & and >
	err := encoder.Encode(NewCallJSON(c))
	return bytes.TrimSpace(data.Bytes()), err
}
