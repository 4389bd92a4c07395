package agent

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/permc/permc/internal/fact"
)

// Field returns a field of a call's input as it would come from JSON, but that a number may be a
// json.Number. An embedder can put any Go value there, such as a pointer or a json.RawMessage.
func Field(call *fact.Call, name string) (any, error) {
	value, err := AsJSON(call.Input[name])
	if err != nil {
		return nil, fmt.Errorf("%q of %s cannot be read as JSON: %w", name, call.Tool, err)
	}
	return value, nil
}

// AsJSON is Field for a value at hand.
func AsJSON(value any) (any, error) {
	switch value := bytesAsText(value).(type) {
	case nil, bool, float64, string, map[string]any, []any:
		return value, nil
	}
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a float64 would round a long ID
	var decoded any
	err = decoder.Decode(&decoded)
	return decoded, err
}

// bytesAsText keeps JSON from making base64 of bytes: no rule is written for that. It leaves other values alone.
func bytesAsText(value any) any {
	switch value := value.(type) {
	case []byte:
		return string(value)
	case *[]byte:
		if value != nil {
			return string(*value)
		}
	}
	return value
}
