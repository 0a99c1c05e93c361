## Why a file can't be used

file-exists = { $path } already exists, and a game is never overwritten. Choose another name.
file-missing = There is no game file { $path }.
file-empty = { $path } is empty. It was left untouched.
file-foreign = { $path } is not a Senate game, or its beginning is damaged. It was left untouched.
file-damaged = { $path } is damaged ({ $cause }). It was left untouched.
file-newer = { $path } needs a newer console: it was written by version { $version } (format { $format }), and this is version { $our_version } (format { $our_format }). It was left untouched. Update the console to open it.
file-unknown-contents = What this version can't read: { $cause }.
file-full = There is no room on the disk for { $path }. Free some space, or use another disk.
file-read-only = Can't write { $path }: the file, its folder or its disk is read-only, or not yours to use.
file-gone = { $path } can't be reached: its disk was pulled out, or it was moved or deleted.
file-replaced = { $path } now holds another game, or another copy of this one. It was left untouched.
file-locked = Another program has locked { $path }. Close that program and try again.
file-closed = The game { $path } has been closed.
file-unusable = Can't use { $path } ({ $cause }). Its disk may be failing, or another program may be holding it.
file-not-taken = The action was not carried out.
file-broken-text = The text holds characters that are not valid Unicode.
file-backup-offer =
    The latest good backup goes up to entry { $entry } ({ $time }): { $backup }
    To restore it to a new file: senate restore "{ $game }"
file-no-backup = No good backup was found in { $folder }.
