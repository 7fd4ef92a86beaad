//! Line mode, for screen readers, pipes and dumb terminals.
