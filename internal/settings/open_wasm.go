package settings

// openNonblocking is a flag that WebAssembly's system interfaces do not have.
const openNonblocking = 0
