"""A Rome game retold: the course of a battle, and the debrief."""
