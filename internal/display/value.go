package display

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// MaskValue returns a copy of a tool's input, or of a value in one, with Placeholder for each credential.
// A value of a type that encoding/json does not give is taken as its JSON.
func MaskValue(value any) any { return maskNamed("", value) }

// maskNamed is given the name that the value stands under, which may say that it is a credential.
func maskNamed(name string, value any) any {
	switch value := value.(type) {
	case nil, bool:
		return value
	case float64, json.Number:
		if _, isSecret := MaskField(name, fmt.Sprint(value)); isSecret {
			return Placeholder
		}
		return value
	case string:
		masked, _ := MaskField(name, value)
		header, _ := Mask(name + ": " + masked) // such as Cookie
		if rest, isWhole := strings.CutPrefix(header, name+": "); isWhole {
			return rest
		}
		return masked
	case []any:
		return maskList(name, value)
	case map[string]any:
		return maskObject(value)
	}
	data, err := json.Marshal(value)
	var decoded any
	if err != nil || json.Unmarshal(data, &decoded) != nil {
		return Placeholder // what cannot be read may hold anything
	}
	return maskNamed(name, decoded)
}

// maskList also knows an argument vector, as in ["--password", "…"].
func maskList(name string, items []any) []any {
	masked := make([]any, len(items))
	option := ""
	for i, item := range items {
		masked[i] = maskNamed(cmp.Or(option, name), item)
		option, _ = item.(string)
		if !strings.HasPrefix(option, "-") {
			option = ""
		}
	}
	return masked
}

// maskObject also knows a pair, as in {"name": "API_KEY", "value": "…"}.
func maskObject(object map[string]any) map[string]any {
	masked := make(map[string]any, len(object))
	for key, value := range object {
		name := key
		if key == "value" {
			name = cmp.Or(asText(object["name"]), asText(object["key"]))
		}
		masked[key] = maskNamed(name, value)
	}
	return masked
}

func asText(value any) string {
	text, _ := value.(string)
	return text
}
