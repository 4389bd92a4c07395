// Command hello is the least that a Go process can cost.
package main

import "fmt"

func main() { fmt.Println("hello") }
