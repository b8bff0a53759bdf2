//! Models of how a term is distributed over documents.
