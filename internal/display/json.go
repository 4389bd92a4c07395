package display

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"
)

// pathKeys hold the names of files, which programs open. A long one can look like a token.
var pathKeys = []string{"file", "uri", "cwd", "project"}

// JSON encodes a value as one line, masked and escaped.
func JSON(value any) ([]byte, error) {
	data, err := encode(value)
	if err != nil {
		return nil, err
	}
	return escapeJSON(maskJSON(data)), nil
}

// WholeJSON is JSON without the masking, for a private record that must replay.
func WholeJSON(value any) ([]byte, error) {
	data, err := encode(value)
	return escapeJSON(data), err
}

func encode(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // commands are full of & and >
	err := encoder.Encode(value)
	return data.Bytes(), err
}

// maskJSON masks each string of compact JSON.
func maskJSON(data []byte) []byte {
	if !MayHold(string(data)) {
		return data
	}
	masked := make([]byte, 0, len(data))
	lastText := ""
	for {
		between, literal, rest := nextString(data)
		masked = append(masked, between...)
		if literal == nil {
			return masked
		}
		key := ""
		if string(between) == ":" {
			key = lastText
		}
		lastText = string(literal[1 : len(literal)-1])
		if strings.Contains(lastText, `\`) {
			_ = json.Unmarshal(literal, &lastText) // encoding/json wrote it
		}
		if !slices.Contains(pathKeys, key) {
			literal = maskLiteral(key, lastText, literal)
		}
		masked = append(masked, literal...)
		data = rest
	}
}

// maskLiteral returns the JSON of a field's text, masked.
func maskLiteral(key, text string, literal []byte) []byte {
	shown, found := MaskField(key, text)
	if !found {
		return literal
	}
	literal, _ = encode(shown) // any string can be encoded
	return bytes.TrimSpace(literal)
}

// nextString cuts valid JSON around its first string. The literal is nil if there is none.
func nextString(data []byte) (before, literal, after []byte) {
	start := bytes.IndexByte(data, '"')
	if start < 0 {
		return data, nil, nil
	}
	end := start + 1
	for ; data[end] != '"'; end++ {
		if data[end] == '\\' {
			end++
		}
	}
	return data[:start], data[start : end+1], data[end+1:]
}

// escapeJSON escapes what encoding/json leaves raw: DEL, C1 controls and invisible characters.
func escapeJSON(data []byte) []byte {
	isHidden := func(r rune) bool { return r > '~' && !unicode.IsGraphic(r) }
	if !bytes.ContainsFunc(data, isHidden) {
		return data
	}
	var escaped bytes.Buffer
	for _, r := range string(data) {
		if !isHidden(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.Bytes()
}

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
