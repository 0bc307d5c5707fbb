package linear

// Features is a list that grows by groups. An item counts as another feature in each group that it is added to.
type Features []Feature

// Add adds each item.
func (f *Features) Add(group Feature, items ...Feature) {
	for _, item := range items {
		*f = append(*f, group.With(item))
	}
}

// AddRuns adds every run of neighbouring items, from two long to longest.
func (f *Features) AddRuns(group Feature, items []Feature, longest int) {
	for i, item := range items {
		run := group.With(item)
		for _, next := range items[i+1 : min(i+longest, len(items))] {
			run = run.With(next)
			*f = append(*f, run)
		}
	}
}

// AddPairs adds every two items that have from one to reach others between them.
func (f *Features) AddPairs(group Feature, items []Feature, reach int) {
	for i, item := range items {
		later := items[min(i+2, len(items)):]
		f.Add(group.With(item), later[:min(reach, len(later))]...)
	}
}
