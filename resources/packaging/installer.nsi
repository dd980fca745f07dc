; The Windows installer. windows_installer.py defines FILE_LIST, FOLDER, ICON, OUTPUT, PICTURE and VERSION.
; A list of what was installed lies beside the program. Nothing else there is ever replaced or removed.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pontoon"
!define PUBLISHER "The Pontoon project"
!define LIST "pontoon-files.ini"
!define WINDOWS_10_1809 17763

Name "Pontoon"
BrandingText "Pontoon ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Pontoon"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "Pontoon ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "This installs Pontoon for you alone, and adds it to the Start menu.$\n$\n\
    It replaces any version that is already installed. Your history, games and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Pontoon is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pontoon.exe"
!define MUI_FINISHPAGE_RUN_TEXT "&Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your history, games and settings are kept in $LOCALAPPDATA\pontoon."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Pontoon setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""
VIAddVersionKey ProductName "Pontoon"
VIAddVersionKey ProductVersion "${VERSION}"

; A program's file cannot be opened for writing while it runs.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Pontoon is running (${program}). Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForBothPrograms
    !insertmacro WaitUntilClosed pontoon.exe
    !insertmacro WaitUntilClosed pontoon-cli.exe
!macroend

!macro Refuse reason
    MessageBox MB_ICONSTOP "${reason}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; Inserts the macro `action` for each path in a list, with the path in $1.
!macro ForEachListed file action
    FileOpen $2 "${file}" r
    FileReadUTF16LE $2 $1 ; the heading
    ${Do}
        FileReadUTF16LE $2 $1
        StrCpy $1 $1 -4 ; "=1" and the line's end
        ${IfThen} $1 == "" ${|} ${Break} ${|}
        !insertmacro ${action}
    ${Loop}
    FileClose $2
!macroend

; Sets $0 to 1 if Pontoon installed this path.
!macro WasInstalled path
    ReadINIStr $0 "$INSTDIR\${LIST}" installed "${path}"
!macroend

!macro CheckPath
    !insertmacro WasInstalled $1
    ${If} $0 != 1
    ${AndIf} ${FileExists} "$INSTDIR\$1"
        FileClose $2 ; or the list would be left in the temporary folder
        !insertmacro Refuse "$INSTDIR\$1 is in the way, and Pontoon did not install it.$\n$\n\
            Nothing has been changed. Move or rename it, and then run this again."
    ${EndIf}
!macroend

; A folder goes only if it is empty.
!macro RemovePath
    Delete "$INSTDIR\$1"
    RMDir "$INSTDIR\$1"
!macroend

!macro RemoveListed
    !insertmacro WasInstalled "${LIST}"
    ${If} $0 == 1
        !insertmacro WaitForBothPrograms
        !insertmacro ForEachListed "$INSTDIR\${LIST}" RemovePath
        Delete "$INSTDIR\${LIST}"
    ${EndIf}
!macroend

; Version 2.0.0 kept no list. Those of its files that are not named here are about to be written again.
Function RemoveVersion2
    !insertmacro WaitForBothPrograms
    Delete "$INSTDIR\_internal\*.dll"
    Delete "$INSTDIR\_internal\*.pyd"
    Delete "$INSTDIR\_internal\base_library.zip"
    RMDir /r "$INSTDIR\_internal\numpy"
    RMDir /r "$INSTDIR\_internal\numpy.libs"
    RMDir /r "$INSTDIR\_internal\pontoon_qt"
    RMDir /r "$INSTDIR\_internal\PySide6"
    RMDir /r "$INSTDIR\_internal\shiboken6"
    FindFirst $0 $1 "$INSTDIR\_internal\numpy-*.dist-info"
    FindClose $0
    ${IfThen} $1 != "" ${|} RMDir /r "$INSTDIR\_internal\$1" ${|}
    RMDir /r "$INSTDIR\licences\cffi"
    RMDir /r "$INSTDIR\licences\miniaudio"
    RMDir /r "$INSTDIR\licences\numpy"
    RMDir /r "$INSTDIR\licences\platformdirs"
    RMDir /r "$INSTDIR\licences\pyinstaller"
    RMDir /r "$INSTDIR\licences\Python"
    RMDir /r "$INSTDIR\licences\tomli-w"
FunctionEnd

Function MakeRoom
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ReadRegStr $1 HKCU "${ENTRY}" DisplayVersion
    ; The entry alone is no proof: it outlives a folder that was deleted by hand.
    ${If} ${FileExists} "$INSTDIR\_internal\pontoon_qt\*.*"
    ${OrIf} ${FileExists} "$INSTDIR\pontoon-cli.exe"
    ${AndIf} $0 == $INSTDIR
    ${AndIf} $1 == "2.0.0"
    ${AndIfNot} ${FileExists} "$INSTDIR\${LIST}"
        Call RemoveVersion2
    ${Else}
        InitPluginsDir
        File "/oname=$PLUGINSDIR\${LIST}" "${FILE_LIST}"
        !insertmacro ForEachListed "$PLUGINSDIR\${LIST}" CheckPath
        !insertmacro RemoveListed
    ${EndIf}
FunctionEnd

; Ours is made again. Anyone else's Pontoon.lnk stays, and ours then takes a number.
Function MakeShortcut
    ReadRegStr $0 HKCU "${ENTRY}" Shortcut
    ${If} $0 == ""
        StrCpy $0 "$SMPROGRAMS\Pontoon.lnk"
        ReadRegStr $1 HKCU "${ENTRY}" DisplayVersion
        ${If} $1 != "2.0.0"
            StrCpy $1 1
            ${DoWhile} ${FileExists} $0
                IntOp $1 $1 + 1
                StrCpy $0 "$SMPROGRAMS\Pontoon ($1).lnk"
            ${Loop}
        ${EndIf}
    ${EndIf}
    CreateShortcut $0 "$INSTDIR\pontoon.exe"
    WriteRegStr HKCU "${ENTRY}" Shortcut $0
FunctionEnd

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10}
    ${OrIfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
        !insertmacro Refuse "Pontoon needs 64-bit Windows 10, version 1809, or later."
    ${EndIf}
    ReadRegStr $0 HKCU "${ENTRY}" DisplayName
    ReadRegStr $1 HKCU "${ENTRY}" Publisher
    ${If} $0 != ""
    ${AndIf} $1 != "${PUBLISHER}"
        !insertmacro Refuse "Another program, $0, has Pontoon's place in Installed apps.$\n$\n\
            Nothing has been changed. Uninstall that program, or use Pontoon's zip file."
    ${EndIf}
FunctionEnd

Section
    Call MakeRoom
    SetOutPath "$INSTDIR"
    ; First, so that an installation that is cut short can be run again.
    File "/oname=${LIST}" "${FILE_LIST}"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    Call MakeShortcut

    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Pontoon"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\pontoon.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveListed
    RMDir "$INSTDIR"
    ; A later installation in another folder may have taken these over.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ReadRegStr $0 HKCU "${ENTRY}" Shortcut
        Delete $0
        DeleteRegKey HKCU "${ENTRY}"
    ${EndIf}
SectionEnd
