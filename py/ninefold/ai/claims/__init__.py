"""Search for Sudocritters, where seats claim the groups that they finish."""
