"""The economics desk: questions and their answers, the planner, and a basket's price. It can't reach the session."""
