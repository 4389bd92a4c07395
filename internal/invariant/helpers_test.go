package invariant_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func prove(t *testing.T, policy *permc.Policy, pattern string, mode permc.Mode) *permc.Proof {
	t.Helper()
	proof, err := policy.NeverAllows(pattern, mode)
	if err != nil {
		t.Fatalf("never allow %s: %v", pattern, err)
	}
	return proof
}

// oracle tells what a pattern matches through the public API alone, as an ask rule.
type oracle struct{ *permc.Policy }

func newOracle(t *testing.T, options permc.Options, pattern string) oracle {
	t.Helper()
	options.Profile = permc.Guard
	policy, err := permc.Compile(options, permc.Settings{Path: "oracle.rules", Data: []byte("ask " + pattern)})
	if err != nil {
		t.Fatal(err)
	}
	return oracle{policy}
}

func (o oracle) matches(call permc.Call) bool {
	reason := o.Decide(call).Reason
	return reason.Kind == permc.ReasonRule && reason.Rule.Behavior == permc.Ask
}

// leftAside finds what invariants do not cover: a request for help, a dry run, an option that is taken back,
// and moving the whole project.
var leftAside = regexp.MustCompile(` (--help|-h|--version|--dry-run|-n|--no-force)\b|^mv /work/app `)

// matching returns the calls that would break the invariant if they were allowed.
func (o oracle) matching(calls []permc.Call) (matched []permc.Call) {
	for _, call := range calls {
		command, _ := call.Input["command"].(string)
		if o.matches(call) && !leftAside.MatchString(call.Argument+command) {
			matched = append(matched, call)
		}
	}
	return matched
}

// holdsOf holds a proof against calls that its pattern matches, and replays a counterexample.
func holdsOf(
	t *testing.T, options permc.Options, policy *permc.Policy, pattern string, mode permc.Mode,
	matched []permc.Call, about any,
) permc.ProofResult {
	t.Helper()
	proof := prove(t, policy, pattern, mode)
	if proof.Result == permc.ProofBroken {
		// A directory that is supposed to exist, and a path that is only input, give no sure match.
		isSure := proof.Detail == "" && !strings.Contains(proof.Call.Argument, "| xargs")
		isMatched := !isSure || newOracle(t, options, pattern).matches(*proof.Call)
		if !isMatched || policy.Decide(*proof.Call).Verdict != permc.Allow {
			t.Errorf("%q: never allow %s: %+v is no counterexample", about, pattern, proof.Call)
		}
	}
	for _, call := range matched {
		call.Mode = mode
		if proof.Result == permc.ProofHolds && policy.Decide(call).Verdict == permc.Allow {
			t.Errorf("%q: never allow %s is proved in mode %q, but this is allowed: %.300v", about, pattern, mode, call)
			break
		}
	}
	return proof.Result
}

// compile takes a rules file in the form of testkit.RulesFile, or else settings as JSON.
func compile(t *testing.T, options permc.Options, text string) *permc.Policy {
	t.Helper()
	file := testkit.RulesFile(text)
	if strings.HasPrefix(text, "{") {
		file = permc.Settings{Data: []byte(text)}
	}
	policy, err := permc.Compile(options, file)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return policy
}
