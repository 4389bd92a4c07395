package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedDataIsCurrent(t *testing.T) {
	t.Chdir("../../..")
	want, err := generate(specsDir)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(generatedFile)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Errorf("%s is out of date: run 'go run ./stdlib/internal/spectool generate'", generatedFile)
	}
}

func TestExamplesOfBuiltInSpecsHold(t *testing.T) {
	t.Chdir("../../..")
	if err := check(nil); err != nil {
		t.Error(err)
	}
}
