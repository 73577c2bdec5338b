"""The race of rival groups, C1 to C17. Each group is a table of its own."""
