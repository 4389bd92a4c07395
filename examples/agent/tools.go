package main

import (
	"encoding/json"
	"errors"

	"github.com/permc/permc"
)

// tools tells permc what each of the agent's tools amounts to.
var tools = []permc.Tool{
	{Name: "run_shell", Declare: func(call permc.Call) ([]permc.Call, error) {
		input, err := inputOf(call)
		return []permc.Call{{Tool: "Bash", Argument: input.Line}}, err
	}},
	{Name: "run_program", Declare: func(call permc.Call) ([]permc.Call, error) {
		input, err := inputOf(call)
		return []permc.Call{permc.Command(input.Argv...)}, err
	}},
	{Name: "apply_patch", Declare: func(call permc.Call) ([]permc.Call, error) {
		input, err := inputOf(call)
		if err == nil && len(input.Files) == 0 {
			err = errors.New("the patch has no files")
		}
		var edits []permc.Call
		for _, file := range input.Files {
			edits = append(edits, permc.Call{Tool: "Edit", Argument: file.Path})
		}
		return edits, err
	}},
}

// input holds the arguments of any of the tools.
type input struct {
	Line  string   `json:"line"`
	Argv  []string `json:"argv"`
	Files []change `json:"files"`
}

type change struct {
	Path string `json:"path"`
	Diff string `json:"diff"`
}

// inputOf reads a call's arguments. The tool must read them the same way, or permc would judge another call.
func inputOf(call permc.Call) (input, error) {
	var arguments input
	data, err := json.Marshal(call.Input)
	if err == nil {
		err = json.Unmarshal(data, &arguments)
	}
	return arguments, err
}

// These make the calls that a model would send.

func shell(line string) permc.Call {
	return permc.Call{Tool: "run_shell", Input: map[string]any{"line": line}}
}

func program(argv ...string) permc.Call {
	return permc.Call{Tool: "run_program", Input: map[string]any{"argv": argv}}
}

func patch(paths ...string) permc.Call {
	var files []change
	for _, path := range paths {
		files = append(files, change{Path: path, Diff: "+// reviewed\n"})
	}
	return permc.Call{Tool: "apply_patch", Input: map[string]any{"files": files}}
}
