"""Playing together. It is fetched only when somebody goes into the lobby."""
