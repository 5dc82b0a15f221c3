"""The results of proofs and simulations as JSON data, terminal text, HTML and Mermaid."""
