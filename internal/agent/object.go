package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Object is a JSON object, as encoding/json decodes one.
type Object map[string]any

// Has reports whether a key is there.
func (o Object) Has(key string) bool {
	_, found := o[key]
	return found
}

// Text returns a key's string, or "".
func (o Object) Text(key string) string {
	text, _ := o[key].(string)
	return text
}

// Object returns a key's object, or nil.
func (o Object) Object(key string) Object {
	object, _ := o[key].(map[string]any)
	return object
}

// ParseObject reads an agent's event, within the limits of a call. An agent writes it from the
// values that it will use, so unlike a call it cannot hold a key twice.
func ParseObject(data []byte) (Object, error) {
	if err := checkLimits(data); err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return nil, errors.New("the event is not a JSON object")
	}
	var object Object
	if err := json.Unmarshal(data, &object); err != nil {
		return nil, fmt.Errorf("the event is not JSON: %w", err)
	}
	return object, nil
}
