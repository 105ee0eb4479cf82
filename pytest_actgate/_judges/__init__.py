"""Diagnosis by models. A label never changes an outcome or the exit status."""
