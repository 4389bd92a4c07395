package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/cel"
	"github.com/cedar-policy/cedar-go"
	"github.com/expr-lang/expr"
	exprvm "github.com/expr-lang/expr/vm"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
)

// A peer prepares for some prefix rules.
type peer struct {
	name    string
	target  float64 // how many times as fast permc should be on plain commands
	prepare func(rules prefixes) decider
}

// prefixes are rules, each with a final space that makes it one test of a prefix.
type prefixes struct{ deny, allow []string }

// decider builds a peer's input for a command, and returns the function that decides it.
type decider func(command string) func() permc.Verdict

var peers = []peer{
	{"cedar-go", 100, prepareCedar}, {"OPA", 100, prepareOPA}, {"cel-go", 100, prepareCEL}, {"expr", 50, prepareExpr},
	{"a linear scan", 5, prepareScan},
}

func generatedPrefixes(size int) (rules prefixes) {
	for n := range size {
		if denies(n) {
			rules.deny = append(rules.deny, prefix(n)+" ")
		} else {
			rules.allow = append(rules.allow, prefix(n)+" ")
		}
	}
	return rules
}

// prefixesOf keeps what a peer can say of a settings file: each Bash rule up to its first star.
func prefixesOf(settings permc.Settings) (rules prefixes) {
	for _, rule := range must(permc.Compile(inMemory(), settings)).Rules() {
		content, isBash := strings.CutPrefix(rule.Text, "Bash(")
		start, _, _ := strings.Cut(strings.TrimSuffix(content, ")"), "*")
		start = strings.TrimRight(start, ": ")
		switch {
		case !isBash || start == "":
		case rule.Behavior == permc.Allow:
			rules.allow = append(rules.allow, start+" ")
		default:
			rules.deny = append(rules.deny, start+" ")
		}
	}
	return rules
}

func prepareScan(rules prefixes) decider {
	return func(command string) func() permc.Verdict {
		matches := func(start string) bool { return strings.HasPrefix(command, start) }
		return func() permc.Verdict {
			switch {
			case slices.ContainsFunc(rules.deny, matches):
				return permc.Deny
			case slices.ContainsFunc(rules.allow, matches):
				return permc.Allow
			}
			return permc.Ask
		}
	}
}

func cedarSource(rules prefixes) []byte {
	var source []byte
	for i, start := range slices.Concat(rules.deny, rules.allow) {
		effect := "permit"
		if i < len(rules.deny) {
			effect = "forbid"
		}
		source = fmt.Appendf(source, "%s(principal, action, resource) when { context.command like %q };\n", effect, start+"*")
	}
	return source
}

func prepareCedar(rules prefixes) decider {
	policies := must(cedar.NewPolicySetFromBytes("", cedarSource(rules)))
	return func(command string) func() permc.Verdict {
		request := cedar.Request{Context: cedar.NewRecord(cedar.RecordMap{"command": cedar.String(command)})}
		return func() permc.Verdict {
			switch decision, diagnostic := cedar.Authorize(policies, cedar.EntityMap{}, request); {
			case decision == cedar.Allow:
				return permc.Allow
			case len(diagnostic.Reasons) > 0:
				return permc.Deny
			}
			return permc.Ask
		}
	}
}

func prepareOPA(rules prefixes) decider {
	const module = `package permissions
verdict := "deny" if strings.any_prefix_match(input, data.deny)
else := "allow" if strings.any_prefix_match(input, data.allow)
else := "ask"`
	data := map[string]any{"deny": rules.deny, "allow": rules.allow}
	store := inmem.NewFromObjectWithOpts(data, inmem.OptReturnASTValuesOnRead(true))
	ctx := context.Background()
	engine := rego.New(rego.Query("data.permissions.verdict"), rego.Module("permissions.rego", module), rego.Store(store))
	query := must(engine.PrepareForEval(ctx))
	return func(command string) func() permc.Verdict {
		input := rego.EvalParsedInput(ast.String(command))
		return func() permc.Verdict {
			return permc.Verdict(must(query.Eval(ctx, input))[0].Expressions[0].Value.(string))
		}
	}
}

// expression joins a test for each rule with ||, which spares the cost of a loop over a list.
func expression(rules prefixes, test string) string {
	anyOf := func(starts []string) string {
		tests := make([]string, len(starts))
		for i, start := range starts {
			tests[i] = fmt.Sprintf(test, strconv.Quote(start))
		}
		return strings.Join(tests, " || ")
	}
	return fmt.Sprintf(`(%s) ? "deny" : ((%s) ? "allow" : "ask")`, anyOf(rules.deny), anyOf(rules.allow))
}

func prepareCEL(rules prefixes) decider {
	env := must(cel.NewEnv(cel.Variable("command", cel.StringType), cel.ParserExpressionSizeLimit(-1)))
	checked, issues := env.Compile(expression(rules, "command.startsWith(%s)"))
	check(issues.Err())
	program := must(env.Program(checked, cel.EvalOptions(cel.OptOptimize)))
	return func(command string) func() permc.Verdict {
		variables := must(cel.NewActivation(map[string]any{"command": env.CELTypeAdapter().NativeToValue(command)}))
		return func() permc.Verdict {
			value, _, err := program.Eval(variables)
			check(err)
			return permc.Verdict(value.Value().(string))
		}
	}
}

func prepareExpr(rules prefixes) decider {
	source, shape := expression(rules, "command startsWith %s"), map[string]any{"command": ""}
	program := must(expr.Compile(source, expr.Env(shape), expr.MaxNodes(0)))
	var machine exprvm.VM
	return func(command string) func() permc.Verdict {
		env := map[string]any{"command": command}
		return func() permc.Verdict { return permc.Verdict(must(machine.Run(program, env)).(string)) }
	}
}

// plainJobs returns a job for permc and one for each peer, once all have given the same verdicts.
// The peers' inputs are built beforehand.
func plainJobs(size int, commands []string) []func(int) {
	policy := must(permc.Compile(inMemory(), prefixSettings(size)))
	jobs := []func(int){func(i int) { policy.Decide(bash(commands[i])) }}
	for _, p := range peers {
		build := p.prepare(generatedPrefixes(size))
		var decisions []func() permc.Verdict
		for _, command := range commands {
			decide := build(command + " ")
			if got, want := decide(), policy.Decide(bash(command)).Verdict; got != want {
				check(fmt.Errorf("%s says %s to %q, and permc %s", p.name, got, command, want))
			}
			decisions = append(decisions, decide)
		}
		jobs = append(jobs, func(i int) { decisions[i]() })
	}
	return jobs
}

// splitting returns a job in which mvdan.cc/sh splits a line, and a peer decides each command as it is written.
func splitting(build decider, lines []string) func(int) {
	parser := syntax.NewParser()
	return func(i int) {
		file, err := parser.Parse(strings.NewReader(lines[i]), "")
		if err != nil {
			return
		}
		syntax.Walk(file, func(node syntax.Node) bool {
			if call, isCall := node.(*syntax.CallExpr); isCall {
				build(lines[i][call.Pos().Offset():call.End().Offset()] + " ")()
			}
			return true
		})
	}
}
