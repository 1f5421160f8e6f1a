"""Trince's own verbs, targets and moments, beside the general steps of `common/steps/`."""
