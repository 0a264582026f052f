"""The pages: the `viewer` of a game, a `failure`, and the `index` of a group.

Each is one HTML file that needs no other, and can load no other. `templates` fills the files in `assets`.
"""

# Every page has this, so that we know our own from a file of the user's.
SIGNATURE = '<meta name="generator" content="teen-shark">'
