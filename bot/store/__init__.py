"""SQLite: the ledger, open tables, finished hands and standings. All SQL lives here."""
