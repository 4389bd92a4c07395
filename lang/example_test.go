package lang_test

import (
	"fmt"
	"log"

	"github.com/permc/permc/lang"
)

func Example() {
	document, err := lang.ParseSettings("settings.json", []byte(`{"permissions": {"deny": ["Bash(git push *)"]}}`))
	if err != nil {
		log.Fatal(err)
	}
	item := document.Root.Get("permissions").Get("deny").Items[0]
	rule, err := lang.ParseRule(item.Text)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("column %d: %s, %s\n", item.Pos.Column, rule.Tool, rule.RawContent())
	// Output: column 27: Bash, git push *
}

func ExampleEscape() {
	fmt.Println("Bash(" + lang.Escape("grep 'f(.*)' a.go") + ")")
	// Output: Bash(grep 'f\(.\*\)' a.go)
}
