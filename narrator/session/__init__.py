"""One table, with no terminal and no network. Front ends sit at it through `table.Table`."""
