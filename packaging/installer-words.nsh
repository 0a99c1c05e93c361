; The installer's wording. NSIS's own Russian can't decline the program's name, so the sentences that hold it are ours.
!macro Words key english russian
  LangString ${key} ${LANG_ENGLISH} "${english}"
  LangString ${key} ${LANG_RUSSIAN} "${russian}"
!macroend

!insertmacro Words LanguageCode "en" "ru"
!insertmacro Words Name "${NAME_EN}" "${NAME_RU}"
!insertmacro Words SetupTitle "${NAME_EN} setup" "${NAME_RU} — установка"
!insertmacro Words UninstallTitle "Uninstall ${NAME_EN}" "${NAME_RU} — удаление"
!insertmacro Words GameFile "Senate game" "Игра Сената"
!insertmacro Words Welcome \
  "This installs the console for your account. It needs neither the internet nor an administrator.$\n$\nIf the console is installed already, it is replaced with this version. Your games and settings stay as they are." \
  "Пульт будет установлен для вашей учётной записи. Интернет и права администратора не нужны.$\n$\nЕсли пульт уже установлен, его заменит эта версия. Ваши игры и настройки сохранятся."
!insertmacro Words FolderSubtitle "Where to put the program." "Куда положить программу."
!insertmacro Words FolderText \
  "The folder below suits most people. Games are kept apart from the program." \
  "Обычно эту папку менять не нужно. Игры хранятся отдельно от программы."
!insertmacro Words Unwritable \
  "Can't write to $INSTDIR. Choose a folder of your own." \
  "Не удаётся писать в папку $INSTDIR. Выберите одну из своих папок."
!insertmacro Words StillOpen \
  "The console is open. Close all of its windows, then press Retry." \
  "Пульт сейчас открыт. Закройте все его окна и повторите."
!insertmacro Words Wait "This takes about a minute." "Это займёт около минуты."
!insertmacro Words Installed "The console is installed" "Пульт установлен"
!insertmacro Words InstalledText \
  "Find “${NAME_EN}” in the Start menu, or double-click a game's file. F1 opens the manual." \
  "Ищите «${NAME_RU}» в меню «Пуск» или дважды щёлкните по файлу игры. Клавиша F1 открывает руководство."
!insertmacro Words OpenNow "&Open the console now" "&Открыть пульт"
!insertmacro Words Uninstalling "Uninstall the console" "Удаление пульта"
!insertmacro Words GamesStay "Your games stay." "Ваши игры останутся."
!insertmacro Words UninstallText \
  "Only the program is removed. Games, backups and settings stay, even those saved in the program's folder." \
  "Будет удалена только программа. Игры, резервные копии и настройки останутся, даже если они лежат в её папке."
!insertmacro Words Uninstalled "The console is uninstalled" "Пульт удалён"
!insertmacro Words GamesStayed "Your games are where you left them." "Ваши игры остались на своих местах."
