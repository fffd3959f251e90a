"""The game in words: the table, hands, prompts, labels, the story and the rules."""
