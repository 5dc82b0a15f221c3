"""The prompt: front ends, commands and understanding."""
