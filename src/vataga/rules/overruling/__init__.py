"""The master's word over the machine's: corrections and rewinds, at a table of any kind."""
