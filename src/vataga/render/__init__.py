"""Views as maps and reports."""
