## Why a file can't be used

file-exists = { $path } already exists, and a game is never overwritten. Choose another name.
file-missing = There is no game file { $path }.
file-empty = { $path } is empty. It was left untouched.
file-foreign = { $path } is not a Senate game, or its beginning is damaged. It was left untouched.
file-damaged = { $path } is damaged: part of what it holds has changed or can't be read. It was left untouched.
file-newer = { $path } needs a newer console: it was written by version { $version } (format { $format }), and this is version { $our_version } (format { $our_format }). It was left untouched. Update the console to open it.
file-cause = { $code ->
    [ENOENT] there is no such file or folder
    [EACCES] access is denied
    [EPERM] access is denied
    [EROFS] the disk is read-only
    [ENOSPC] the disk is full
    [EDQUOT] the disk is full
    [EISDIR] it is a folder
    [ENOTDIR] part of the path is not a folder
    [ENAMETOOLONG] the name is too long
    [EBUSY] another program is using it
    [EMFILE] too many files are open
    [EIO] the device failed
   *[other] the system refused, and errors.log has the details
}
file-full = There is no room on the disk for { $path }. Free some space, or use another disk.
file-read-only = Can't write { $path }: the file, its folder or its disk is read-only, or not yours to use.
file-gone = { $path } can't be reached: its disk was pulled out, or it was moved or deleted.
file-replaced = { $path } now holds another game, or another copy of this one. It was left untouched.
file-locked = Another program has locked { $path }. Close that program and try again.
file-closed = The game { $path } has been closed.
file-unusable = The system could not read or write { $path }. Its disk may be failing, or another program may be holding it.
file-bad-name = { $path } won't do as a file's name: it is forbidden, too long, or mixes up a file and a folder. Windows forbids the signs ? * : " < > |, a dot or space at the end, and names such as CON, AUX, NUL and COM1.
file-not-taken = The action was not carried out.
file-broken-text = The text holds characters that are not valid Unicode.
operator-too-long = The operator's name has { $length } characters, and the limit is { $limit }.
declined-still_waiting = The previous action is still waiting to be saved, so this one was not taken.
file-backup-offer =
    The latest good backup goes up to entry { $entry } ({ $time }): { $path }
    To restore it to a new file: senate restore "{ $game }"
file-no-backup = No good backup was found in { $folder }.
file-rescued-offer = Play went on in another file, which goes up to entry { $entry } ({ $time }). Open that one: { $path }

## An older copy in the game's place

later-play-entries = This file is an older copy, and lacks later play. It ends at entry { $here }, but the game was played up to entry { $entry } ({ $time }).
later-play-records = This file is an older copy. Its log is whole, but it lacks later changes outside the log, such as the clock, board moves or the staff link.
later-play-diverged-entries = This file and another copy of the game have gone different ways: each has entries that the other lacks, and they can't be merged. This one ends at entry { $here } ({ $here_time }), and the other at entry { $entry } ({ $time }).
later-play-diverged-records = This file and another copy of the game have gone different ways. This one has entries that the other lacks, up to entry { $here } ({ $here_time }). The other has changes outside the log that this one lacks, such as the clock, board moves or the staff link.
later-play-copy = { $diverged ->
    [yes] A backup holds the other copy
   *[no] A backup holds later play
}, up to entry { $entry } ({ $time }): { $path }
later-play-no-copy = No backup holds that play. Look for the later file, or enter again what is missing.
later-play-how-to-restore = To restore it to a new file: senate restore "{ $game }" --from "{ $path }"
later-play-how-to-stay = To stay with this file and end the warning: senate backups "{ $game }" --stay
later-play-checked = The file is intact, but another copy holds play that it lacks.
later-play-open-other = Open the other copy
later-play-open = Open the later copy
later-play-stay = Stay with this file

## Backups and the mirror

copies-help-backups = List a game's backups, and check each.
copies-help-now = Make a backup first.
copies-help-stay = Stay with this file though another copy holds later play, and end the warning.
copies-help-restore = Copy the latest good backup to a new game file. The game's own file is left as it is.
copies-help-from = Another backup than the latest.
copies-help-to = The new file. By default it goes beside the game.
copies-help-mirror = Keep a current copy of the game in a second folder, such as a USB stick.
copies-help-folder = Without it, updates the mirror and says where it is.
copies-help-off = Stop updating the mirror.
copies-folder-or-off = Give either a folder or --off.
copies-title = Backups
copies-column-entry = Up to entry
copies-column-time = Time
copies-column-kind = Copy
copies-column-file = File
copies-kind-backup = backup
copies-kind-mirror = mirror
copies-kind-damaged = damaged
copies-kind-rescued = rescued
copies-of-other-games = Backups left there by another game of this name, which “restore” passes over: { $count }.
copies-none = There are no backups yet. The first is made with the first action.
copies-restored = The game is restored to { $path }, up to entry { $entry } ({ $time }). Enter again whatever came later.
copies-original-sound = Warning: the original is sound and holds play that the restored game lacks, up to entry { $entry } ({ $time }): { $path }. To take back a mistake, undo or amend it there instead.
copies-left-behind = { $entries ->
    [0] No later play is known.
   *[other] Entries left behind: { $entries }; lots drawn in them: { $lots }{ $unread ->
        [0] {""}
       *[other] {" "}or more, since no copy holds { $unread } of the entries
    }.
}
copies-recorded = The restored game records this, and “senate verify” shows it.
copies-mirror-not-carried = The mirror of { $path } is not written yet.
copies-mirror-on = After every action the game is copied to { $path }. That file opens on any laptop that has the console.
copies-mirror-off = There is no mirror. If this laptop dies, the game goes with it.
copies-mirror-behind = The game is being saved, but its mirror is out of date.
copies-backup-failed = The game is being saved, but the last backup failed.

## In the window

safety-title = Backups and mirror
safety-not-taken = Your action at { $time } was NOT carried out.
safety-kept = Everything in the log is safe, but nothing new can be saved. Mend the cause and try again, or carry on in another place.
safety-carry-on = Carry on in another place…
safety-moved = The game is now saved to { $path }. Don't use the old file again.
safety-saving-again = The game is being saved again.
safety-rescued-file = rescued
safety-rescued = Nothing is lost: the whole game was written from memory to { $path }, and play goes on there. From now on, open that file.
safety-moved-by-another = Another console on this laptop has moved the game to a new file.
safety-spare = A spare copy of the whole game is in { $path }
safety-only-in-memory = No disk would take a copy, so the latest play is only in this window. Don't close it: plug in a USB stick and carry on there.
safety-understood = Understood
safety-waiting-lock = Waiting for another program to let go of { $path }. Your action will go through by itself, so don't repeat it.
safety-waiting-turn = Waiting for another action to be saved. Yours will go through by itself, so don't repeat it.
safety-waiting-copy = Waiting for a copy of the game to be written. The disk is slow, or another program is holding the file.
safety-stop-waiting = Stop waiting
safety-rescued-title = This file won't open, but the game was rescued
safety-open-rescued = Open the rescued game
safety-file = Game file
safety-saved-to = Each action is saved at once to { $path }
safety-save-copy = Save a copy…
safety-copied = The copy is saved as { $path }. You are still playing in the same file as before.
safety-show-folder = Show the folder
safety-mirror = Mirror
safety-no-mirror = There is no mirror, so if this laptop dies the game goes with it. Choose a folder on a USB stick, and the game will be copied there after every action.
safety-choose-mirror = Choose a mirror folder…
safety-stop-mirror = Turn the mirror off
safety-backups-note = One is made at each new phase or turn, and every five minutes of play. The latest { $kept } are kept beside the game. To take back a mistake you need only undo.
safety-back-up = Back up now
safety-restore-as = Restore to a new file…
safety-recovery-title = This game won't open, but there is a backup
safety-backup-found = The latest good backup goes up to entry { $entry }, made { $time }.
safety-restore-note = It is copied to a new file, and nothing is overwritten. Afterwards, enter again whatever came later. The backup is { $path }
safety-restore = Restore and open
safety-restore-elsewhere = Restore to another folder…
