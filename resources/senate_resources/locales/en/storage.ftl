file-exists = { $path } already exists, and a game is never overwritten. Choose another name.
file-missing = There is no game file { $path }.
file-unusable = Can't use { $path }: { $cause }. Nothing was saved.
file-damaged = { $path } is damaged and was left untouched: { $cause }.
