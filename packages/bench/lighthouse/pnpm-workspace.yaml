# Keeps these packages out of the repository's own workspace.
packages: []
