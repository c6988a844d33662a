"""Views of a table as Discord messages, and their delivery."""
