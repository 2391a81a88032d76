"""Speed, measured beside a peer in the same run. Each module runs as a script and prints its figures."""
