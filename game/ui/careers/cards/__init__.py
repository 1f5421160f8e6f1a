"""What a career stops to show: a settled bout's result, the standings, and its close."""
