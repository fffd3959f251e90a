"""The hard players' searches, which run in other processes."""
