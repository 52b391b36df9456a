"""What the page does, with no browser in it. Each feature has a folder."""
