// Package headroom puts off the first garbage collection. Our libraries allocate
// some 8 MiB as they start, which would otherwise cost every command several
// collections, or about a tenth of the CPU time of `lint` and `test`. Packages start in
// the order of their paths, so this one is ahead of them.
package headroom

// Ballast counts toward the heap's size, and is never touched, so it takes no real memory.
var Ballast = make([]byte, 16<<20)
