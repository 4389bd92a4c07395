package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/permc/permc"
)

// stubClassifier is a program that answers as the words in its request tell it to.
func stubClassifier() {
	data, _ := io.ReadAll(os.Stdin)
	switch request := string(data); {
	case strings.Contains(request, "please-echo"):
		fmt.Printf(`{"allow":true,"reason":%q}`, request)
	case strings.Contains(request, "please-block"):
		fmt.Println(`{"allow":false,"reason":"too risky"}`)
	case strings.Contains(request, "please-truncate"):
		fmt.Print(`{"allow":true,"rea`)
	case strings.Contains(request, "please-omit"):
		fmt.Println(`{"reason":"fine"}`)
	case strings.Contains(request, "please-flood"):
		fmt.Println(`{"allow":true}`, strings.Repeat(" ", maxClassifierOutput))
	case strings.Contains(request, "please-hang"):
		time.Sleep(time.Minute)
	case strings.Contains(request, "please-fail"):
		fmt.Println(`{"allow":true}`)
		fmt.Fprintln(os.Stderr, "no API key")
		os.Exit(1)
	default:
		fmt.Println(`{"allow":true,"reason":"looks fine"}`)
	}
}

func TestLateClassifierIsStopped(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	got, err := programClassifier("stub-classifier").Classify(ctx, permc.ClassifierRequest{Context: "please-hang"})
	if got.Allow || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %+v, %v; want a timeout", got, err)
	}
}
