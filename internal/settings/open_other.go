//go:build !wasm

package settings

import "syscall"

// openNonblocking keeps the opening of a FIFO from waiting for a writer.
const openNonblocking = syscall.O_NONBLOCK
