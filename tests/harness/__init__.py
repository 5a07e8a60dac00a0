"""Plays Dropcade from outside, on a private desktop, with real key and pointer input."""
