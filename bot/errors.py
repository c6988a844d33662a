"""Mistakes, as opposed to bugs."""


class Refusal(Exception):
    """A request that changed nothing. Its message is a plain sentence for whoever asked."""
