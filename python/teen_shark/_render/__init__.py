"""Data to text, SVG and HTML."""
