"""What ops watch: the health check and the metrics."""
