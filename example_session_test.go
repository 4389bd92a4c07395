package permc_test

import (
	"context"
	"fmt"
	"log"

	"github.com/permc/permc"
)

// A small agent loop, with prompts, "always allow" and a change of mode.
func ExampleSession() {
	policy, err := permc.Compile(permc.Options{Project: "/src/shop"},
		permc.Settings{Data: []byte(`{"permissions": {"deny": ["Bash(git push *)"]}}`)})
	if err != nil {
		log.Fatal(err)
	}
	replies := []string{"always", "no"} // a real agent reads these from its user
	session, err := permc.NewSession(policy, permc.SessionOptions{
		Prompter: func(_ context.Context, prompt permc.Prompt) (permc.Answer, error) {
			reply := replies[0]
			replies = replies[1:]
			fmt.Printf("  may %s use %s? %s\n", prompt.Call.Tool, prompt.Call.Argument, reply)
			if reply == "always" {
				return permc.Answer{Allow: true, Updates: prompt.Suggestions}, nil
			}
			return permc.Answer{Allow: reply == "yes"}, nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	run := func(calls ...permc.Call) {
		for _, call := range calls {
			// An agent runs the tool on Allow, and else gives decision.Reason to the model.
			decision := session.Decide(context.Background(), call)
			fmt.Printf("%s: %s (%s)\n", call.Argument, decision.Verdict, decision.Reason.Kind)
		}
	}

	test, edit := permc.Call{Tool: "Bash", Argument: "make test"}, permc.Call{Tool: "Edit", Argument: "main.go"}
	run(test, test, edit)
	fmt.Println("mode:", session.CycleMode())
	run(edit, permc.Call{Tool: "Bash", Argument: "git push origin"})
	// Output:
	//   may Bash use make test? always
	// make test: allow (user)
	// make test: allow (rule)
	//   may Edit use main.go? no
	// main.go: deny (user)
	// mode: acceptEdits
	// main.go: allow (mode)
	// git push origin: deny (rule)
}
