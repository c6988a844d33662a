"""The daily challenge, and challenges between friends."""
