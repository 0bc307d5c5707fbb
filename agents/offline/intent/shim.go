package intent

// Measure is no longer given; see [Request.NoVerdict].
const Measure Verb = "measure"
