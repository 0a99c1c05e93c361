; The Windows installer. packaging/windows.py defines VERSION, BUNDLE, FILE_LIST, KILOBYTES, ARTWORK and OUTPUT.
;
; It never removes a folder with its contents. It deletes the files that its own list names, then those of its folders
; that are empty, so a game survives wherever it was saved.

; Debian's NSIS can make a 64-bit installer, which Wine runs with no 32-bit libraries. The one for Windows can't.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
; Large enough to see that the two programs hold the same modules.
SetCompressorDictSize 64
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME_EN "Senate console"
!define NAME_RU "Пульт Сената"
!define PROGRAM "Senate console.exe"
!define UNINSTALLER "uninstall.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\senate-console"
!define CLASSES "Software\Classes"
!define FILE_TYPE "SenateConsole.Game"
!define SETTINGS "$LOCALAPPDATA\senate-console"
!define FAILED 2

Name "$(Name)"
Caption "$(SetupTitle)"
UninstallCaption "$(UninstallTitle)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME_EN}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "$(Name) ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME_EN}"
VIAddVersionKey /LANG=0 FileDescription "${NAME_EN} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

Var Previous ; The folder of the version that is installed already, if any.

!define MUI_ICON "${ARTWORK}\senate.ico"
!define MUI_UNICON "${ARTWORK}\senate.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ARTWORK}\panel.bmp"
!define MUI_LANGDLL_WINDOWTITLE "${NAME_RU} / ${NAME_EN}"
!define MUI_LANGDLL_INFO "Выберите язык.$\nChoose a language."
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${APP_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage

!define MUI_WELCOMEPAGE_TITLE "$(Name) ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE PrepareFolder
!define MUI_PAGE_HEADER_SUBTEXT "$(FolderSubtitle)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(FolderText)"
!insertmacro MUI_PAGE_DIRECTORY
!define MUI_PAGE_HEADER_SUBTEXT "$(Wait)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(InstalledText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(Uninstalling)"
!define MUI_PAGE_HEADER_SUBTEXT "$(GamesStay)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(UninstallText)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_SUBTEXT "$(Wait)"
!define MUI_INSTFILESPAGE_FINISHHEADER_TEXT "$(Uninstalled)"
!define MUI_INSTFILESPAGE_FINISHHEADER_SUBTEXT "$(GamesStayed)"
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL
!include installer-words.nsh

; The installer and the uninstaller each need a copy of these. Both take the program's folder in $R0.
!macro SharedFunctions prefix
  Function ${prefix}WaitUntilClosed
    look:
    ; The file of a running program can't be opened for writing.
    !insertmacro GoIfLocked "$R0\${PROGRAM}" running
    !insertmacro GoIfLocked "$R0\senate.exe" running
    Return
    running:
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY look
    SetErrorLevel ${FAILED}
    Quit
  FunctionEnd

  Function ${prefix}RemoveProgram
    SetDetailsPrint none
    ClearErrors
    FileOpen $0 "$R0\${FILE_LIST}" r
    ${IfNot} ${Errors}
      ${Do}
        ClearErrors
        FileReadUTF16LE $0 $1
        ${IfThen} ${Errors} ${|} ${Break} ${|}
        StrCpy $1 $1 -2
        StrCpy $2 $1 "" -1
        ${If} $2 == "\"
          RMDir "$R0\$1"
        ${Else}
          Delete "$R0\$1"
        ${EndIf}
      ${Loop}
      FileClose $0
      Delete "$R0\${UNINSTALLER}"
      Delete "$R0\${FILE_LIST}"
      RMDir $R0
    ${EndIf}
    Delete "$SMPROGRAMS\${NAME_EN}.lnk"
    Delete "$SMPROGRAMS\${NAME_RU}.lnk"
    SetDetailsPrint both
  FunctionEnd
!macroend

!macro GoIfLocked path label
  ${If} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    IfErrors ${label}
    FileClose $0
  ${EndIf}
!macroend

!insertmacro SharedFunctions ""
!insertmacro SharedFunctions un.

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "Нужна 64-разрядная Windows 10 или новее.$\nThis needs 64-bit Windows 10 or newer." /SD IDOK
    Abort
  ${EndIf}
  ReadRegStr $Previous HKCU "${APP_KEY}" InstallLocation
  ${IfNot} ${FileExists} "$Previous\${FILE_LIST}"
    StrCpy $Previous ""
  ${EndIf}
FunctionEnd

Function SkipWhenUpgrading
  ${IfThen} $Previous != "" ${|} Abort ${|}
FunctionEnd

Function PrepareFolder
  ; Among somebody's own files the program gets a folder to itself, so that it overwrites none of them.
  ${DirState} $INSTDIR $0
  ${GetFileName} $INSTDIR $1
  ${If} $0 == 1
  ${AndIf} $1 != "${NAME_EN}"
  ${AndIfNot} ${FileExists} "$INSTDIR\${FILE_LIST}"
    StrCpy $INSTDIR "$INSTDIR\${NAME_EN}"
  ${EndIf}
  CreateDirectory $INSTDIR
  ClearErrors
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(Unwritable)" /SD IDOK
    Abort
  ${EndIf}
  SetDetailsPrint none
  Delete $0
  SetDetailsPrint both
FunctionEnd

; The console speaks the language chosen here, unless it remembers another.
Function OfferLanguage
  ${IfNot} ${Silent}
  ${AndIfNot} ${FileExists} "${SETTINGS}\preferences.json"
    CreateDirectory "${SETTINGS}"
    FileOpen $0 "${SETTINGS}\preferences.json" w
    FileWrite $0 '{"language": "$(LanguageCode)"}'
    FileClose $0
  ${EndIf}
FunctionEnd

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  Call PrepareFolder
  ${If} $Previous != ""
    StrCpy $R0 $Previous
    Call WaitUntilClosed
    Call RemoveProgram
  ${EndIf}
  StrCpy $R0 $INSTDIR
  Call WaitUntilClosed
  Call RemoveProgram

  ; The list comes first, so that the next attempt clears up after an installation that is cut short.
  SetOutPath $INSTDIR
  File "${BUNDLE}\${FILE_LIST}"
  File /r /x "${FILE_LIST}" "${BUNDLE}\*"

  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${APP_KEY}" DisplayName "$(Name)"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

  WriteRegStr HKCU "${CLASSES}\.senate" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(GameFile)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
  !insertmacro TellExplorer
  ; The folder that the console starts in, where a file saved in haste is likelier to be found again.
  SetOutPath $PROFILE
  CreateShortcut "$SMPROGRAMS\$(Name).lnk" "$INSTDIR\${PROGRAM}"
  Call OfferLanguage
SectionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
  StrCpy $R0 $INSTDIR
  Call un.WaitUntilClosed
  Call un.RemoveProgram
  ReadRegStr $0 HKCU "${CLASSES}\.senate" ""
  ${IfThen} $0 == "${FILE_TYPE}" ${|} DeleteRegKey HKCU "${CLASSES}\.senate" ${|}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${APP_KEY}"
  !insertmacro TellExplorer
SectionEnd
