"""What all scenarios share: YAML with positions, the schema, expressions and prose."""
