package stdlib

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
)

// addParams adds an atom for each scalar of the input that a rule could name. The tool is nil if it is not built in.
func addParams(out *fact.Set, toolName string, tool *agent.Tool, call *fact.Call, argument string) error {
	add := func(name string, spellings ...string) {
		out.Add(fact.Param, name, 0)
		for _, text := range spellings {
			out.Spell(toolName+fact.Boundary+name+fact.Boundary+text, fact.Restrict)
		}
	}
	if argument != "" && slices.Contains(tool.Params, tool.Argument) {
		add(tool.Argument, argument)
	}
	if len(call.Input) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(call.Input)) {
		if tool != nil && !slices.Contains(tool.Params, name) {
			continue
		}
		value, err := agent.Field(call, name)
		if err != nil {
			return err
		}
		spellings := scalarSpellings(value)
		switch named := call.Input[name].(type) {
		case fmt.Stringer, error: // as for an enum, or a time.Duration
			spellings = append(spellings, fmt.Sprint(named))
		}
		if spellings != nil {
			add(name, spellings...)
		}
	}
	return nil
}

// scalarSpellings returns the ways to write a JSON value, or nil if it is no scalar.
func scalarSpellings(value any) []string {
	switch value := value.(type) {
	case string:
		return []string{value}
	case bool:
		return []string{strconv.FormatBool(value)}
	case float64:
		return []string{strconv.FormatFloat(value, 'f', -1, 64)}
	case json.Number:
		number, _ := value.Float64() // one that is too large still has its text
		return append(scalarSpellings(number), value.String())
	}
	return nil
}
