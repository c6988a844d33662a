"""The screens of the daily challenge, and of challenges between friends."""
