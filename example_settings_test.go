package permc_test

import (
	"fmt"
	"log"

	"github.com/permc/permc"
)

func ExampleLint() {
	data := []byte(`{"permissions": {"allow": ["Bash(git push origin *)"], "deny": ["Bash(git push *)"]}}`)
	diagnostics, err := permc.Lint(permc.Options{}, permc.Settings{Path: "settings.json", Data: data})
	if err != nil {
		log.Fatal(err)
	}
	for _, diagnostic := range diagnostics {
		if len(diagnostic.Related) > 0 {
			fmt.Println(diagnostic.Rule, "loses to", diagnostic.Related[0].Text)
		}
	}
	// Output: Bash(git push origin *) loses to Bash(git push *)
}

func ExampleDiff() {
	allowing := func(rule string) permc.Revision {
		return permc.Revision{Settings: []permc.Settings{{Data: fmt.Appendf(nil, `{"permissions": {"allow": [%q]}}`, rule)}}}
	}
	difference, err := permc.Diff(permc.Options{}, allowing("Bash(npm test)"), allowing("Bash(npm publish)"))
	if err != nil {
		log.Fatal(err)
	}
	change := difference.Changes[0]
	fmt.Printf("%s: %s\n", difference.Result, change.Cause.Text)
	fmt.Printf("%s: %s goes from %s to %s\n", change.Risk, change.Call.Argument, change.Old.Verdict, change.New.Verdict)
	// Output:
	// widened: allow Bash(npm test) becomes Bash(npm publish)
	// publishes: npm publish goes from ask to allow
}
