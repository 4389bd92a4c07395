package permc_test

import (
	_ "embed"
	"fmt"
	"log"

	"github.com/permc/permc"
)

// This file was written by permc compile.
//
//go:embed testdata/artifact/v1.permc
var embeddedPolicy []byte

// A program can carry its policy in its own binary, and then reads no settings.
func ExampleLoadArtifact() {
	policy, err := permc.LoadArtifact(permc.Options{}, embeddedPolicy)
	if err != nil {
		log.Fatal(err)
	}
	decision := policy.Decide(permc.Call{Tool: "Bash", Argument: "npm test && git push --force"})
	rule := decision.Reason.Rule
	fmt.Printf("%s by %s at %s:%d\n", decision.Verdict, rule.Text, rule.File, rule.Line)
	// Output: deny by Bash(git push --force *) at v1.json:7
}
