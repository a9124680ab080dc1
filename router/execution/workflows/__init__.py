"""Plans, draws and runs the steps of a workflow."""
