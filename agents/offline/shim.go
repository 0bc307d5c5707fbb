package offline

import "example.com/scopelab/tissue/histology"

// withSlides stands in until every caller gives the model its vocabulary.
func (model Model) withSlides() Model {
	if model.Vocabulary == nil {
		model.Vocabulary = histology.Cases().Vocabulary
	}
	return model
}
