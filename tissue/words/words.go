// Package words holds the turns of phrase that belong to slides, which the offline model and the scorer add to English.
package words

import _ "embed" // for the files below

// The vocabulary files, by the kind of text that they are for.
var (
	//go:embed instructions.txt
	Instructions string
	//go:embed requests.txt
	Requests string
	//go:embed reports.txt
	Reports string
)
