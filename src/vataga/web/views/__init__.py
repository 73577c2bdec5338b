"""One module for each page, or each few pages of a kind."""
