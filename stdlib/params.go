package stdlib

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/permc/permc/internal/builtin"
	"github.com/permc/permc/internal/fact"
)

// addParams adds an atom for each scalar of the input that a rule could name. The tool is nil if it is not built in.
func addParams(out *fact.Set, toolName string, tool *builtin.Tool, call *fact.Call, argument string) {
	add := func(name, value string) {
		if tool == nil || slices.Contains(tool.Params, name) {
			out.Add(fact.Param, name, 0)
			out.Spell(toolName+fact.Boundary+name+fact.Boundary+value, fact.Restrict)
		}
	}
	if argument != "" {
		add(tool.Argument, argument)
	}
	if len(call.Input) == 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(call.Input)) {
		switch value := call.Input[name].(type) {
		case nil, map[string]any, []any:
		case string:
			add(name, value)
		case float64:
			add(name, strconv.FormatFloat(value, 'f', -1, 64))
		default:
			add(name, fmt.Sprint(value))
		}
	}
}
