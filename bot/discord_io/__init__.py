"""Every call to Discord, and what each of its answers means."""
