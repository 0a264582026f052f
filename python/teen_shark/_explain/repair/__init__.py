"""Changes to a scratch copy of a program that prove where its fault is."""
