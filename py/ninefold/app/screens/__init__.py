"""The state of the app as HTML. Nothing here changes it."""
