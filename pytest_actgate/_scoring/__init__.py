"""From results to figures and decisions: metrics, baselines and the gate."""
