package main

func Example() {
	main()
	// Output:
	// # The agent's own tools are judged by what they do.
	// main runs run_shell
	// main may not use run_shell: Bash(curl *)
	// prompt: apply_patch: Edit main.go; Edit go.sum
	//   always allow [Edit(/main.go) Edit(/go.sum)] in session
	// main runs apply_patch
	// main may not use apply_patch: Edit(.env)
	// # Always allow: three calls at once prompt once, and the next not at all.
	// prompt: run_program: go test ./...
	//   always allow [Bash(go test ./...)] in localSettings
	// main runs run_program
	// main runs run_program
	// main runs run_program
	// main runs run_shell
	// # A reviewer may read and test, but not edit, although its parent may.
	// reviewer runs run_program
	// reviewer may not use apply_patch: this subagent may not do that
	// main runs apply_patch
	// # A prompt is paused, and answered after a restart.
	// paused: run_shell: git push origin main
	// main runs run_shell
	// main runs apply_patch
}
