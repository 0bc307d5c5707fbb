package page

// A Hello is a page's first message on a socket.
type Hello struct {
	Name string `json:"name"`
	Code string `json:"code"`
	// Sitting names the one that the page was showing when its last socket dropped.
	Sitting string `json:"sitting,omitempty"`
	// Plain asks for lines of text in place of the screen. Read is how many bytes of them the page has had.
	Plain bool `json:"plain,omitempty"`
	Read  int  `json:"read,omitempty"`
	// Light is set if the page has a light background.
	Light bool `json:"light,omitempty"`
	Size
}

// Size is a window's, in cells.
type Size struct {
	Columns int `json:"columns,omitempty"`
	Rows    int `json:"rows,omitempty"`
}

// An Input is each later message from the page: keys, as a terminal would send them, or else a new size.
type Input struct {
	Keys string `json:"keys,omitempty"`
	Size
}

// An Update is a message to the page. One that holds nothing new shows that the link is alive.
type Update struct {
	// Seated comes first on each socket that is let in.
	Seated *Seated `json:"seated,omitempty"`
	// Rows has the HTML of each row that has changed, and Height says how many there are in all.
	Rows   map[int]string `json:"rows,omitempty"`
	Height int            `json:"height,omitempty"`
	// Text is more of plain mode's, and Read the value for the next [Hello].
	Text string `json:"text,omitempty"`
	Read int    `json:"read,omitempty"`
	// Taken counts the messages with keys that the sitting has had. After a drop, the page sends the rest again.
	Taken int `json:"taken"`
	// Ended says why there will be no more, and Retry whether that is only for now.
	Ended string `json:"ended,omitempty"`
	Retry bool   `json:"retry,omitempty"`
}

// Seated tells a page whose seat it shows.
type Seated struct {
	Name    string `json:"name"`
	Sitting string `json:"sitting"`
	// RejoinCode is for a newcomer alone.
	RejoinCode string `json:"rejoinCode,omitempty"`
	Homework   string `json:"homework,omitempty"`
}
