"""What happens with no request: bots' turns, deadlines, deliveries, sweeping."""
