package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"path/filepath"

	"github.com/permc/permc"
)

// settingsDir takes the place of .claude, in the home directory and in the project.
const settingsDir = ".acme"

type agent struct {
	name    string
	session *permc.Session
}

func newAgent(home string, audit io.Writer) (*agent, error) {
	policy, err := permc.Load(permc.Options{
		Home: home, Project: filepath.Join(home, "shop"), Trusted: true, SettingsDir: settingsDir, Tools: tools,
	})
	if err != nil {
		return nil, err
	}
	session, err := permc.NewSession(policy, permc.SessionOptions{
		Agent: "acme", ID: "main", AuditLog: audit, Prompter: askUser, OnError: func(err error) { log.Print(err) },
	})
	return &agent{"main", session}, err
}

// askUser stands in for a user who always says "always allow".
func askUser(_ context.Context, prompt permc.Prompt) (permc.Answer, error) {
	fmt.Println("prompt:", prompt.Text)
	for _, update := range prompt.Suggestions {
		fmt.Println("  always allow", update.Rules, "in", update.Destination)
	}
	return permc.Answer{Allow: true, Updates: prompt.Suggestions}, nil
}

func (a *agent) subagent(name string, limits permc.Limits) (*agent, error) {
	session, err := a.session.Subagent(limits, permc.SessionOptions{ID: name})
	return &agent{name, session}, err
}

// use makes one call, and waits for the user if it must.
func (a *agent) use(ctx context.Context, call permc.Call) {
	a.finish(call, a.session.Decide(ctx, call))
}

// finish is where a real agent runs the tool, or gives the reason to its model.
func (a *agent) finish(call permc.Call, decision permc.Decision) {
	if decision.Verdict == permc.Allow {
		fmt.Printf("%s runs %s\n", a.name, call.Tool)
		return
	}
	// The model would get decision.Reason.String(), which also has the path or the command.
	fmt.Printf("%s may not use %s: %s\n", a.name, call.Tool, cmp.Or(decision.Reason.Rule.Text, decision.Reason.Detail))
}

// paused is what a framework keeps while a prompt is open.
type paused struct {
	Session json.RawMessage
	Call    permc.Call
}

// pause stops at a call's prompt, and returns all that is needed to go on.
func (a *agent) pause(ctx context.Context, call permc.Call) ([]byte, error) {
	_, prompt := a.session.Submit(ctx, call)
	if prompt == nil {
		return nil, errors.New("the call needs no prompt")
	}
	fmt.Println("paused:", prompt.Text)
	snapshot, err := a.session.Snapshot()
	if err != nil {
		return nil, err
	}
	return json.Marshal(paused{snapshot, call})
}

func (a *agent) resume(ctx context.Context, saved []byte, answer permc.Answer) error {
	var state paused
	if err := json.Unmarshal(saved, &state); err != nil {
		return err
	}
	if err := a.session.Restore(state.Session); err != nil {
		return err
	}
	a.finish(state.Call, a.session.Answer(ctx, state.Call, answer))
	return nil
}
