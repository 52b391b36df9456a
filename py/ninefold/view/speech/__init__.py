"""The game for the ear: sentences, answers to questions, and sounds."""
