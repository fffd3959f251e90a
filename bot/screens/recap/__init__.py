"""What is posted when a game ends: a summary, a chart, the full log and the record."""
