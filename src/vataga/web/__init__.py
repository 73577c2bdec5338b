"""The pages: thin, and free of rules. They read through a `Visit` and write through `tables`."""
