"""The incremental engine: queries that record what they read, and are run again only when that changes."""
