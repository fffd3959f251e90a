"""What is worked out from the public board alone, so that rules, words and strategy agree."""
