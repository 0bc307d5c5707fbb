package tissue

import "image/color"

// Stain returns the colour that a grey level would have in a section stained
// with haematoxylin and eosin: blue-purple nuclei, pink cytoplasm, white glass.
// It is for people to look at; the measurement sees only grey.
func Stain(grey uint8) color.RGBA {
	stops := [...]struct{ grey, r, g, b int }{
		{0, 18, 6, 40},
		{45, 52, 20, 92},
		{80, 88, 48, 138},
		{110, 158, 70, 148},
		{155, 218, 120, 176},
		{185, 238, 164, 198},
		{215, 248, 216, 230},
		{245, 248, 246, 248},
		{255, 255, 255, 255},
	}
	i := 1
	for stops[i].grey < int(grey) {
		i++
	}
	from, to := stops[i-1], stops[i]
	blend := func(a, b int) uint8 { return uint8(a + (b-a)*(int(grey)-from.grey)/(to.grey-from.grey)) }
	return color.RGBA{blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), 255}
}
