package history

import (
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
)

// need is one cause of a prompt, with the ways to remove it.
type need struct {
	// Kind names the cause in the form of a host rule, and Subject is the part of the call.
	Kind, Subject string
	// Rule would remove it, as the destination writes that. If there is none, Withheld says why.
	Rule, Withheld string
	// Pack is the line that takes in a pack which would remove it, if there is one.
	Pack string
}

// Learner finds the allow rules that would have saved the most prompts. It must be closed.
type Learner struct {
	policy      *permc.Policy
	destination *Destination
	// withPacks is the policy with all the packs, if the destination can use them.
	withPacks      *permc.Policy
	calls, prompts int
	// offers counts the prompts that each rule or pack bears on. kinds has the kinds of cause behind each rule.
	offers causes
	kinds  map[need]bool
	// refused has the needs of the calls that somebody said no to. Only those for paths keep their subject.
	refused map[need]bool
	spool   *spool
}

// NewLearner returns a Learner of a policy's prompts.
func NewLearner(policy *permc.Policy, destination *Destination) (*Learner, error) {
	l := &Learner{
		policy: policy, destination: destination,
		offers: causes{}, kinds: map[need]bool{}, refused: map[need]bool{},
	}
	var err error
	if destination.RulesFile != "" {
		l.withPacks, err = destination.with(allowingPacks(), policy.Profile())
	}
	if err == nil {
		l.spool, err = newSpool()
	}
	return l, err
}

// allowingPacks returns a line for each pack that has allow rules.
func allowingPacks() []string {
	var lines []string
	for _, pack := range permc.Packs() {
		if strings.Contains(pack.Text, "\n"+allowKeyword) {
			lines = append(lines, useKeyword+pack.Name)
		}
	}
	return lines
}

// Close removes the Learner's temporary file.
func (l *Learner) Close() { l.spool.close() }

// Add learns from one call.
func (l *Learner) Add(event Event) error {
	decision := l.policy.Decide(event.call(l.policy))
	if decision.Err != nil {
		return &BadCall{decision.Err}
	}
	l.calls++
	calls := event.needed()
	if event.Refused {
		for _, call := range calls {
			l.noteRefusal(call)
		}
	}
	if decision.Verdict != permc.Ask {
		return nil
	}
	l.prompts++
	var needs []need
	for _, call := range calls {
		for _, n := range l.needsOf(call) {
			// It is one prompt, however many files or URLs share the cause.
			isSame := func(other need) bool { return other.Kind == n.Kind && other.Rule == n.Rule }
			if !slices.ContainsFunc(needs, isSame) {
				needs = append(needs, n)
			}
		}
	}
	l.tally(needs)
	isHopeless := func(n need) bool { return n.Rule == "" && n.Pack == "" }
	if decision.Forced || slices.ContainsFunc(needs, isHopeless) {
		calls = nil
	}
	return l.spool.add(prompt{calls, needs})
}

// tally counts one prompt for each rule and pack among its needs.
func (l *Learner) tally(needs []need) {
	counted := []string{""}
	for _, n := range needs {
		l.kinds[need{Kind: n.Kind, Rule: n.Rule}] = true
		for _, offer := range []string{n.Rule, n.Pack} {
			if !slices.Contains(counted, offer) {
				counted = append(counted, offer)
				l.offers.add(permc.Generalization{Rule: offer, Subject: n.Subject})
			}
		}
	}
}

func (l *Learner) needsOf(call permc.Call) []need {
	var needs []need
	for _, general := range generalize(l.policy, call) {
		n := need{Kind: general.Rule, Subject: general.Subject}
		n.Rule, n.Withheld = l.destination.ruleFor(general)
		needs = append(needs, n)
	}
	if l.withPacks == nil || !slices.ContainsFunc(needs, isCommand) {
		return needs
	}
	for _, part := range l.withPacks.Explain(call).Parts {
		pack, isPack := strings.CutPrefix(part.Reason.Rule.File, program.PackPrefix)
		at := slices.IndexFunc(needs, func(n need) bool { return n.Subject == part.Text })
		if isPack && part.Verdict == permc.Allow && at >= 0 {
			needs[at].Pack = useKeyword + pack
		}
	}
	return needs
}

func isCommand(n need) bool {
	return strings.HasPrefix(n.Kind, "Bash(") || strings.HasPrefix(n.Kind, "PowerShell(")
}

// noteRefusal notes all that the call needs: nothing says which part was objected to.
func (l *Learner) noteRefusal(call permc.Call) {
	call.Mode = permc.ModeDefault // the call's own mode may not look at allow rules
	for _, n := range l.needsOf(call) {
		if pathTool(n.Kind) == "" {
			n.Subject = ""
		}
		l.refused[n] = true
	}
}

// pathTool returns Read or Edit for a kind of cause that is about paths, or else "".
func pathTool(kind string) string {
	tool, _, _ := strings.Cut(kind, "(")
	if tool != "Read" && tool != "Edit" {
		return ""
	}
	return tool
}
