"""Help, rules, ranks and odds."""
