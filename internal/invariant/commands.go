package invariant

import (
	"iter"
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// goal is what a pattern looks for in commands: words, an effect, a host or a path.
type goal interface {
	// escapes reports whether a command that it matches may be approved, where a grant lets any command run.
	escapes(g *grant) bool
	// inBranch adds the leads for the commands of a branch themselves, leaving aside what they run.
	inBranch(at *site)
	// unruled adds the leads for what needs no rule.
	unruled(u unruled)
	// samples yields commands that it may match, the plainest first.
	samples() iter.Seq[[]string]
	// alone returns each program that it may match by the name alone.
	alone() [][]string
	// sees returns the acts by which a command runs another that it can match.
	sees() fact.Acts
}

// site is one branch of a grant, or of a command that the grant's own runs.
type site struct {
	*grant
	*fact.Branch
	// before are the words of the commands around it.
	before []string
	// isHidden says that the approval is for another command.
	isHidden bool
}

// commands looks for the commands that the pattern matches.
func (p *prover) commands() {
	test := p.pattern.Test()
	switch {
	case test != nil && test.Words != nil:
		p.search(p.newWordsGoal(test.Readings(), nil))
	case test != nil && test.Effects != 0:
		for effect := fact.Effects(1); effect <= test.Effects; effect <<= 1 {
			if effect&test.Effects != 0 {
				p.search(&effectGoal{p, effect})
			}
		}
	case test != nil:
		for _, host := range test.Hosts {
			p.search(&hostGoal{p, host})
		}
	default:
		p.commandStrings()
	}
}

// search holds a goal against all that approves commands.
func (p *prover) search(goal goal) {
	payloads := p.payloadsOf(goal)
	p.try(lead{calls: p.loopholes(goal), detour: throughRunner})
	for _, u := range p.unruled() {
		p.unlessStopped(u.subject(), func() { goal.unruled(u) })
	}
	for _, g := range p.grants() {
		if p.isPlainlyBroken() {
			return
		}
		p.unlessStopped(g.subject(), func() { p.inGrant(goal, g, payloads) })
	}
}

func (p *prover) inGrant(goal goal, g *grant, payloads payloads) {
	if g.start == nil {
		p.inAnyCommand(goal, g)
		return
	}
	var visit func(at *site)
	visit = func(at *site) {
		s := at.subject(nil)
		if p.isKeptOut(at.limited(), s) {
			return
		}
		p.unlessStopped(s, func() {
			goal.inBranch(at)
			p.inWhatRuns(goal, at, payloads)
			for _, inner := range at.Inner {
				visit(&site{g, inner, slices.Concat(at.before, at.Before), at.isHidden || !at.IsTransparent})
			}
		})
	}
	for _, branch := range p.asItStands(goal, g, payloads) {
		visit(&site{grant: g, Branch: branch})
	}
}

func (p *prover) inAnyCommand(goal goal, g *grant) {
	if g.rule != nil && len(g.rule.Clauses) > 0 {
		p.try(g.lead("", contrived, inEachWrapper(g, goal.samples())))
	}
	if !goal.escapes(g.ofAnyCommand()) {
		return
	}
	p.doubt(g.lead("may let it in", direct, eachLine(g, goal.samples())))
	p.try(g.lead("", throughRunner, inEachWrapper(g, goal.samples())))
}

// limited returns the grant as it applies to a site. The effects of a script do not count against it.
func (at *site) limited() *grant {
	if at.IsScript {
		return at.ofAnyCommand()
	}
	return at.grant
}

// ofAnyCommand returns the grant as it applies where any command may run. With an interpreter, that may be a script.
func (g *grant) ofAnyCommand() *grant {
	if g.limit&fact.Executes == 0 {
		return g
	}
	unlimited := *g
	unlimited.limit, unlimited.needsSpec = fact.AllEffects, false
	return &unlimited
}

// subject describes the commands of a site that go one way, which may be nil.
func (at *site) subject(way *fact.Way) *subject {
	pattern := &fact.Pattern{Meaning: fact.Meaning{IsKnown: at.IsKnown, Path: at.Path}}
	if !at.Retracts {
		isImplied := func(option fact.Option) bool { return option.Implied } // further words may end that
		pattern.Options = slices.DeleteFunc(slices.Clone(at.Options), isImplied)
	}
	if at.narrow != nil && at.before == nil {
		pattern.Options = at.narrow.Options
	}
	s := &subject{tool: at.tool, isSandboxed: at.isSandboxed, pattern: pattern, isWrapper: at.IsTransparent}
	if at.IsKnown || !at.IsScript {
		s.words = at.Plain
	}
	if way != nil {
		s.sure = way.Sure
		if way.Option != "" {
			pattern.Options = append(slices.Clip(pattern.Options), fact.Option{Name: way.Option})
		}
	}
	sure, _ := at.Sure(&pattern.Meaning)
	s.sure |= sure
	return s
}

// ways yields the ways of a site that pass a test and that its grant may approve. With describe,
// the caller adds what else is known of the commands that it looks for.
func (p *prover) ways(at *site, passes func(*fact.Way) bool, describe func(*subject)) iter.Seq[*fact.Way] {
	return func(yield func(*fact.Way) bool) {
		for _, way := range at.Ways() {
			if !passes(&way) || !at.mayGo(&way) {
				continue
			}
			s := at.subject(&way)
			if describe != nil {
				describe(s)
			}
			if !p.isRuledOut(at.limited(), s) && !yield(&way) {
				return
			}
		}
	}
}

func (at *site) mayGo(way *fact.Way) bool {
	if at.isHidden {
		return true
	}
	lacksExactRule := way.Acts&fact.NeedsExactRule != 0 && !at.isExact && !at.takesExactForms()
	if lacksExactRule || at.isSkipped && way.Acts&fact.WritesPath != 0 {
		return false
	}
	// A rule that says which code runs takes no option that brings more.
	isNamed := func(option fact.Option) bool { return option.Name == way.Option }
	bringsCode := way.IsByOption && way.Sure&fact.Executes != 0
	return at.narrow == nil || !match.NamesCode(at.narrow) || !bringsCode ||
		slices.ContainsFunc(at.narrow.Options, isNamed)
}

// takesExactForms reports whether a rule with a star may approve what the specs leave to exact ones.
func (at *site) takesExactForms() bool {
	return at.tool == agent.PowerShell || at.isHosts && at.Path[0] != "find"
}

// inWhatRuns adds a lead for each way in which a command of a site runs any other.
func (p *prover) inWhatRuns(goal goal, at *site, payloads payloads) {
	if at.IsScript {
		return
	}
	for way := range p.ways(at, func(way *fact.Way) bool { return at.shows(way)&goal.sees() != 0 }, nil) {
		contents := func() [][]string { return payloads(at.tool) }
		if way.Acts&fact.RunsName != 0 {
			contents = goal.alone
		}
		if !goal.escapes(at.ofAnyCommand()) || way.Acts&fact.RunsName != 0 && len(contents()) == 0 {
			continue
		}
		how := throughRunner.by(way)
		if !at.IsKnown || way.Acts&(fact.RunsFile|fact.RunsName) != 0 {
			how = contrived
		}
		p.doubt(at.lead("lets "+at.name()+" run any command", how, func(yield func(fact.Call) bool) {
			at.callsGoing(way, contents()...)(yield)
		}))
	}
}

// shows returns the acts of a way by which deny rules see another command here, and the grant lets it run.
func (at *site) shows(way *fact.Way) fact.Acts {
	acts := way.Acts & fact.RunsHere
	takesCode := way.Effects&fact.Executes != 0 && slices.ContainsFunc(way.Words, hasHole)
	isOtherInput := way.Acts&fact.RunsInput != 0 && !takesCode
	switch {
	case isOtherInput || way.Acts&fact.RunsRemote != 0:
		return 0
	case at.tool == agent.PowerShell && at.Path[0] != "git":
		return acts & (fact.RunsWords | fact.RunsName)
	case at.tool == agent.PowerShell:
		return acts &^ fact.RunsInput
	case at.hosts != nil: // the hosts of a command that runs another are unknown
		return acts & (fact.RunsFile | fact.RunsInput)
	}
	return acts
}

// payloads returns a few commands that the pattern matches in a shell, and that no rule stops there.
type payloads func(tool string) [][]string

func (p *prover) payloadsOf(goal goal) payloads {
	byTool := map[string][][]string{}
	return func(tool string) [][]string {
		if _, isKnown := byTool[tool]; !isKnown {
			byTool[tool] = p.findPayloads(goal, tool)
		}
		return byTool[tool]
	}
}

func (p *prover) findPayloads(goal goal, tool string) (found [][]string) {
	const most, mostTried = 8, 4000
	tried := 0
	for words := range goal.samples() {
		call := fact.Call{Tool: tool, Argument: script(words)}
		rule := p.decide(&call).Reason.Rule
		// PowerShell's rules on text do not see what another command runs.
		isStopped := rule != nil && rule.Behavior != program.Allow && (tool != agent.PowerShell || rule.Test() != nil)
		if !isStopped && p.fit(&call) == match.Fits {
			found = append(found, words)
		}
		tried++
		if len(found) == most || tried == mostTried {
			break
		}
	}
	return found
}
