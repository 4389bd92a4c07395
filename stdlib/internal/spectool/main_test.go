package main

import (
	"testing"
)

func TestExamplesOfBuiltInSpecsHold(t *testing.T) {
	t.Chdir("../../..")
	if err := check(nil); err != nil {
		t.Error(err)
	}
}
