package program

import (
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
)

// Tool returns the one tool whose calls the entry applies to, or "" if there are several.
func (e *Entry) Tool() string {
	switch e.Space {
	case Commands, Verbatim, Runs, Meanings:
		return agent.Bash
	case PowerShell:
		return agent.PowerShell
	case Agents:
		return agent.Agent
	case Skills:
		return agent.Skill
	case Domains:
		return agent.WebFetch
	case Params:
		tool, _, _ := strings.Cut(e.Glob[0], fact.Boundary)
		return tool
	}
	return ""
}

// Line returns a shell line that the entry matches, with filler for each star.
// asWords says that entries for commands hold words without their quotes.
func (e *Entry) Line(asWords bool, filler string) string {
	text := strings.Join(e.Glob, filler)
	switch {
	case e.Space == Runs && asWords:
		glob := e.Glob[1 : len(e.Glob)-1] // a run is found anywhere in a line
		text = strings.Join(glob, filler)
		if !strings.HasPrefix(text, fact.Boundary) {
			text = filler + text
		}
		return strings.Join(strings.Fields(strings.ReplaceAll(text, fact.Boundary, " ")), " ")
	case e.Space != Commands || !asWords:
		return text
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		word = strings.ReplaceAll(word, fact.InnerSpace, " ")
		if display.NeedsQuotes(word) || word == "" && i < len(words)-1 {
			word = display.Quote(word)
		}
		words[i] = word
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Scalar gives the value of a parameter the JSON type that it reads as.
func Scalar(text string) any {
	if number, err := strconv.Atoi(text); err == nil && strconv.Itoa(number) == text {
		return float64(number)
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
