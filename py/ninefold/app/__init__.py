"""The catalog of games, the commands of play and the library of saves."""
