package display

import (
	"encoding/json"
	"regexp"
	"strconv"
	"sync"
)

var jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })

// MaskJSON is Mask for a line of JSON source, where an escape could hide a credential's name.
func MaskJSON(line string) (masked string, found bool) {
	masked = jsonString().ReplaceAllStringFunc(line, func(source string) string {
		var text string
		if json.Unmarshal([]byte(source), &text) == nil {
			if text, found := Mask(text); found {
				return strconv.Quote(text)
			}
		}
		return source
	})
	masked, _ = Mask(masked)
	return masked, masked != line
}
