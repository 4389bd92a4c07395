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

	"github.com/permc/permc"
)

// An engine prepares for that many prefix rules and for the commands, and then decides each by
// its index. The peers' inputs are built beforehand, with a final space that makes a rule
// one test of a prefix.
type engine struct {
	name    string
	target  float64 // how many times as fast permc should be
	prepare func(size int, commands []string) func(int) permc.Verdict
}

var engines = []engine{
	{"permc", 1, preparePermc}, {"cedar-go", 100, prepareCedar}, {"OPA", 100, prepareOPA},
	{"cel-go", 100, prepareCEL}, {"expr", 50, prepareExpr}, {"a linear scan", 5, prepareScan},
}

func prefixLists(size int) (deny, allow []string) {
	for n := range size {
		if denies(n) {
			deny = append(deny, prefix(n)+" ")
		} else {
			allow = append(allow, prefix(n)+" ")
		}
	}
	return deny, allow
}

func inputs[T any](commands []string, build func(padded string) T) []T {
	built := make([]T, len(commands))
	for i, command := range commands {
		built[i] = build(command + " ")
	}
	return built
}

func preparePermc(size int, commands []string) func(int) permc.Verdict {
	policy := must(permc.Compile(inMemory(), prefixSettings(size)))
	return func(i int) permc.Verdict {
		return policy.Decide(permc.Call{Tool: "Bash", Argument: commands[i]}).Verdict
	}
}

func prepareScan(size int, commands []string) func(int) permc.Verdict {
	deny, allow := prefixLists(size)
	padded := inputs(commands, func(command string) string { return command })
	return func(i int) permc.Verdict {
		matches := func(start string) bool { return strings.HasPrefix(padded[i], start) }
		switch {
		case slices.ContainsFunc(deny, matches):
			return permc.Deny
		case slices.ContainsFunc(allow, matches):
			return permc.Allow
		}
		return permc.Ask
	}
}

func cedarSource(size int) []byte {
	var source []byte
	for n := range size {
		effect := "permit"
		if denies(n) {
			effect = "forbid"
		}
		source = fmt.Appendf(source, "%s(principal, action, resource) when { context.command like \"%s *\" };\n", effect, prefix(n))
	}
	return source
}

func prepareCedar(size int, commands []string) func(int) permc.Verdict {
	policies := must(cedar.NewPolicySetFromBytes("", cedarSource(size)))
	requests := inputs(commands, func(command string) cedar.Request {
		return cedar.Request{Context: cedar.NewRecord(cedar.RecordMap{"command": cedar.String(command)})}
	})
	return func(i int) permc.Verdict {
		switch decision, diagnostic := cedar.Authorize(policies, cedar.EntityMap{}, requests[i]); {
		case decision == cedar.Allow:
			return permc.Allow
		case len(diagnostic.Reasons) > 0:
			return permc.Deny
		}
		return permc.Ask
	}
}

func prepareOPA(size int, commands []string) func(int) permc.Verdict {
	const module = `package permissions
verdict := "deny" if strings.any_prefix_match(input, data.deny)
else := "allow" if strings.any_prefix_match(input, data.allow)
else := "ask"`
	deny, allow := prefixLists(size)
	store := inmem.NewFromObjectWithOpts(map[string]any{"deny": deny, "allow": allow}, inmem.OptReturnASTValuesOnRead(true))
	ctx := context.Background()
	query := must(rego.New(rego.Query("data.permissions.verdict"), rego.Module("permissions.rego", module), rego.Store(store)).PrepareForEval(ctx))
	options := inputs(commands, func(command string) rego.EvalOption { return rego.EvalParsedInput(ast.String(command)) })
	return func(i int) permc.Verdict {
		return permc.Verdict(must(query.Eval(ctx, options[i]))[0].Expressions[0].Value.(string))
	}
}

// expression joins a test for each rule with ||, which spares the cost of a loop over a list.
func expression(size int, test string) string {
	anyOf := func(prefixes []string) string {
		tests := make([]string, len(prefixes))
		for i, start := range prefixes {
			tests[i] = fmt.Sprintf(test, strconv.Quote(start))
		}
		return strings.Join(tests, " || ")
	}
	deny, allow := prefixLists(size)
	return fmt.Sprintf(`(%s) ? "deny" : ((%s) ? "allow" : "ask")`, anyOf(deny), anyOf(allow))
}

func prepareCEL(size int, commands []string) func(int) permc.Verdict {
	env := must(cel.NewEnv(cel.Variable("command", cel.StringType), cel.ParserExpressionSizeLimit(-1)))
	checked, issues := env.Compile(expression(size, "command.startsWith(%s)"))
	check(issues.Err())
	program := must(env.Program(checked, cel.EvalOptions(cel.OptOptimize)))
	variables := inputs(commands, func(command string) cel.Activation {
		return must(cel.NewActivation(map[string]any{"command": env.CELTypeAdapter().NativeToValue(command)}))
	})
	return func(i int) permc.Verdict {
		value, _, err := program.Eval(variables[i])
		check(err)
		return permc.Verdict(value.Value().(string))
	}
}

func prepareExpr(size int, commands []string) func(int) permc.Verdict {
	envs := inputs(commands, func(command string) map[string]any { return map[string]any{"command": command} })
	program := must(expr.Compile(expression(size, "command startsWith %s"), expr.Env(envs[0]), expr.MaxNodes(0)))
	var machine exprvm.VM
	return func(i int) permc.Verdict { return permc.Verdict(must(machine.Run(program, envs[i])).(string)) }
}

// agreeingJobs returns a job for each engine, once all have given the same verdicts.
func agreeingJobs(size int, commands []string) []func(int) {
	var jobs []func(int)
	want := prepareScan(size, commands)
	for _, e := range engines {
		decide := e.prepare(size, commands)
		for i, command := range commands {
			if got := decide(i); got != want(i) {
				check(fmt.Errorf("%s says %s to %q, and the scan %s", e.name, got, command, want(i)))
			}
		}
		jobs = append(jobs, func(i int) { decide(i) })
	}
	return jobs
}
