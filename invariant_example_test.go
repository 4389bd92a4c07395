package permc_test

import (
	"fmt"
	"log"

	"github.com/permc/permc"
)

// An invariant is about all calls, so it finds the spelling that a deny rule on text has missed.
func ExamplePolicy_NeverAllows() {
	policy, err := permc.Compile(permc.Options{Trusted: true}, permc.Settings{Data: []byte(`{"permissions": {
		"allow": ["Bash(git push *)"],
		"deny": ["Bash(git push *--force*)", "Bash(npm publish *)"]
	}}`)})
	if err != nil {
		log.Fatal(err)
	}
	for _, pattern := range []string{"run npm publish", "run git push --force"} {
		proof, err := policy.NeverAllows(pattern, permc.ModeDefault)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("never allow %s: %s\n", pattern, proof.Result)
		if proof.Call != nil {
			fmt.Println("it allows", proof.Call.Argument)
		}
	}
	// Output:
	// never allow run npm publish: holds
	// never allow run git push --force: broken
	// it allows git push -f
}
