"""What the player sees and hears, as plain data that needs no browser."""
