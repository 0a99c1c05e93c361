"""The economics desk: questions and their answers, the campaign planner and the till."""
