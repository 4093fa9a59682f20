package analyze

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// headroom is how much memory the program may take beyond its live heap, unless a quarter of that heap is more.
const headroom = 48 << 20

// limitMemory keeps a large heap from doubling before each collection: it is nearly all facts, which stay to the end.
var limitMemory = sync.OnceFunc(func() {
	if os.Getenv("GOMEMLIMIT") == "" && os.Getenv("GOGC") == "" {
		// The limit alone says when to collect, so a small heap is not collected over and over.
		debug.SetGCPercent(-1)
		followHeap()
	}
})

func followHeap() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/unused:bytes"}}
	metrics.Read(sample)
	live, gaps := int64(sample[0].Value.Uint64()), int64(sample[1].Value.Uint64())
	// No collection frees the gaps between live objects, so a limit that they use up would have it run without end.
	debug.SetMemoryLimit(live + max(headroom, live/4, gaps+headroom/2))
	// The cleanup of an object that nothing refers to runs after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { followHeap() }, struct{}{})
}
