"""Building and serving the site, and the command line. Never sent to the browser."""
